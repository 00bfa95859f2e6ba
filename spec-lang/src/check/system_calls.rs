//! Checks how a program calls Linux.

use super::unroll::Decl;
use super::{Checker, Result};
use crate::model::SystemCall;
use crate::syntax::ast::{ItemKind, Setting, Value};

impl Checker<'_> {
    pub(super) fn check_system_call(&mut self, decls: &[Decl]) {
        let found =
            self.single(decls, "system call", |item| if let ItemKind::SystemCall(it) = item { Some(it) } else { None });
        self.model.system_call = found.and_then(|(decl, it)| self.attempt(decl.item.span, self.system_call(decl, it)));
    }

    fn system_call(&self, decl: &Decl, settings: &[Setting]) -> Result<SystemCall> {
        self.unconditional(decl)?;
        let (settings, scope) = (self.settings(decl, settings, &[])?, &decl.scope);
        let find = |key: &str| settings.iter().find(|setting| setting.key == key).map(|setting| &setting.value);
        let (
            [Some(Value::Name(by)), Some(Value::Name(number)), Some(Value::Name(result))],
            [Some(Value::Registers(args, _)), Some(Value::Number(write)), Some(Value::Number(exit))],
        ) = (["by", "number", "result"].map(find), ["args", "write", "exit"].map(find))
        else {
            bail!(decl.head(), "a `system call` needs `by`, `number`, `args`, `result`, `write` and `exit`");
        };
        let opcode = self.opcodes.get(&self.word(by, scope)?)?;
        let instruction = self.model.instruction(opcode);
        if !instruction.operands.is_empty() || instruction.syntax.is_empty() {
            bail!(by.span, "expected an instruction or an alias that has a syntax and no operands");
        }
        let args = self.register_list(args, scope)?;
        if args.len() < 3 {
            bail!(decl.head(), "`write` needs three registers in `args`");
        }
        Ok(SystemCall {
            opcode,
            number: self.register_named(number, scope)?,
            args,
            result: self.register_named(result, scope)?,
            write: self.number_in(write, scope, 0..=u32::MAX)?,
            exit: self.number_in(exit, scope, 0..=u32::MAX)?,
        })
    }
}

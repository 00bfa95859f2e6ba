//! Rules over the legal DAG, as text.

use super::term::{conjuncts, fold, known};
use crate::model::{Capture, CaptureKind, Expr, ExprKind, Model, Op, Rule, Type};

/// Longer parts are left out, since sharing can make the full text huge.
const MAX_TEXT: usize = 300;

/// A selection rule on one line. An operation shows its types, unless they are the word or a truth value.
pub fn show_rule(model: &Model, rule: &Rule) -> String {
    let show = |expr: &Expr| show(model, &rule.captures, expr);
    let tests: Vec<String> = conjuncts(rule.guard.as_ref()).iter().map(show).collect();
    let guard = if tests.is_empty() { String::new() } else { format!(" if {}", tests.join(" && ")) };
    format!("{}{guard} => {}", show(&rule.pattern), show(&rule.result))
}

pub(super) fn show(model: &Model, captures: &[Capture], expr: &Expr) -> String {
    let suffix = |ty: Type| if [model.word, Type::NONE].contains(&ty) { String::new() } else { format!(".{ty}") };
    fold(expr, |part, args: Vec<String>| {
        let (ty, first) = (known(part.ty()), args.first().cloned().unwrap_or_default());
        let args = Some(args.join(", ")).filter(|args| args.len() <= MAX_TEXT).unwrap_or_else(|| "..".to_owned());
        match *part.kind() {
            ExprKind::Const(value) if value > 0xfff => format!("{value:#x}"),
            ExprKind::Const(value) => value.to_string(),
            ExprKind::Capture(index) => {
                let Capture { name, kind, .. } = &captures[usize::from(index)];
                match kind {
                    CaptureKind::Value => name.clone(),
                    CaptureKind::Constant(_) if ty.is_int() => format!("#{name}"),
                    CaptureKind::Constant(_) => format!("#{name}{}", suffix(ty)),
                    CaptureKind::Symbol(kind) => format!("{name}: {}", kind.ops()[0].name()),
                }
            }
            ExprKind::Op(Op::Xor, _) if ty == Type::I1 && part.args()[1].as_const() == Some(-1) => format!("!{first}"),
            ExprKind::Op(op, from) => {
                let result = if ty == Type::I1 || ty == known(from) { String::new() } else { suffix(ty) };
                format!("{}{result}{}({args})", op.name(), suffix(known(from)))
            }
            ExprKind::Inst(opcode) => format!("{}({args})", model.instruction(opcode).name),
            ExprKind::Fits(kind) => format!("fits({}, {args})", model.immediate(kind).name),
            ExprKind::Modified(modifier) => format!("{}({args})", model.modifier(modifier).name),
            ExprKind::Register(reg) => model.register(reg).names[0].clone(),
            ExprKind::Literal => format!("literal({args})"),
            ExprKind::Target => "target".to_owned(),
            _ => format!("{part:?}"),
        }
    })
}

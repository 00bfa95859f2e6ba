//! `call`, `invoke` and `callbr`.

use super::instructions::Operation;
use super::{Parsed, Reader};
use crate::{Bundle, CallConv, CallId, CallSite, ConstKind, Flags, InlineAsm, Op, Run, TailKind, Type, TypeKind};

impl Reader<'_> {
    pub(super) fn call(&mut self, tail: Option<TailKind>, flags: &mut Flags) -> Operation {
        *flags = self.flags();
        let (site, result) = self.call_site()?;
        Ok((Op::Call(self.locals.body.calls.push(CallSite { tail, ..site })), result))
    }

    pub(super) fn invoke(&mut self) -> Operation {
        self.branching_call(Op::Invoke, |reader| {
            reader.lexer.expect_word("unwind")?;
            reader.push_label()
        })
    }

    pub(super) fn call_branch(&mut self) -> Operation {
        self.branching_call(Op::CallBr, Self::label_list)
    }

    fn branching_call(&mut self, op: fn(CallId) -> Op, other_targets: fn(&mut Self) -> Parsed) -> Operation {
        let ((site, result), start) = (self.call_site()?, self.locals.body.targets.len());
        self.lexer.expect_word("to")?;
        self.push_label()?;
        other_targets(self)?;
        let body = &mut self.locals.body;
        Ok((op(body.calls.push(CallSite { targets: Run::since(start, &body.targets), ..site })), result))
    }

    /// Whether a call to `llvm.dbg.*` starts here. If so, moves to its callee.
    #[inline]
    pub(super) fn at_debug_call(&mut self) -> bool {
        let mut ahead = self.lexer;
        ahead.eat_word("tail");
        let found = ahead.eat_word("call") && ahead.eat_word("void") && ahead.rest().starts_with(b"@llvm.dbg.");
        if found {
            self.lexer = ahead;
        }
        found
    }

    pub(super) fn convention(&mut self) -> Parsed<CallConv> {
        // No convention starts with one letter and a digit, as an integer type does.
        if self.lexer.peek() == b'i' && self.lexer.byte(1).is_ascii_digit() {
            Ok(CallConv::C)
        } else if self.lexer.eat_word("cc") {
            self.lexer.number().map(CallConv)
        } else if let [b'c', b'c', b'0'..=b'9', ..] = self.lexer.rest() {
            self.lexer.number_after(2).map(CallConv)
        } else {
            Ok(self.lexer.keyword(CallConv::from_keyword).unwrap_or_default())
        }
    }

    /// Reads from the convention to the bundles, and gives the site and its result type.
    fn call_site(&mut self) -> Parsed<(CallSite, Type)> {
        let (conv, result_attrs, space) = (self.convention()?, self.value_attrs()?, self.address_space()?);
        let (offset, written, pointer) = (self.lexer.offset(), self.ty()?, self.code_pointer(space));
        let mut callee = self.lexer;
        if self.lexer.eat_word("asm") {
            self.inline_asm()?
        } else {
            self.operand(pointer)?
        }

        let start = self.type_stack.len();
        self.attrs.params.clear();
        self.lexer.expect(b'(')?;
        self.list(b')', Self::argument)?;
        let (function_type, result) = match self.module.types.kind(written) {
            TypeKind::Function(signature) => (written, signature.result),
            _ => (self.function_type(written, start, false, offset)?, written),
        };
        self.type_stack.truncate(start);
        if callee.rest().starts_with(b"@llvm.") {
            self.forward.called_intrinsics.entry(callee.id_after(1)?).or_insert((offset, function_type));
        }

        let function_attrs = self.function_attrs()?;
        let attrs = self.module.add_attr_list(function_attrs, result_attrs, &self.attrs.params);
        Ok((CallSite { conv, attrs, bundles: self.bundles()?, ..CallSite::new(function_type) }, result))
    }

    fn argument(&mut self) -> Parsed {
        // A `musttail` call in a variadic function ends in `...`, which adds nothing to the marker.
        if self.ellipsis()? {
            return Ok(());
        }
        let (ty, attrs) = (self.ty()?, self.value_attrs()?);
        self.type_stack.push(ty);
        self.attrs.params.push(attrs);
        if ty != Type::METADATA {
            return self.operand(ty);
        }
        self.metadata_argument().map(|metadata| self.locals.body.operands.push(metadata.into()))
    }

    fn inline_asm(&mut self) -> Parsed {
        let offset = self.lexer.offset();
        let [side_effects, align_stack, alternate_dialect, can_unwind] =
            ["sideeffect", "alignstack", "inteldialect", "unwind"].map(|word| self.lexer.eat_word(word));
        let template = self.string()?;
        self.lexer.expect(b',')?;
        let constraints = self.string()?;
        let asm = InlineAsm { template, constraints, side_effects, align_stack, alternate_dialect, can_unwind };
        let callee = self.module.consts.intern_at(Type::PTR, ConstKind::InlineAsm(asm), offset);
        self.locals.body.operands.push(callee.into());
        Ok(())
    }

    fn bundles(&mut self) -> Parsed<Run> {
        let start = self.locals.body.bundles.len();
        if self.lexer.eat(b'[') {
            self.list(b']', Self::bundle)?;
        }
        Ok(Run::since(start, &self.locals.body.bundles))
    }

    fn bundle(&mut self) -> Parsed {
        let (tag, start) = (self.string()?, self.locals.body.operands.len());
        self.lexer.expect(b'(')?;
        self.list(b')', |reader| reader.typed_operand().map(drop))?;
        let body = &mut self.locals.body;
        body.bundles.push(Bundle { tag, len: (body.operands.len() - start) as u32 });
        Ok(())
    }
}

//! Constants and constant expressions.

use super::{Parsed, Reader, fail};
use crate::{BinaryOp, CastOp, Const, ConstExpr, ConstKind, Flags, FloatPredicate, IntPredicate, Op, Type, TypeKind};

impl Reader<'_> {
    pub(super) fn typed_constant(&mut self) -> Parsed<Const> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    pub(super) fn constant(&mut self, ty: Type) -> Parsed<Const> {
        let offset = self.lexer.offset();
        let kind = match self.lexer.peek() {
            b'0'..=b'9' | b'-' | b'+' => return self.number(ty),
            b'@' => return self.global_address(Some(ty)),
            b'[' | b'{' | b'<' => return self.nested(|reader| reader.aggregate(ty)),
            _ if self.module.types.address_space(ty).is_some() && self.lexer.eat_word("null") => ConstKind::Null,
            _ if ty == Type::I1 && self.lexer.eat_word("true") => ConstKind::Int(1),
            _ if ty == Type::I1 && self.lexer.eat_word("false") => ConstKind::Int(0),
            _ if ty == Type::TOKEN && self.lexer.eat_word("none") => ConstKind::Null,
            _ if self.lexer.eat_word("undef") => ConstKind::Undef,
            _ if self.lexer.eat_word("poison") => ConstKind::Poison,
            _ => return self.nested(|reader| reader.rare_constant(ty)),
        };
        Ok(self.module.consts.intern_at(ty, kind, offset))
    }

    #[cold]
    pub(super) fn expected_value<T>(&self, ty: Type) -> Parsed<T> {
        self.lexer.expected(format_args!("a value of type '{}'", self.module.show_type(ty)))
    }

    #[inline(never)]
    fn rare_constant(&mut self, ty: Type) -> Parsed<Const> {
        let offset = self.lexer.offset();
        if self.lexer.rest().starts_with(b"c\"") {
            let bytes = self.lexer.string_after(1)?;
            Ok(self.module.consts.intern_at(ty, ConstKind::Bytes(&bytes), offset))
        } else if self.lexer.rest().starts_with(b"u0x") {
            self.number(ty)
        } else if self.lexer.eat_word("zeroinitializer") {
            Ok(self.module.zero_at(ty, offset))
        } else if self.lexer.eat_word("splat") {
            let element = self.parenthesized(Self::typed_constant)?;
            Ok(self.module.consts.intern_at(ty, ConstKind::Splat(element), offset))
        } else if let Some(constant) = self.code_address(ty)? {
            Ok(constant)
        } else if let Some(constant) = self.expression()? {
            self.check_type(self.module.consts.ty(constant), ty, offset, "the expression").map(|()| constant)
        } else if self.lexer.rest().starts_with(b"s0x") {
            fail(offset, "signed hexadecimal integers are not supported")
        } else if self.lexer.word() == b"ptrauth" {
            fail(offset, "'ptrauth' constants are not supported")
        } else {
            self.expected_value(ty)
        }
    }

    /// Refuses a use whose written type is not that of the thing used.
    #[inline]
    pub(super) fn check_type(&self, actual: Type, written: Type, offset: u32, what: impl std::fmt::Display) -> Parsed {
        if actual == written {
            return Ok(());
        }
        let [actual, written] = [actual, written].map(|ty| self.module.show_type(ty));
        fail(offset, format_args!("{what} is defined with type '{actual}' but used as '{written}'"))
    }

    #[inline(never)]
    fn aggregate(&mut self, ty: Type) -> Parsed<Const> {
        let (offset, start) = (self.lexer.offset(), self.const_stack.len());
        let (open, close, packed) = match self.module.types.kind(ty) {
            TypeKind::Array(..) => (b'[', b']', false),
            TypeKind::Vector(..) => (b'<', b'>', false),
            TypeKind::Struct { packed, .. } => (b'{', b'}', packed),
            _ => return self.expected_value(ty),
        };
        if packed && !self.lexer.eat(b'<') || !self.lexer.eat(open) {
            return self.expected_value(ty);
        }
        self.list(close, |reader| reader.push_constant().map(drop))?;
        if packed {
            self.lexer.expect(b'>')?;
        }
        let constant = self.module.consts.intern_at(ty, ConstKind::Aggregate(&self.const_stack[start..]), offset);
        self.const_stack.truncate(start);
        Ok(constant)
    }

    fn push_constant(&mut self) -> Parsed<Type> {
        let constant = self.typed_constant()?;
        self.const_stack.push(constant);
        Ok(self.module.consts.ty(constant))
    }

    /// A constant expression, if one starts here.
    pub(super) fn expression(&mut self) -> Parsed<Option<Const>> {
        let (offset, start) = (self.lexer.offset(), self.const_stack.len());
        let Some(mut op) = self.lexer.keyword(pure_opcode) else { return Ok(None) };
        let flags = self.flags();
        op = self.predicate(op)?;
        let in_range = if self.lexer.eat_word("inrange") { Some(self.parenthesized(Self::bounds)?) } else { None };
        self.lexer.expect(b'(')?;
        let ty = match op {
            Op::Cast(_) => {
                self.push_constant()?;
                self.lexer.expect_word("to")?;
                let ty = self.ty()?;
                self.lexer.expect(b')')?;
                ty
            }
            _ => {
                if let Op::GetElementPtr(source) = &mut op {
                    *source = self.ty()?;
                    self.lexer.expect(b',')?;
                }
                self.list(b')', |reader| {
                    // Before LLVM 19 this hint marked an index. LLVM drops it too when it upgrades a module.
                    reader.lexer.eat_word("inrange");
                    reader.push_constant().map(drop)
                })?;
                let Self { module, const_stack, .. } = self;
                module.types.result_of(op, const_stack[start..].iter().map(|&operand| module.consts.ty(operand)))
            }
        };
        let expr = ConstExpr { op, flags, operands: &self.const_stack[start..], in_range };
        let constant = self.module.consts.intern_at(ty, ConstKind::Expr(expr), offset);
        self.const_stack.truncate(start);
        Ok(Some(constant))
    }

    fn bounds(&mut self) -> Parsed<(i64, i64)> {
        let start = self.lexer.signed_number()?;
        self.lexer.expect(b',')?;
        Ok((start, self.lexer.signed_number()?))
    }

    /// Any flags. The verifier checks that they suit the operation.
    #[inline]
    pub(super) fn flags(&mut self) -> Flags {
        let mut flags =
            if self.lexer.eat_exactly("inbounds nuw ") { Flags::INBOUNDS | Flags::NUW } else { Flags::NONE };
        // Most often a type follows.
        while self.lexer.peek() != b'p'
            && self.lexer.byte(1) >= b'a'
            && let Some(flag) = self.lexer.keyword(Flags::from_keyword)
        {
            flags |= flag;
        }
        flags
    }

    /// Fills in the predicate, if `op` is a comparison.
    #[inline]
    pub(super) fn predicate(&mut self, op: Op) -> Parsed<Op> {
        match op {
            Op::ICmp(_) => self.lexer.expect_keyword("a predicate", IntPredicate::from_keyword).map(Op::ICmp),
            Op::FCmp(_) => self.lexer.expect_keyword("a predicate", FloatPredicate::from_keyword).map(Op::FCmp),
            _ => Ok(op),
        }
    }
}

/// The operations that both instructions and constants have. A predicate or a source type is yet to be filled in.
#[inline]
pub(super) fn pure_opcode(word: &[u8]) -> Option<Op> {
    Some(match word {
        b"getelementptr" => Op::GetElementPtr(Type::VOID),
        b"icmp" => Op::ICmp(IntPredicate::Eq),
        b"fcmp" => Op::FCmp(FloatPredicate::False),
        b"select" => Op::Select,
        b"extractelement" => Op::ExtractElement,
        b"insertelement" => Op::InsertElement,
        b"shufflevector" => Op::ShuffleVector,
        _ => return BinaryOp::from_keyword(word).map(Op::Binary).or_else(|| CastOp::from_keyword(word).map(Op::Cast)),
    })
}

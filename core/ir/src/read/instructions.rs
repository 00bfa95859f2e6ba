//! Instructions other than calls. Operands go straight to the end of the body's pool.

use super::constants::pure_opcode;
use super::{Parsed, Reader, check_annotations, fail};
use crate::{Access, Align, Block, Flags, InstData, IntPredicate, Op, Ordering, RmwOp, Run, SyncScope, TailKind, Type};

/// An instruction's operation and result type.
pub(super) type Operation = Parsed<(Op, Type)>;

impl Reader<'_> {
    /// Reads an instruction or a debug record, and tells whether it ends the block.
    pub(super) fn statement(&mut self, block: Block) -> Parsed<bool> {
        let offset = self.lexer.offset();
        self.locals.inst_offset = offset;
        let id = match self.lexer.peek() {
            b'#' => return self.debug_record().map(|()| false),
            b'%' => Some(self.lexer.id_after(1)?),
            b'c' | b't' if self.at_debug_call() => return self.debug_call().map(|()| false),
            _ => None,
        };
        if id.is_some() {
            self.lexer.expect(b'=')?;
        }
        let (start, mut flags) = (self.locals.body.operands.len(), Flags::NONE);
        let (op, ty) = self.operation(&mut flags)?;
        let body = &mut self.locals.body;
        let inst = body.push(InstData { op, ty, flags, offset, operands: Run::since(start, &body.operands) }, block);
        let mut attached = 0;
        while self.lexer.eat(b',') {
            attached += 1;
            check_annotations(attached, offset, "attachments")?;
            let (kind, node) = self.attachment()?;
            self.locals.body.attach(inst, kind, node);
        }
        if ty != Type::VOID {
            self.define_value(id, inst.into(), ty, offset)?;
        } else if id.is_some() {
            return fail(offset, "an instruction without a result cannot have a name");
        }
        Ok(op.is_terminator())
    }

    /// Tries the commonest opcodes without looking for the end of the word first.
    #[inline]
    fn operation(&mut self, flags: &mut Flags) -> Operation {
        match self.lexer.peek() {
            b'l' if self.lexer.eat_word("load") => self.load(),
            b'b' if self.lexer.eat_word("br") => self.branch(),
            b'g' if self.lexer.eat_word("getelementptr") => self.pure_operation(Op::GetElementPtr(Type::VOID), flags),
            b'i' if self.lexer.eat_word("icmp") => self.pure_operation(Op::ICmp(IntPredicate::Eq), flags),
            b's' if self.lexer.eat_word("store") => self.store(),
            b'p' if self.lexer.eat_word("phi") => self.phi(flags),
            _ => self.other_operation(flags),
        }
    }

    fn other_operation(&mut self, flags: &mut Flags) -> Operation {
        let (before, word) = (self.lexer, self.lexer.word());
        self.lexer.advance(word.len());
        match word {
            b"call" => self.call(None, flags),
            b"ret" => self.ret(),
            b"switch" => self.switch(),
            b"alloca" => self.alloca(),
            _ if let Some(op) = pure_opcode(word) => self.pure_operation(op, flags),
            _ if let Some(tail) = TailKind::from_keyword(word) => {
                self.lexer.expect_word("call")?;
                self.call(Some(tail), flags)
            }
            b"fneg" => self.pure_operation(Op::FNeg, flags),
            b"freeze" => self.pure_operation(Op::Freeze, flags),
            b"unreachable" => Ok((Op::Unreachable, Type::VOID)),
            b"resume" => self.typed_operand().map(|_| (Op::Resume, Type::VOID)),
            b"extractvalue" => self.extract_value(),
            b"insertvalue" => self.insert_value(),
            b"invoke" => self.invoke(),
            b"callbr" => self.call_branch(),
            b"indirectbr" => self.indirect_branch(),
            b"landingpad" => self.landing_pad(),
            b"atomicrmw" => self.atomic_rmw(),
            b"cmpxchg" => self.compare_exchange(),
            b"fence" => self.scope_and_ordering().map(|(scope, ordering)| (Op::Fence(ordering, scope), Type::VOID)),
            b"va_arg" => {
                self.typed_operand()?;
                self.lexer.expect(b',')?;
                Ok((Op::VaArg, self.ty()?))
            }
            b"catchswitch" | b"catchpad" | b"catchret" | b"cleanuppad" | b"cleanupret" | b"uselistorder" => {
                fail(before.offset(), format_args!("'{}' is not supported", word.escape_ascii()))
            }
            _ if before.peek() == b'}' || before.byte(word.len()) == b':' => {
                fail(before.offset(), "the block before this has no terminator")
            }
            _ => before.expected("an instruction opcode"),
        }
    }

    #[inline]
    fn pure_operation(&mut self, mut op: Op, flags: &mut Flags) -> Operation {
        *flags = self.flags();
        op = self.predicate(op)?;
        if let Op::GetElementPtr(source) = &mut op {
            *source = self.ty()?;
            self.lexer.expect(b',')?;
        }
        let first = self.typed_operand()?;
        let ty = match op {
            Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) => {
                self.lexer.expect(b',')?;
                self.operand(first)?;
                self.module.types.result_of(op, [first])
            }
            Op::Cast(_) => {
                self.lexer.expect_word("to")?;
                self.ty()?
            }
            _ => {
                let start = self.type_stack.len();
                self.type_stack.push(first);
                while self.lexer.eat_operand_comma() {
                    self.typed_operand().map(|ty| self.type_stack.push(ty))?;
                }
                let ty = self.module.types.result_of(op, self.type_stack[start..].iter().copied());
                self.type_stack.truncate(start);
                ty
            }
        };
        Ok((op, ty))
    }

    /// A comma, a type and a value.
    #[inline]
    fn next_operand(&mut self) -> Parsed<Type> {
        self.lexer.expect(b',')?;
        self.typed_operand()
    }

    fn indices(&mut self) -> Parsed<Run> {
        let indices = &mut self.locals.body.indices;
        let start = indices.len();
        while self.lexer.eat_operand_comma() {
            indices.push(self.lexer.number()?);
        }
        Ok(Run::since(start, indices))
    }

    fn extract_value(&mut self) -> Operation {
        let (aggregate, indices) = (self.typed_operand()?, self.indices()?);
        match self.module.types.member_at(aggregate, &self.locals.body.indices[indices.range()]) {
            Some(ty) => Ok((Op::ExtractValue(indices), ty)),
            None => fail(self.locals.inst_offset, "the indices of 'extractvalue' do not fit the aggregate"),
        }
    }

    fn insert_value(&mut self) -> Operation {
        let aggregate = self.typed_operand()?;
        self.next_operand()?;
        Ok((Op::InsertValue(self.indices()?), aggregate))
    }

    fn phi(&mut self, flags: &mut Flags) -> Operation {
        *flags = self.flags();
        let (ty, start) = (self.ty()?, self.locals.body.targets.len());
        let mut has_more = self.lexer.peek() == b'[';
        while has_more {
            self.lexer.expect(b'[')?;
            self.operand(ty)?;
            self.lexer.expect(b',')?;
            let block = self.block_reference()?;
            self.locals.body.targets.push(block);
            self.lexer.expect(b']')?;
            has_more = self.lexer.eat_operand_comma();
        }
        Ok((Op::Phi(Run::since(start, &self.locals.body.targets)), ty))
    }

    fn alloca(&mut self) -> Operation {
        if let word @ (b"inalloca" | b"swifterror") = self.lexer.word() {
            return fail(self.lexer.offset(), format_args!("'alloca {}' is not supported", word.escape_ascii()));
        }
        let (ty, mut align, mut space, mut has_count) = (self.ty()?, None, None, false);
        while self.lexer.eat_operand_comma() {
            if let Some(stated) = self.align()? {
                align = Some(stated);
            } else if let Some(stated) = self.address_space()? {
                space = Some(stated);
            } else {
                has_count = self.typed_operand().map(|_| true)?;
            }
        }
        if !has_count {
            self.locals.body.operands.push(self.module.int(Type::I32, 1).into());
        }
        let preferred = || self.require_sized(ty).map(|()| self.module.types.preferred_align(ty));
        let align = align.map_or_else(preferred, Ok)?;
        Ok((Op::Alloca(ty, align), self.module.types.ptr(space.unwrap_or(0))))
    }

    #[inline]
    fn load(&mut self) -> Operation {
        let (atomic, volatile, ty) = (self.lexer.eat_word("atomic"), self.lexer.eat_word("volatile"), self.ty()?);
        self.next_operand()?;
        Ok((Op::Load(self.access(ty, atomic, volatile)?), ty))
    }

    #[inline]
    fn store(&mut self) -> Operation {
        let (atomic, volatile) = (self.lexer.eat_word("atomic"), self.lexer.eat_word("volatile"));
        let ty = self.typed_operand()?;
        self.next_operand()?;
        Ok((Op::Store(self.access(ty, atomic, volatile)?), Type::VOID))
    }

    fn atomic_rmw(&mut self) -> Operation {
        let volatile = self.lexer.eat_word("volatile");
        let op = self.lexer.expect_keyword("an atomic operation", RmwOp::from_keyword)?;
        self.typed_operand()?;
        let ty = self.next_operand()?;
        Ok((Op::AtomicRmw(op, self.access(ty, true, volatile)?), ty))
    }

    fn compare_exchange(&mut self) -> Operation {
        let (weak, volatile) = (self.lexer.eat_word("weak"), self.lexer.eat_word("volatile"));
        self.typed_operand()?;
        let ty = self.next_operand()?;
        self.next_operand()?;
        let ((scope, success), failure) = (self.scope_and_ordering()?, self.ordering()?);
        let access = Access { align: self.access_align(ty, true)?, volatile, ordering: Some(success), scope };
        Ok((Op::CmpXchg { access, failure, weak }, self.module.types.structure(&[ty, Type::I1])))
    }

    /// What follows the operands of an access to a `ty`.
    #[inline]
    fn access(&mut self, ty: Type, atomic: bool, volatile: bool) -> Parsed<Access> {
        let (scope, ordering) = atomic.then(|| self.scope_and_ordering()).transpose()?.unzip();
        Ok(Access { align: self.access_align(ty, atomic)?, volatile, ordering, scope: scope.unwrap_or_default() })
    }

    #[inline]
    fn access_align(&mut self, ty: Type, atomic: bool) -> Parsed<Align> {
        if self.lexer.eat_exactly(", align ") {
            return self.align_value();
        }
        if self.lexer.eat_operand_comma() {
            self.lexer.expect_word("align")?;
            return self.align_value();
        }
        self.require_sized(ty)?;
        Ok(self.module.types.default_access_align(ty, atomic))
    }

    fn scope_and_ordering(&mut self) -> Parsed<(SyncScope, Ordering)> {
        let (offset, mut scope) = (self.lexer.offset(), Some(SyncScope::SYSTEM));
        if self.lexer.eat_word("syncscope") {
            let name = self.parenthesized(|reader| reader.lexer.string())?;
            scope = self.module.scope(&name);
        }
        let Some(scope) = scope else { return fail(offset, "the module has more than 256 synchronization scopes") };
        Ok((scope, self.ordering()?))
    }

    fn ordering(&mut self) -> Parsed<Ordering> {
        self.lexer.expect_keyword("an atomic ordering", Ordering::from_keyword)
    }

    fn ret(&mut self) -> Operation {
        if !self.lexer.eat_word("void") {
            self.typed_operand()?;
        }
        Ok((Op::Ret, Type::VOID))
    }

    /// `label %name`
    #[inline]
    pub(super) fn label(&mut self) -> Parsed<Block> {
        self.lexer.expect_word("label")?;
        self.block_reference()
    }

    fn next_label(&mut self) -> Parsed<Block> {
        self.lexer.expect(b',')?;
        self.label()
    }

    fn branch(&mut self) -> Operation {
        if self.lexer.eat_word("label") {
            return Ok((Op::Br(self.block_reference()?), Type::VOID));
        }
        self.typed_operand()?;
        Ok((Op::CondBr([self.next_label()?, self.next_label()?]), Type::VOID))
    }

    fn switch(&mut self) -> Operation {
        let start = self.locals.body.targets.len();
        self.switch_arm()?;
        self.lexer.expect(b'[')?;
        while !self.lexer.eat(b']') {
            self.switch_arm()?;
        }
        Ok((Op::Switch(Run::since(start, &self.locals.body.targets)), Type::VOID))
    }

    fn switch_arm(&mut self) -> Parsed {
        self.typed_operand()?;
        self.next_label().map(|block| self.locals.body.targets.push(block))
    }

    fn indirect_branch(&mut self) -> Operation {
        let start = self.locals.body.targets.len();
        self.typed_operand()?;
        self.lexer.expect(b',')?;
        self.label_list()?;
        Ok((Op::IndirectBr(Run::since(start, &self.locals.body.targets)), Type::VOID))
    }

    /// Appends a label to the body's targets.
    pub(super) fn push_label(&mut self) -> Parsed {
        self.label().map(|block| self.locals.body.targets.push(block))
    }

    pub(super) fn label_list(&mut self) -> Parsed {
        self.lexer.expect(b'[')?;
        self.list(b']', Self::push_label)
    }

    fn landing_pad(&mut self) -> Operation {
        let (ty, cleanup) = (self.ty()?, self.lexer.eat_word("cleanup"));
        loop {
            let (offset, is_filter) = (self.lexer.offset(), self.lexer.eat_word("filter"));
            if !is_filter && !self.lexer.eat_word("catch") {
                return Ok((Op::LandingPad { cleanup }, ty));
            }
            let clause = self.typed_operand()?;
            if self.module.types.is_aggregate(clause) != is_filter {
                return fail(offset, "a filter takes an array, and a catch a pointer");
            }
        }
    }
}

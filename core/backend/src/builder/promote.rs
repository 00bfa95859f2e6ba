//! Legal integer operations: those on words, and narrow ones done in a word.

use dagsmith_machine::Extension::{self, Any, Sign, Zero};
use dagsmith_ops::{Op, Shape, Type, mask};

use super::Builder;
use crate::{Node, NodeId};

impl Builder {
    /// Makes an integer operation of at most a word from what the target has.
    pub(crate) fn make_legal(&mut self, node: Node) -> NodeId {
        let [a, b, c] = node.args;
        match node.op {
            Op::Trunc => a,
            Op::ZExt => self.extend(a, node.from, Zero),
            Op::SExt => self.extend(a, node.from, Sign),
            Op::Eq | Op::Ne | Op::Lt | Op::Ge | Op::ULt | Op::UGe => self.make_comparison(node),
            Op::Select if node.ty != self.word => {
                let [yes, no] =
                    [b, c].map(|arm| self.extend_constant(arm, node.ty, self.profile.usual_extension(node.ty)));
                self.select(self.word, a, yes, no)
            }
            Op::Select => {
                let condition = self.extend(a, Type::I1, Zero);
                self.native_or_expanded(Node { args: [condition, b, c], ..node })
            }
            _ if node.op.shape() == Shape::IntTest => self.make_overflow_test(node),
            _ => self.simplify(&node).unwrap_or_else(|| self.native_or_expanded(node)),
        }
    }

    /// The word that holds the low `ty` of `value`, extended.
    #[inline]
    pub(crate) fn extend(&mut self, value: NodeId, ty: Type, extension: Extension) -> NodeId {
        if !self.profile.is_narrow(ty) || self.is_extended(value, ty, extension) {
            return value;
        }
        self.make_extension(value, ty, extension)
    }

    fn make_extension(&mut self, value: NodeId, ty: Type, extension: Extension) -> NodeId {
        let (word, node) = (self.word, *self.node(value));
        match node.op {
            Op::Undef => self.int(word, 0),
            Op::Const => self.extend_constant(value, ty, extension),
            Op::Add | Op::Sub | Op::Mul | Op::Shl
                if node.ty == word
                    && (node.op != Op::Shl || self.known(node.args[1], word).possible() < ty.width().into())
                    && self.profile.promotion(ty) == extension
                    && self.profile.has(node.op, ty)
                    && self.sees(value) =>
            {
                self.numbered(Node::new(node.op, ty, Type::NONE, &node.args))
            }
            _ if extension == Zero => self.binary_imm(Op::And, word, value, mask(ty.width()) as i64),
            _ if self.profile.is_legal(Op::SExt, word, ty) => self.numbered(Node::new(Op::SExt, word, ty, &[value])),
            _ if ty == Type::I1 && self.is_extended(value, ty, Zero) => self.negate(word, value),
            _ => {
                let spare = i64::from(word.width() - ty.width());
                let raised = self.binary_imm(Op::Shl, word, value, spare);
                self.binary_imm(Op::AShr, word, raised, spare)
            }
        }
    }

    /// Extends `value` only if that is free because it is a constant.
    fn extend_constant(&mut self, value: NodeId, ty: Type, extension: Extension) -> NodeId {
        match self.constant(value, ty) {
            Some(k) if !self.is_extended(value, ty, extension) => {
                self.int(self.word, if extension == Zero { k & mask(ty.width()) as i64 } else { k })
            }
            _ => value,
        }
    }

    /// For an operation that works with either extension, the one that takes fewer instructions.
    fn cheaper_extension(&self, ty: Type, operands: [NodeId; 2]) -> Extension {
        let cost = |extension| {
            let needs = |&&id: &&NodeId| self.node(id).op != Op::Const && !self.is_extended(id, ty, extension);
            operands.iter().filter(needs).count()
        };
        match cost(Sign).cmp(&cost(Zero)) {
            std::cmp::Ordering::Less => Sign,
            std::cmp::Ordering::Equal => self.profile.usual_extension(ty),
            std::cmp::Ordering::Greater => Zero,
        }
    }

    /// A comparison of words is always legal, since a branch may take it whole.
    fn make_comparison(&mut self, node: Node) -> NodeId {
        let [a, b, _] = node.args;
        if node.from == self.word || self.profile.is_legal(node.op, node.ty, node.from) {
            return self.numbered(node);
        }
        let signed = matches!(node.op, Op::Lt | Op::Ge);
        let extension = if signed { Sign } else { self.cheaper_extension(node.from, [a, b]) };
        let [a, b] = [a, b].map(|operand| self.extend(operand, node.from, extension));
        self.test(node.op, self.word, a, b)
    }

    /// With room for the exact result, an operation overflows if that differs from its own extension.
    fn make_overflow_test(&mut self, node: Node) -> NodeId {
        let (ty, word) = (node.from, self.word);
        let (op, extension, exact_width) = match node.op {
            Op::SAddOverflows => (Op::Add, Sign, ty.width() + 1),
            Op::SSubOverflows => (Op::Sub, Sign, ty.width() + 1),
            Op::SMulOverflows => (Op::Mul, Sign, ty.width() * 2),
            Op::UMulOverflows => (Op::Mul, Zero, ty.width() * 2),
            _ => return self.native_or_expanded(node),
        };
        if exact_width > word.width() {
            return self.native_or_expanded(node);
        }
        let [a, b] = [node.args[0], node.args[1]].map(|operand| self.extend(operand, ty, extension));
        let exact = self.binary(op, word, a, b);
        let wrapped = self.extend(exact, ty, extension);
        self.test(Op::Ne, word, exact, wrapped)
    }

    /// Simplifications that need known bits, or that depend on what the target has.
    #[inline]
    fn simplify(&mut self, node: &Node) -> Option<NodeId> {
        let ([a, b, _], ty) = (node.args, node.ty);
        if node.op.arity() != 2 {
            return None;
        }
        let Some(k) = self.constant(b, ty) else { return self.simplify_address(node) };
        match node.op {
            Op::And => match self.known(a, ty).possible() {
                possible if possible & !k as u64 == 0 => Some(a),
                possible if possible & k as u64 == 0 => Some(self.int(ty, 0)),
                _ => self.widen_field(ty, a, k),
            },
            Op::AShr => self.shifts_as_extension(ty, a, k),
            Op::Add if ty == self.word => self.displace(a, k),
            Op::Mul => self.multiply_by_constant(ty, a, k),
            Op::UDiv | Op::SDiv | Op::URem | Op::SRem => self.divide_by_constant(node.op, ty, a, k),
            _ => None,
        }
    }

    /// A field that a narrow shift and a mask cut out is the same in a word, where more patterns apply.
    fn widen_field(&mut self, ty: Type, shifted: NodeId, field: i64) -> Option<NodeId> {
        let (node, word) = (*self.node(shifted), self.word);
        if ty != word || node.ty == word || node.op != Op::LShr || !self.sees(shifted) {
            return None;
        }
        let amount = self.constant(node.args[1], node.ty)?;
        let field_width = i64::from(u64::BITS - field.leading_zeros());
        (0..=i64::from(node.ty.width()) - field_width).contains(&amount).then(|| {
            let shifted = self.binary_imm(Op::LShr, word, node.args[0], amount);
            self.binary_imm(Op::And, word, shifted, field)
        })
    }

    /// The IR writes an extension of a word's low part as a shift each way, perhaps with an addition between.
    fn shifts_as_extension(&mut self, ty: Type, raised: NodeId, amount: i64) -> Option<NodeId> {
        let &(narrow, _) = self.profile.target.machine.promotions.iter().find(|(_, extension)| *extension == Sign)?;
        let (word, mut node, mut addend) = (self.word, *self.node(raised), 0);
        let spare = i64::from(word.width() - narrow.width());
        if node.op == Op::Add && node.ty == word {
            (addend, node) = (self.constant(node.args[1], word)?, *self.node(node.args[0]));
        }
        let is_raised = node.op == Op::Shl && node.ty == word && self.constant(node.args[1], word) == Some(spare);
        let is_extension = ty == word && is_raised && addend.trailing_zeros() >= spare as u32;
        if !is_extension || !(1..=spare).contains(&amount) || !self.profile.is_legal(Op::SExt, word, narrow) {
            return None;
        }
        let sum = self.binary_imm(Op::Add, narrow, node.args[0], addend >> spare);
        let extended = self.extend(sum, narrow, Sign);
        Some(self.binary_imm(Op::Shl, word, extended, spare - amount))
    }

    /// Moves a constant outward in a sum, to where an addressing mode can take it.
    fn simplify_address(&mut self, node: &Node) -> Option<NodeId> {
        let [a, b, _] = node.args;
        let (slot, other) = if self.node(a).op == Op::Slot { (*self.node(a), b) } else { return None };
        let (index, offset) = slot.index_and_offset();
        if node.op != Op::Add || node.ty != self.word || offset == 0 {
            return None;
        }
        let base = self.leaf(Node::address(Op::Slot, self.word, index, 0));
        let sum = self.binary(Op::Add, self.word, base, other);
        Some(self.offset(sum, offset.into()))
    }

    /// Folds an offset into a slot's or a symbol's address. In a loop a symbol stays a base that accesses can share.
    fn displace(&mut self, address: NodeId, bytes: i64) -> Option<NodeId> {
        /// Leaves room for the slot's own offset, and keeps a symbol within reach of a relocation.
        const REACH: i64 = 1 << 20;
        let node = self.node(address);
        if node.op != Op::Slot && (node.op != Op::Symbol || self.flow.in_loop(self.block)) {
            return None;
        }
        let (index, offset) = node.index_and_offset();
        let offset = bytes.checked_add(offset.into()).filter(|offset| (-REACH..REACH).contains(offset))?;
        Some(self.leaf(Node::address(node.op, self.word, index, offset as i32)))
    }

    #[inline]
    fn native_or_expanded(&mut self, node: Node) -> NodeId {
        if self.profile.is_legal(node.op, node.ty, node.from) { self.numbered(node) } else { self.replace(node) }
    }

    /// Makes an operation that the target lacks from others, or by a library call.
    fn replace(&mut self, node: Node) -> NodeId {
        if self.profile.is_narrow(node.ty)
            && let Some(promoted) = self.promote(&node)
        {
            return promoted;
        }
        if matches!(node.op, Op::LeadingZeros | Op::TrailingZeros)
            && let Some(count) = self.scan_bits(node.op, node.ty, node.args[0])
        {
            return count;
        }
        (self.profile.target.prelude.expand)(self, &node).unwrap_or_else(|| self.call_runtime_for(&node))
    }

    /// Does a narrow operation in a word, unless expanding it at its own width is better.
    fn promote(&mut self, node: &Node) -> Option<NodeId> {
        let (op, ty, word, [a, b, _]) = (node.op, node.ty, self.word, node.args);
        let extensions = match op {
            Op::And | Op::Or | Op::Xor => {
                // A byte's constants are short either way, and zeros keep a loaded byte extended.
                let b = self.extend_constant(b, ty, if ty.width() <= 8 { Zero } else { Sign });
                return Some(self.binary(op, word, a, b));
            }
            Op::Add | Op::Sub | Op::Mul => [Any, Any],
            Op::Shl => [Any, Zero],
            Op::LShr | Op::UDiv | Op::URem => [Zero, Zero],
            Op::AShr => [Sign, Zero],
            Op::SDiv | Op::SRem | Op::SMin | Op::SMax => [Sign, Sign],
            Op::UMin | Op::UMax => [self.cheaper_extension(ty, [a, b]); 2],
            Op::MulHigh | Op::UMulHigh => return Some(self.promote_high_product(node)),
            _ => return self.promote_bit_operation(op, ty, a),
        };
        let (a, b) = (self.extend(a, ty, extensions[0]), self.extend(b, ty, extensions[1]));
        Some(self.binary(op, word, a, b))
    }

    fn promote_high_product(&mut self, node: &Node) -> NodeId {
        let (ty, word, [a, b, _]) = (node.ty, self.word, node.args);
        let raised = self.binary_imm(Op::Shl, word, a, (word.width() - ty.width()).into());
        let b = self.extend(b, ty, if node.op == Op::MulHigh { Sign } else { Zero });
        self.binary(node.op, word, raised, b)
    }

    /// The prelude's expansions of these work on 8, 16 and 32 bits, where their constants are cheaper.
    fn promote_bit_operation(&mut self, op: Op, ty: Type, a: NodeId) -> Option<NodeId> {
        let word = self.word;
        if !self.profile.has(op, word) && ty.width() >= 8 && ty.width().is_power_of_two() {
            return None;
        }
        let spare = i64::from(word.width() - ty.width());
        Some(match op {
            Op::CountOnes | Op::LeadingZeros => {
                let a = self.extend(a, ty, Zero);
                let count = self.unary(op, word, a);
                self.offset(count, if op == Op::CountOnes { 0 } else { -spare })
            }
            Op::TrailingZeros => {
                let stopped = self.binary_imm(Op::Or, word, a, 1 << ty.width());
                self.unary(op, word, stopped)
            }
            Op::ByteSwap | Op::BitReverse => {
                let reversed = self.unary(op, word, a);
                self.binary_imm(Op::LShr, word, reversed, spare)
            }
            _ => return None,
        })
    }
}

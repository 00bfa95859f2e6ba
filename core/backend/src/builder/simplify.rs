//! Simplifications of legal nodes that the prelude cannot state: they need known bits, or depend on the target.

use dagsmith_machine::Extension::Sign;
use dagsmith_ops::{Op, Type};

use super::Builder;
use crate::{Node, NodeId};

impl Builder {
    /// Something simpler with the value of an integer operation.
    #[inline]
    pub(super) fn simplify(&mut self, node: &Node) -> Option<NodeId> {
        let ([a, b, _], ty) = (node.args, node.ty);
        if node.op.arity() != 2 {
            return None;
        }
        let Some(k) = self.constant(b, ty) else { return self.index_slot(node) };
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

    /// Adds an index to a slot's start, and then the slot's offset, which an addressing mode can take.
    fn index_slot(&mut self, node: &Node) -> Option<NodeId> {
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
}

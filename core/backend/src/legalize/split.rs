//! Operations on integers of several words. The spare bits of the last word hold anything.

use dagsmith_machine::Extension;
use dagsmith_ops::{Op, Type};
use smallvec::smallvec;

use super::Legalizer;
use crate::builder::{Access, Parts};
use crate::{Node, NodeId};

impl Legalizer<'_> {
    /// The parts of an operation with a wide operand or result.
    pub(super) fn split(&mut self, node: &Node) -> Parts {
        let (op, ty, word, [a, b, c]) = (node.op, node.ty, self.b.word, node.args);
        match op {
            Op::Load => {
                let access = Access::of(node, self.value(a));
                self.b.load_parts(ty, access, Extension::Any)
            }
            Op::Store => {
                let (access, parts) = (Access::of(node, self.value(a)), self.parts(b));
                self.b.store_parts(node.from, access, &parts);
                Parts::new()
            }
            Op::Bitcast => {
                let parts = self.parts(a);
                if ty.is_float() {
                    smallvec![self.b.float_from_bits(ty, &parts)]
                } else {
                    self.b.float_to_bits(node.from, parts[0])
                }
            }
            Op::Trunc => Parts::from_slice(&self.parts(a)[..self.b.profile.part_count(ty)]),
            Op::ZExt | Op::SExt => {
                let extension = if op == Op::SExt { Extension::Sign } else { Extension::Zero };
                let mut parts = self.extended_parts(a, extension);
                let fill = self.fill(&parts, extension);
                parts.resize(self.b.profile.part_count(ty), fill);
                parts
            }
            Op::Select => {
                let (condition, yes, no) = (self.value(a), self.parts(b), self.parts(c));
                self.select_parts(condition, &yes, &no)
            }
            Op::And | Op::Or | Op::Xor => {
                let (a, b) = (self.parts(a), self.parts(b));
                a.iter().zip(&b).map(|(&a, &b)| self.b.binary(op, word, a, b)).collect()
            }
            Op::Add | Op::Sub | Op::Mul => {
                let (a, b) = (self.parts(a), self.parts(b));
                if op == Op::Mul { self.multiply(&a, &b) } else { self.add_or_subtract(op, &a, &b) }
            }
            Op::Shl | Op::LShr | Op::AShr => self.shift(node),
            Op::Eq | Op::Ne | Op::Lt | Op::Ge | Op::ULt | Op::UGe => smallvec![self.compare(op, a, b)],
            Op::ByteSwap | Op::BitReverse => self.reverse(node),
            Op::LeadingZeros | Op::TrailingZeros | Op::CountOnes => self.count(node),
            _ => {
                let stand_in = self.b.refuse(word, format!("`{}` of `{ty}` is not supported", op.name()));
                smallvec![stand_in; self.b.profile.part_count(ty)]
            }
        }
    }

    pub(super) fn extended_parts(&mut self, id: NodeId, extension: Extension) -> Parts {
        let mut parts = self.parts(id);
        self.b.extend_top(&mut parts, self.state.built.nodes[id].ty, extension);
        parts
    }

    /// The word that continues an extended value.
    pub(super) fn fill(&mut self, parts: &[NodeId], extension: Extension) -> NodeId {
        let word = self.b.word;
        match (extension, parts.last()) {
            (Extension::Sign, Some(&top)) => self.b.binary_imm(Op::AShr, word, top, i64::from(word.width()) - 1),
            _ => self.b.int(word, 0),
        }
    }

    pub(super) fn select_parts(&mut self, condition: NodeId, yes: &[NodeId], no: &[NodeId]) -> Parts {
        yes.iter().zip(no).map(|(&yes, &no)| self.b.select(self.b.word, condition, yes, no)).collect()
    }

    /// One word's sum or difference, and its carry or borrow as a word.
    fn with_carry(&mut self, op: Op, a: NodeId, b: NodeId) -> (NodeId, NodeId) {
        let word = self.b.word;
        let result = self.b.binary(op, word, a, b);
        let carry = match op {
            _ if result == a || op == Op::Add && result == b => self.b.int(word, 0),
            Op::Add => self.b.test(Op::ULt, word, result, a),
            _ => self.b.test(Op::ULt, word, a, b),
        };
        (result, carry)
    }

    fn add_or_subtract(&mut self, op: Op, a: &[NodeId], b: &[NodeId]) -> Parts {
        let word = self.b.word;
        let mut carry = self.b.int(word, 0);
        let step = |(&a, &b)| {
            let (partial, first) = self.with_carry(op, a, b);
            let (result, second) = self.with_carry(op, partial, carry);
            carry = self.b.binary(Op::Or, word, first, second);
            result
        };
        a.iter().zip(b).map(step).collect()
    }

    fn multiply(&mut self, a: &[NodeId], b: &[NodeId]) -> Parts {
        let word = self.b.word;
        let zero = self.b.int(word, 0);
        let mut product: Parts = smallvec![zero; a.len()];
        for (row, &factor) in a.iter().enumerate() {
            let mut carry = zero;
            for (column, &other) in (row..a.len()).zip(b) {
                let low = self.b.binary(Op::Mul, word, factor, other);
                let (sum, first) = self.with_carry(Op::Add, low, product[column]);
                let (sum, second) = self.with_carry(Op::Add, sum, carry);
                product[column] = sum;
                if column + 1 < a.len() {
                    let high = self.b.binary(Op::UMulHigh, word, factor, other);
                    let high = self.b.binary(Op::Add, word, high, first);
                    carry = self.b.binary(Op::Add, word, high, second);
                }
            }
        }
        product
    }

    fn compare(&mut self, op: Op, a: NodeId, b: NodeId) -> NodeId {
        let word = self.b.word;
        let extension = if matches!(op, Op::Lt | Op::Ge) { Extension::Sign } else { Extension::Zero };
        let (a, b) = (self.extended_parts(a, extension), self.extended_parts(b, extension));
        if matches!(op, Op::Eq | Op::Ne) {
            let differences: Parts = a.iter().zip(&b).map(|(&a, &b)| self.b.binary(Op::Xor, word, a, b)).collect();
            let any = differences[1..].iter().fold(differences[0], |any, &next| self.b.binary(Op::Or, word, any, next));
            return self.b.test_imm(op, word, any, 0);
        }
        // The most significant word that differs decides, and only the top one has a sign.
        let unsigned = if matches!(op, Op::Lt | Op::ULt) { Op::ULt } else { Op::UGe };
        let mut result = self.b.test(unsigned, word, a[0], b[0]);
        for index in 1..a.len() {
            let here = self.b.test(if index + 1 == a.len() { op } else { unsigned }, word, a[index], b[index]);
            let is_equal = self.b.test(Op::Eq, word, a[index], b[index]);
            // Equal words compare as a constant does, so the lower ones matter only if they might say otherwise.
            let agrees = self.b.constant(result, Type::I1) == Some(-i64::from(unsigned == Op::UGe));
            result = if agrees { here } else { self.b.select(Type::I1, is_equal, result, here) };
        }
        result
    }

    fn spare_bits(&self, ty: Type) -> u32 {
        ty.width().next_multiple_of(self.b.word.width()) - ty.width()
    }

    fn reverse(&mut self, node: &Node) -> Parts {
        let parts = self.parts(node.args[0]);
        let reversed: Parts = parts.iter().rev().map(|&part| self.b.unary(node.op, self.b.word, part)).collect();
        let zero = self.b.int(self.b.word, 0);
        self.shift_by_constant(Op::LShr, &reversed, zero, self.spare_bits(node.ty).into())
    }

    fn count(&mut self, node: &Node) -> Parts {
        let (op, word, spare) = (node.op, self.b.word, i64::from(self.spare_bits(node.ty)));
        let mut parts = self.extended_parts(node.args[0], Extension::Zero);
        if op == Op::TrailingZeros {
            parts.reverse();
            if spare != 0 {
                parts[0] = self.b.binary_imm(Op::Or, word, parts[0], 1 << (i64::from(word.width()) - spare));
            }
        }
        // From the far end: a word that is all zeros adds its count to that of the words beyond it.
        let mut total = self.b.unary(op, word, parts[0]);
        for &part in &parts[1..] {
            let here = self.b.unary(op, word, part);
            let sum = self.b.binary(Op::Add, word, total, here);
            let is_zero = self.b.test_imm(Op::Eq, word, part, 0);
            total = if op == Op::CountOnes { sum } else { self.b.select(word, is_zero, sum, here) };
        }
        parts.fill(self.b.int(word, 0));
        parts[0] = self.b.offset(total, if op == Op::LeadingZeros { -spare } else { 0 });
        parts
    }
}

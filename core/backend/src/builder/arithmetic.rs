//! Short ways to make common operations.

use dagsmith_machine::Extension;
use dagsmith_ops::{Op, Type};

use super::Builder;
use crate::NodeId;

impl Builder {
    #[inline]
    pub(crate) fn unary(&mut self, op: Op, ty: Type, a: NodeId) -> NodeId {
        self.make(op, ty, Type::NONE, &[a])
    }

    #[inline]
    pub(crate) fn binary(&mut self, op: Op, ty: Type, a: NodeId, b: NodeId) -> NodeId {
        self.make(op, ty, Type::NONE, &[a, b])
    }

    /// An operation whose second operand is a constant.
    #[inline]
    pub(crate) fn binary_imm(&mut self, op: Op, ty: Type, a: NodeId, b: i64) -> NodeId {
        let b = self.int(ty, b);
        self.binary(op, ty, a, b)
    }

    /// A comparison of two values of type `ty`.
    #[inline]
    pub(crate) fn test(&mut self, op: Op, ty: Type, a: NodeId, b: NodeId) -> NodeId {
        self.make(op, Type::I1, ty, &[a, b])
    }

    #[inline]
    pub(crate) fn test_imm(&mut self, op: Op, ty: Type, a: NodeId, b: i64) -> NodeId {
        let b = self.int(ty, b);
        self.test(op, ty, a, b)
    }

    #[inline]
    pub(crate) fn select(&mut self, ty: Type, condition: NodeId, yes: NodeId, no: NodeId) -> NodeId {
        self.make(Op::Select, ty, Type::NONE, &[condition, yes, no])
    }

    pub(crate) fn not(&mut self, ty: Type, a: NodeId) -> NodeId {
        self.binary_imm(Op::Xor, ty, a, -1)
    }

    pub(crate) fn negate(&mut self, ty: Type, a: NodeId) -> NodeId {
        let zero = self.int(ty, 0);
        self.binary(Op::Sub, ty, zero, a)
    }

    /// The integer `value` as a wider or narrower one.
    #[inline]
    pub(crate) fn resize(&mut self, value: NodeId, from: Type, to: Type, extension: Extension) -> NodeId {
        if from == to {
            return value;
        }
        let widen = if extension == Extension::Sign { Op::SExt } else { Op::ZExt };
        self.make(if to.width() < from.width() { Op::Trunc } else { widen }, to, from, &[value])
    }

    pub(crate) fn bitcast(&mut self, value: NodeId, from: Type, to: Type) -> NodeId {
        if from == to { value } else { self.make(Op::Bitcast, to, from, &[value]) }
    }

    /// An address plus a constant.
    #[inline]
    pub(crate) fn offset(&mut self, address: NodeId, bytes: i64) -> NodeId {
        if bytes == 0 { address } else { self.binary_imm(Op::Add, self.word, address, bytes) }
    }

    /// The least multiple of the power of two `align` that is not below the word `value`.
    pub(crate) fn align_up(&mut self, value: NodeId, align: u64) -> NodeId {
        let padded = self.offset(value, align as i64 - 1);
        self.binary_imm(Op::And, self.word, padded, -(align as i64))
    }

    /// The integer whose top bit alone is set.
    pub(crate) fn sign_bit(&mut self, ty: Type) -> NodeId {
        let one = self.int(ty, 1);
        self.binary_imm(Op::Shl, ty, one, i64::from(ty.width()) - 1)
    }
}

//! The ids of blocks, instructions and operands.

use std::fmt;

use cranelift_entity::entity_impl;

use crate::Const;

/// A basic block of one [`Body`](crate::Body). Blocks are numbered densely, in layout order.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(u32);
entity_impl!(Block, "block");

impl Block {
    /// Where a function starts.
    pub const ENTRY: Self = Self(0);
}

/// An instruction of one [`Body`](crate::Body). The ids are dense, and follow the text until a pass edits the body.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Inst(u32);
entity_impl!(Inst, "inst");

/// An operand: an instruction's result, an argument or a constant. Equal constants are equal values.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(u32);

/// What a [`Value`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    /// The result of an instruction.
    Inst(Inst),
    /// The function's argument at this index.
    Arg(u32),
    /// A constant, which may be the address of a global.
    Const(Const),
}

impl Value {
    const ARG: u32 = 1 << 30;
    const CONST: u32 = 1 << 31;

    /// The function's argument at `index`.
    #[inline]
    pub const fn arg(index: u32) -> Self {
        Self(Self::ARG | index)
    }

    /// What this stands for.
    #[inline]
    pub fn kind(self) -> ValueKind {
        if self.0 < Self::ARG {
            ValueKind::Inst(Inst(self.0))
        } else if self.0 < Self::CONST {
            ValueKind::Arg(self.0 - Self::ARG)
        } else {
            ValueKind::Const(Const::from_u32(self.0 - Self::CONST))
        }
    }

    /// The instruction, if this is the result of one.
    #[inline]
    pub fn as_inst(self) -> Option<Inst> {
        (self.0 < Self::ARG).then_some(Inst(self.0))
    }

    /// The constant, if this is one.
    #[inline]
    pub fn as_const(self) -> Option<Const> {
        self.0.checked_sub(Self::CONST).map(Const::from_u32)
    }
}

impl From<Inst> for Value {
    #[inline]
    fn from(inst: Inst) -> Self {
        Self(inst.0)
    }
}

impl From<Const> for Value {
    #[inline]
    fn from(constant: Const) -> Self {
        Self(Self::CONST | constant.as_u32())
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind().fmt(f)
    }
}

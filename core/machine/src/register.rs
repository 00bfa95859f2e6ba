//! Registers, their classes, and those that the stack needs.

use crate::{Condition, Type};

/// An index into [`Machine::registers`](crate::Machine::registers).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Reg(pub u16);

/// An index into [`Machine::classes`](crate::Machine::classes).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct ClassId(pub u8);

/// A register that an instruction can name.
#[derive(Debug)]
pub struct Register {
    /// Every name that assembly may use. The first is printed.
    pub names: &'static [&'static str],
    /// The number in encodings.
    pub number: u16,
    /// The first of the storage units that it covers. Two registers overlap if they share a unit.
    pub first_unit: u16,
    /// How many consecutive units it covers: more than one for a tuple.
    pub units: u8,
    /// The value that it always reads as, if it is hard-wired.
    pub constant: Option<i64>,
}

/// The registers that an operand may name, seen as holding one type.
#[derive(Debug)]
pub struct Class {
    /// The name in the spec.
    pub name: &'static str,
    /// The type of the values that it holds, which is also what a spill saves.
    pub ty: Type,
    /// When the class exists.
    pub condition: Condition,
    /// The members, as a bit for each [`Reg`].
    pub members: &'static [u64],
    /// The members that the allocator may use, the most wanted first.
    pub allocation_order: &'static [Reg],
    /// The largest class of the same type that includes this one; perhaps itself.
    pub widest: ClassId,
}

impl Class {
    /// Whether `reg` is a member.
    #[inline]
    pub fn contains(&self, reg: Reg) -> bool {
        self.members.get(usize::from(reg.0 / 64)).is_some_and(|word| word >> (reg.0 % 64) & 1 != 0)
    }
}

/// The registers with a part in frames and calls. The stack grows down.
#[derive(Clone, Copy, Debug)]
pub struct Stack {
    /// The stack pointer.
    pub pointer: Reg,
    /// Holds the stack pointer's value at entry, in functions that need or ask for it.
    pub frame_pointer: Reg,
    /// Addresses locals in a frame that is both realigned and of varying size.
    pub base_pointer: Reg,
    /// Where a call leaves the return address. It is saved just below the frame pointer's target, and
    /// the caller's frame pointer below it.
    pub link: Reg,
    /// Never allocated. Far offsets, far jumps and moves between slots go through it.
    pub scratch: Reg,
}

//! Relocations: what each patches, and how its value is computed.

use crate::{KindId, ModifierId};

/// An ELF relocation type.
#[derive(Debug)]
pub struct Relocation {
    /// The name in the ABI.
    pub name: &'static str,
    /// Its number in the ABI.
    pub number: u32,
    /// What it patches.
    pub site: RelocationSite,
    /// What it puts there, if the spec says.
    pub value: Option<Formula>,
    /// What it puts in an operand of each instruction that follows.
    pub then: &'static [(KindId, Formula)],
}

/// What a [`Relocation`] patches.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RelocationSite {
    /// An operand of this kind that holds a symbol or a label, with this modifier.
    Operand(KindId, Option<ModifierId>),
    /// Data of this many bytes that holds an address.
    Absolute(u8),
    /// Data of this many bytes that holds an address minus its own.
    Relative(u8),
    /// Data of this many bytes that holds something else. Only other tools write such a relocation.
    Computed(u8),
    /// Nothing: it allows an optimization that a linker need not make.
    Hint,
    /// As many bytes of no-ops as the addend says. A linker keeps just enough of them to align what follows to the
    /// least power of two above that number.
    Padding,
}

/// A value that the linker computes.
#[derive(Clone, Copy, Debug)]
pub struct Formula {
    /// What it reads.
    pub inputs: &'static [LinkInput],
    /// Takes each of [`LinkInput::ALL`]. Those and the result are words, sign-extended.
    pub compute: fn(&[i64]) -> i64,
}

/// What a [`Formula`] can read. All that is about the symbol has the addend added, except the partner.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum LinkInput {
    /// The symbol's address.
    Symbol,
    /// The address of the datum, or of the first instruction, that is patched.
    Place,
    /// What the datum held before.
    Old,
    /// The address of the global offset table.
    Got,
    /// The address of an entry in that table which holds the symbol's address.
    GotEntry,
    /// A thread-local symbol's distance from the start of the thread's block.
    ThreadOffset,
    /// The address of an entry in the table which holds that distance.
    ThreadGotEntry,
    /// What the relocation at the symbol, which labels another instruction, reads about its own symbol.
    Partner,
    /// Where a call to the symbol goes. For an undefined weak one that is the place itself, which is always in reach.
    Callee,
}

impl LinkInput {
    /// Each input, at the index that is its value as a number.
    pub const ALL: [LinkInput; 9] = [
        LinkInput::Symbol,
        LinkInput::Place,
        LinkInput::Old,
        LinkInput::Got,
        LinkInput::GotEntry,
        LinkInput::ThreadOffset,
        LinkInput::ThreadGotEntry,
        LinkInput::Partner,
        LinkInput::Callee,
    ];
}

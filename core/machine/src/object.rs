//! What object files and assembly text need to know of a processor.

use crate::{Condition, Features, Machine, Reg};

/// An index into [`Machine::immediates`](crate::Machine::immediates).
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct KindId(pub u8);

/// An index into [`Machine::modifiers`](crate::Machine::modifiers).
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct ModifierId(pub u8);

/// A function of a symbol that assembly can write and a relocation can compute.
#[derive(Debug)]
pub struct Modifier {
    /// The name in the spec.
    pub name: &'static str,
    /// The text before the symbol.
    pub prefix: &'static str,
    /// The text after the symbol.
    pub suffix: &'static str,
    /// Its value on a plain number, if it has one.
    pub apply: Option<fn(i64) -> i64>,
}

/// The processor's entries in an ELF file. Relocations carry their addends.
#[derive(Debug)]
pub struct Elf {
    /// `e_machine`.
    pub machine: u16,
    /// Bits of `e_flags`, each set if its condition holds.
    pub flags: &'static [(Condition, u32)],
    /// The build attributes, if the ABI has them.
    pub attributes: Option<AttributeSection>,
    /// The register that holds the start of a thread's block of variables.
    pub thread_pointer: Option<Reg>,
}

/// A section of build attributes in the usual vendor format.
#[derive(Debug)]
pub struct AttributeSection {
    /// The section's name.
    pub name: &'static str,
    /// The section's `sh_type`.
    pub section_type: u32,
    /// The vendor's name.
    pub vendor: &'static str,
    /// The file's attributes. Assembly gives each as `.attribute TAG, VALUE`.
    pub entries: &'static [Attribute],
}

/// One build attribute.
#[derive(Debug)]
pub struct Attribute {
    /// Its tag.
    pub tag: u32,
    /// Its value.
    pub value: AttributeValue,
}

/// The value of an [`Attribute`].
#[derive(Debug)]
pub enum AttributeValue {
    /// A number.
    Number(u64),
    /// The concatenation of the pieces whose conditions hold.
    Text(&'static [(Condition, &'static str)]),
}

impl AttributeValue {
    /// The features that a file needs, given text which holds this attribute.
    pub fn features_in(&self, machine: &Machine, text: &[u8]) -> Features {
        let (AttributeValue::Text(pieces), text) = (self, String::from_utf8_lossy(text)) else { return Features(0) };
        let present = pieces.iter().filter(|(_, piece)| text.contains(piece));
        let named = present.fold(0, |bits, (condition, _)| bits | condition.all);
        let features = machine.features.iter().zip(0..).filter(|(_, bit)| named >> bit & 1 != 0);
        Features(features.fold(0, |bits, (feature, _)| bits | feature.implies.0))
    }
}

/// The dialect of GNU assembly.
#[derive(Debug)]
pub struct AsmSyntax {
    /// Starts a comment that runs to the end of the line.
    pub comment: &'static str,
    /// Lines for the top of a file, each written if its condition holds.
    pub header: &'static [(Condition, &'static str)],
    /// Directives that inline assembly may use and that change nothing in our encoding of it.
    pub ignored_directives: &'static [&'static str],
    /// The words that start a directive of the target's own, each with the common ones that they stand for.
    pub synonyms: &'static [(&'static str, &'static str)],
}

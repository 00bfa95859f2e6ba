//! Build attributes, which tell tools what a file's code needs.

use dagsmith_machine::{AttributeValue, ByteOrder, Condition, Subtarget};
use object::write::elf::AttributesWriter;
use object::{Endianness, elf};

/// The text of a build attribute.
pub(super) fn attribute_text(target: &Subtarget, pieces: &[(Condition, &str)]) -> String {
    pieces.iter().filter(|piece| target.has(piece.0)).map(|piece| piece.1).collect()
}

/// A byte order as the `object` crate names it.
pub fn endianness(order: ByteOrder) -> Endianness {
    match order {
        ByteOrder::Little => Endianness::Little,
        ByteOrder::Big => Endianness::Big,
    }
}

/// The contents of the target's section of build attributes; empty if it has none.
pub fn build_attributes(target: &Subtarget) -> Vec<u8> {
    let Some(section) = &target.machine.elf.attributes else { return Vec::new() };
    let mut out = AttributesWriter::new(endianness(target.machine.byte_order));
    out.start_subsection(section.vendor.as_bytes());
    out.start_subsubsection(elf::Tag_File);
    for entry in section.entries {
        out.write_attribute_tag(entry.tag.into());
        match entry.value {
            AttributeValue::Number(number) => out.write_attribute_integer(number),
            AttributeValue::Text(pieces) => out.write_attribute_string(attribute_text(target, pieces).as_bytes()),
        }
    }
    out.end_subsubsection();
    out.end_subsection();
    out.data()
}

/// Where a target has no build attributes, this section tells the linker what an object was compiled for.
pub const TARGET_NOTE: &str = ".dagsmith";

/// The names of the convention and then of the features, each ended by a zero byte.
pub(super) fn target_note(target: &Subtarget) -> Vec<u8> {
    let features = target.machine.features.iter().zip(0..).filter(|(_, bit)| target.features.0 >> bit & 1 != 0);
    let names = std::iter::once(target.convention.name).chain(features.map(|(feature, _)| feature.name));
    names.flat_map(|name| name.bytes().chain([0])).collect()
}

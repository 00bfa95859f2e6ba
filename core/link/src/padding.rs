//! Cuts the padding that an assembler left for the linker, so that the code after it is aligned.
//!
//! A section's own alignment is at least that of anything in it, so this needs no addresses.

use dagsmith_machine::Subtarget;

use crate::Object;
use crate::input::{Home, Section};

/// Bytes that were removed, in the order of their places.
#[derive(Default)]
struct Cuts(Vec<Cut>);

struct Cut {
    start: u64,
    length: u64,
    /// The length of all the earlier ones.
    earlier: u64,
}

impl Cuts {
    fn moved(&self, offset: u64) -> u64 {
        let last = self.0[..self.0.partition_point(|cut| cut.start < offset)].last();
        offset - last.map_or(0, |cut| cut.earlier + cut.length.min(offset - cut.start))
    }
}

/// Honours each relocation of `object` with this number.
pub(crate) fn trim(object: &mut Object, number: u32, target: &Subtarget) -> Result<(), String> {
    let mut cuts = Vec::new();
    for index in 0..object.sections.len() {
        let made = trim_section(&mut object.sections[index], number, target);
        cuts.push(made.map_err(|offset| format!("{}: this padding cannot be aligned", object.place(index, offset)))?);
    }
    for symbol in &mut object.symbols {
        let Home::Section(section) = symbol.home else { continue };
        let end = cuts[section].moved(symbol.value.saturating_add(symbol.size));
        symbol.value = cuts[section].moved(symbol.value);
        symbol.size = end - symbol.value;
    }
    for relocation in object.sections.iter_mut().flat_map(|section| &mut section.relocations) {
        let symbol = &object.symbols[relocation.symbol];
        if let (Home::Section(section), [], 0..) = (symbol.home, &symbol.name[..], relocation.addend) {
            relocation.addend = cuts[section].moved(relocation.addend as u64) as i64;
        }
    }
    Ok(())
}

/// The error is the offset of padding that is wrong.
fn trim_section(section: &mut Section, number: u32, target: &Subtarget) -> Result<Cuts, u64> {
    let (mut cuts, mut bytes, mut copied) = (Cuts::default(), Vec::new(), 0);
    for padding in section.relocations.iter().filter(|relocation| relocation.number == number) {
        let (start, length) = (padding.offset, padding.addend as u64);
        if start < copied || length > section.bytes.len() as u64 - start {
            return Err(start);
        }
        bytes.extend_from_slice(&section.bytes[copied as usize..start as usize]);
        let (here, align) = (bytes.len() as u64, (length + 1).next_power_of_two());
        let kept = here.next_multiple_of(align) - here;
        cuts.0.push(Cut { start: start + kept, length: length.checked_sub(kept).ok_or(start)?, earlier: start - here });
        // What is kept might end within a no-op.
        dagsmith_emit::pad(target, kept as usize, None, &mut bytes);
        (copied, section.align) = (start + length, section.align.max(align));
    }
    if !cuts.0.is_empty() {
        bytes.extend_from_slice(&section.bytes[copied as usize..]);
        (section.size, section.bytes) = (bytes.len() as u64, bytes);
        section.relocations.iter_mut().for_each(|relocation| relocation.offset = cuts.moved(relocation.offset));
    }
    Ok(cuts)
}

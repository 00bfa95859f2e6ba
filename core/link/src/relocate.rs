//! Applies relocations by their formulas, and fills the global offset table that they call for.

use dagsmith_machine::{self as machine, Formula, KindId, LinkInput, Machine, RelocationSite};
use rustc_hash::FxHashMap;

use crate::input::{Home, Relocation, quoted};
use crate::layout::{Class, Layout};
use crate::operand::{Forms, load, misfit, out_of_range, store};
use crate::resolve::{Referent, SymbolId};
use crate::{Error, Linker};

/// So many faults are reported, since one cause may give thousands.
const MOST_FAULTS: usize = 20;
/// A partner is looked for among so many relocations.
const MOST_AT_ONE_PLACE: usize = 8;
/// What a relocation can read about its symbol. A partner is known by the first of these that it reads.
const SUBJECTS: [LinkInput; 5] =
    [LinkInput::GotEntry, LinkInput::ThreadGotEntry, LinkInput::ThreadOffset, LinkInput::Callee, LinkInput::Symbol];

/// The index of each entry, by its symbol and by the input that is the entry's address.
pub(crate) type Got = FxHashMap<(Referent, LinkInput), u64>;

fn declared(machine: &Machine, relocation: &Relocation) -> Option<&'static machine::Relocation> {
    machine.relocations.iter().find(|known| known.number == relocation.number)
}

fn inputs(declared: &'static machine::Relocation) -> impl Iterator<Item = LinkInput> {
    let formulas = declared.value.iter().chain(declared.then.iter().map(|(_, formula)| formula));
    formulas.flat_map(|formula| formula.inputs).copied()
}

pub(crate) fn got_entries(linker: &Linker) -> Got {
    let mut got = Got::default();
    for (object, contents) in linker.objects.iter().enumerate() {
        for relocation in contents.kept_sections().flat_map(|(_, section)| &section.relocations) {
            let read = declared(linker.target.machine, relocation).into_iter().flat_map(inputs);
            for input in read.filter(|input| matches!(input, LinkInput::GotEntry | LinkInput::ThreadGotEntry)) {
                let next = got.len() as u64;
                got.entry((linker.referent(SymbolId { object, index: relocation.symbol }), input)).or_insert(next);
            }
        }
    }
    got
}

struct Patcher<'a> {
    linker: &'a Linker,
    machine: &'static Machine,
    layout: &'a Layout,
    got: &'a Got,
    got_start: u64,
    thread_start: u64,
    forms: Forms,
}

/// Patches `memory`, which starts at the layout's base.
pub(crate) fn apply(linker: &Linker, layout: &Layout, got: &Got, memory: &mut [u8]) -> Result<(), Error> {
    let machine = linker.target.machine;
    let [got_start, thread_start] = [Class::Got, Class::ThreadData].map(|class| layout.standard(class).address);
    let patcher = Patcher { linker, machine, layout, got, got_start, thread_start, forms: Forms::new(machine) };
    let mut faults = Vec::new();
    for (number, object) in linker.objects.iter().enumerate() {
        for (index, section) in object.kept_sections() {
            let address = layout.placed[number][index].address;
            let bytes = memory.get_mut((address - layout.base) as usize..).unwrap_or_default();
            for relocation in &section.relocations {
                let rest = &mut bytes[relocation.offset as usize..section.bytes.len()];
                let Err(why) = patcher.patch(number, relocation, address + relocation.offset, rest) else { continue };
                let name = declared(machine, relocation).map_or("the relocation", |declared| declared.name);
                let (place, symbol) = (object.place(index, relocation.offset), object.symbol_name(relocation.symbol));
                faults.push(format!("{place}: {name} of {} {why}", quoted(symbol)));
                if faults.len() == MOST_FAULTS {
                    return Err(Error { faults });
                }
            }
        }
    }
    patcher.fill_got(memory);
    Error::unless_empty(faults)
}

impl Patcher<'_> {
    /// Applies one of an object's relocations. `bytes` are the rest of the section, from the address `place` on.
    fn patch(&self, object: usize, relocation: &Relocation, place: u64, bytes: &mut [u8]) -> Result<(), String> {
        let unknown = || format!("has the type {}, which the spec does not declare", relocation.number);
        let declared = declared(self.machine, relocation).ok_or_else(unknown)?;
        let first = || declared.value.ok_or("has no value in the spec");
        let mut values = [0; LinkInput::ALL.len()];
        for input in inputs(declared) {
            values[input as usize] = self.word(match input {
                LinkInput::Place => place,
                LinkInput::Callee if self.is_absent(object, relocation) => place,
                LinkInput::Old => continue,
                LinkInput::Got => self.got_start,
                LinkInput::Partner => self.partner(object, relocation)?,
                _ => self.subject(object, relocation, input)?,
            });
        }
        match declared.site {
            RelocationSite::Hint | RelocationSite::Padding => Ok(()),
            RelocationSite::Absolute(size) | RelocationSite::Relative(size) | RelocationSite::Computed(size) => {
                self.patch_datum(bytes.get_mut(..size.into()).ok_or("is past its section's end")?, first()?, values)
            }
            RelocationSite::Operand(kind, _) => {
                let mut start = 0;
                for (kind, formula) in [(kind, first()?)].iter().chain(declared.then) {
                    start += self.patch_operand(&mut bytes[start..], *kind, (formula.compute)(&values))?;
                }
                Ok(())
            }
        }
    }

    /// A number as formulas take it.
    fn word(&self, number: u64) -> i64 {
        let unused = 64 - self.machine.word.width();
        (number << unused) as i64 >> unused
    }

    fn unsigned(&self, word: i64) -> i64 {
        word & (u64::MAX >> (64 - self.machine.word.width())) as i64
    }

    /// A distance must fit as a signed number, and an address in either way. What updates the old value wraps.
    fn patch_datum(
        &self,
        datum: &mut [u8],
        formula: Formula,
        mut values: [i64; LinkInput::ALL.len()],
    ) -> Result<(), String> {
        let (order, bits) = (self.machine.byte_order, 8 * datum.len() as u32);
        values[LinkInput::Old as usize] = self.word(load(order, datum));
        let [wraps, is_distance] = [LinkInput::Old, LinkInput::Place].map(|input| formula.inputs.contains(&input));
        let value = (formula.compute)(&values);
        if !wraps && bits < self.machine.word.width() {
            let (min, max) = (-1 << (bits - 1), (1 << (bits - u32::from(is_distance))) - 1);
            if !(min..=max).contains(&value) {
                return Err(out_of_range(value, min, max));
            }
        }
        store(order, datum, if wraps || is_distance { value } else { self.unsigned(value) } as u64);
        Ok(())
    }

    fn patch_operand(&self, code: &mut [u8], id: KindId, value: i64) -> Result<usize, String> {
        let kind = self.machine.immediate(id);
        let value = if kind.min < 0 { value } else { self.unsigned(value) };
        if !kind.fits(value) {
            return Err(misfit(kind, value));
        }
        self.forms.patch(code, id, value).ok_or_else(|| format!("is not at an instruction with a `{}`", kind.name))
    }

    /// Whether the symbol is weak and nothing defines it.
    fn is_absent(&self, object: usize, relocation: &Relocation) -> bool {
        let referent = self.linker.referent(SymbolId { object, index: relocation.symbol });
        matches!(referent, Referent::Undefined(_)) && self.layout.locate(self.linker, referent).1.is_none()
    }

    /// The value of one of the [`SUBJECTS`].
    fn subject(&self, object: usize, relocation: &Relocation, input: LinkInput) -> Result<u64, String> {
        let referent = self.linker.referent(SymbolId { object, index: relocation.symbol });
        if matches!(referent, Referent::Symbol(id) if id.index != 0 && !self.linker.has_place(id)) {
            return Err("refers to a section that is left out".to_owned());
        }
        let (address, output) = self.layout.locate(self.linker, referent);
        let is_for_thread = matches!(input, LinkInput::ThreadOffset | LinkInput::ThreadGotEntry);
        if let (Referent::Symbol(_), Some(output)) = (referent, output)
            && self.layout.outputs[output].class.is_thread_local() != is_for_thread
        {
            return Err(format!("needs a symbol that is {}thread-local", if is_for_thread { "" } else { "not " }));
        }
        let value = match self.got.get(&(referent, input)) {
            Some(&entry) => self.entry_address(entry),
            None if is_for_thread => address.wrapping_sub(self.thread_start),
            None => address,
        };
        Ok(value.wrapping_add_signed(relocation.addend))
    }

    /// What the relocation at the label that `relocation` names reads about its own symbol.
    fn partner(&self, object: usize, relocation: &Relocation) -> Result<u64, String> {
        let (contents, lacking) = (&self.linker.objects[object], "names no instruction that has a relocation");
        let label = &contents.symbols[relocation.symbol];
        let Home::Section(section) = label.home else { return Err(lacking.to_owned()) };
        let (all, offset) =
            (&contents.sections[section].relocations, label.value.wrapping_add_signed(relocation.addend));
        let there = all[all.partition_point(|it| it.offset < offset)..].iter().take_while(|it| it.offset == offset);
        let subject = |other: &Relocation| {
            let declared = declared(self.machine, other).filter(|it| inputs(it).all(|it| it != LinkInput::Partner))?;
            let input = SUBJECTS.into_iter().find(|&subject| inputs(declared).any(|input| input == subject))?;
            Some(self.subject(object, other, input))
        };
        there.take(MOST_AT_ONE_PLACE).find_map(subject).ok_or(lacking)?
    }

    fn entry_address(&self, entry: u64) -> u64 {
        self.got_start + entry * u64::from(self.machine.word.bytes())
    }

    fn fill_got(&self, memory: &mut [u8]) {
        for (&(referent, input), &entry) in self.got {
            let origin = if input == LinkInput::ThreadGotEntry { self.thread_start } else { 0 };
            let value = self.layout.locate(self.linker, referent).0.wrapping_sub(origin);
            let start = (self.entry_address(entry) - self.layout.base) as usize;
            store(self.machine.byte_order, &mut memory[start..][..self.machine.word.bytes() as usize], value);
        }
    }
}

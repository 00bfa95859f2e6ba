//! Gathers the objects' sections into those of the program, and gives each an address.

use object::elf;
use rustc_hash::FxHashMap;

use crate::input::{Home, Section, quoted};
use crate::resolve::{Referent, SymbolId};
use crate::{Format, Linker};

/// In an executable, what can be written starts on a page of its own.
pub(crate) const PAGE: u64 = 1 << 12;
/// The greatest size of a program's code and initialized data.
const MOST_BYTES: u64 = 1 << 30;
/// Follows every priority that a constructor's section can name.
const NO_PRIORITY: u64 = 1 << 16;

/// What a section holds. Memory has them in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Class {
    Code,
    ReadOnly,
    Preinit,
    Init,
    Fini,
    Got,
    Data,
    ThreadData,
    /// These take room, since the one thread uses the block where it is.
    ThreadZeros,
    Zeros,
}

/// The program's own section for each [`Class`], in order.
const STANDARD: [(Class, &str); 10] = [
    (Class::Code, ".text"),
    (Class::ReadOnly, ".rodata"),
    (Class::Preinit, ".preinit_array"),
    (Class::Init, ".init_array"),
    (Class::Fini, ".fini_array"),
    (Class::Got, ".got"),
    (Class::Data, ".data"),
    (Class::ThreadData, ".tdata"),
    (Class::ThreadZeros, ".tbss"),
    (Class::Zeros, ".bss"),
];

impl Class {
    pub fn of(section: &Section) -> Class {
        let has = |flag| section.flags.contains(flag);
        match section.kind {
            elf::SHT_PREINIT_ARRAY => Class::Preinit,
            elf::SHT_INIT_ARRAY => Class::Init,
            elf::SHT_FINI_ARRAY => Class::Fini,
            elf::SHT_NOBITS if has(elf::SHF_TLS) => Class::ThreadZeros,
            elf::SHT_NOBITS => Class::Zeros,
            _ if has(elf::SHF_TLS) => Class::ThreadData,
            _ if has(elf::SHF_EXECINSTR) => Class::Code,
            _ if has(elf::SHF_WRITE) => Class::Data,
            _ => Class::ReadOnly,
        }
    }

    pub fn is_writable(self) -> bool {
        self > Class::ReadOnly
    }

    pub fn has_bytes(self) -> bool {
        self < Class::ThreadZeros
    }

    pub fn is_thread_local(self) -> bool {
        matches!(self, Class::ThreadData | Class::ThreadZeros)
    }

    fn name(self) -> &'static [u8] {
        STANDARD[self as usize].1.as_bytes()
    }
}

/// A symbol that the linker defines: the start or the end of one of the program's sections.
pub(crate) struct Boundary<'a> {
    section: &'a [u8],
    is_end: bool,
}

impl<'a> Boundary<'a> {
    pub fn named(linker: &Linker, name: &'a [u8]) -> Option<Boundary<'a>> {
        let (class, is_end) = match name {
            b"_etext" => (Class::Code, true),
            b"__preinit_array_start" | b"__preinit_array_end" => (Class::Preinit, name.ends_with(b"end")),
            b"__init_array_start" | b"__init_array_end" => (Class::Init, name.ends_with(b"end")),
            b"__fini_array_start" | b"__fini_array_end" => (Class::Fini, name.ends_with(b"end")),
            b"_GLOBAL_OFFSET_TABLE_" => (Class::Got, false),
            b"__tls_base" => (Class::ThreadData, false),
            b"_edata" | b"__bss_start" => (Class::ThreadData, true),
            b"_end" => (Class::Zeros, true),
            _ => {
                let section = name.strip_prefix(b"__start_").or(name.strip_prefix(b"__stop_"))?;
                let exists = is_identifier(section) && linker.section_names.contains(section);
                return exists.then(|| Boundary { section, is_end: name.starts_with(b"__stop_") });
            }
        };
        Some(Boundary { section: class.name(), is_end })
    }
}

/// Whether C can name a section's boundaries. Such a section stays apart.
fn is_identifier(name: &[u8]) -> bool {
    !name.is_empty() && name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// One of the program's sections.
pub(crate) struct Output {
    pub name: Vec<u8>,
    pub class: Class,
    pub address: u64,
    pub size: u64,
    pub align: u64,
    /// Each with its object.
    members: Vec<(usize, usize)>,
}

impl Output {
    fn new(name: &[u8], class: Class) -> Output {
        Output { name: name.to_vec(), class, address: 0, size: 0, align: 1, members: Vec::new() }
    }

    pub fn end(&self) -> u64 {
        self.address + self.size
    }
}

/// Where an object's section went.
#[derive(Clone, Copy, Default)]
pub(crate) struct Placed {
    pub output: usize,
    pub address: u64,
}

pub(crate) struct Layout {
    pub base: u64,
    /// In the order of their addresses. Some are empty.
    pub outputs: Vec<Output>,
    by_name: FxHashMap<Vec<u8>, usize>,
    /// For each object, for each of its sections that is kept.
    pub placed: Vec<Vec<Placed>>,
}

impl Layout {
    pub fn new(linker: &Linker, got_entries: u64) -> Result<Layout, String> {
        let outputs = gather(linker)?;
        let by_name = outputs.iter().enumerate().map(|(index, output)| (output.name.clone(), index)).collect();
        let placed = linker.objects.iter().map(|object| vec![Placed::default(); object.sections.len()]).collect();
        let mut layout = Layout { base: linker.options.base, outputs, by_name, placed };
        let word = u64::from(linker.target.machine.word.bytes());
        let got = layout.standard_mut(Class::Got);
        (got.size, got.align) = (got_entries * word, word);
        let thread_align = layout.standard(Class::ThreadZeros).align.max(layout.standard(Class::ThreadData).align);
        layout.standard_mut(Class::ThreadData).align = thread_align;
        let end = layout.assign(linker).filter(|&end| word == 8 || end <= 1 << (8 * word));
        end.ok_or_else(|| format!("the program does not fit in memory from {:#x} on", layout.base))?;
        if layout.initialized_size() > MOST_BYTES {
            return Err(format!("the program's code and data are over {MOST_BYTES} bytes long"));
        }
        Ok(layout)
    }

    /// Gives out addresses, and gives the one after the last.
    fn assign(&mut self, linker: &Linker) -> Option<u64> {
        let mut next = self.base;
        for (index, output) in self.outputs.iter_mut().enumerate() {
            let starts_page = output.class == Class::Preinit && linker.options.format == Format::Elf;
            output.address = match output.class {
                // Aligning all of the code for its strictest part would move the entry point from the base.
                Class::Code if index == 0 => next,
                _ => next.checked_next_multiple_of(if starts_page { PAGE.max(output.align) } else { output.align })?,
            };
            next = output.address.checked_add(output.size)?;
            for &(object, member) in &output.members {
                let section = &linker.objects[object].sections[member];
                let address = next.checked_next_multiple_of(section.align)?;
                self.placed[object][member] = Placed { output: index, address };
                next = address.checked_add(section.size)?;
            }
            output.size = next - output.address;
        }
        Some(next)
    }

    pub fn standard(&self, class: Class) -> &Output {
        &self.outputs[self.by_name[class.name()]]
    }

    fn standard_mut(&mut self, class: Class) -> &mut Output {
        &mut self.outputs[self.by_name[class.name()]]
    }

    fn initialized_size(&self) -> u64 {
        self.standard(Class::ThreadData).end() - self.base
    }

    /// Memory from the base to the end of the initialized data, before it is relocated.
    pub fn memory(&self, linker: &Linker) -> Vec<u8> {
        let mut memory = vec![0; self.initialized_size() as usize];
        for (object, placed) in linker.objects.iter().zip(&self.placed) {
            for (index, section) in object.kept_sections().filter(|(_, section)| !section.bytes.is_empty()) {
                let start = (placed[index].address - self.base) as usize;
                memory[start..][..section.bytes.len()].copy_from_slice(&section.bytes);
            }
        }
        memory
    }

    /// The address of a symbol that [has a place](Linker::has_place) or is undefined, with its index among the outputs.
    pub fn locate(&self, linker: &Linker, referent: Referent) -> (u64, Option<usize>) {
        match referent {
            Referent::Symbol(id) => self.locate_symbol(linker, id),
            Referent::Undefined(global) => {
                let Some(boundary) = Boundary::named(linker, &linker.globals[global].name) else { return (0, None) };
                let Some(&index) = self.by_name.get(boundary.section) else { return (0, None) };
                (if boundary.is_end { self.outputs[index].end() } else { self.outputs[index].address }, Some(index))
            }
        }
    }

    fn locate_symbol(&self, linker: &Linker, id: SymbolId) -> (u64, Option<usize>) {
        let symbol = linker.symbol(id);
        let Home::Section(section) = symbol.home else { return (symbol.value, None) };
        let Placed { output, address } = self.placed[id.object][section];
        (address.wrapping_add(symbol.value), Some(output))
    }
}

/// The program's sections in order, with their members in order.
fn gather(linker: &Linker) -> Result<Vec<Output>, String> {
    let mut outputs: Vec<_> = STANDARD.iter().map(|&(class, _)| Output::new(class.name(), class)).collect();
    let mut own = FxHashMap::default();
    for (number, object) in linker.objects.iter().enumerate() {
        for (index, section) in object.kept_sections() {
            let class = Class::of(section);
            let may_stay_apart = matches!(class, Class::Code | Class::ReadOnly | Class::Data | Class::Zeros);
            let mut chosen = class as usize;
            if may_stay_apart && is_identifier(&section.name) {
                chosen = *own.entry(&section.name).or_insert(outputs.len());
                outputs.extend((chosen == outputs.len()).then(|| Output::new(&section.name, class)));
            }
            let output = &mut outputs[chosen];
            if output.class != class {
                if output.class == Class::Code || class == Class::Code {
                    return Err(format!("the section {} holds both code and data", quoted(&section.name)));
                }
                output.class = Class::Data;
            }
            output.align = output.align.max(section.align);
            output.members.push((number, index));
        }
    }
    for class in [Class::Init, Class::Fini] {
        outputs[class as usize]
            .members
            .sort_by_key(|&(object, index)| priority(&linker.objects[object].sections[index]));
    }
    let entry = linker.globals[0].definition.map(|id| (id.object, linker.symbol(id).home));
    outputs[Class::Code as usize].members.sort_by_key(|&(object, index)| entry != Some((object, Home::Section(index))));
    // `.bss` ends the program, and `.text` starts it.
    outputs.sort_by_key(|output| (output.class, output.name == Class::Zeros.name()));
    Ok(outputs)
}

/// The number after the last dot of a section's name.
fn priority(section: &Section) -> u64 {
    let last = section.name.rsplit(|&byte| byte == b'.').next();
    last.and_then(|digits| str::from_utf8(digits).ok()?.parse().ok()).unwrap_or(NO_PRIORITY)
}

//! Writes an ELF relocatable object.

use std::io;

use cranelift_entity::{EntityRef, SecondaryMap};
use object::elf;
use object::write::elf::{FileHeader, Rel, SectionHeader, SectionIndex, Sym, SymbolIndex, Writer};
use object::write::{StreamingBuffer, StringId};

use super::ModuleWriter;
use super::assembly::STACK_NOTE;
use super::attributes::{TARGET_NOTE, build_attributes, endianness, target_note};
use super::data::Datum;
use super::section::{Chunk, Content, Section};
use super::symbol::{Place, Symbol, SymbolId};
use crate::encode::put_number;
use crate::{Binding, SymbolKind, Visibility};

/// A section's data is aligned in the file as in memory, up to this.
const MOST_FILE_ALIGN: u64 = 64;

/// Where a section and its relocations go in the file.
struct Reserved {
    index: SectionIndex,
    name: StringId,
    offset: u64,
    relocations: Option<(SectionIndex, StringId)>,
    relocations_offset: u64,
}

/// A section that is not loaded, and to which nothing refers.
struct Note {
    header: SectionHeader,
    name: StringId,
    bytes: Vec<u8>,
}

/// The file's writer works in two phases, which go through the parts in one order.
struct File<'a, 'w> {
    unit: &'a ModuleWriter<'a>,
    out: Writer<'w>,
    /// The name, offset and number of sections of each group.
    groups: Vec<(StringId, u64, usize)>,
    sections: Vec<Reserved>,
    notes: Vec<Note>,
    file_name: Option<StringId>,
    /// The symbols in the order of the table, the local ones first.
    listed: Vec<(SymbolId, Option<StringId>)>,
    indices: SecondaryMap<SymbolId, u32>,
    local_count: u32,
}

pub(super) fn write(unit: &ModuleWriter, out: &mut dyn io::Write) -> io::Result<()> {
    let relocation_name = |section: &Section| [b".rela", &*section.name].concat();
    let relocation_names: Vec<_> = unit.sections.all.values().map(relocation_name).collect();
    let mut buffer = StreamingBuffer::new(out);
    let (groups, sections, notes, file_name, listed, indices, local_count) = Default::default();
    let out = Writer::new(endianness(unit.target.machine.byte_order), unit.word_size() > 4, &mut buffer);
    let mut file = File { unit, out, groups, sections, notes, file_name, listed, indices, local_count };
    file.reserve(&relocation_names).and_then(|()| file.write()).map_err(io::Error::other)?;
    buffer.result()
}

impl<'a: 'w, 'w> File<'a, 'w> {
    fn reserve(&mut self, relocation_names: &'w [Vec<u8>]) -> object::write::Result<()> {
        let sections = &self.unit.sections;
        self.out.reserve_file_header();
        for group in &sections.groups {
            let relocated = group.sections.iter().filter(|&&id| !sections.all[id].relocations.is_empty());
            let count = group.sections.len() + relocated.count();
            self.out.reserve_section_index();
            self.groups.push((self.out.add_section_name(b".group"), self.out.reserve_comdat(count), count));
        }
        for (section, relocation_name) in sections.all.values().zip(relocation_names) {
            let (index, name) = (self.out.reserve_section_index(), self.out.add_section_name(&section.name));
            let size = if section.has_bytes() { section.size } else { 0 };
            let offset = self.out.reserve(size, section.align.min(MOST_FILE_ALIGN));
            let relocations = (!section.relocations.is_empty())
                .then(|| (self.out.reserve_section_index(), self.out.add_section_name(relocation_name)));
            self.sections.push(Reserved { index, name, offset, relocations, relocations_offset: 0 });
        }
        self.reserve_note(STACK_NOTE, elf::SHT_PROGBITS, Vec::new());
        let target = self.unit.target;
        match &target.machine.elf.attributes {
            Some(own) => self.reserve_note(own.name, elf::SectionType(own.section_type), build_attributes(target)),
            None => self.reserve_note(TARGET_NOTE, elf::SHT_PROGBITS, target_note(target)),
        }
        self.reserve_symbols()?;
        for (section, reserved) in sections.all.values().zip(&mut self.sections) {
            if reserved.relocations.is_some() {
                reserved.relocations_offset = self.out.reserve_relocations(section.relocations.len(), true);
            }
        }
        self.out.reserve_shstrtab_section_index();
        self.out.reserve_shstrtab()?;
        self.out.reserve_section_headers();
        Ok(())
    }

    fn reserve_note(&mut self, name: &'static str, sh_type: elf::SectionType, bytes: Vec<u8>) {
        self.out.reserve_section_index();
        let sh_size = bytes.len() as u64;
        let sh_offset = self.out.reserve(sh_size, 1);
        let header = SectionHeader { sh_type, sh_offset, sh_size, sh_addralign: 1, ..SectionHeader::default() };
        self.notes.push(Note { header, name: self.out.add_section_name(name.as_bytes()), bytes });
    }

    fn reserve_symbols(&mut self) -> object::write::Result<()> {
        let unit = self.unit;
        self.out.reserve_null_symbol_index();
        if let Some(name) = unit.file_name() {
            self.out.reserve_symbol_index(None);
            self.file_name = Some(self.out.add_string(name));
        }
        for wants_local in [true, false] {
            self.local_count = self.out.symbol_count();
            let is_wanted = |symbol: &Symbol| (symbol.attributes.binding == Binding::Local) == wants_local;
            for (id, symbol) in unit.symbols.all.iter().filter(|(_, symbol)| symbol.is_listed() && is_wanted(symbol)) {
                self.indices[id] = self.out.reserve_symbol_index(self.section_of(symbol)).0;
                self.listed.push((id, (!symbol.name.is_empty()).then(|| self.out.add_string(&symbol.name))));
            }
        }
        self.out.reserve_symtab_section_index();
        self.out.reserve_symtab();
        if self.out.symtab_shndx_needed() {
            self.out.reserve_symtab_shndx_section_index();
        }
        self.out.reserve_symtab_shndx();
        self.out.reserve_strtab_section_index();
        self.out.reserve_strtab()
    }

    fn section_of(&self, symbol: &Symbol) -> Option<SectionIndex> {
        if let Place::At(section, _) = symbol.place { Some(self.sections[section.index()].index) } else { None }
    }

    fn write(&mut self) -> object::write::Result<()> {
        let sections = &self.unit.sections;
        self.out.write_file_header(&self.header())?;
        for group in &sections.groups {
            self.out.write_comdat_header();
            for reserved in group.sections.iter().map(|id| &self.sections[id.index()]) {
                self.out.write_comdat_entry(reserved.index);
                reserved.relocations.iter().for_each(|&(index, _)| self.out.write_comdat_entry(index));
            }
        }
        for (id, section) in sections.all.iter() {
            let start = self.sections[id.index()].offset;
            self.out.pad_until(start);
            if section.has_bytes() {
                section.chunks.iter().for_each(|chunk| self.write_chunk(chunk, start));
                self.out.pad_until(start + section.size);
            }
        }
        self.notes.iter().for_each(|note| self.out.write(&note.bytes));
        self.write_symbols();
        for section in sections.all.values().filter(|section| !section.relocations.is_empty()) {
            self.out.write_align_relocation();
            for relocation in &section.relocations {
                let (r_sym, r_type) = (self.indices[relocation.symbol], elf::RelocationType(relocation.kind));
                self.out.write_relocation(
                    true,
                    &Rel { r_offset: relocation.offset, r_sym, r_type, r_addend: relocation.addend },
                );
            }
        }
        self.out.write_shstrtab();
        self.write_section_headers();
        Ok(())
    }

    fn header(&self) -> FileHeader {
        let target = self.unit.target;
        let chosen = target.machine.elf.flags.iter().filter(|(condition, _)| target.has(*condition));
        let is_indirect = |symbol: &Symbol| symbol.attributes.kind == SymbolKind::IndirectFunction;
        FileHeader {
            os_abi: if self.unit.symbols.all.values().any(is_indirect) {
                elf::ELFOSABI_GNU
            } else {
                elf::ELFOSABI_NONE
            },
            e_type: elf::ET_REL,
            e_machine: elf::Machine(target.machine.elf.machine),
            e_flags: elf::FileFlags(chosen.fold(target.convention.elf_flags, |flags, (_, bits)| flags | bits)),
            ..FileHeader::default()
        }
    }

    /// Writes what is not zero of a chunk whose section starts at `start`.
    fn write_chunk(&mut self, chunk: &Chunk, start: u64) {
        let (unit, mut offset) = (self.unit, start + chunk.offset);
        let mut put = |offset: u64, bytes: &[u8]| {
            self.out.pad_until(offset);
            self.out.write(bytes);
        };
        let items = match &chunk.content {
            Content::Code(code) => return put(offset, &code.bytes),
            Content::JumpTable(..) => return,
            Content::Data(run) => &unit.data.items[run.clone()],
        };
        for datum in items {
            match *datum {
                Datum::Bytes(ref range) => put(offset, &unit.data.bytes[range.clone()]),
                Datum::Zeros(_) | Datum::Address { value: 0, .. } => {}
                Datum::Address { value, size, .. } => {
                    let mut bytes = Vec::new();
                    put_number(&mut bytes, unit.target.machine.byte_order, value as u64, size);
                    put(offset, &bytes);
                }
            }
            offset += datum.size();
        }
    }

    fn write_symbols(&mut self) {
        self.out.write_null_symbol();
        if self.file_name.is_some() {
            let (st_name, st_info) = (self.out.string_offset(self.file_name), elf::STB_LOCAL | elf::STT_FILE);
            let (st_shndx, (section, st_other, st_value, st_size)) = (elf::SHN_ABS, Default::default());
            self.out.write_symbol(&Sym { section, st_name, st_info, st_other, st_shndx, st_value, st_size });
        }
        for &(id, name) in &self.listed {
            let symbol = &self.unit.symbols[id];
            let (st_shndx, st_value) = match symbol.place {
                Place::At(_, offset) => (elf::SHN_UNDEF, offset),
                Place::Absolute(number) => (elf::SHN_ABS, number),
                Place::Common(align) => (elf::SHN_COMMON, align),
                Place::Undefined | Place::Alias(_) => (elf::SHN_UNDEF, 0),
            };
            let (section, st_size) = (self.section_of(symbol).map(|index| index.0), symbol.size);
            let (st_name, (st_info, st_other)) = (self.out.string_offset(name), describe(symbol));
            self.out.write_symbol(&Sym { section, st_name, st_info, st_other, st_shndx, st_value, st_size });
        }
        self.out.write_symtab_shndx();
        self.out.write_strtab();
    }

    fn write_section_headers(&mut self) {
        let sections = &self.unit.sections;
        let symbol_table = self.out.symtab_index();
        self.out.write_null_section_header();
        for (group, &(name, offset, count)) in sections.groups.iter().zip(&self.groups) {
            let signature = SymbolIndex(group.signature.map_or(0, |symbol| self.indices[symbol]));
            self.out.write_comdat_section_header(name, symbol_table, signature, offset, count);
        }
        let word = u64::from(self.unit.word_size()).max(4);
        for (section, reserved) in sections.all.values().zip(&self.sections) {
            let in_group = if section.group.is_some() { elf::SHF_GROUP } else { elf::SectionFlags(0) };
            self.out.write_section_header(&SectionHeader {
                sh_name: self.out.section_name_offset(Some(reserved.name)),
                sh_type: section.kind,
                sh_flags: section.flags | in_group,
                sh_offset: reserved.offset,
                sh_size: section.size,
                sh_addralign: section.align,
                sh_entsize: section.entry_size.into(),
                ..SectionHeader::default()
            });
            let Some((_, name)) = reserved.relocations else { continue };
            // The library's own header for relocations cannot be in a group.
            self.out.write_section_header(&SectionHeader {
                sh_name: self.out.section_name_offset(Some(name)),
                sh_type: elf::SHT_RELA,
                sh_flags: elf::SHF_INFO_LINK | in_group,
                sh_offset: reserved.relocations_offset,
                sh_size: section.relocations.len() as u64 * 3 * word,
                sh_link: symbol_table.0,
                sh_info: reserved.index.0,
                sh_addralign: word,
                sh_entsize: 3 * word,
                ..SectionHeader::default()
            });
        }
        for note in &self.notes {
            let sh_name = self.out.section_name_offset(Some(note.name));
            self.out.write_section_header(&SectionHeader { sh_name, ..note.header });
        }
        self.out.write_symtab_section_header(self.local_count);
        self.out.write_symtab_shndx_section_header();
        self.out.write_strtab_section_header();
        self.out.write_shstrtab_section_header();
    }
}

fn describe(symbol: &Symbol) -> (elf::SymbolInfo, elf::SymbolOther) {
    let binding = match symbol.attributes.binding {
        Binding::Local => elf::STB_LOCAL,
        Binding::Global => elf::STB_GLOBAL,
        Binding::Weak => elf::STB_WEAK,
    };
    let kind = match symbol.attributes.kind {
        _ if symbol.name.is_empty() => elf::STT_SECTION,
        SymbolKind::Unknown => elf::STT_NOTYPE,
        SymbolKind::Function => elf::STT_FUNC,
        SymbolKind::IndirectFunction => elf::STT_GNU_IFUNC,
        SymbolKind::Object => elf::STT_OBJECT,
        SymbolKind::ThreadLocal => elf::STT_TLS,
    };
    let visibility = match symbol.attributes.visibility {
        Visibility::Default => elf::STV_DEFAULT,
        Visibility::Hidden => elf::STV_HIDDEN,
        Visibility::Protected => elf::STV_PROTECTED,
    };
    (binding | kind, elf::SymbolOther::default().with_visibility(visibility))
}

//! The linked program, and its files.

use std::io;

use dagsmith_machine::Subtarget;
use object::elf;
use object::write::StreamingBuffer;
use object::write::elf::{FileHeader, ProgramHeader, SectionHeader, Sym, Writer};

use crate::input::{Identity, quoted};
use crate::layout::{Boundary, Class, Layout, Output, PAGE};
use crate::resolve::{Referent, SymbolId};
use crate::{Error, Format, Linker};

/// A program with every address settled.
pub struct Image {
    target: Subtarget,
    format: Format,
    flags: u32,
    entry: u64,
    layout: Layout,
    /// From the base to the end of the initialized data.
    memory: Vec<u8>,
    /// The local ones come first.
    symbols: Vec<Listed>,
}

struct Listed {
    name: Vec<u8>,
    info: elf::SymbolInfo,
    other: elf::SymbolOther,
    output: Option<usize>,
    address: u64,
    size: u64,
}

/// The program's symbols, without assemblers' own labels.
fn symbols(linker: &Linker, layout: &Layout) -> Vec<Listed> {
    let ids = |object: usize| (0..linker.objects[object].symbols.len()).map(move |index| SymbolId { object, index });
    let is_shown = |&id: &SymbolId| linker.symbol(id).global.is_none() && !linker.symbol(id).is_private();
    let locals = (0..linker.objects.len()).flat_map(ids).filter(is_shown).filter(|&id| linker.has_place(id));
    let globals = (0..linker.globals.len()).map(|global| linker.global_referent(global));
    let listed = |referent| {
        let (address, output) = layout.locate(linker, referent);
        let (name, info, other, size) = match referent {
            Referent::Symbol(id) => {
                let symbol = linker.symbol(id);
                (&symbol.name, symbol.info, symbol.other, symbol.size)
            }
            Referent::Undefined(global) => {
                let name = &linker.globals[global].name;
                Boundary::named(linker, name)?;
                (name, elf::STB_GLOBAL | elf::STT_NOTYPE, elf::SymbolOther::default(), 0)
            }
        };
        Some(Listed { name: name.clone(), info, other, output, address, size })
    };
    locals.map(Referent::Symbol).chain(globals).filter_map(listed).collect()
}

impl Image {
    pub(crate) fn new(linker: &Linker, layout: Layout, memory: Vec<u8>) -> Result<Image, Error> {
        let (format, entry) = (linker.options.format, layout.locate(linker, linker.global_referent(0)).0);
        if format == Format::Flat && entry != layout.base {
            let (name, base) = (quoted(&linker.globals[0].name), layout.base);
            let why = "it must be first in a section of code, and the base must be aligned as that is";
            return Err(format!("the image would start at {base:#x}, but {name} at {entry:#x}; {why}").into());
        }
        let flags = linker.objects.iter().fold(0, |flags, object| flags | object.flags);
        Ok(Image {
            target: linker.target.clone(),
            format,
            flags,
            entry,
            symbols: symbols(linker, &layout),
            layout,
            memory,
        })
    }

    /// The machine, features and convention that it was linked for.
    pub fn target(&self) -> &Subtarget {
        &self.target
    }

    /// The address of a symbol. A global one hides a local one.
    pub fn address_of(&self, name: &str) -> Option<u64> {
        self.symbols.iter().rfind(|symbol| symbol.name == name.as_bytes()).map(|symbol| symbol.address)
    }

    /// The code and the initialized data, from the base on.
    pub fn memory(&self) -> &[u8] {
        &self.memory
    }

    /// Writes the file, in the format that it was linked for.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write(&self, mut out: impl io::Write) -> io::Result<()> {
        if self.format == Format::Flat {
            return out.write_all(&self.memory);
        }
        let mut buffer = StreamingBuffer::new(io::BufWriter::new(out));
        let Identity { is_64, order, .. } = Identity::of(self.target.machine);
        self.write_elf(Writer::new(dagsmith_emit::endianness(order), is_64, &mut buffer)).map_err(io::Error::other)?;
        buffer.flush()
    }

    /// The whole file.
    ///
    /// # Errors
    /// If it is too large for 32-bit ELF.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(&mut bytes).map(|()| bytes)
    }

    /// Memory follows the headers' page, and each address has the same place in a page as its byte in the file.
    fn file_offset(&self, address: u64) -> u64 {
        PAGE + self.layout.base % PAGE + (address - self.layout.base).min(self.memory.len() as u64)
    }

    /// One segment for the sections that `holds` chooses, if they are not empty.
    fn segment(
        &self,
        p_type: elf::ProgramType,
        p_flags: elf::ProgramFlags,
        holds: fn(Class) -> bool,
    ) -> Option<ProgramHeader> {
        let members = || self.layout.outputs.iter().filter(|output| holds(output.class));
        let (start, end) = (members().next()?.address, members().next_back()?.end());
        let p_align = if p_type == elf::PT_LOAD { PAGE } else { members().next()?.align };
        let (p_offset, p_memsz) = (self.file_offset(start), end - start);
        let p_filesz = self.file_offset(end) - p_offset;
        let header =
            ProgramHeader { p_type, p_flags, p_offset, p_vaddr: start, p_paddr: start, p_filesz, p_memsz, p_align };
        members().any(|output| output.size > 0).then_some(header)
    }

    fn section_header(&self, output: &Output, sh_name: u32) -> SectionHeader {
        let class = output.class;
        let sh_type = match class {
            Class::Preinit => elf::SHT_PREINIT_ARRAY,
            Class::Init => elf::SHT_INIT_ARRAY,
            Class::Fini => elf::SHT_FINI_ARRAY,
            _ if class.has_bytes() => elf::SHT_PROGBITS,
            _ => elf::SHT_NOBITS,
        };
        let flags = [
            (class == Class::Code, elf::SHF_EXECINSTR),
            (class.is_writable(), elf::SHF_WRITE),
            (class.is_thread_local(), elf::SHF_TLS),
        ];
        SectionHeader {
            sh_name,
            sh_type,
            sh_flags: flags.iter().filter(|flag| flag.0).fold(elf::SHF_ALLOC, |all, flag| all | flag.1),
            sh_addr: output.address,
            sh_offset: self.file_offset(output.address),
            sh_size: output.size,
            sh_addralign: 1 << (output.align | output.address).trailing_zeros(),
            ..SectionHeader::default()
        }
    }

    /// The value in the symbol table, which for a thread-local symbol is its offset in the block.
    fn symbol_value(&self, symbol: &Listed) -> u64 {
        let is_offset = symbol.info.st_type() == elf::STT_TLS;
        symbol.address.wrapping_sub(if is_offset { self.layout.standard(Class::ThreadData).address } else { 0 })
    }

    fn write_elf<'a>(&'a self, mut out: Writer<'a>) -> object::write::Result<()> {
        let segments = [
            self.segment(elf::PT_LOAD, elf::PF_R | elf::PF_X, |class| !class.is_writable()),
            self.segment(elf::PT_LOAD, elf::PF_R | elf::PF_W, Class::is_writable),
            self.segment(elf::PT_TLS, elf::PF_R, Class::is_thread_local),
        ];
        let attributes = self.target.machine.elf.attributes.as_ref();
        let attribute_bytes = dagsmith_emit::build_attributes(&self.target);
        let start = self.file_offset(self.layout.base);

        out.reserve_file_header();
        out.reserve_program_headers(segments.iter().flatten().count() as u32);
        out.reserve_until(start + self.memory.len() as u64);
        let attributes_offset = out.reserve(attribute_bytes.len() as u64, 1);
        let mut reserve = |name: &'a [u8]| (out.reserve_section_index(), out.add_section_name(name));
        let sections: Vec<_> = self.layout.outputs.iter().map(|it| (it.size > 0).then(|| reserve(&it.name))).collect();
        let attributes = attributes.map(|section| (section.section_type, reserve(section.name.as_bytes()).1));
        let section_of = |symbol: &Listed| Some(sections[symbol.output?]?.0);
        out.reserve_null_symbol_index();
        let mut names = Vec::new();
        for symbol in &self.symbols {
            out.reserve_symbol_index(section_of(symbol));
            names.push((!symbol.name.is_empty()).then(|| out.add_string(&symbol.name)));
        }
        out.reserve_symtab_section_index();
        out.reserve_symtab();
        if out.symtab_shndx_needed() {
            out.reserve_symtab_shndx_section_index();
        }
        out.reserve_symtab_shndx();
        out.reserve_strtab_section_index();
        out.reserve_strtab()?;
        out.reserve_shstrtab_section_index();
        out.reserve_shstrtab()?;
        out.reserve_section_headers();

        out.write_file_header(&self.file_header())?;
        out.write_align_program_headers();
        segments.iter().flatten().for_each(|segment| out.write_program_header(segment));
        out.pad_until(start);
        out.write(&self.memory);
        out.write(&attribute_bytes);
        out.write_null_symbol();
        for (symbol, name) in self.symbols.iter().zip(names) {
            let section = section_of(symbol).map(|index| index.0);
            let st_shndx = if section.is_some() { elf::SHN_UNDEF } else { elf::SHN_ABS };
            let (st_name, st_value, st_size) = (out.string_offset(name), self.symbol_value(symbol), symbol.size);
            let (st_info, st_other) = (symbol.info, symbol.other);
            out.write_symbol(&Sym { section, st_name, st_info, st_other, st_shndx, st_value, st_size });
        }
        out.write_symtab_shndx();
        out.write_strtab();
        out.write_shstrtab();
        out.write_null_section_header();
        for (output, reserved) in self.layout.outputs.iter().zip(&sections) {
            let Some((_, name)) = *reserved else { continue };
            out.write_section_header(&self.section_header(output, out.section_name_offset(Some(name))));
        }
        if let Some((kind, name)) = attributes {
            let (sh_name, sh_type) = (out.section_name_offset(Some(name)), elf::SectionType(kind));
            let (sh_offset, sh_size) = (attributes_offset, attribute_bytes.len() as u64);
            let header = SectionHeader { sh_name, sh_type, sh_offset, sh_size, sh_addralign: 1, ..Default::default() };
            out.write_section_header(&header);
        }
        let locals = self.symbols.iter().take_while(|symbol| symbol.info.st_bind() == elf::STB_LOCAL).count();
        out.write_symtab_section_header(1 + locals as u32);
        out.write_symtab_shndx_section_header();
        out.write_strtab_section_header();
        out.write_shstrtab_section_header();
        Ok(())
    }

    fn file_header(&self) -> FileHeader {
        FileHeader {
            e_type: elf::ET_EXEC,
            e_machine: elf::Machine(self.target.machine.elf.machine),
            e_entry: self.entry,
            e_flags: elf::FileFlags(self.flags),
            ..FileHeader::default()
        }
    }
}

//! Reads an ELF relocatable object, and checks each index and offset in it.

use dagsmith_emit::TARGET_NOTE;
use dagsmith_machine::ByteOrder;
use object::elf::{self, FileHeader32, FileHeader64};
use object::read::elf::{FileHeader, Rela, SectionHeader, SectionTable, Sym, SymbolTable};
use object::{Endianness, FileKind, SymbolIndex};

use crate::Error;

const GREATEST_ALIGN: u64 = 1 << 24;
/// Names may share their bytes, so their copies could be far larger than the file.
const MOST_GROWTH: usize = 32;
/// Only an unwinder reads these.
const LEFT_OUT: [&str; 2] = [".eh_frame", ".gcc_except_table"];

/// A relocatable object.
#[derive(Clone)]
pub struct Object {
    pub(crate) name: String,
    pub(crate) identity: Identity,
    pub(crate) flags: u32,
    /// The file's sections by their indices, and then one for each common symbol.
    pub(crate) sections: Vec<Section>,
    pub(crate) symbols: Vec<Symbol>,
    pub(crate) groups: Vec<Group>,
    /// The section and index of each function and variable, in the order of their places.
    landmarks: Vec<(usize, usize)>,
}

/// What an object must share with its machine.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Identity {
    pub machine: u16,
    pub is_64: bool,
    pub order: ByteOrder,
}

#[derive(Clone, Default)]
pub(crate) struct Section {
    pub name: Vec<u8>,
    pub kind: elf::SectionType,
    pub flags: elf::SectionFlags,
    pub align: u64,
    pub size: u64,
    /// Empty unless the section is kept, or may say what the object was compiled for.
    pub bytes: Vec<u8>,
    /// In the order of their offsets.
    pub relocations: Vec<Relocation>,
    pub is_kept: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Relocation {
    pub offset: u64,
    pub number: u32,
    pub symbol: usize,
    pub addend: i64,
}

#[derive(Clone)]
pub(crate) struct Symbol {
    pub name: Vec<u8>,
    pub info: elf::SymbolInfo,
    pub other: elf::SymbolOther,
    pub home: Home,
    pub value: u64,
    pub size: u64,
    pub is_common: bool,
    /// Its index among the linker's globals, once the object is added.
    pub global: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Home {
    Undefined,
    Absolute,
    Section(usize),
}

/// Sections that are left out if an earlier group has the same signature.
#[derive(Clone)]
pub(crate) struct Group {
    pub signature: Vec<u8>,
    pub sections: Vec<usize>,
}

type Fault = Box<dyn std::error::Error>;

/// A name, for a message.
pub(crate) fn quoted(name: &[u8]) -> String {
    format!("`{}`", String::from_utf8_lossy(name).escape_debug())
}

impl Section {
    /// Whether its name is `prefix`, or that with a dot and more.
    pub fn is_named(&self, prefix: &str) -> bool {
        matches!(self.name.strip_prefix(prefix.as_bytes()), Some([] | [b'.', ..]))
    }
}

impl Symbol {
    pub fn is_weak(&self) -> bool {
        self.info.st_bind() == elf::STB_WEAK
    }

    /// Whether it is an assembler's own label, or has no name.
    pub fn is_private(&self) -> bool {
        self.info.st_bind() == elf::STB_LOCAL && matches!(self.name[..], [] | [b'.', b'L', ..] | [b'$', ..])
    }
}

impl Object {
    /// Reads an object. Messages call it `name`.
    ///
    /// # Errors
    /// If it is damaged, or uses something that is not supported.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Object, Error> {
        let read = match FileKind::parse(bytes) {
            Ok(FileKind::Elf32) => Reader::<FileHeader32<Endianness>>::object(name, bytes),
            Ok(FileKind::Elf64) => Reader::<FileHeader64<Endianness>>::object(name, bytes),
            _ if bytes.starts_with(b"!<") => Err("archives are not supported".into()),
            _ => Err("this is not an ELF object".into()),
        };
        read.map_err(|why| format!("{name}: {why}").into())
    }

    /// The name that it was read with.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn kept_sections(&self) -> impl Iterator<Item = (usize, &Section)> {
        self.sections.iter().enumerate().filter(|(_, section)| section.is_kept)
    }

    /// A symbol's name, or that of the section which it stands for.
    pub(crate) fn symbol_name(&self, index: usize) -> &[u8] {
        match self.symbols[index].home {
            Home::Section(section) if self.symbols[index].name.is_empty() => &self.sections[section].name,
            _ => &self.symbols[index].name,
        }
    }

    /// A place as messages give it, by the function or variable that it is in.
    pub(crate) fn place(&self, section: usize, offset: u64) -> String {
        let after = self.landmarks.partition_point(|&(home, it)| (home, self.symbols[it].value) <= (section, offset));
        let around = self.landmarks[..after].last().filter(|(home, _)| *home == section);
        let around = around.map(|&(_, it)| &self.symbols[it]).filter(|it| it.size == 0 || offset - it.value < it.size);
        let (name, start) = around.map_or((&self.sections[section].name, 0), |symbol| (&symbol.name, symbol.value));
        format!("{}+{:#x} in {}", quoted(name), offset - start, self.name)
    }
}

struct Reader<'a, Elf: FileHeader> {
    bytes: &'a [u8],
    endian: Endianness,
    sections: SectionTable<'a, Elf>,
    symbols: SymbolTable<'a, Elf>,
    /// How many more bytes may be copied.
    allowance: usize,
}

impl<'a, Elf: FileHeader<Endian = Endianness>> Reader<'a, Elf> {
    fn object(name: &str, bytes: &'a [u8]) -> Result<Object, Fault> {
        let header = Elf::parse(bytes)?;
        let endian = header.endian()?;
        if header.e_type(endian) != elf::ET_REL {
            return Err("this ELF file is not a relocatable object".into());
        }
        let table = header.sections(endian, bytes)?;
        let (symbols, allowance) = (table.symbols(endian, bytes, elf::SHT_SYMTAB)?, bytes.len() * MOST_GROWTH);
        let mut reader = Reader { bytes, endian, sections: table, symbols, allowance };
        let order = if header.is_big_endian() { ByteOrder::Big } else { ByteOrder::Little };
        let mut object = Object {
            name: name.to_owned(),
            identity: Identity { machine: header.e_machine(endian).0, is_64: header.is_type_64(), order },
            flags: header.e_flags(endian).0,
            sections: table.iter().map(|section| reader.section(section)).collect::<Result<_, _>>()?,
            symbols: Vec::new(),
            groups: Vec::new(),
            landmarks: Vec::new(),
        };
        for (index, symbol) in symbols.enumerate() {
            object.symbols.push(reader.symbol(index, symbol, &mut object.sections)?);
        }
        for section in table.iter() {
            reader.relocations(section, &mut object)?;
            object.groups.extend(reader.group(section, &object)?);
        }
        object.sections.iter_mut().for_each(|section| section.relocations.sort_by_key(|it| it.offset));
        let landmark = |(index, symbol): (usize, &Symbol)| match symbol.home {
            Home::Section(section) if !symbol.is_private() => Some((section, index)),
            _ => None,
        };
        object.landmarks = object.symbols.iter().enumerate().filter_map(landmark).collect();
        object.landmarks.sort_by_key(|&(section, index)| (section, object.symbols[index].value));
        Ok(object)
    }

    fn spend(&mut self, size: usize) -> Result<(), Fault> {
        self.allowance = self.allowance.checked_sub(size).ok_or("its sections or names overlap too much")?;
        Ok(())
    }

    fn copy(&mut self, bytes: &[u8]) -> Result<Vec<u8>, Fault> {
        self.spend(bytes.len()).map(|()| bytes.to_vec())
    }

    fn section(&mut self, header: &Elf::SectionHeader) -> Result<Section, Fault> {
        let endian = self.endian;
        let mut section = Section {
            name: self.copy(self.sections.section_name(endian, header)?)?,
            kind: header.sh_type(endian),
            flags: header.sh_flags(endian),
            size: header.sh_size(endian).into(),
            ..Section::default()
        };
        section.is_kept = section.flags.contains(elf::SHF_ALLOC) && !LEFT_OUT.iter().any(|name| section.is_named(name));
        if section.is_kept {
            section.align = alignment(header.sh_addralign(endian).into(), &section.name)?;
        }
        if section.is_kept && [".ctors", ".dtors"].iter().any(|name| section.is_named(name)) {
            return Err(format!("the section {} is not supported; use `.init_array`", quoted(&section.name)).into());
        }
        let is_own = (elf::SHT_LOPROC..=elf::SHT_HIPROC).contains(&section.kind.0) || section.is_named(TARGET_NOTE);
        if section.is_kept || is_own {
            section.bytes = self.copy(header.data(endian, self.bytes)?)?;
        }
        Ok(section)
    }

    fn symbol(&mut self, index: SymbolIndex, symbol: &Elf::Sym, sections: &mut Vec<Section>) -> Result<Symbol, Fault> {
        let endian = self.endian;
        let name = self.copy(self.symbols.symbol_name(endian, symbol)?)?;
        let (mut value, size) = (symbol.st_value(endian).into(), symbol.st_size(endian).into());
        if symbol.st_type() == elf::STT_GNU_IFUNC {
            return Err(format!("{} is an indirect function, which is not supported", quoted(&name)).into());
        }
        let is_common = symbol.is_common(endian);
        let home = match self.symbols.symbol_section(endian, symbol, index)? {
            Some(section) => self.sections.section(section).map(|_| Home::Section(section.0))?,
            None if symbol.is_undefined(endian) => Home::Undefined,
            None if symbol.is_absolute(endian) => Home::Absolute,
            None if is_common => {
                let (align, flags) = (alignment(std::mem::take(&mut value), &name)?, elf::SHF_ALLOC | elf::SHF_WRITE);
                let (name, kind) = (b".bss".to_vec(), elf::SHT_NOBITS);
                sections.push(Section { name, kind, flags, align, size, is_kept: true, ..Section::default() });
                Home::Section(sections.len() - 1)
            }
            None => return Err(format!("{} is in a reserved section, which is not supported", quoted(&name)).into()),
        };
        Ok(Symbol {
            name,
            info: symbol.st_info(),
            other: symbol.st_other(),
            home,
            value,
            size,
            is_common,
            global: None,
        })
    }

    /// Gives the relocations in a section, if it holds any, to the section that they patch.
    fn relocations(&mut self, header: &Elf::SectionHeader, object: &mut Object) -> Result<(), Fault> {
        let endian = self.endian;
        if ![elf::SHT_RELA, elf::SHT_REL, elf::SHT_CREL].contains(&header.sh_type(endian)) {
            return Ok(());
        }
        let patched = object.sections.get_mut(header.sh_info(endian) as usize);
        let patched = patched.ok_or("relocations are for a section that does not exist")?;
        if !patched.is_kept {
            return Ok(());
        }
        let (entries, _) = header.rela(endian, self.bytes)?.ok_or("only RELA relocations are supported")?;
        self.spend(size_of_val(entries))?;
        for entry in entries {
            let (offset, symbol) = (entry.r_offset(endian).into(), entry.r_sym(endian, false) as usize);
            if offset > patched.bytes.len() as u64 || symbol >= object.symbols.len() {
                return Err(format!("a relocation of {} has a bad offset or symbol", quoted(&patched.name)).into());
            }
            let (number, addend) = (entry.r_type(endian, false).0, entry.r_addend(endian).into());
            patched.relocations.push(Relocation { offset, number, symbol, addend });
        }
        Ok(())
    }

    fn group(&mut self, header: &Elf::SectionHeader, object: &Object) -> Result<Option<Group>, Fault> {
        let group = header.group(self.endian, self.bytes)?.filter(|(flags, _)| flags.contains(elf::GRP_COMDAT));
        let Some((_, members)) = group else { return Ok(None) };
        self.spend(size_of_val(members))?;
        let sections: Vec<_> = members.iter().map(|member| member.get(self.endian) as usize).collect();
        let signature = header.sh_info(self.endian) as usize;
        if signature >= object.symbols.len() || sections.iter().any(|&member| member >= self.sections.len()) {
            return Err("a group has a bad signature or member".into());
        }
        Ok(Some(Group { signature: self.copy(object.symbol_name(signature))?, sections }))
    }
}

fn alignment(stated: u64, owner: &[u8]) -> Result<u64, Fault> {
    match stated.max(1) {
        align if align.is_power_of_two() && align <= GREATEST_ALIGN => Ok(align),
        _ => Err(format!("the alignment of {} is not a power of two up to {GREATEST_ALIGN}", quoted(owner)).into()),
    }
}

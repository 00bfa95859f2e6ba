//! The sections of a file, and which one a global goes in.

use std::borrow::Cow;
use std::ops::Range;

use cranelift_entity::{PrimaryMap, entity_impl};
use object::elf;
use rustc_hash::FxHashMap;

use super::symbol::SymbolId;
use crate::{Code, Label};

type Name<'a> = Cow<'a, [u8]>;

/// The greatest size of a section that takes room in the file.
const MOST_BYTES: u64 = 1 << 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SectionId(u32);
entity_impl!(SectionId, "section");

/// What a global holds, which decides its section.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Code,
    ReadOnly,
    /// Read-only once the dynamic linker has relocated it.
    Relocated,
    /// A string of bytes that the linker may share.
    String,
    /// A constant of this size that the linker may share.
    Literal(u8),
    Data,
    Zeros,
    ThreadData,
    ThreadZeros,
}

impl Class {
    pub fn section_name(self, align: u64) -> Cow<'static, [u8]> {
        let fixed = match self {
            Class::String if align == 1 => ".rodata.str1.1",
            Class::String => return format!(".rodata.str1.{align}").into_bytes().into(),
            Class::Literal(size) => return format!(".rodata.cst{size}").into_bytes().into(),
            Class::Code => ".text",
            Class::ReadOnly => ".rodata",
            Class::Relocated => ".data.rel.ro",
            Class::Data => ".data",
            Class::Zeros => ".bss",
            Class::ThreadData => ".tdata",
            Class::ThreadZeros => ".tbss",
        };
        fixed.as_bytes().into()
    }

    fn flags(self) -> elf::SectionFlags {
        match self {
            Class::Code => elf::SHF_ALLOC | elf::SHF_EXECINSTR,
            Class::ReadOnly => elf::SHF_ALLOC,
            Class::String => elf::SHF_ALLOC | elf::SHF_MERGE | elf::SHF_STRINGS,
            Class::Literal(_) => elf::SHF_ALLOC | elf::SHF_MERGE,
            Class::Relocated | Class::Data | Class::Zeros => elf::SHF_ALLOC | elf::SHF_WRITE,
            Class::ThreadData | Class::ThreadZeros => elf::SHF_ALLOC | elf::SHF_WRITE | elf::SHF_TLS,
        }
    }

    fn entry_size(self) -> u8 {
        match self {
            Class::String => 1,
            Class::Literal(size) => size,
            _ => 0,
        }
    }
}

/// The names whose type and flags ELF fixes, also when a dot and more follow them.
const SPECIAL: [(&str, elf::SectionType, Class); 12] = [
    (".rodata", elf::SHT_PROGBITS, Class::ReadOnly),
    (".sdata", elf::SHT_PROGBITS, Class::Data),
    (".text", elf::SHT_PROGBITS, Class::Code),
    (".data", elf::SHT_PROGBITS, Class::Data),
    (".bss", elf::SHT_NOBITS, Class::Zeros),
    (".sbss", elf::SHT_NOBITS, Class::Zeros),
    (".tdata", elf::SHT_PROGBITS, Class::ThreadData),
    (".tbss", elf::SHT_NOBITS, Class::ThreadZeros),
    (".init_array", elf::SHT_INIT_ARRAY, Class::Data),
    (".fini_array", elf::SHT_FINI_ARRAY, Class::Data),
    (".preinit_array", elf::SHT_PREINIT_ARRAY, Class::Data),
    (".note", elf::SHT_NOTE, Class::ReadOnly),
];

/// The type and flags that a section has by its name.
pub(crate) fn special_section(name: &[u8]) -> Option<(elf::SectionType, elf::SectionFlags)> {
    let names = |prefix: &str| matches!(name.strip_prefix(prefix.as_bytes()), Some([] | [b'.', ..]));
    let special = SPECIAL.iter().find(|special| names(special.0) && name != super::assembly::STACK_NOTE.as_bytes());
    special.map(|&(_, kind, class)| (kind, class.flags()))
}

/// The letter of each flag in assembly.
pub(crate) const SECTION_FLAGS: [(elf::SectionFlags, char); 7] = [
    (elf::SHF_ALLOC, 'a'),
    (elf::SHF_WRITE, 'w'),
    (elf::SHF_EXECINSTR, 'x'),
    (elf::SHF_MERGE, 'M'),
    (elf::SHF_STRINGS, 'S'),
    (elf::SHF_TLS, 'T'),
    (elf::SHF_GNU_RETAIN, 'R'),
];

/// The name of each type in assembly.
pub(crate) const SECTION_TYPES: [(elf::SectionType, &str); 6] = [
    (elf::SHT_PROGBITS, "progbits"),
    (elf::SHT_NOBITS, "nobits"),
    (elf::SHT_NOTE, "note"),
    (elf::SHT_INIT_ARRAY, "init_array"),
    (elf::SHT_FINI_ARRAY, "fini_array"),
    (elf::SHT_PREINIT_ARRAY, "preinit_array"),
];

pub(super) struct Section<'a> {
    pub name: Cow<'a, [u8]>,
    pub kind: elf::SectionType,
    pub flags: elf::SectionFlags,
    pub entry_size: u8,
    /// An index into [`Sections::groups`].
    pub group: Option<usize>,
    pub align: u64,
    /// For assembly, this and the offsets leave out the code.
    pub size: u64,
    pub chunks: Vec<Chunk<'a>>,
    pub relocations: Vec<Relocation>,
    /// The symbol that stands for the section, once one is needed.
    pub symbol: Option<SymbolId>,
}

/// One function, variable or table.
pub(super) struct Chunk<'a> {
    pub symbol: Option<SymbolId>,
    pub offset: u64,
    pub align: u64,
    pub content: Content<'a>,
}

pub(super) enum Content<'a> {
    Code(&'a Code),
    /// A run of the module's data.
    Data(Range<usize>),
    /// The distances from the chunk to labels of the function with this number.
    JumpTable(u32, &'a [Label]),
}

pub(super) struct Relocation {
    pub offset: u64,
    pub kind: u32,
    pub symbol: SymbolId,
    pub addend: i64,
}

/// Sections that the linker keeps or discards together.
pub(super) struct Group<'a> {
    pub name: Name<'a>,
    pub sections: Vec<SectionId>,
    /// The symbol of that name, once the symbols are resolved.
    pub signature: Option<SymbolId>,
}

#[derive(Default)]
pub(super) struct Sections<'a> {
    pub all: PrimaryMap<SectionId, Section<'a>>,
    pub groups: Vec<Group<'a>>,
    by_name: FxHashMap<(Name<'a>, Option<Name<'a>>), SectionId>,
    by_comdat: FxHashMap<Name<'a>, usize>,
}

impl<'a> Sections<'a> {
    /// The section of this name and group, with flags that allow `class` in it.
    pub fn get(&mut self, name: Name<'a>, comdat: Option<Name<'a>>, class: Class) -> Result<SectionId, String> {
        let first = |name: &[u8]| special_section(name).unwrap_or((elf::SHT_PROGBITS, class.flags()));
        self.allowing((name, comdat), first, class.flags(), class.entry_size())
    }

    /// The section that assembly text has described.
    pub fn stated(&mut self, stated: &crate::Section) -> Result<SectionId, String> {
        let key = (stated.name.clone().into(), stated.group.clone().map(Cow::Owned));
        let id = self.allowing(key, |_| (stated.kind, stated.flags), stated.flags, stated.entry_size)?;
        if !self.all[id].has_bytes() && stated.kind != elf::SHT_NOBITS {
            return Err(format!("the section `{}` can hold only zeros", stated.name.escape_ascii()));
        }
        Ok(id)
    }

    /// Adds flags to a section. A new one starts with the type and flags that `first` gives for its name.
    fn allowing(
        &mut self,
        key: (Name<'a>, Option<Name<'a>>),
        first: impl FnOnce(&[u8]) -> (elf::SectionType, elf::SectionFlags),
        flags: elf::SectionFlags,
        entry_size: u8,
    ) -> Result<SectionId, String> {
        let id = *self.by_name.entry(key).or_insert_with_key(|(name, comdat)| {
            let group = comdat.clone().map(|name| {
                let index = *self.by_comdat.entry(name.clone()).or_insert(self.groups.len());
                if index == self.groups.len() {
                    self.groups.push(Group { name, sections: Vec::new(), signature: None });
                }
                self.groups[index].sections.push(self.all.next_key());
                index
            });
            let ((kind, flags), name, (chunks, relocations)) = (first(name), name.clone(), Default::default());
            self.all.push(Section {
                name,
                kind,
                flags,
                entry_size,
                group,
                align: 1,
                size: 0,
                chunks,
                relocations,
                symbol: None,
            })
        });
        let section = &mut self.all[id];
        if section.flags.contains(elf::SHF_TLS) != flags.contains(elf::SHF_TLS) {
            return Err(format!("the section `{}` would mix thread-local and other data", section.name.escape_ascii()));
        }
        section.flags |= flags;
        if section.entry_size != entry_size {
            section.entry_size = 0;
            section.flags.0 &= !(elf::SHF_MERGE | elf::SHF_STRINGS).0;
        }
        Ok(id)
    }
}

impl<'a> Section<'a> {
    pub fn has_bytes(&self) -> bool {
        self.kind != elf::SHT_NOBITS
    }

    /// Adds a chunk at the end, and gives its offset.
    pub fn append(
        &mut self,
        symbol: Option<SymbolId>,
        size: u64,
        align: u64,
        content: Content<'a>,
    ) -> Result<u64, String> {
        let offset = self.size.next_multiple_of(align);
        self.size = offset.saturating_add(size);
        let most = if self.has_bytes() { MOST_BYTES } else { dagsmith_ir::limits::TYPE_SIZE };
        if self.size > most {
            return Err(format!("the section `{}` would be over {most} bytes long", self.name.escape_ascii()));
        }
        self.align = self.align.max(align);
        self.chunks.push(Chunk { symbol, offset, align, content });
        Ok(offset)
    }
}

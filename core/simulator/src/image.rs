//! What the simulator and the disassembler need of an ELF file.

use dagsmith_machine::{ByteOrder, Machine};
use object::read::elf::{ElfFile, FileHeader};
use object::{Object, ObjectKind, ObjectSection, ObjectSegment, ObjectSymbol, RelocationFlags, RelocationTarget};
use rustc_hash::{FxHashMap, FxHashSet};

type Names = FxHashMap<object::SymbolIndex, String>;

/// An object, an executable or a flat image.
#[derive(Default, Debug)]
pub struct Image<'a> {
    /// `e_machine`, the bits of an address and the byte order, unless the image is flat.
    pub identity: Option<(u16, u32, ByteOrder)>,
    /// `e_flags`.
    pub flags: u32,
    /// Where to start, if this is a static executable.
    pub entry: Option<u64>,
    /// What to load.
    pub segments: Vec<Segment<'a>>,
    /// The sections of code.
    pub code: Vec<Section<'a>>,
}

/// A part of a program's memory.
#[derive(Clone, Copy, Debug)]
pub struct Segment<'a> {
    /// Its address.
    pub address: u64,
    /// Its size. What `bytes` does not fill is zero.
    pub size: u64,
    /// What it starts with.
    pub bytes: &'a [u8],
    /// Whether stores may reach it.
    pub writable: bool,
    /// Whether instructions may come from it.
    pub executable: bool,
}

/// A section of code.
#[derive(Default, Debug)]
pub struct Section<'a> {
    /// Its name.
    pub name: String,
    /// Its address, which is zero in an object.
    pub address: u64,
    /// Its contents.
    pub bytes: &'a [u8],
    /// Its symbols, by address.
    pub symbols: Vec<Symbol>,
    /// Its relocations, by address.
    pub relocations: Vec<Relocation>,
}

/// A name for a place in code.
#[derive(Debug)]
pub struct Symbol {
    /// The name.
    pub name: String,
    /// The place.
    pub address: u64,
    /// Whether it starts a function, and is not a label within one.
    pub is_function: bool,
}

/// A place that the linker has yet to fill.
#[derive(Debug)]
pub struct Relocation {
    /// The place.
    pub address: u64,
    /// The ELF relocation type.
    pub kind: u32,
    /// The symbol's name, or that of the section that it stands for.
    pub symbol: String,
    /// What to add to the symbol.
    pub addend: i64,
}

impl<'a> Image<'a> {
    /// Reads an ELF file of either class and byte order.
    pub fn parse(bytes: &'a [u8]) -> Result<Image<'a>, String> {
        let image = match object::File::parse(bytes) {
            Ok(object::File::Elf32(file)) => read(&file),
            Ok(object::File::Elf64(file)) => read(&file),
            Err(error) if bytes.starts_with(b"\x7fELF") => Err(error),
            _ => return Err("not an ELF file".to_owned()),
        };
        image.map_err(|error| format!("a damaged ELF file: {error}"))
    }

    /// Bytes that are all code, placed at `address`.
    pub fn flat(bytes: &'a [u8], address: u64) -> Image<'a> {
        let code = Section { name: ".text".to_owned(), address, bytes, ..Section::default() };
        Image { code: vec![code], ..Image::default() }
    }

    /// Whether the header, if there is one, names this machine.
    pub fn suits(&self, machine: &Machine) -> bool {
        self.identity.is_none_or(|own| own == (machine.elf.machine, machine.word.width(), machine.byte_order))
    }
}

impl Section<'_> {
    /// The last function that starts at or before an address in this section.
    pub fn function_at(&self, address: u64) -> Option<&Symbol> {
        (address.wrapping_sub(self.address) < self.bytes.len() as u64).then_some(())?;
        let before = &self.symbols[..self.symbols.partition_point(|symbol| symbol.address <= address)];
        before.iter().rfind(|symbol| symbol.is_function)
    }
}

fn read<'a, Header: FileHeader>(file: &ElfFile<'a, Header>) -> object::Result<Image<'a>> {
    let (header, endian) = (file.elf_header(), file.endian());
    let order = if file.is_little_endian() { ByteOrder::Little } else { ByteOrder::Big };
    let is_static = file.kind() == ObjectKind::Executable && file.section_by_name(".interp").is_none();
    let mut image = Image {
        identity: Some((header.e_machine(endian).0, if file.is_64() { 64 } else { 32 }, order)),
        flags: header.e_flags(endian).0,
        entry: is_static.then(|| file.entry()),
        ..Image::default()
    };
    for segment in file.segments().filter(|segment| segment.size() > 0) {
        let (writable, executable) = (segment.permissions().writable(), segment.permissions().executable());
        let (address, size, bytes) = (segment.address(), segment.size(), segment.data()?);
        image.segments.push(Segment { address, size, bytes, writable, executable });
    }
    let (mut symbols, mut names) = (FxHashMap::<_, Vec<_>>::default(), Names::default());
    let mut seen = FxHashSet::default();
    for symbol in file.symbols() {
        let is_function = symbol.kind() == object::SymbolKind::Text || symbol.is_global();
        let mut name = String::from_utf8_lossy(symbol.name_bytes()?).into_owned();
        // Labels may share a name, and relocations must still tell them apart.
        if !name.is_empty() && !seen.insert(symbol.name_bytes()?) && !is_function {
            name += &format!(".{}", symbol.index().0);
        }
        names.insert(symbol.index(), name.clone());
        // A local name that starts with `$` only marks where code or data begins.
        if !name.is_empty() && (is_function || !name.starts_with('$')) {
            let address = symbol.address();
            symbols.entry(symbol.section_index()).or_default().push(Symbol { name, address, is_function });
        }
    }
    for section in file.sections().filter(|section| section.kind() == object::SectionKind::Text) {
        let mut symbols = symbols.remove(&Some(section.index())).unwrap_or_default();
        symbols.sort_by_key(|symbol| symbol.address);
        let (name, address) = (String::from_utf8_lossy(section.name_bytes()?).into_owned(), section.address());
        let relocations =
            if file.kind() == ObjectKind::Relocatable { relocations(file, &section, &names)? } else { Vec::new() };
        image.code.push(Section { name, address, bytes: section.data()?, symbols, relocations });
    }
    if image.code.is_empty() {
        let code = image.segments.iter().filter(|segment| segment.executable);
        image.code = code.flat_map(|segment| Image::flat(segment.bytes, segment.address).code).collect();
    }
    Ok(image)
}

fn relocations<'a>(
    file: &impl Object<'a>,
    section: &impl ObjectSection<'a>,
    names: &Names,
) -> object::Result<Vec<Relocation>> {
    let mut all = Vec::new();
    for (address, relocation) in section.relocations() {
        if let (RelocationFlags::Elf { r_type }, RelocationTarget::Symbol(index)) =
            (relocation.flags(), relocation.target())
        {
            let name = names.get(&index).cloned().unwrap_or_default();
            let symbol = match file.symbol_by_index(index)?.section_index().filter(|_| name.is_empty()) {
                Some(section) => String::from_utf8_lossy(file.section_by_index(section)?.name_bytes()?).into_owned(),
                None => name,
            };
            all.push(Relocation { address, kind: r_type.0, symbol, addend: relocation.addend() });
        }
    }
    all.sort_by_key(|relocation| relocation.address);
    Ok(all)
}

//! What is emitted for one function, or for one piece of assembly text.

use dagsmith_machine::code::Symbol;
use object::elf;

/// Finished code, which may be placed at any multiple of [`Code::align`].
///
/// To run it, copy [`Code::bytes`] to memory, give each of [`Code::symbols`] an address, and apply each of
/// [`Code::relocations`] as the processor's ELF ABI defines it. Some symbols are the loader's to make: a
/// [`Symbol::Literal`] or a [`Symbol::Table`] is a constant that carries its own value, and a [`Symbol::JumpTable`] is
/// one of [`Code::jump_tables`].
///
/// With [`Format::Assembly`](crate::Format::Assembly) there is [`Code::text`] instead of bytes and relocations.
#[derive(Clone, PartialEq, Eq, Default, Debug)]
pub struct Code {
    /// The instructions. The fields that relocations fill are zero.
    pub bytes: Vec<u8>,
    /// The instructions as assembly, without the label and directives of the function itself. Names may not be UTF-8.
    pub text: Vec<u8>,
    /// The alignment that it needs, in bytes.
    pub align: u32,
    /// The places to patch, in order.
    pub relocations: Vec<Relocation>,
    /// All that it refers to outside itself.
    pub symbols: Vec<Symbol>,
    /// The entries of each jump table. In memory an entry is its label's address minus the table's, in 32 bits.
    pub jump_tables: Vec<Vec<Label>>,
    /// The blocks that `blockaddress` constants may name, by their number in the IR, in that order.
    pub address_labels: Vec<(u32, Label)>,
    /// The names that assembly text within it defines or describes.
    pub definitions: Vec<Definition>,
    /// What assembly text within it puts in other sections.
    pub others: Vec<(Section, Code)>,
}

/// A section that assembly text switches to.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Section {
    /// Its name.
    pub name: Vec<u8>,
    /// Its ELF type.
    pub kind: elf::SectionType,
    /// Its ELF flags.
    pub flags: elf::SectionFlags,
    /// The size of the entries that a linker may share, or zero.
    pub entry_size: u8,
    /// The name of its COMDAT group.
    pub group: Option<Vec<u8>>,
}

/// The start of a block in a [`Code`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Label {
    /// Its distance from the start of the code.
    pub offset: u32,
    /// The `N` of its name in assembly text, which is `.LBB<function>_N`.
    pub number: u32,
}

/// A place in a [`Code`] that depends on an address.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Relocation {
    /// The distance of the instruction or datum from the start of the code.
    pub offset: u32,
    /// The ELF relocation type, which [`Machine::relocations`](dagsmith_machine::Machine::relocations) names.
    pub kind: u32,
    /// Whose address it needs.
    pub target: Target,
    /// What to add to that address.
    pub addend: i64,
}

/// What a [`Relocation`] refers to.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Target {
    /// The entry of [`Code::symbols`] with this index. A name in assembly text is a [`Symbol::Runtime`].
    Symbol(u32),
    /// The place at this distance from the start of the same code, such as the first half of a pc-relative pair.
    Offset(u32),
}

/// A name that assembly text defines with a label, or describes with a directive.
#[derive(Clone, PartialEq, Eq, Default, Debug)]
pub struct Definition {
    /// The name.
    pub name: String,
    /// Its distance from the start of the code, or `None` if it is defined elsewhere.
    pub offset: Option<u32>,
    /// What it is, if it is defined here but in no section.
    pub unplaced: Option<Unplaced>,
    /// Its size in bytes, or zero.
    pub size: u64,
    /// How the linker treats it.
    pub attributes: Attributes,
}

/// A [`Definition`] that is in no section.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Unplaced {
    /// The linker makes room for it, with this alignment.
    Common(u32),
    /// A plain number.
    Number(i64),
}

/// How the linker treats a symbol.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct Attributes {
    /// Which objects can see it.
    pub binding: Binding,
    /// Whether other shared objects can see and replace it.
    pub visibility: Visibility,
    /// What it names.
    pub kind: SymbolKind,
}

/// Which objects can see a symbol.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Binding {
    /// Only its own.
    #[default]
    Local,
    /// All of them.
    Global,
    /// All of them, and another definition may replace it, or there may be none.
    Weak,
}

/// Whether other shared objects can see and replace a symbol.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Visibility {
    /// They can do both.
    #[default]
    Default,
    /// They cannot see it.
    Hidden,
    /// They can see it, but not replace it.
    Protected,
}

/// What a symbol names.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum SymbolKind {
    /// That is not said.
    #[default]
    Unknown,
    /// A function.
    Function,
    /// A function that gives the address of the one to call.
    IndirectFunction,
    /// A variable or a constant.
    Object,
    /// A thread-local variable.
    ThreadLocal,
}

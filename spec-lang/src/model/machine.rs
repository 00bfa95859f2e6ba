//! The parts of a model other than instructions and rules. Each has a twin in [`dagsmith_machine`], which says more.

use super::{ClassId, Condition, Expr, ExprKind, Features, KindId, LinkInput, Op, Opcode, Reg, RelocationSite, Type};
use crate::Span;

/// An optional part of the instruction set.
#[derive(Clone, Debug)]
pub struct Feature {
    /// The name in the spec.
    pub name: String,
    /// The name on the command line.
    pub spelling: String,
    /// Its `///` comment.
    pub doc: String,
    /// Itself, and all that it implies directly or not.
    pub implies: Features,
}

/// A processor to tune for.
#[derive(Clone, Debug)]
pub struct Cpu {
    /// Its name.
    pub name: String,
    /// Its `///` comment.
    pub doc: String,
    /// Its features, with all that they imply.
    pub features: Features,
    /// The latency of each unit.
    pub latencies: Vec<u8>,
}

/// A register.
#[derive(Clone, Debug)]
pub struct Register {
    /// Its names. The first is printed.
    pub names: Vec<String>,
    /// Its number in encodings.
    pub number: u16,
    /// How many bits the numbers of its bank take.
    pub number_width: u8,
    /// The storage units that it covers.
    pub units: std::ops::Range<u16>,
    /// Its value, if it is hard-wired.
    pub constant: Option<i64>,
}

/// A set of registers, seen as holding one type.
#[derive(Clone, Debug)]
pub struct Class {
    /// Its name.
    pub name: String,
    /// Its `///` comment.
    pub doc: String,
    /// Its name in the declaration.
    pub span: Span,
    /// The type of the values that it holds.
    pub ty: Type,
    /// When it exists.
    pub condition: Condition,
    /// Its members, in ascending order. There is at least one.
    pub members: Vec<Reg>,
    /// The members that the allocator may use, the most wanted first.
    pub allocation_order: Vec<Reg>,
    /// The largest class of the same type that includes this one; perhaps itself.
    pub widest: ClassId,
}

/// How floats behave where IEEE 754 leaves a choice. Only the simulator needs this, so it has no twin.
#[derive(Clone, Default, Debug)]
pub struct Floats {
    /// Whether every NaN result is the positive quiet one with no payload.
    pub default_nan: bool,
    /// Whether a narrow float has ones above it in its register, and is a NaN without them.
    pub nan_boxing: bool,
    /// The kind of operand that says how its instruction rounds.
    pub rounding: Option<KindId>,
    /// The values of that kind that do not round to nearest.
    pub directions: Vec<(i64, dagsmith_ops::Rounding)>,
}

/// A calling convention.
#[derive(Clone, Default, Debug)]
pub struct Convention {
    /// Its name.
    pub name: String,
    /// Its `///` comment.
    pub doc: String,
    /// The features that it needs.
    pub condition: Condition,
    /// The registers for integer arguments.
    pub int_args: Vec<Reg>,
    /// The registers for integer results.
    pub int_results: Vec<Reg>,
    /// The registers for floats, if they have their own.
    pub floats: Option<FloatPassing>,
    /// The registers that a callee preserves, each with the class that says how much of it.
    pub saved: Vec<(Reg, ClassId)>,
    /// The register for a `nest` argument.
    pub static_chain: Option<Reg>,
    /// The stack's alignment in bytes.
    pub stack_align: u32,
    /// Whether a named two-word argument starts at an even register.
    pub even_pairs: bool,
    /// Whether a variadic two-word argument starts at an even register.
    pub even_variadic_pairs: bool,
    /// Whether a two-word argument may lie half on the stack.
    pub split_pairs: bool,
    /// A scalar of more words than this is passed as a pointer to a copy.
    pub indirect_above: Option<u32>,
    /// Bits to set in the ELF header's flags.
    pub elf_flags: u32,
}

/// The float registers of a [`Convention`].
#[derive(Clone, Default, Debug)]
pub struct FloatPassing {
    /// The registers for arguments.
    pub args: Vec<Reg>,
    /// The registers for results.
    pub results: Vec<Reg>,
    /// Wider floats travel as integers.
    pub max_width: u32,
    /// Whether a float takes an integer register once these run out.
    pub overflow_to_int: bool,
    /// Whether variadic floats travel as integers.
    pub variadic_in_int: bool,
}

/// A kind of address that the linker or the loader gives.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum SymbolKind {
    /// A leaf of this operation.
    Only(Op),
    /// A `symbol` or a `got_symbol`.
    Any,
}

impl SymbolKind {
    /// Each kind with its name in specs, in the order of their [`KindId`]s.
    pub const NAMED: [(&str, SymbolKind); 5] = [
        (Op::Symbol.name(), SymbolKind::Only(Op::Symbol)),
        (Op::GotSymbol.name(), SymbolKind::Only(Op::GotSymbol)),
        (Op::ThreadSymbol.name(), SymbolKind::Only(Op::ThreadSymbol)),
        (Op::GotThreadSymbol.name(), SymbolKind::Only(Op::GotThreadSymbol)),
        ("any_symbol", SymbolKind::Any),
    ];

    /// The leaves that it matches.
    pub fn ops(&self) -> &[Op] {
        match self {
            SymbolKind::Only(op) => std::slice::from_ref(op),
            SymbolKind::Any => &[Op::Symbol, Op::GotSymbol],
        }
    }
}

/// A kind of immediate operand.
#[derive(Clone, Default, Debug)]
pub struct Immediate {
    /// Its name.
    pub name: String,
    /// Its `///` comment.
    pub doc: String,
    /// If given, it takes such symbols and no number.
    pub symbol: Option<SymbolKind>,
    /// The least value.
    pub min: i64,
    /// The greatest value.
    pub max: i64,
    /// Every value is a multiple of this power of two.
    pub step: u32,
    /// Whether zero is excluded.
    pub nonzero: bool,
    /// Whether it is a label: its value is an address, and its encoding a distance.
    pub pc_relative: bool,
    /// If given, assembly shows the value as an unsigned number of this many bits.
    pub shown_unsigned: Option<u8>,
    /// If not empty, the only values.
    pub names: Vec<NamedValue>,
    /// The value where none is given.
    pub default: Option<i64>,
}

impl Immediate {
    /// Whether `value` is of this kind.
    pub fn fits(&self, value: i64) -> bool {
        let named = self.names.is_empty() || self.names.iter().any(|named| named.value == value);
        let on_step = value % i64::from(self.step) == 0;
        named && on_step && self.min <= value && value <= self.max && (value != 0 || !self.nonzero)
    }

    /// Its values, in words.
    pub fn values(&self) -> String {
        if self.symbol.is_some() {
            return "an address".to_owned();
        }
        if !self.names.is_empty() {
            return crate::diagnostic::either(self.names.iter().map(|named| format!("`{}`", named.name)));
        }
        let what = if self.pc_relative { "a distance" } else { "a number" };
        let step = if self.step > 1 { format!(" in steps of {}", self.step) } else { String::new() };
        format!("{what} from {} to {}{step}{}", self.min, self.max, if self.nonzero { ", but not 0" } else { "" })
    }

    /// The bits that its values need, with a sign bit if some are negative.
    pub fn width(&self) -> u32 {
        let magnitude = (self.max.max(0) | !self.min.min(-1)) as u64;
        (u64::BITS - magnitude.leading_zeros() + u32::from(self.min < 0)).max(1)
    }
}

/// One value of an enumerated [`Immediate`].
#[derive(Clone, Debug)]
pub struct NamedValue {
    /// The name in the spec.
    pub name: String,
    /// The text in assembly.
    pub text: String,
    /// The value in the encoding.
    pub value: i64,
}

/// A function of a symbol that assembly can write.
#[derive(Clone, Debug)]
pub struct Modifier {
    /// Its name.
    pub name: String,
    /// The text before the symbol.
    pub prefix: String,
    /// The text after the symbol.
    pub suffix: String,
    /// Its value on a number, which is operand zero.
    pub value: Option<Expr>,
    /// Its value on a symbol. The operands are those of [`LinkInput::ALL`].
    pub linked: Option<Expr>,
}

/// An ELF relocation type.
#[derive(Clone, Debug)]
pub struct Relocation {
    /// Its name.
    pub name: String,
    /// Its number.
    pub number: u32,
    /// What it patches.
    pub site: RelocationSite,
    /// What it puts there. The operands are those of [`LinkInput::ALL`].
    pub value: Option<Expr>,
    /// What it puts in an operand of each instruction that follows.
    pub then: Vec<(KindId, Expr)>,
}

/// What the value of a modifier or a relocation reads.
pub fn link_inputs(value: &Expr) -> Vec<LinkInput> {
    let read = |part: &Expr| if let ExprKind::Operand(index) = *part.kind() { Some(index) } else { None };
    value.parts().into_iter().filter_map(read).map(|index| LinkInput::ALL[usize::from(index)]).collect()
}

/// The processor's entries in an ELF file.
#[derive(Clone, Default, Debug)]
pub struct Elf {
    /// `e_machine`.
    pub machine: u16,
    /// Bits of `e_flags`, each set if its condition holds.
    pub flags: Vec<(Condition, u32)>,
    /// The build attributes.
    pub attributes: Option<AttributeSection>,
    /// The register that holds the start of a thread's block of variables.
    pub thread_pointer: Option<Reg>,
}

/// A section of build attributes.
#[derive(Clone, Debug)]
pub struct AttributeSection {
    /// The section's name.
    pub name: String,
    /// The section's `sh_type`.
    pub section_type: u32,
    /// The vendor's name.
    pub vendor: String,
    /// Each tag with its value.
    pub entries: Vec<(u32, AttributeValue)>,
}

/// The value of a build attribute.
#[derive(Clone, Debug)]
pub enum AttributeValue {
    /// A number.
    Number(u64),
    /// The concatenation of the pieces whose conditions hold.
    Text(Vec<(Condition, String)>),
}

/// The dialect of GNU assembly.
#[derive(Clone, Default, Debug)]
pub struct AsmSyntax {
    /// Starts a comment.
    pub comment: String,
    /// Lines for the top of a file, each written if its condition holds.
    pub header: Vec<(Condition, String)>,
    /// Directives that inline assembly may use to no effect.
    pub ignored_directives: Vec<String>,
    /// The target's own directives, each with the common one that it stands for.
    pub synonyms: Vec<(String, String)>,
}

/// A constraint of inline assembly.
#[derive(Clone, Debug)]
pub struct Constraint {
    /// Its letters.
    pub name: String,
    /// What they ask for.
    pub operand: AsmOperand,
}

/// What a [`Constraint`] asks for.
#[derive(Clone, Debug)]
pub enum AsmOperand {
    /// A register.
    Register(ClassId),
    /// A constant.
    Immediate(KindId),
    /// Memory, whose address is in a register that is written between two pieces of text.
    Memory(String, String),
}

/// How a program calls Linux.
#[derive(Clone, Debug)]
pub struct SystemCall {
    /// The instruction, which has no operands. It may be an alias.
    pub opcode: Opcode,
    /// The register for the call's number.
    pub number: Reg,
    /// The registers for arguments, of which there are at least three.
    pub args: Vec<Reg>,
    /// The register for the result.
    pub result: Reg,
    /// The number of `write`.
    pub write: u32,
    /// The number of `exit`.
    pub exit: u32,
}

//! Instructions: their operands, syntax and encodings, and the ways in which they stand for each other.

use crate::{ClassId, Condition, KindId, ModifierId, Reg};

/// An index into [`Machine::instructions`](crate::Machine::instructions), or one of the core's own opcodes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Opcode(pub u16);

impl Opcode {
    /// The first instruction of a function. It defines the arguments in their registers and emits nothing.
    pub const ENTER: Opcode = Opcode(u16::MAX);
    /// Copies its second operand to its first. Either may be a reserved register.
    pub const COPY: Opcode = Opcode(u16::MAX - 1);
    /// Defines its one operand here, by that value's recipe.
    pub const MATERIALIZE: Opcode = Opcode(u16::MAX - 2);
    /// Inline assembly. The first operand is an index into the function's `inline_asm`; `$0` is the next.
    pub const INLINE_ASM: Opcode = Opcode(u16::MAX - 3);

    /// Whether this is one of the core's own, with no entry in the tables.
    #[inline]
    pub const fn is_generic(self) -> bool {
        self.0 >= Opcode::INLINE_ASM.0
    }
}

/// An instruction, an alias or a sequence.
#[derive(Debug)]
pub struct Instruction {
    /// The name in the spec.
    pub name: &'static str,
    /// The features that it needs.
    pub condition: Condition,
    /// Its operands, in the spec's order.
    pub operands: &'static [OperandDecl],
    /// Its assembly syntax. A sequence that has none is printed as its steps.
    pub syntax: &'static [Piece],
    /// Its encoding, or the instructions that it stands for.
    pub body: Body,
    /// Its size in bytes, before any shortening.
    pub size: u8,
    /// An index into [`Machine::units`](crate::Machine::units).
    pub unit: u8,
    /// Shorter encodings that serve for some operands, the shortest first. That of a sequence serves for a symbol
    /// that is near, and may be an alias.
    pub short_forms: &'static [ShortForm],
    /// Two operands that can be swapped with no change of meaning.
    pub commutes: Option<(u8, u8)>,
    /// A register operand and an immediate one that are used only as their sum.
    pub base_and_offset: Option<(u8, u8)>,
    /// For a conditional branch, the one that is taken exactly when this is not, in terms of these operands.
    pub inverse: Option<Use>,
}

/// One operand of an [`Instruction`].
#[derive(Clone, Copy, Debug)]
pub struct OperandDecl {
    /// The name in the spec.
    pub name: &'static str,
    /// What it may be.
    pub kind: OperandKind,
    /// Whether it is read or written.
    pub access: Access,
}

/// What an operand may be.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum OperandKind {
    /// A register of a class.
    Register(ClassId),
    /// A number, a label or a symbol.
    Immediate(KindId),
}

/// When an operand is read and written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Access {
    /// Read.
    In,
    /// Written after every input is read, so it may share a register with one.
    Out,
    /// Written while inputs are still needed.
    EarlyOut,
    /// Read, then written.
    InOut,
    /// Read, then written while other inputs are still needed.
    EarlyInOut,
    /// Like [`Access::EarlyOut`], but holds no result.
    Temporary,
}

/// A kind of immediate operand.
#[derive(Debug)]
pub struct Immediate {
    /// The name in the spec.
    pub name: &'static str,
    /// The least value.
    pub min: i64,
    /// The greatest value.
    pub max: i64,
    /// Every value is a multiple of this power of two.
    pub step: u32,
    /// Whether zero is excluded.
    pub nonzero: bool,
    /// Whether assembly names a place, and the encoding holds its distance from the instruction's start.
    pub pc_relative: bool,
    /// If given, assembly shows the value as an unsigned number of this many bits.
    pub shown_unsigned: Option<u8>,
    /// If not empty, the only values, with their text in assembly.
    pub names: &'static [NamedValue],
    /// The value where a rule or a meaning gives none.
    pub default: Option<i64>,
}

impl Immediate {
    /// Whether `value` is of this kind.
    #[inline]
    pub fn fits(&self, value: i64) -> bool {
        (self.min..=self.max).contains(&value)
            && value & (i64::from(self.step) - 1) == 0
            && !(self.nonzero && value == 0)
            && (self.names.is_empty() || self.names.iter().any(|named| named.value == value))
    }

    /// How assembly writes `value`.
    pub fn show(&self, value: i64) -> impl std::fmt::Display {
        std::fmt::from_fn(move |f| match (self.names.iter().find(|named| named.value == value), self.shown_unsigned) {
            (Some(named), _) => f.write_str(named.text),
            _ if self.pc_relative => write!(f, ".{value:+}"),
            (_, Some(bits)) => write!(f, "{}", dagsmith_ops::zero_extend(value, bits.into())),
            _ => write!(f, "{value}"),
        })
    }
}

/// One value of an enumerated [`Immediate`].
#[derive(Debug)]
pub struct NamedValue {
    /// The text, which may be empty or include punctuation. Of two for one value, the first is printed.
    pub text: &'static str,
    /// The value in the encoding.
    pub value: i64,
}

/// A part of an instruction's assembly syntax.
#[derive(Clone, Copy, Debug)]
pub enum Piece {
    /// Fixed text.
    Text(&'static str),
    /// The operand with this index.
    Operand(u8),
}

/// What an [`Instruction`] is made of.
#[derive(Debug)]
pub enum Body {
    /// One word of [`Instruction::size`] bytes, in the machine's byte order.
    Encoding {
        /// The bits that no operand gives.
        fixed: u64,
        /// Where the operands' bits go.
        fields: &'static [Field],
    },
    /// Other instructions.
    Sequence(&'static [Step]),
}

/// A run of an operand's bits in an encoding. A register gives its number.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// The operand's index.
    pub operand: u8,
    /// The run's lowest bit in the operand.
    pub from: u8,
    /// The run's lowest bit in the word.
    pub to: u8,
    /// The run's length.
    pub width: u8,
}

/// A step of a sequence.
#[derive(Debug)]
pub enum Step {
    /// Places the sequence's label with this number.
    Label(u8),
    /// An instruction.
    Use(Use),
}

/// An instruction with its operands given in terms of another's.
#[derive(Clone, Copy, Debug)]
pub struct Use {
    /// The instruction.
    pub opcode: Opcode,
    /// One entry for each of its operands.
    pub args: &'static [Arg],
}

/// An operand of a [`Use`].
#[derive(Clone, Copy, Debug)]
pub enum Arg {
    /// The outer operand with this index.
    Operand(u8),
    /// A fixed register.
    Reg(Reg),
    /// A fixed number.
    Imm(i64),
    /// One of the sequence's labels.
    Label(u8),
    /// A modifier such as "the low 12 bits", applied to a number, symbol or label.
    Modified(ModifierId, &'static Arg),
    /// A number computed from the outer operands. Those that are not numbers are given as zero.
    Computed(fn(&[i64]) -> i64),
}

/// A shorter encoding of an instruction.
#[derive(Debug)]
pub struct ShortForm {
    /// The short instruction.
    pub opcode: Opcode,
    /// What each operand of the long one must be: an operand of the short one, a register or a number.
    pub long_operands: &'static [Arg],
}

/// A job that the core needs an instruction for after selection. They are found from the meanings.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RoleKind {
    /// `(to, from)`.
    Copy(ClassId),
    /// `(to, base, offset)`.
    Load(ClassId),
    /// `(from, base, offset)`.
    Store(ClassId),
    /// `(to, number)`, on words.
    LoadImmediate,
    /// `(to, from, number)`, on words.
    AddImmediate,
    /// `(to, a, b)`, on words.
    Add,
    /// `(to, a, b)`, on words.
    And,
    /// `(label)`. One that reaches far may overwrite the scratch register.
    Jump,
    /// `()`: does nothing.
    Nop,
}

/// An instruction that can do a job.
#[derive(Debug)]
pub struct Role {
    /// The job. Classes are always the widest of their type.
    pub kind: RoleKind,
    /// The instruction, in terms of the job's operands, with fixed registers and numbers only.
    pub by: Use,
}

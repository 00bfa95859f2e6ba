//! Instructions, with their syntax, encoding and meaning.

use super::{Access, Condition, Expr, Field, ModifierId, Opcode, OperandKind, Reg};
use crate::Span;

/// How an [`Instruction`] was declared.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Origin {
    /// An `inst` with a meaning of its own.
    Plain,
    /// An `inst` that is a shorter encoding of others. Selection never picks one.
    Short,
    /// An `alias`: one step, whose meaning is that step's.
    Alias,
    /// A `sequence`, whose meaning is stated.
    Sequence,
}

/// An instruction, a short form, an alias or a sequence.
#[derive(Clone, Debug)]
pub struct Instruction {
    /// Its name.
    pub name: String,
    /// Its `///` comment.
    pub doc: String,
    /// Its name in the declaration.
    pub span: Span,
    /// How many imports away it was declared: zero in the target's own files.
    pub import_depth: u8,
    /// How it was declared.
    pub origin: Origin,
    /// The features that it, its classes and its steps need.
    pub condition: Condition,
    /// Its operands, in the spec's order.
    pub operands: Vec<Operand>,
    /// Its assembly syntax. A sequence may have none.
    pub syntax: Vec<Piece>,
    /// Its encoding, or its steps.
    pub body: Body,
    /// Its size in bytes, before any shortening.
    pub size: u8,
    /// An index into [`Model::units`](super::Model::units).
    pub unit: u8,
    /// What it does. Every expression reads the state from before the instruction.
    pub meaning: Vec<Effect>,
    /// The text that gives the meaning: a block, or the instruction that it stands for.
    pub meaning_span: Span,
    /// Its shorter encodings, the shortest first.
    pub short_forms: Vec<ShortForm>,
}

impl Instruction {
    /// The operands that are read, with their indices. These are its arguments in a rule.
    pub fn inputs(&self) -> impl Iterator<Item = (u8, &Operand)> {
        (0..).zip(&self.operands).filter(|(_, operand)| operand.is_read())
    }

    /// The operands that hold a result afterwards, with their indices.
    pub fn outputs(&self) -> impl Iterator<Item = (u8, &Operand)> {
        (0..).zip(&self.operands).filter(|(_, operand)| operand.is_result())
    }

    /// The instructions among its steps.
    pub fn uses(&self) -> impl Iterator<Item = &Use> {
        let steps = if let Body::Sequence(steps) = &self.body { steps.as_slice() } else { &[] };
        steps.iter().filter_map(|step| if let Step::Use(used) = step { Some(used) } else { None })
    }
}

/// One operand of an [`Instruction`].
#[derive(Clone, Debug)]
pub struct Operand {
    /// Its name.
    pub name: String,
    /// Its name in the declaration.
    pub span: Span,
    /// What it may be.
    pub kind: OperandKind,
    /// When it is read and written.
    pub access: Access,
}

impl Operand {
    /// Whether its value before the instruction matters.
    pub fn is_read(&self) -> bool {
        matches!(self.access, Access::In | Access::InOut | Access::EarlyInOut)
    }

    /// Whether it holds a result afterwards.
    pub fn is_result(&self) -> bool {
        !matches!(self.access, Access::In | Access::Temporary)
    }
}

/// One statement of a meaning.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Effect {
    /// Sets a register.
    Write(Place, Expr),
    /// An operation that is done for its effect, such as `Store`, `Goto` or `Trap`, or an `External`.
    Do(Expr),
    /// Does the first effects if the test holds, and else the second. The test is not a constant.
    If(Expr, Vec<Effect>, Vec<Effect>),
}

/// What an [`Effect`] can write. Flags and parts of registers belong here too.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Place {
    /// The operand with this index.
    Operand(u8),
    /// A fixed register that is not hard-wired.
    Register(Reg),
}

/// A part of an instruction's assembly syntax.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Piece {
    /// Fixed text.
    Text(String),
    /// The operand with this index.
    Operand(u8),
}

/// What an [`Instruction`] is made of.
#[derive(Clone, Debug)]
pub enum Body {
    /// One word.
    Encoding {
        /// The bits that no operand gives.
        fixed: u64,
        /// Where the operands' bits go, from the word's top.
        fields: Vec<Field>,
    },
    /// Other instructions, which may be aliases or sequences themselves.
    Sequence(Vec<Step>),
}

/// A step of a sequence.
#[derive(Clone, Debug)]
pub enum Step {
    /// Places the label with this number.
    Label(u8),
    /// An instruction.
    Use(Use),
}

/// An instruction with its operands given in terms of another's.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Use {
    /// The instruction.
    pub opcode: Opcode,
    /// One entry for each of its operands.
    pub args: Vec<Arg>,
}

/// An operand of a [`Use`].
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Arg {
    /// The outer operand with this index.
    Operand(u8),
    /// A fixed register.
    Reg(Reg),
    /// A fixed number.
    Imm(i64),
    /// One of the sequence's labels.
    Label(u8),
    /// A modifier applied to a number, a symbol or a label.
    Modified(ModifierId, Box<Arg>),
    /// A number computed from the outer operands that are numbers.
    Computed(Expr),
}

/// A shorter encoding of an instruction.
#[derive(Clone, Debug)]
pub struct ShortForm {
    /// The short instruction.
    pub opcode: Opcode,
    /// What each operand of the long one must be: an operand of the short one, a register or a number.
    pub long_operands: Vec<Arg>,
}

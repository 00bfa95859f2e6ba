//! The checked model: what a spec says, with every name resolved, every loop unrolled and every type known.
//!
//! The indices ([`Opcode`], [`Reg`], [`ClassId`], [`KindId`], [`ModifierId`]) and the bits of a [`Condition`] are
//! those of the generated tables.

mod expr;
mod instruction;
mod machine;
pub mod routine;
mod rule;
mod show;

pub use dagsmith_machine::{
    Access, ByteOrder, ClassId, Condition, Extension, Features, Field, KindId, LinkInput, ModifierId, Opcode,
    OperandKind, Reg, RelocationSite, Stack,
};
pub use dagsmith_ops::{Op, Type};
pub use expr::{Expr, ExprKind, Ty};
pub use instruction::{Arg, Body, Effect, Instruction, Operand, Origin, Piece, Place, ShortForm, Step, Use};
pub use machine::{
    AsmOperand, AsmSyntax, AttributeSection, AttributeValue, Class, Constraint, Convention, Cpu, Elf, Feature,
    FloatPassing, Floats, Immediate, Modifier, NamedValue, Register, Relocation, SymbolKind, SystemCall, link_inputs,
};
pub use rule::{Capture, CaptureKind, Prelude, Rule};

use crate::Span;

/// A checked target.
#[derive(Clone, Debug)]
pub struct Target {
    /// The name in `target.toml`, which is a lower-case identifier.
    pub name: String,
    /// That name's place.
    pub span: Span,
    /// The description in `target.toml`.
    pub description: String,
    /// The modes, by name.
    pub modes: Vec<Model>,
}

/// One mode of a target.
#[derive(Clone, Debug)]
pub struct Model {
    /// The target's name.
    pub target: String,
    /// The mode's name, which is a lower-case identifier.
    pub mode: String,
    /// The mode's name in `target.toml`, for mistakes of the whole mode.
    pub span: Span,
    /// The first parts of the triples that select this mode.
    pub architectures: Vec<String>,
    /// The LLVM data layout.
    pub data_layout: String,
    /// The order of bytes in data and instructions.
    pub byte_order: ByteOrder,
    /// The type of addresses and immediates.
    pub word: Type,
    /// What the upper bits of a register hold after an operation on a narrower type.
    pub promotions: Vec<(Type, Extension)>,
    /// When loads and stores may be misaligned; `None` for never.
    pub unaligned_access: Option<Condition>,
    /// How floats behave where IEEE 754 leaves a choice.
    pub floats: Floats,
    /// The features, starting with the built-in ones.
    pub features: Vec<Feature>,
    /// The processors. There is at least one, and the first is the default.
    pub cpus: Vec<Cpu>,
    /// The execution units. The first is that of instructions which name none.
    pub units: Vec<String>,
    /// Every register.
    pub registers: Vec<Register>,
    /// Every register class.
    pub classes: Vec<Class>,
    /// The registers of frames and calls.
    pub stack: Stack,
    /// The calling conventions that are not abstract.
    pub conventions: Vec<Convention>,
    /// How a program calls Linux, if it can.
    pub system_call: Option<SystemCall>,
    /// Every kind of immediate, starting with the built-in kinds of symbol.
    pub immediates: Vec<Immediate>,
    /// Every instruction, short form, alias and sequence, by name.
    pub instructions: Vec<Instruction>,
    /// The hand-written selection rules. Their order means nothing.
    pub rules: Vec<Rule>,
    /// Every modifier.
    pub modifiers: Vec<Modifier>,
    /// Every relocation type.
    pub relocations: Vec<Relocation>,
    /// The ELF header's fields.
    pub elf: Elf,
    /// The dialect of assembly.
    pub syntax: AsmSyntax,
    /// The constraints of inline assembly.
    pub constraints: Vec<Constraint>,
}

impl Model {
    /// The entry of an opcode.
    pub fn instruction(&self, opcode: Opcode) -> &Instruction {
        &self.instructions[usize::from(opcode.0)]
    }

    /// Every instruction with its opcode.
    pub fn opcodes(&self) -> impl Iterator<Item = (Opcode, &Instruction)> {
        (0..).map(Opcode).zip(&self.instructions)
    }

    /// The entry of a register.
    pub fn register(&self, reg: Reg) -> &Register {
        &self.registers[usize::from(reg.0)]
    }

    /// The entry of a class.
    pub fn class(&self, class: ClassId) -> &Class {
        &self.classes[usize::from(class.0)]
    }

    /// The entry of a kind of immediate.
    pub fn immediate(&self, kind: KindId) -> &Immediate {
        &self.immediates[usize::from(kind.0)]
    }

    /// The entry of a modifier.
    pub fn modifier(&self, modifier: ModifierId) -> &Modifier {
        &self.modifiers[usize::from(modifier.0)]
    }

    /// The type of an operand's value.
    pub fn type_of(&self, kind: OperandKind) -> Type {
        match kind {
            OperandKind::Register(class) => self.class(class).ty,
            OperandKind::Immediate(_) => self.word,
        }
    }

    /// The name of a class or of a kind of immediate.
    pub fn name_of(&self, kind: OperandKind) -> &str {
        match kind {
            OperandKind::Register(class) => &self.class(class).name,
            OperandKind::Immediate(kind) => &self.immediate(kind).name,
        }
    }

    /// An instruction's latency on the default processor. That of a sequence is the sum of its steps'.
    pub fn latency(&self, opcode: Opcode) -> u32 {
        let instruction = self.instruction(opcode);
        match &instruction.body {
            Body::Encoding { .. } => self.cpus[0].latencies[usize::from(instruction.unit)].into(),
            Body::Sequence(_) => instruction.uses().map(|step| self.latency(step.opcode)).sum(),
        }
    }
}

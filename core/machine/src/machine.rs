//! The root of a processor's tables.

use crate::{
    AsmSyntax, Class, ClassId, Condition, Convention, Cpu, Elf, Feature, Immediate, Instruction, KindId, Modifier,
    ModifierId, Opcode, Reg, Register, Relocation, Role, Stack, SystemCall, Type,
};

/// One mode of a target, such as its 64-bit one.
#[derive(Debug)]
pub struct Machine {
    /// The target's name.
    pub target: &'static str,
    /// The mode's name.
    pub mode: &'static str,
    /// The first parts of the triples that select this mode.
    pub architectures: &'static [&'static str],
    /// The LLVM data layout, for modules that state none.
    pub data_layout: &'static str,
    /// The order of bytes in data and instructions.
    pub byte_order: ByteOrder,
    /// The type of addresses, and the widest integer in one register.
    pub word: Type,
    /// What the upper bits of a register hold after an operation on each narrower integer type.
    pub promotions: &'static [(Type, Extension)],
    /// When loads and stores may be misaligned; `None` for never.
    pub unaligned_access: Option<Condition>,
    /// The features, starting with [`Features::BUILT_IN`](crate::Features::BUILT_IN).
    pub features: &'static [Feature],
    /// The processors. The first is the default.
    pub cpus: &'static [Cpu],
    /// The names of the execution units. The first is that of instructions which name none.
    pub units: &'static [&'static str],
    /// Every register.
    pub registers: &'static [Register],
    /// Every register class.
    pub classes: &'static [Class],
    /// The registers of frames and calls.
    pub stack: Stack,
    /// The calling conventions.
    pub conventions: &'static [Convention],
    /// How a program calls Linux, if it can.
    pub system_call: Option<SystemCall>,
    /// Every kind of immediate operand.
    pub immediates: &'static [Immediate],
    /// Every instruction, alias and sequence.
    pub instructions: &'static [Instruction],
    /// Instructions for the core's own jobs, the cheapest first.
    pub roles: &'static [Role],
    /// Every modifier.
    pub modifiers: &'static [Modifier],
    /// Every relocation type.
    pub relocations: &'static [Relocation],
    /// The ELF header's fields.
    pub elf: Elf,
    /// The dialect of assembly.
    pub syntax: AsmSyntax,
    /// The constraint letters of inline assembly. A letter may have several entries, for different types.
    pub constraints: &'static [AsmConstraint],
}

/// The order of a word's bytes in memory.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ByteOrder {
    /// The least significant first.
    Little,
    /// The most significant first.
    Big,
}

/// What fills the upper bits of a register that holds a narrower value.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Extension {
    /// Anything.
    Any,
    /// Zeros.
    Zero,
    /// Copies of the sign bit.
    Sign,
}

impl Extension {
    /// What an operation on the narrow integer `ty` leaves, on a machine that declares `promotions`.
    #[inline]
    pub fn after(ty: Type, promotions: &[(Type, Extension)]) -> Extension {
        let unlisted = if ty == Type::I1 { Extension::Zero } else { Extension::Any };
        promotions.iter().find(|(narrow, _)| *narrow == ty).map_or(unlisted, |&(_, extension)| extension)
    }
}

/// A constraint of inline assembly.
#[derive(Debug)]
pub struct AsmConstraint {
    /// The letters.
    pub name: &'static str,
    /// What they ask for.
    pub operand: AsmOperand,
}

/// What an [`AsmConstraint`] asks for.
#[derive(Clone, Copy, Debug)]
pub enum AsmOperand {
    /// A register.
    Register(ClassId),
    /// A constant.
    Immediate(KindId),
    /// Memory, whose address is in a register that is written between two pieces of text.
    Memory(&'static str, &'static str),
}

impl Machine {
    /// The entry of an opcode that is not generic.
    #[inline]
    pub fn instruction(&self, opcode: Opcode) -> &'static Instruction {
        &self.instructions[usize::from(opcode.0)]
    }

    /// The entry of a register.
    #[inline]
    pub fn register(&self, reg: Reg) -> &'static Register {
        &self.registers[usize::from(reg.0)]
    }

    /// The entry of a class.
    #[inline]
    pub fn class(&self, class: ClassId) -> &'static Class {
        &self.classes[usize::from(class.0)]
    }

    /// The entry of a kind of immediate.
    #[inline]
    pub fn immediate(&self, kind: KindId) -> &'static Immediate {
        &self.immediates[usize::from(kind.0)]
    }

    /// The entry of a modifier.
    #[inline]
    pub fn modifier(&self, modifier: ModifierId) -> &'static Modifier {
        &self.modifiers[usize::from(modifier.0)]
    }

    /// The register that assembly calls `name`.
    pub fn register_named(&self, name: &str) -> Option<Reg> {
        self.registers.iter().position(|register| register.names.contains(&name)).map(|index| Reg(index as u16))
    }

    /// What the upper bits hold after an operation on the narrow integer `ty`. Truth values are zero or one.
    #[inline]
    pub fn promotion(&self, ty: Type) -> Extension {
        Extension::after(ty, self.promotions)
    }
}

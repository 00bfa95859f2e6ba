//! A processor as static tables, which are generated from its spec, and machine code in memory.

pub mod code;
mod convention;
mod features;
mod instruction;
mod listing;
mod machine;
mod object;
mod register;
mod relocation;
mod subtarget;

pub use convention::{Convention, FloatPassing, SystemCall};
pub use dagsmith_ops::Type;
pub use features::{Condition, Cpu, Feature, Features};
pub use instruction::{
    Access, Arg, Body, Field, Immediate, Instruction, NamedValue, Opcode, OperandDecl, OperandKind, Piece, Role,
    RoleKind, ShortForm, Step, Use,
};
pub use machine::{AsmConstraint, AsmOperand, ByteOrder, Extension, Machine};
pub use object::{AsmSyntax, Attribute, AttributeSection, AttributeValue, Elf, KindId, Modifier, ModifierId};
pub use register::{Class, ClassId, Reg, Register, Stack};
pub use relocation::{Formula, LinkInput, Relocation, RelocationSite};
pub use subtarget::Subtarget;

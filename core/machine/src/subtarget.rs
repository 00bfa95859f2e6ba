//! A machine with its options settled.

use smallvec::SmallVec;

use crate::code::Operand;
use crate::{
    Arg, ClassId, Condition, Convention, Cpu, Features, Machine, Opcode, OperandKind, Reg, RoleKind, Type, Use,
};

/// A machine with one choice of processor, features and calling convention.
#[derive(Clone, Debug)]
pub struct Subtarget {
    /// The tables.
    pub machine: &'static Machine,
    /// The processor to tune for.
    pub cpu: &'static Cpu,
    /// The features that are on.
    pub features: Features,
    /// The calling convention.
    pub convention: &'static Convention,
    /// Registers that the user has taken from the allocator.
    pub reserved: Vec<Reg>,
}

impl Subtarget {
    /// Whether `condition` holds.
    #[inline]
    pub fn has(&self, condition: Condition) -> bool {
        self.features.meet(condition)
    }

    /// The class that holds values of type `ty`, if there is one.
    pub fn class_of(&self, ty: Type) -> Option<ClassId> {
        let class = self.machine.classes.iter().find(|class| class.ty == ty && self.has(class.condition))?;
        Some(class.widest)
    }

    /// The instructions that can do a job here, the cheapest first.
    pub fn roles(&self, kind: RoleKind) -> impl Iterator<Item = Use> {
        let usable = move |by: &Use| self.has(self.machine.instruction(by.opcode).condition);
        self.machine.roles.iter().filter(move |role| role.kind == kind).map(|role| role.by).filter(usable)
    }

    /// The cheapest instruction that does a job with these operands, and its own operands.
    ///
    /// Gives `None` if a number fits no instruction.
    pub fn instruction_for(&self, kind: RoleKind, given: &[Operand]) -> Option<(Opcode, SmallVec<[Operand; 4]>)> {
        self.roles(kind).find_map(|by| self.instantiate(by, given))
    }

    /// One of the [`roles`](Subtarget::roles) with these operands, if they fit it.
    #[inline]
    pub fn instantiate(&self, by: Use, given: &[Operand]) -> Option<(Opcode, SmallVec<[Operand; 4]>)> {
        let mut operands = SmallVec::new();
        for (arg, decl) in by.args.iter().zip(self.machine.instruction(by.opcode).operands) {
            let operand = match *arg {
                Arg::Operand(index) => given[usize::from(index)],
                Arg::Reg(reg) => Operand::Reg(reg),
                Arg::Imm(value) => Operand::Imm(value),
                Arg::Label(_) | Arg::Modified(..) | Arg::Computed(_) => return None,
            };
            let fits = match (operand, decl.kind) {
                (Operand::Imm(value), OperandKind::Immediate(kind)) => self.machine.immediate(kind).fits(value),
                (Operand::Reg(reg), OperandKind::Register(class)) => self.machine.class(class).contains(reg),
                _ => true,
            };
            operands.push(fits.then_some(operand)?);
        }
        Some((by.opcode, operands))
    }
}

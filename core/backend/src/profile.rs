//! What a target can do with one choice of features.

use std::ops::RangeInclusive;

use dagsmith_machine::{ClassId, Extension, OperandKind, Reg, RoleKind, Subtarget};
use dagsmith_ops::{Op, Type};
use smallvec::SmallVec;

use crate::Target;

/// A [`Subtarget`] with the answers that the back end asks for at every node.
#[derive(Debug)]
pub struct Profile {
    /// The generated tables and matchers.
    pub target: &'static Target,
    /// The processor, features and convention.
    pub subtarget: Subtarget,
    pub(crate) word: Type,
    pub(crate) word_class: ClassId,
    pub(crate) allows_unaligned: bool,
    /// The offsets that a load of a word can add to its base.
    pub(crate) near_offsets: RangeInclusive<i64>,
    /// The hard-wired registers and their values.
    pub(crate) constant_registers: SmallVec<[(i64, Reg); 1]>,
    /// For each operation, its legal result and second types.
    legal: Vec<SmallVec<[(Type, Type); 4]>>,
}

impl Profile {
    /// Gives `None` if no register class holds a word.
    pub fn new(target: &'static Target, subtarget: Subtarget) -> Option<Profile> {
        let machine = target.machine;
        let mut legal = vec![SmallVec::new(); Op::ALL.len()];
        for entry in target.rules.legal.iter().filter(|entry| subtarget.has(entry.condition)) {
            legal[entry.op as usize].push((entry.ty, entry.from));
        }
        let registers = machine.registers.iter().zip(0..);
        let word_class = subtarget.class_of(machine.word)?;
        let offsets = subtarget.roles(RoleKind::Load(word_class)).filter_map(|load| {
            let load = machine.instruction(load.opcode);
            let OperandKind::Immediate(kind) = load.operands[usize::from(load.base_and_offset?.1)].kind else {
                return None;
            };
            Some(machine.immediate(kind).min..=machine.immediate(kind).max)
        });
        Some(Profile {
            near_offsets: offsets.max_by_key(|range| *range.end()).unwrap_or(0..=0),
            target,
            word: machine.word,
            word_class,
            allows_unaligned: machine.unaligned_access.is_some_and(|condition| subtarget.has(condition)),
            constant_registers: registers.filter_map(|(register, n)| Some((register.constant?, Reg(n)))).collect(),
            legal,
            subtarget,
        })
    }

    /// Whether the target has this operation.
    #[inline]
    pub fn is_legal(&self, op: Op, ty: Type, from: Type) -> bool {
        self.legal[op as usize].contains(&(ty, from))
    }

    /// Whether the target has this operation, whose operands and result all have one type.
    #[inline]
    pub(crate) fn has(&self, op: Op, ty: Type) -> bool {
        self.is_legal(op, ty, Type::NONE)
    }

    /// The type that holds a value of type `ty`: a float that no register can hold is an integer.
    #[inline]
    pub(crate) fn carrier(&self, ty: Type) -> Type {
        if ty.is_float() && self.subtarget.class_of(ty).is_none() { ty.as_int() } else { ty }
    }

    /// Whether `ty` is an integer that takes several registers.
    #[inline]
    pub(crate) fn is_wide(&self, ty: Type) -> bool {
        ty.is_int() && ty.width() > self.word.width()
    }

    /// Whether `ty` is an integer that leaves part of a register over.
    #[inline]
    pub(crate) fn is_narrow(&self, ty: Type) -> bool {
        ty.is_int() && ty.width() < self.word.width()
    }

    /// The number of registers that hold a value of type `ty`.
    #[inline]
    pub(crate) fn part_count(&self, ty: Type) -> usize {
        if self.is_wide(ty) { ty.width().div_ceil(self.word.width()) as usize } else { 1 }
    }

    /// What the target's own operations on a narrow type leave in the upper bits.
    #[inline]
    pub(crate) fn promotion(&self, ty: Type) -> Extension {
        self.target.machine.promotion(ty)
    }

    /// The extension to give a narrow value when either would do.
    #[inline]
    pub(crate) fn usual_extension(&self, ty: Type) -> Extension {
        if self.promotion(ty) == Extension::Sign { Extension::Sign } else { Extension::Zero }
    }
}

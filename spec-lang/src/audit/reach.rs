//! Finds the instructions that the compiler never emits.

use crate::derive::Derived;
use crate::model::{ExprKind, Instruction, Model, Origin};

/// The instructions and sequences that no rule, role or inverted branch reaches. Assembly can still use them.
pub fn unreached<'a>(model: &'a Model, derived: &Derived) -> Vec<&'a Instruction> {
    let results = derived.selections.iter().flat_map(|selection| selection.rule.result.parts());
    let mut pending: Vec<_> = results
        .filter_map(|part| if let ExprKind::Inst(opcode) = *part.kind() { Some(opcode) } else { None })
        .collect();
    pending.extend(derived.roles.iter().map(|role| role.by.opcode));
    let mut is_reached = vec![false; model.instructions.len()];
    while let Some(opcode) = pending.pop() {
        if !std::mem::replace(&mut is_reached[usize::from(opcode.0)], true) {
            let inverse = derived.facts[usize::from(opcode.0)].inverse.iter();
            pending.extend(model.instruction(opcode).uses().chain(inverse).map(|used| used.opcode));
        }
    }
    let is_own = |instruction: &Instruction| matches!(instruction.origin, Origin::Plain | Origin::Sequence);
    model
        .instructions
        .iter()
        .zip(is_reached)
        .filter(|&(it, is_reached)| !is_reached && is_own(it))
        .map(|(it, _)| it)
        .collect()
}

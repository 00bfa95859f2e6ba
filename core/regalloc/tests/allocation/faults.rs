//! The checker must catch wrong allocations.

use dagsmith_machine::code::{Constraint, Function, Mode, Operand};
use dagsmith_machine::{Opcode, Reg};
use dagsmith_regalloc::{Allocator, check};

use crate::build::{Builder, fixed, input};
use crate::interpret::interpret;
use crate::machine::*;
use crate::random::{self, Random};
use crate::{allocate, seeds};

/// Allocates `before`, sets one operand of its instruction `inst` to `reg`, and gives the checker's complaint.
fn complaint(before: &Function, inst: usize, operand: usize, reg: Reg) -> String {
    let subtarget = subtarget(&[]);
    let mut after = allocate(&mut Allocator::default(), &subtarget, before);
    after.operands[before.insts[inst].operands.start as usize + operand] = Operand::Reg(reg);
    check(&subtarget, before, &after).unwrap_err().message
}

/// A function of one instruction, whose result is its first operand and whose input is its second.
fn one_instruction(mode: Mode, constraint: Constraint, more: &[Operand]) -> Function {
    let (mut builder, [arg]) = Builder::new();
    let result = builder.value(WORD);
    builder.push_mixing(MIX, [&[Operand::Value(result, mode, constraint), input(arg)], more].concat());
    builder.ret(result);
    builder.finish()
}

#[test]
fn broken_constraints_are_caught() {
    let (outside, clash) = ("outside its constraint", "another operand needs");
    for (mode, constraint, more, reg, expected) in [
        (Mode::Def, Constraint::Class(LOW), &[][..], A[2], outside),
        (Mode::Def, Constraint::Class(WORD), &[], GP, outside),
        (Mode::Def, Constraint::Fixed(A[1]), &[], A[0], outside),
        (Mode::Def, Constraint::Tied(2), &[], A[1], outside),
        (Mode::EarlyDef, Constraint::Class(WORD), &[], A[0], clash),
        (Mode::Def, Constraint::Class(WORD), &[Operand::Clobber(A[3])], A[3], clash),
        (Mode::Def, Constraint::Class(WORD), &[], A[3], "may not hold it"),
    ] {
        let message = complaint(&one_instruction(mode, constraint, more), 1, 1, reg);
        assert!(message.contains(expected), "{constraint:?}: {message}");
    }
}

#[test]
fn a_value_that_a_call_overwrote_is_caught() {
    let (mut builder, [_, _, _, arg]) = Builder::new();
    builder.call(&[]);
    let result = builder.mix(&[arg]);
    builder.ret(result);
    assert!(complaint(&builder.finish(), 2, 2, A[2]).contains("may not hold it"));
}

#[test]
fn a_callee_in_a_restored_register_is_caught() {
    let (mut builder, [arg, callee]) = Builder::new();
    builder.push_mixing(LEAVE, [input(callee), fixed(arg, Mode::Use, A[0])]);
    builder.end(dagsmith_machine::code::Exit::Return, &[]);
    assert!(complaint(&builder.finish(), 1, 1, S[0]).contains("the epilogue restores"));
}

/// Changes one register, slot or width at random.
fn damage(function: &mut Function, random: &mut Random) {
    let index = random.below(function.insts.len());
    let inst = &mut function.insts[index];
    // A narrowed store could leave other bits above a single, which is right but which the interpreter would see.
    if let (COPY_DOUBLE | LOAD_DOUBLE, 0) = (inst.opcode, random.below(2)) {
        inst.opcode = Opcode(inst.opcode.0 + 1);
        return;
    }
    match &mut function.operands[inst.operands.start as usize + random.below(inst.operands.len())] {
        Operand::Reg(reg) if F.contains(reg) => *reg = F[random.below(4)],
        Operand::Reg(reg) if A.contains(reg) || S.contains(reg) => *reg = A[random.below(4)],
        Operand::Slot(slot) => *slot = function.frame.slots.keys().next_back().unwrap(),
        _ => {}
    }
}

#[test]
fn damage_that_the_checker_accepts_is_harmless() {
    let (mut allocator, mut caught) = (Allocator::default(), 0);
    for (seed, subtarget) in seeds(300) {
        let before = random::function(seed, false);
        let mut after = allocate(&mut allocator, &subtarget, &before);
        damage(&mut after, &mut Random(seed));
        if check(&subtarget, &before, &after).is_err() {
            caught += 1;
            continue;
        }
        allocator.lower_frame(&subtarget, &mut after).unwrap();
        assert!(interpret(&subtarget, &before, 200) == interpret(&subtarget, &after, 200), "seed {seed}");
    }
    assert!(caught > 60, "only {caught} faults were caught");
}

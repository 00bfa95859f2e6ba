//! Prologues, epilogues and the addresses of slots.

use dagsmith_machine::Opcode;
use dagsmith_machine::code::{Constraint, Exit, Function, Mode, Operand, SlotKind};
use dagsmith_regalloc::{Allocator, Error};

use crate::build::{Builder, input, output};
use crate::machine::*;
use crate::{block_text, compiled};

/// A leaf that stores its argument at the end of a slot.
fn storing(kind: SlotKind, offset: i64) -> Function {
    let (mut builder, [arg]) = Builder::new();
    let slot = builder.function.frame.slots.push(kind);
    builder.push(STORE_WORD, [input(arg), Operand::Slot(slot), Operand::Imm(offset)]);
    builder.ret(arg);
    builder.finish()
}

fn refusal(mut function: Function) -> Error {
    Allocator::default().run(&subtarget(&[]), &mut function).unwrap_err()
}

#[test]
fn a_leaf_has_no_frame() {
    let (mut builder, [a, b]) = Builder::new();
    builder.function.frame.slots.push(SlotKind::Local { size: 8, align: 8 });
    let result = builder.mix(&[a, b]);
    builder.ret(result);
    assert_eq!(block_text(&compiled(builder.finish()), 0), "mix 2, a0, a0, a1; leave 0, a0");
}

#[test]
fn a_large_frame_keeps_its_saves_near() {
    let mut function = storing(SlotKind::Local { size: 1000, align: 8 }, 992);
    function.frame.keeps_frame_pointer = true;
    let expected = "addn sp, sp, -16; store link, sp, 8; store s0, sp, 0; addn s0, sp, 16; \
        number tmp, -1008; add sp, sp, tmp; number tmp, 1024; add tmp, tmp, sp; store a0, tmp, -32; \
        number tmp, 1008; add sp, sp, tmp; load link, sp, 8; load s0, sp, 0; addn sp, sp, 16; leave 0, a0";
    assert_eq!(block_text(&compiled(function), 0), expected);
}

#[test]
fn the_frame_pointer_goes_below_the_variadic_area() {
    let mut function = storing(SlotKind::Incoming, -16);
    (function.frame.variadic_bytes, function.frame.is_dynamic) = (16, true);
    let expected = "addn sp, sp, -32; store link, sp, 8; store s0, sp, 0; addn s0, sp, 16; store a0, s0, 0; \
        addn sp, s0, -16; load link, sp, 8; load s0, sp, 0; addn sp, sp, 32; leave 0, a0";
    assert_eq!(block_text(&compiled(function), 0), expected);
}

#[test]
fn an_over_aligned_local_in_a_dynamic_frame_has_a_base_pointer() {
    let mut function = storing(SlotKind::Local { size: 8, align: 64 }, 0);
    function.frame.is_dynamic = true;
    let text = block_text(&compiled(function), 0);
    assert!(text.contains("number tmp, -64; and sp, sp, tmp; copy s1, sp; store a0, s1, 0"), "{text}");
}

#[test]
fn the_return_address_can_be_read() {
    let (mut builder, []) = Builder::new();
    let (slot, address) = (builder.function.frame.slots.push(SlotKind::ReturnAddress), builder.value(WORD));
    builder.push(LOAD_WORD, [output(address), Operand::Slot(slot), Operand::Imm(0)]);
    builder.ret(address);
    assert!(block_text(&compiled(builder.finish()), 0).contains("store link, sp, 8; load a0, sp, 8"));
}

#[test]
fn a_naked_function_has_no_prologue() {
    let (mut builder, []) = Builder::new();
    builder.function.frame.is_naked = true;
    builder.push(Opcode::INLINE_ASM, [Operand::Imm(0), Operand::Clobber(S[0])]);
    builder.end(Exit::Unreachable, &[]);
    let mut function = builder.finish();
    Allocator::default().run(&subtarget(&[]), &mut function).unwrap();
    assert_eq!(block_text(&function, 0), "INLINE_ASM 0, ~s0");
}

#[test]
fn an_early_exit_skips_the_prologue() {
    let (mut builder, [arg, kept]) = Builder::new();
    builder.branch(arg, 0.5, (2, &[arg]), (1, &[]));
    builder.block::<0>(0.5);
    let first = builder.call(&[kept]);
    let second = (0..9).fold(first, |result, _| builder.call(&[result, kept]));
    let result = builder.mix(&[second, kept]);
    builder.jump(2, &[result]);
    let [result] = builder.block(1.0);
    builder.ret(result);
    let function = compiled(builder.finish());
    assert_eq!([0, 2].map(|block| block_text(&function, block)), ["leave 0, a0"; 2]);
    assert!(block_text(&function, 1).starts_with("addn sp, sp, -16; store link, sp, 8; store s0, sp, 0; copy s0, a1"));
}

#[test]
fn returns_share_a_long_epilogue() {
    let (mut builder, [arg]) = Builder::new();
    let first = builder.call(&[]);
    (0..9).for_each(|_| _ = builder.call(&[arg]));
    builder.branch(first, 0.5, (1, &[]), (2, &[]));
    for value in [arg, first] {
        builder.block::<0>(0.5);
        builder.ret(value);
    }
    let function = compiled(builder.finish());
    assert_eq!(function.blocks.values().filter(|block| block.exit == Exit::Return).count(), 1);
}

#[test]
fn a_frame_too_large_is_refused() {
    for size in [1 << 40, u64::MAX - 4] {
        let error = refusal(storing(SlotKind::Local { size, align: 8 }, 0));
        assert_eq!(error.message, "the stack frame is too large for the target");
    }
}

#[test]
fn inline_assembly_with_too_many_operands_is_refused() {
    let (mut builder, args) = Builder::new::<3>();
    builder.push(Opcode::INLINE_ASM, args.map(|arg| Operand::Value(arg, Mode::Use, Constraint::Class(LOW))));
    builder.ret(args[0]);
    let message = "inline assembly needs more registers than are available".into();
    assert_eq!(refusal(builder.finish()), Error { message, source_offset: 1 });
}

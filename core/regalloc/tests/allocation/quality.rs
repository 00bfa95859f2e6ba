//! What a good allocation of some common shapes has, and has not.

use dagsmith_machine::Opcode;
use dagsmith_machine::code::{Exit, Function, Value};

use crate::build::{Builder, input, output};
use crate::machine::*;
use crate::{block_text, compiled};

/// The copies, loads and stores in blocks of at least this frequency.
fn overhead(function: &Function, frequency: f32) -> usize {
    let hot = function.blocks.iter().filter(|(_, data)| data.frequency >= frequency);
    hot.flat_map(|(block, _)| function.insts_of(block)).filter(|inst| inst.opcode <= STORE_SINGLE).count()
}

/// Adds a loop of one block, with this number, that reads all of `values`.
fn hot_loop(builder: &mut Builder, number: usize, start: Value, values: &[Value]) -> Value {
    builder.jump(number, &[start]);
    let [mut sum] = builder.block(100.0);
    for &value in values {
        sum = builder.mix(&[sum, value]);
    }
    builder.branch(sum, 0.99, (number, &[sum]), (number + 1, &[]));
    builder.block::<0>(1.0);
    sum
}

#[test]
fn each_loop_gets_the_registers_that_it_needs() {
    let (mut builder, [arg]) = Builder::new();
    let [first, second] = [(); 2].map(|()| [(); 7].map(|()| builder.mix(&[arg])));
    let sum = hot_loop(&mut builder, 1, arg, &first);
    let sum = hot_loop(&mut builder, 3, sum, &second);
    let sum = first.into_iter().chain(second).fold(sum, |sum, value| builder.mix(&[sum, value]));
    builder.ret(sum);
    assert_eq!(overhead(&compiled(builder.finish()), 10.0), 0);
}

#[test]
fn a_cold_call_leaves_a_loop_alone() {
    let (mut builder, [arg]) = Builder::new();
    let values = [(); 6].map(|()| builder.mix(&[arg]));
    builder.jump(1, &[arg]);
    let [sum] = builder.block(100.0);
    let sum = values.into_iter().fold(sum, |sum, value| builder.mix(&[sum, value]));
    builder.branch(sum, 0.001, (2, &[]), (3, &[]));
    builder.block::<0>(0.1);
    builder.call(&[]);
    builder.jump(3, &[]);
    builder.block::<0>(100.0);
    builder.branch(sum, 0.99, (1, &[sum]), (4, &[]));
    builder.block::<0>(1.0);
    builder.ret(sum);
    assert_eq!(overhead(&compiled(builder.finish()), 10.0), 0);
}

#[test]
fn the_edges_into_a_dispatch_block_carry_no_copies() {
    let (mut builder, args) = Builder::new::<3>();
    builder.jump(1, &args);
    let state = builder.block::<3>(100.0);
    builder.push_mixing(LEAVE, [input(state[0])]);
    builder.end(Exit::Table, &Vec::from_iter((2..9).map(|to| (to, 1.0 / 7.0, &[][..]))));
    for handler in 0..6 {
        builder.block::<0>(16.0);
        let mut next = state;
        next[handler % 3] = builder.mix(&state);
        builder.push_mixing(CALL, []);
        builder.jump(1, &next);
    }
    builder.block::<0>(1.0);
    builder.ret(state[0]);
    assert_eq!(overhead(&compiled(builder.finish()), 10.0), 0);
}

#[test]
fn an_argument_is_not_copied_back_for_the_first_call() {
    let (mut builder, [arg]) = Builder::new();
    let constant = builder.constant(5);
    (0..9).for_each(|_| _ = builder.call(&[arg, constant]));
    builder.ret(arg);
    let text = block_text(&compiled(builder.finish()), 0);
    assert!(text.contains("copy s0, a0; number a1, 5; call"), "{text}");
}

#[test]
fn a_hoisted_constant_stays_out_of_its_loop() {
    let (mut builder, [arg]) = Builder::new();
    let constant = builder.constant(5);
    builder.push(Opcode::MATERIALIZE, [output(constant)]);
    let sum = hot_loop(&mut builder, 1, arg, &[constant]);
    builder.ret(sum);
    let function = compiled(builder.finish());
    assert_eq!([0, 1].map(|block| block_text(&function, block)), ["number a1, 5", "mix 2, a0, a0, a1; leave 0, a0"]);
}

#[test]
fn a_hoisted_constant_that_is_overwritten_unused_vanishes() {
    let (mut builder, []) = Builder::new();
    let constant = builder.constant(5);
    builder.push(Opcode::MATERIALIZE, [output(constant)]);
    let result = builder.call(&[]);
    let result = builder.mix(&[result, constant]);
    builder.ret(result);
    assert_eq!(block_text(&compiled(builder.finish()), 0).matches("number").count(), 1);
}

#[test]
fn a_variable_that_seldom_changes_is_stored_only_then() {
    let (mut builder, [arg]) = Builder::new();
    let busy = [(); 4].map(|()| builder.mix(&[arg]));
    builder.jump(1, &[arg]);
    let [variable] = builder.block(100.0);
    let first = builder.mix(&[variable, variable, variable]);
    builder.branch(first, 0.3, (2, &[]), (4, &[variable]));
    builder.block::<0>(30.0);
    builder.push_mixing(CALL, []);
    let test = (0..9).fold(busy[0], |_, _| builder.mix(&busy));
    builder.branch(test, 0.01, (3, &[]), (4, &[variable]));
    builder.block::<0>(0.3);
    let changed = builder.mix(&[variable]);
    builder.jump(4, &[changed]);
    let [next] = builder.block(100.0);
    let test = (0..9).fold(busy[0], |_, _| builder.mix(&busy));
    builder.branch(test, 0.99, (1, &[next]), (5, &[]));
    builder.block::<0>(1.0);
    builder.ret(next);
    let function = compiled(builder.finish());
    let hot = [1, 2, 4].map(|block| block_text(&function, block)).join("; ");
    assert!(hot.contains("load") && !hot.contains("store"), "{hot}");
}

#[test]
fn cold_paths_share_a_saved_register_that_none_would_pay_for_alone() {
    let saves = |paths: usize| {
        let (mut builder, [arg]) = Builder::new();
        builder.push_mixing(LEAVE, [input(arg)]);
        builder.end(Exit::Table, &Vec::from_iter((1..=paths).map(|to| (to, 0.01, &[][..]))));
        for _ in 0..paths {
            builder.block::<0>(0.01);
            let value = builder.mix(&[]);
            for _ in 0..3 {
                builder.push_mixing(CALL, []);
                builder.mix(&[value]);
            }
            builder.ret(value);
        }
        builder.function.frame.is_dynamic = true;
        block_text(&compiled(builder.finish()), 0).contains("store s1")
    };
    assert_eq!([saves(1), saves(8)], [false, true]);
}

#[test]
fn slots_are_reused_unless_a_call_returns_twice() {
    let slots = |returns_twice| {
        let (mut builder, [mut sum]) = Builder::new();
        builder.function.frame.returns_twice = returns_twice;
        for _ in 0..4 {
            let values = [(); 8].map(|()| builder.call(&[]));
            sum = values.into_iter().fold(sum, |sum, value| builder.mix(&[sum, value]));
        }
        builder.ret(sum);
        compiled(builder.finish()).frame.slots.len()
    };
    assert!(slots(false) <= 8 && slots(true) >= 16, "{} and {}", slots(false), slots(true));
}

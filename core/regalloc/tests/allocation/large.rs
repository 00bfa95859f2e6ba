//! Functions large enough to spend the allocator's budgets, which must still be right.

use dagsmith_machine::code::{Function, Value};
use dagsmith_regalloc::Allocator;

use crate::build::Builder;
use crate::interpret::interpret;
use crate::machine::{WORD, subtarget};

/// The checker is too slow for these, so they are only run.
fn runs_alike(before: &Function) {
    let (subtarget, mut after) = (subtarget(&[]), before.clone());
    Allocator::default().run(&subtarget, &mut after).unwrap();
    assert!(interpret(&subtarget, before, 50_000) == interpret(&subtarget, &after, 50_000));
}

fn diamonds(builder: &mut Builder, count: usize, mut value: Value) -> Value {
    for _ in 0..count {
        let here = builder.function.blocks.len();
        builder.branch(value, 0.5, (here + 1, &[]), (here + 2, &[value]));
        builder.block::<0>(0.5);
        let other = builder.mix(&[value]);
        builder.jump(here + 2, &[other]);
        [value] = builder.block(1.0);
    }
    value
}

#[test]
fn many_values_live_through_many_blocks() {
    let (mut builder, [arg]) = Builder::new();
    let values: Vec<Value> = (0..16_000).map(|_| builder.mix(&[arg])).collect();
    let sum = diamonds(&mut builder, 4_000, arg);
    let sum = values.into_iter().fold(sum, |sum, value| builder.mix(&[sum, value]));
    builder.ret(sum);
    runs_alike(&builder.finish());
}

#[test]
fn many_parameters_rotate_in_a_loop() {
    let (mut builder, [arg]) = Builder::new();
    let starts: Vec<Value> = (0..12_000).map(|_| builder.call(&[arg])).collect();
    builder.jump(1, &starts);
    let mut params: Vec<Value> = starts.iter().map(|_| builder.value(WORD)).collect();
    builder.start(10.0, &params);
    let sum = builder.mix(&[params[0], params[6_000]]);
    let sum = diamonds(&mut builder, 3_000, sum);
    params.rotate_left(1);
    builder.jump(1, &[&[sum], &params[1..]].concat());
    runs_alike(&builder.finish());
}

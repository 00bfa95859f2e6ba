//! Tests of allocation and frame lowering, on a made-up processor.

mod build;
mod faults;
mod frames;
mod interpret;
mod large;
mod machine;
mod quality;
mod random;

use dagsmith_machine::Subtarget;
use dagsmith_machine::code::{Block, Function};
use dagsmith_regalloc::{Allocator, check};

use crate::interpret::interpret;
use crate::machine::{S, subtarget};

/// Allocates a function and has the checker prove the result.
fn allocate(allocator: &mut Allocator, subtarget: &Subtarget, before: &Function) -> Function {
    let mut after = before.clone();
    if let Err(error) = allocator.allocate(subtarget, &mut after).and_then(|()| check(subtarget, before, &after)) {
        panic!("{error}\n{}\n{}", before.display(subtarget.machine), after.display(subtarget.machine));
    }
    after
}

/// Also lowers the frame, and sees that the function still does the same.
fn compile(allocator: &mut Allocator, subtarget: &Subtarget, before: &Function) -> Function {
    let mut after = allocate(allocator, subtarget, before);
    allocator.lower_frame(subtarget, &mut after).unwrap();
    let [expected, actual] = [before, &after].map(|function| interpret(subtarget, function, 200));
    assert!(expected == actual, "{}\n{}", before.display(subtarget.machine), after.display(subtarget.machine));
    after
}

fn compiled(function: Function) -> Function {
    compile(&mut Allocator::default(), &subtarget(&[]), &function)
}

/// A block's instructions on one line.
fn block_text(function: &Function, block: u32) -> String {
    let (insts, machine) = (function.insts_of(Block::from_u32(block)), subtarget(&[]).machine);
    insts.iter().map(|&inst| function.display_inst(machine, inst).to_string()).collect::<Vec<_>>().join("; ")
}

/// The seeds, each with a subtarget. `DAGSMITH_SEEDS` asks for a longer run.
fn seeds(count: u64) -> impl Iterator<Item = (u64, Subtarget)> {
    let count = std::env::var("DAGSMITH_SEEDS").map_or(count, |text| text.parse().unwrap());
    (0..count).map(|seed| (seed, subtarget(&S[3..][..usize::from(seed / 16 % 2 == 1)])))
}

#[test]
fn random_functions_do_the_same_after_allocation() {
    let mut allocator = Allocator::default();
    for (seed, subtarget) in seeds(500) {
        compile(&mut allocator, &subtarget, &random::function(seed, false));
    }
}

#[test]
fn random_functions_with_undefined_values_pass_the_checker() {
    let mut allocator = Allocator::default();
    for (seed, subtarget) in seeds(200) {
        allocate(&mut allocator, &subtarget, &random::function(!seed, true));
    }
}

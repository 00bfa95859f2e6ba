//! Replaces a jump to a small block with a copy of that block.

use dagsmith_machine::code::{Block, Exit, Function};
use dagsmith_machine::{Machine, Opcode};

use super::{Placed, ending, weight};

/// The most instructions of a block that ends in an indirect jump. Each copy of that jump is predicted on its own.
const LONGEST_DISPATCH: usize = 20;
/// The most instructions of a return or a test.
const LONGEST_TINY: usize = 6;
/// A jump is hot if it runs this often for each call.
const HOT: f32 = 0.2;

/// Appends `order` to `placed`, with the copies.
pub(super) fn run(machine: &Machine, function: &Function, order: &[Block], placed: &mut Vec<Placed>) {
    for (index, &block) in order.iter().enumerate() {
        placed.push(Placed { block, is_copy: false });
        let next = order.get(index + 1).copied();
        let Some(target) = ending(machine, function, block, next).jump else { continue };
        let edge = function.edges_of(block).iter().find(|edge| edge.to == target);
        let runs = edge.map_or(0.0, |edge| weight(function, block, edge));
        if target != block && is_worth_copying(machine, function, target, runs, next) {
            placed.push(Placed { block: target, is_copy: true });
        }
    }
}

/// Whether to copy `target` in front of `next`, in place of a jump that `runs` so often.
fn is_worth_copying(machine: &Machine, function: &Function, target: Block, runs: f32, next: Option<Block>) -> bool {
    let insts = function.insts_of(target);
    let is_hot_and_tiny = runs >= HOT && insts.len() <= LONGEST_TINY;
    let pays = match function.blocks[target].exit {
        Exit::Indirect => insts.len() <= LONGEST_DISPATCH,
        Exit::Return => is_hot_and_tiny,
        Exit::Branch => is_hot_and_tiny && ending(machine, function, target, next).jump.is_none(),
        Exit::Jump | Exit::Table | Exit::Unreachable => false,
    };
    // Inline assembly may define labels, and its size is unknown.
    pays && insts.iter().all(|inst| inst.opcode != Opcode::INLINE_ASM)
}

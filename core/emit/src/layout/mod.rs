//! Decides the order of a function's blocks, and so which jumps it needs.

mod duplicate;
mod island;
mod merge;
mod place;
mod rotate;
mod thread;

use dagsmith_machine::Machine;
use dagsmith_machine::code::{Block, Edge, Exit, Function, Inst, Loop};

use crate::Goal;

/// One entry of the layout.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Placed {
    pub block: Block,
    /// Whether it is a copy that stands in for a jump to the block. Control only falls into a copy.
    pub is_copy: bool,
}

/// How control leaves a block, given the block that follows it.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub(crate) struct Ending {
    /// Where the last instruction branches, and whether it must be inverted for that.
    pub branch: Option<(Block, bool)>,
    /// Where a jump after the last instruction leads.
    pub jump: Option<Block>,
}

/// The layout passes and their buffers.
#[derive(Default)]
pub(crate) struct Layout {
    threader: thread::Threader,
    merger: merge::Merger,
    placer: place::Placer,
    islands: island::Islands,
    placed: Vec<Placed>,
}

impl Layout {
    /// Simplifies the function's control flow, and orders its blocks.
    pub fn run(&mut self, machine: &Machine, function: &mut Function, goal: Goal) {
        self.threader.run(machine, function);
        if goal != Goal::CompileTime && self.merger.run(function, goal) {
            self.threader.run(machine, function);
        }
        let mut order = self.placer.run(function);
        if goal != Goal::CompileTime {
            order = self.islands.run(machine, function, order);
        }
        self.placed.clear();
        match goal {
            Goal::Speed => duplicate::run(machine, function, order, &mut self.placed),
            _ => self.placed.extend(order.iter().map(|&block| Placed { block, is_copy: false })),
        }
    }

    /// The reachable blocks in order, the entry first.
    pub fn placed(&self) -> &[Placed] {
        &self.placed
    }
}

/// How `block` ends when `next` follows it.
pub(crate) fn ending(machine: &Machine, function: &Function, block: Block, next: Option<Block>) -> Ending {
    let jump_unless_next = |to: Block| (Some(to) != next).then_some(to);
    match (function.blocks[block].exit, function.edges_of(block)) {
        (Exit::Jump, [edge]) => Ending { branch: None, jump: jump_unless_next(edge.to) },
        (Exit::Branch, [taken, other]) => {
            let wants_inverse =
                Some(other.to) != next && (Some(taken.to) == next || other.probability > taken.probability);
            let inverted = wants_inverse && has_inverse(machine, function.insts_of(block).last());
            let (first, second) = if inverted { (other, taken) } else { (taken, other) };
            Ending { branch: Some((first.to, inverted)), jump: jump_unless_next(second.to) }
        }
        _ => Ending::default(),
    }
}

fn has_inverse(machine: &Machine, branch: Option<&Inst>) -> bool {
    branch.is_some_and(|inst| !inst.opcode.is_generic() && machine.instruction(inst.opcode).inverse.is_some())
}

/// How often control goes along an edge of `from`, for each call of the function.
fn weight(function: &Function, from: Block, edge: &Edge) -> f32 {
    function.blocks[from].frequency * edge.probability
}

/// The loop whose header `block` is.
fn headed_by(function: &Function, block: Block) -> Option<Loop> {
    function.blocks[block].in_loop.expand().filter(|&own| function.loops[own].header == block)
}

//! Shrink-wrapping: the part of a function that runs with a frame.

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Block, Exit, Function, SlotKind};
use smallvec::SmallVec;

use crate::refill;

/// Each block that the region leads to costs an epilogue.
const MAX_EXITS: usize = 1;

/// The blocks that one block dominates. It runs at most once, and begins with the prologue.
#[derive(Default)]
pub struct Region {
    start: usize,
    /// The blocks outside that are reached from inside, and so through an epilogue.
    pub exits: SmallVec<[Block; 4]>,
    /// For each block, whether it can be reached without a frame. Empty if the region is the whole function.
    outside: Vec<bool>,
    marks: Vec<bool>,
    stack: Vec<Block>,
}

impl Region {
    /// Finds a small region around the blocks that `need` a frame.
    pub fn compute(&mut self, function: &Function, need: &[bool]) {
        self.start = if function.frame.is_dynamic { 0 } else { self.common_dominator(function, need) };
        // Each try takes linear time.
        for _ in 0..4 {
            while let Some(around) = function.blocks[self.start()].in_loop.expand() {
                self.start = function.blocks[function.loops[around].header].dominator.index();
            }
            if self.start == 0 {
                break;
            }
            if self.explore(function) {
                return;
            }
            self.start = function.blocks[self.start()].dominator.index();
        }
        self.start = 0;
        self.outside.clear();
        self.exits.clear();
    }

    pub fn start(&self) -> Block {
        Block::new(self.start)
    }

    pub fn contains(&self, block: Block) -> bool {
        self.outside.get(block.index()) != Some(&true)
    }

    /// Relies on every block's number being above its dominator's.
    fn common_dominator(&mut self, function: &Function, need: &[bool]) -> usize {
        if need[0] {
            return 0;
        }
        need.clone_into(&mut self.marks);
        let mut marked = need.iter().filter(|&&needs| needs).count();
        for (block, data) in function.blocks.iter().rev() {
            if self.marks[block.index()] {
                if marked == 1 {
                    return block.index();
                }
                marked -= usize::from(std::mem::replace(&mut self.marks[data.dominator.index()], true));
            }
        }
        0
    }

    /// Finds the region's blocks and exits, and tells whether it is sound and worth having.
    fn explore(&mut self, function: &Function) -> bool {
        let start = self.start();
        let is_cyclic = reach(function, start, start, &mut self.marks, &mut self.stack);
        reach(function, Block::new(0), start, &mut self.outside, &mut self.stack);
        self.outside[self.start] = false;
        self.exits.clear();
        let mut returns_outside = false;
        for (block, data) in function.blocks.iter() {
            if self.outside[block.index()] {
                returns_outside |= data.exit == Exit::Return;
                continue;
            }
            for edge in function.edges_of(block) {
                if self.outside[edge.to.index()] && !self.exits.contains(&edge.to) && self.exits.len() <= MAX_EXITS {
                    self.exits.push(edge.to);
                }
            }
        }
        // Code after an epilogue might reach a local through a pointer.
        let has_locals = function.frame.slots.values().any(|kind| matches!(kind, SlotKind::Local { .. }));
        let may_exit = |&exit: &Block| !has_locals || only_returns(function, exit);
        !is_cyclic && returns_outside && self.exits.len() <= MAX_EXITS && self.exits.iter().all(may_exit)
    }
}

/// Whether a block's one instruction leaves the function.
pub fn only_returns(function: &Function, block: Block) -> bool {
    function.blocks[block].exit == Exit::Return && function.blocks[block].insts.len() == 1
}

/// Marks the blocks that `from` leads to without passing `barrier`, and tells whether it leads to that.
fn reach(function: &Function, from: Block, barrier: Block, marks: &mut Vec<bool>, stack: &mut Vec<Block>) -> bool {
    refill(marks, function.blocks.len(), false);
    marks[from.index()] = true;
    stack.push(from);
    let mut meets_barrier = false;
    while let Some(block) = stack.pop() {
        for edge in function.edges_of(block) {
            meets_barrier |= edge.to == barrier;
            if edge.to != barrier && !std::mem::replace(&mut marks[edge.to.index()], true) {
                stack.push(edge.to);
            }
        }
    }
    meets_barrier
}

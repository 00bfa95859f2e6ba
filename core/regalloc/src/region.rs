//! Shrink-wrapping: the part of a function that runs with a frame.

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Block, Exit, Function};
use smallvec::SmallVec;

use crate::flow::{Flow, Segment};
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
    /// The gaps of the blocks outside, in order.
    frameless: Vec<Segment>,
    marks: Vec<bool>,
    stack: Vec<Block>,
}

impl Region {
    /// Finds a small region around the blocks that `need` a frame, which pointers may lead into if it `is_exposed`.
    pub fn compute(&mut self, function: &Function, need: &[bool], is_exposed: bool) {
        self.start = if function.frame.is_dynamic { 0 } else { self.common_dominator(function, need) };
        // Each try takes linear time.
        for _ in 0..4 {
            while let Some(around) = function.blocks[self.start()].in_loop.expand() {
                self.start = function.blocks[function.loops[around].header].dominator.index();
            }
            if self.start == 0 {
                break;
            }
            if self.explore(function, is_exposed) {
                return;
            }
            self.start = function.blocks[self.start()].dominator.index();
        }
        self.start = 0;
        self.outside.clear();
        self.exits.clear();
    }

    /// Prepares for [`Region::frameless_parts`].
    pub fn measure(&mut self, flow: &Flow) {
        self.frameless.clear();
        for node in flow.nodes.iter().take(self.outside.len()).filter(|node| self.outside[node.block.index()]) {
            match self.frameless.last_mut() {
                Some(run) if run.last + 1 == node.gaps.first => run.last = node.gaps.last,
                _ => self.frameless.push(node.gaps),
            }
        }
    }

    /// The parts of a live range that lie outside the region.
    pub fn frameless_parts(&self, range: &[Segment]) -> impl Iterator<Item = Segment> {
        range.iter().filter(|_| !self.frameless.is_empty()).flat_map(|segment| {
            let runs = &self.frameless[self.frameless.partition_point(|run| run.last < segment.first)..];
            let runs = runs.iter().take_while(|run| run.first <= segment.last);
            runs.map(|run| Segment { first: run.first.max(segment.first), last: run.last.min(segment.last) })
        })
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
    fn explore(&mut self, function: &Function, is_exposed: bool) -> bool {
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
        let may_exit = |&exit: &Block| {
            if is_exposed { only_returns(function, exit) } else { function.blocks[exit].exit == Exit::Return }
        };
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

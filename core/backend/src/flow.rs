//! The control flow of a DAG: dominators, loops and frequencies, and where they let a node go.

use dagsmith_ir::cfg::{Cfg, Frequencies};
use dagsmith_machine::code::Block;

use crate::dag::Dag;

/// The most loops that a node is hoisted out of, which keeps the cost linear in a deep nest.
const HOIST_DEPTH: usize = 6;
/// A preheader must run this much less often than a block for hoisting to pay for the register that it ties up.
const HOIST_GAIN: f32 = 1.5;
/// The most steps up the dominator tree in search of a common block.
const CLIMB_STEPS: usize = 24;

#[derive(Default)]
pub(crate) struct Flow {
    pub cfg: Cfg,
    frequencies: Frequencies,
    probabilities: Vec<f32>,
}

impl Flow {
    pub fn compute(&mut self, dag: &Dag) {
        let edges = || dag.blocks.keys().map(|block| dag.edges_of(block));
        self.cfg.compute(edges().map(|edges| edges.iter().map(|edge| edge.to.as_u32())));
        self.probabilities.clear();
        self.probabilities.extend(edges().flatten().map(|edge| edge.probability));
        self.frequencies.compute(&self.cfg, &self.probabilities);
    }

    #[inline]
    pub fn frequency(&self, block: Block) -> f32 {
        self.frequencies.of(block.as_u32())
    }

    #[inline]
    pub fn dominates(&self, dominator: Block, block: Block) -> bool {
        self.cfg.dominators.dominates(dominator.as_u32(), block.as_u32())
    }

    #[inline]
    pub fn in_loop(&self, block: Block) -> bool {
        self.cfg.loops.innermost(block.as_u32()).is_some()
    }

    #[inline]
    pub fn in_same_loop(&self, a: Block, b: Block) -> bool {
        self.cfg.loops.innermost(a.as_u32()) == self.cfg.loops.innermost(b.as_u32())
    }

    /// Whether every loop around `outer` is also around `inner`.
    #[inline]
    pub fn is_within_loops_of(&self, outer: Block, inner: Block) -> bool {
        let loops = &self.cfg.loops;
        loops.innermost(outer.as_u32()).is_none_or(|around| loops.contains(around, inner.as_u32()))
    }

    /// The deepest block that dominates both, unless it is far above `a`.
    pub fn common_dominator(&self, a: Block, b: Block) -> Option<Block> {
        let above = |block: &Block| self.cfg.dominators.idom(block.as_u32()).map(Block::from_u32);
        std::iter::successors(Some(a), above).take(CLIMB_STEPS).find(|&block| self.dominates(block, b))
    }

    /// The best block for a value that `block` needs, given the blocks that define its operands.
    #[inline]
    pub fn hoist(&self, block: Block, operands: impl Iterator<Item = Block> + Clone) -> Block {
        let (loops, mut best) = (&self.cfg.loops, block);
        for around in std::iter::successors(loops.innermost(block.as_u32()), |&id| loops.parent(id)).take(HOIST_DEPTH) {
            let Some(before) = self.cfg.dominators.idom(loops.header(around)).map(Block::from_u32) else { break };
            if !operands.clone().all(|operand| self.dominates(operand, before)) {
                break;
            }
            if self.frequency(before) * HOIST_GAIN < self.frequency(best) {
                best = before;
            }
        }
        best
    }
}

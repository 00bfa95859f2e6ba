//! Gives an unlikely branch whose target is out of reach a jump nearby to branch to.
//!
//! Relaxation would invert such a branch, and so make the likely way a taken one. Branches to one target also share
//! their jump. Sizes are only estimated here, and relaxation mends whatever is still too far.

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Block, BlockData, Edge, Exit, Function, Span};
use dagsmith_machine::{Machine, OperandKind};

use super::ending;

/// Distances are counted in instructions, which are taken to be this much of a branch's size on average.
const AVERAGE_SIZE: f32 = 0.75;

#[derive(Default)]
pub(super) struct Islands {
    /// For each block, the number of instructions before it.
    starts: Vec<u32>,
    /// The ends of the blocks that nothing falls out of, in order.
    gaps: Vec<(u32, Block)>,
    /// For each target, its latest island and where that is.
    latest: Vec<Option<(u32, Block)>>,
    /// Each island in order, with the block that it follows.
    made: Vec<(Block, Block)>,
    order: Vec<Block>,
}

impl Islands {
    /// Gives `order` with the islands in it.
    pub fn run<'a>(&'a mut self, machine: &Machine, function: &mut Function, order: &'a [Block]) -> &'a [Block] {
        let size: usize = order.iter().map(|&block| function.blocks[block].insts.len() + 1).sum();
        let reach = order.iter().find_map(|&block| reach(machine, function, block));
        let Some(reach) = reach.filter(|&reach| size > reach as usize) else { return order };
        self.measure(machine, function, order);
        for (index, &block) in order.iter().enumerate() {
            if let Some((target, _)) = ending(machine, function, block, order.get(index + 1).copied()).branch {
                self.bridge(function, block, target, reach);
            }
        }
        self.order.clear();
        let mut made = self.made.drain(..).peekable();
        for &block in order {
            self.order.push(block);
            self.order.extend(std::iter::from_fn(|| made.next_if(|island| island.0 == block)).map(|island| island.1));
        }
        &self.order
    }

    fn measure(&mut self, machine: &Machine, function: &Function, order: &[Block]) {
        self.starts.resize(function.blocks.len(), 0);
        self.latest.clear();
        self.latest.resize(function.blocks.len(), None);
        self.gaps.clear();
        let mut end = 0;
        for (index, &block) in order.iter().enumerate() {
            let has_jump = ending(machine, function, block, order.get(index + 1).copied()).jump.is_some();
            self.starts[block.index()] = end;
            end += function.blocks[block].insts.len() as u32 + u32::from(has_jump);
            if has_jump || !matches!(function.blocks[block].exit, Exit::Jump | Exit::Branch) {
                self.gaps.push((end, block));
            }
        }
    }

    /// Has `block` branch to an island instead of `target`, if that is better.
    fn bridge(&mut self, function: &mut Function, block: Block, target: Block, reach: u32) {
        let data = function.blocks[block];
        let here = self.starts[block.index()] + data.insts.len() as u32;
        let edge = data.edges.range().find(|&edge| function.edges[edge].to == target);
        let Some(edge) = edge.filter(|&edge| function.edges[edge].probability <= 0.5) else { return };
        if here.abs_diff(self.starts[target.index()]) <= reach {
            return;
        }
        let is_close = |place: &(u32, Block)| here.abs_diff(place.0) < reach - reach / 4;
        if !self.latest[target.index()].as_ref().is_some_and(is_close) {
            let gap = self.gaps.get(self.gaps.partition_point(|gap| gap.0 < here));
            let Some(&(place, before)) = gap.filter(|gap| is_close(gap)) else { return };
            let onward = Edge { to: target, args: Span::default(), probability: 1.0 };
            let (insts, edges) = (Span::default(), Span::append(&mut function.edges, [onward]));
            let island = function.blocks.push(BlockData { insts, edges, exit: Exit::Jump, frequency: 0.0, ..data });
            self.made.push((before, island));
            self.latest[target.index()] = Some((place, island));
        }
        function.edges[edge].to = self.latest[target.index()].map_or(target, |latest| latest.1);
    }
}

/// How many instructions the branch that ends a block can pass.
fn reach(machine: &Machine, function: &Function, block: Block) -> Option<u32> {
    let last = function.insts_of(block).last().filter(|inst| !inst.opcode.is_generic())?;
    let branch = Some(machine.instruction(last.opcode)).filter(|branch| branch.inverse.is_some())?;
    branch.operands.iter().find_map(|operand| match operand.kind {
        OperandKind::Immediate(kind) if machine.immediate(kind).pc_relative => {
            Some((machine.immediate(kind).max as f32 / (AVERAGE_SIZE * f32::from(branch.size))) as u32)
        }
        _ => None,
    })
}

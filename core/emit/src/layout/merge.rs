//! Shares the instructions with which several blocks end, when they go on in the same way.
//!
//! Blocks are sorted by their last instruction, each run of equals by the one before, and so on. Where a run splits,
//! what its members have in common may become a block of its own, to which they jump.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Block, BlockData, Edge, Exit, Function, Inst, Operand, Span};
use rustc_hash::FxHasher;

use super::weight;
use crate::Goal;

/// A block may gain a jump if it runs at most this often for each call.
const RARE: f32 = 0.2;

#[derive(Default)]
pub(super) struct Merger {
    /// The candidates, each with the hash that it was last sorted by.
    members: Vec<(u32, Block)>,
    /// Runs of members still to be split, with the number of last instructions that they are known to share.
    runs: Vec<(Range<usize>, usize)>,
    /// For each block, the weight of the heaviest edge into it.
    heaviest_in: Vec<f32>,
    sharers: Vec<Block>,
}

impl Merger {
    /// Says whether anything changed.
    pub fn run(&mut self, function: &mut Function, goal: Goal) -> bool {
        let blocks_before = function.blocks.len();
        self.gather(function);
        self.runs.push((0..self.members.len(), 0));
        while let Some((run, shared)) = self.runs.pop() {
            self.split(function, goal, run, shared);
        }
        function.blocks.len() > blocks_before
    }

    fn gather(&mut self, function: &Function) {
        self.heaviest_in.clear();
        self.heaviest_in.resize(function.blocks.len(), 0.0);
        self.members.clear();
        for (block, data) in function.blocks.iter().filter(|(_, data)| !data.insts.is_empty()) {
            for edge in function.edges_of(block) {
                let heaviest = &mut self.heaviest_in[edge.to.index()];
                *heaviest = heaviest.max(weight(function, block, edge));
            }
            if !matches!(data.exit, Exit::Table | Exit::Indirect) {
                self.members.push((0, block));
            }
        }
    }

    /// Splits a run by the instruction before the `shared` ones.
    fn split(&mut self, function: &mut Function, goal: Goal, run: Range<usize>, shared: usize) {
        for (hash, block) in &mut self.members[run.clone()] {
            *hash = fingerprint(function, *block, shared);
        }
        self.members[run.clone()].sort_unstable();
        let mut start = run.start;
        while start < run.end {
            let first = self.members[start];
            let agrees = |other: &&(u32, Block)| other.0 == first.0 && agree(function, first.1, other.1, shared);
            let end = start + 1 + self.members[start + 1..run.end].iter().take_while(agrees).count();
            if end - start > 1 {
                self.extend(function, goal, start..end, shared + 1);
            }
            start = end;
        }
    }

    /// Finds all that a run has in common, and shares it among those members for which that pays.
    fn extend(&mut self, function: &mut Function, goal: Goal, run: Range<usize>, mut shared: usize) {
        let members = &mut self.members[run.clone()];
        while members[1..].iter().all(|other| agree(function, members[0].1, other.1, shared)) {
            shared += 1;
        }
        let frequency = |block: Block| function.blocks[block].frequency;
        let hottest = members.iter().map(|member| member.1).max_by(|&a, &b| frequency(a).total_cmp(&frequency(b)));
        let Some(hottest) = hottest else { return };
        let data = function.blocks[hottest];
        // If the tail falls into its successor, a jump to the tail only replaces the jump after it.
        let is_free = data.exit == Exit::Jump
            && self
                .heaviest_in
                .get(function.edges_of(hottest)[0].to.index())
                .is_none_or(|&most| data.frequency >= most);
        // A dispatch will be copied to each block that jumps to it, so no jump is there to be replaced.
        let is_dispatch = |edge: &Edge| function.blocks[edge.to].exit == Exit::Indirect;
        if goal == Goal::Speed && data.exit == Exit::Jump && function.edges_of(hottest).iter().all(is_dispatch) {
            return;
        }
        let is_long = shared >= if data.exit == Exit::Jump { 1 } else { 3 };
        let pays = |block: Block| {
            let member = &function.blocks[block];
            let is_rare = member.frequency <= RARE || goal == Goal::Size;
            block == hottest || is_free || member.insts.len() == shared || (is_long && is_rare)
        };
        self.sharers.clear();
        self.sharers.extend(members.iter().map(|member| member.1).filter(|&block| pays(block)));
        if self.sharers.len() < 2 {
            return self.runs.push((run, shared));
        }
        let count = self.sharers.len();
        let tail = share_tail(function, &self.sharers, shared);
        members.sort_unstable_by_key(|member| function.edges_of(member.1).first().is_none_or(|edge| edge.to != tail));
        self.runs.push((run.start..run.start + count, 0));
        self.runs.push((run.start + count..run.end, shared));
    }
}

/// Moves the last `length` instructions of `sharers` to a new block.
fn share_tail(function: &mut Function, sharers: &[Block], length: usize) -> Block {
    let model = function.blocks[sharers[0]];
    let insts = Span { start: model.insts.end - length as u32, end: model.insts.end };
    let frequency = sharers.iter().map(|&block| function.blocks[block].frequency).sum();
    let tail = function.blocks.push(BlockData { insts, frequency, ..model });
    for &block in sharers {
        let edges = Span::append(&mut function.edges, [Edge { to: tail, args: Span::default(), probability: 1.0 }]);
        let data = &mut function.blocks[block];
        data.insts.end -= length as u32;
        (data.exit, data.edges) = (Exit::Jump, edges);
    }
    tail
}

/// The instruction before a block's last `skipped` ones, if it may be shared.
fn before(function: &Function, block: Block, skipped: usize) -> Option<Inst> {
    function.insts_of(block).iter().rev().nth(skipped).copied().filter(|inst| !inst.opcode.is_generic())
}

/// Whether two blocks that share their last `shared` instructions share one more.
fn agree(function: &Function, a: Block, b: Block, shared: usize) -> bool {
    let way_out = |block: Block| (function.blocks[block].exit, function.blocks[block].in_loop);
    let successors = |block| function.edges_of(block).iter().map(|edge| edge.to);
    let (Some(x), Some(y)) = (before(function, a, shared), before(function, b, shared)) else { return false };
    x.opcode == y.opcode
        && function.operands_of(x) == function.operands_of(y)
        && (shared > 0 || (way_out(a) == way_out(b) && successors(a).eq(successors(b))))
}

/// A hash that is equal for blocks that [`agree`].
fn fingerprint(function: &Function, block: Block, shared: usize) -> u32 {
    let mut hasher = FxHasher::default();
    let Some(inst) = before(function, block, shared) else { return 0 };
    inst.opcode.hash(&mut hasher);
    for operand in function.operands_of(inst) {
        hasher.write_u64(match *operand {
            Operand::Reg(reg) => reg.0.into(),
            Operand::Imm(value) => value as u64,
            Operand::Symbol(symbol, offset, _) => u64::from(symbol.as_u32()) << 32 | u64::from(offset as u32),
            _ => 0,
        });
    }
    function.blocks[block].in_loop.hash(&mut hasher);
    function.edges_of(block).iter().for_each(|edge| edge.to.hash(&mut hasher));
    hasher.finish() as u32
}

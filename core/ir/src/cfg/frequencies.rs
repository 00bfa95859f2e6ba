//! How often each block runs, from the probabilities of edges.

use super::{Cfg, NONE, reset};

/// The most iterations that a loop is taken to make each time it is entered.
const MAX_TRIPS: f64 = 4096.0;
/// Frequencies stay between this and its reciprocal, so that sums and products of a few fit an `f32`.
const MAX_FREQUENCY: f64 = 1e18;

/// A block runs `times` for each run of the block `per`, the header of a loop around it.
#[derive(Clone, Copy)]
struct Share {
    times: f64,
    per: u32,
}

/// The expected runs of each block for one entry into the graph.
///
/// Exact for a reducible graph. An edge that closes an irreducible cycle is taken to carry nothing.
#[derive(Clone, Default)]
pub struct Frequencies {
    frequencies: Vec<f32>,
    shares: Vec<Share>,
    trips: Vec<f64>,
    /// For each loop, and last for the whole graph, a list in reverse postorder of the blocks directly in it and
    /// the headers of its children.
    first_member: Vec<u32>,
    next_member: Vec<u32>,
    path: Vec<u32>,
}

impl Frequencies {
    /// Solves the loops from the inside out. `probabilities` has one entry for each edge, by its number in the
    /// graph; those out of a block add up to one.
    pub fn compute(&mut self, cfg: &Cfg, probabilities: &[f32]) {
        let (blocks, loops) = (cfg.graph.block_count(), &cfg.loops);
        reset(&mut self.shares, blocks, Share { times: 1.0, per: NONE });
        reset(&mut self.trips, loops.count(), 1.0);
        reset(&mut self.frequencies, blocks, 0.0);
        self.list_members(cfg);
        for id in loops.iter().rev() {
            let (index, header) = (id.as_u32() as usize, loops.header(id));
            self.spread(cfg, probabilities, index, header);
            let repeats = self.inflow(cfg, probabilities, header, |from| loops.contains(id, from));
            self.trips[index] = 1.0 / (1.0 - repeats).max(1.0 / MAX_TRIPS);
        }
        if blocks == 0 {
            return;
        }
        self.spread(cfg, probabilities, loops.count(), 0);
        let entry = loops.innermost(0).map_or(1.0, |id| self.trips[id.as_u32() as usize]);
        for &block in cfg.order.blocks() {
            self.frequencies[block as usize] = bounded(entry * self.relative(block)) as f32;
        }
    }

    /// The frequency of a block: positive if it is reachable, and otherwise zero.
    #[inline]
    pub fn of(&self, block: u32) -> f32 {
        self.frequencies[block as usize]
    }

    /// The frequency of every block.
    #[inline]
    pub fn as_slice(&self) -> &[f32] {
        &self.frequencies
    }

    fn list_members(&mut self, cfg: &Cfg) {
        let loops = &cfg.loops;
        reset(&mut self.first_member, loops.count() + 1, NONE);
        reset(&mut self.next_member, cfg.graph.block_count(), NONE);
        for &block in cfg.order.blocks().iter().skip(1).rev() {
            let around = loops.innermost(block);
            let owner = if loops.is_header(block) { around.and_then(|id| loops.parent(id)) } else { around };
            let first = &mut self.first_member[owner.map_or(loops.count(), |id| id.as_u32() as usize)];
            self.next_member[block as usize] = std::mem::replace(first, block);
        }
    }

    /// Finds how often each member of a list runs for one run of `header`.
    fn spread(&mut self, cfg: &Cfg, probabilities: &[f32], list: usize, header: u32) {
        let mut block = self.first_member[list];
        while block != NONE {
            let position = cfg.order.position(block);
            let mut times = self.inflow(cfg, probabilities, block, |from| cfg.order.position(from) < position);
            if let Some(id) = cfg.loops.innermost(block).filter(|&id| cfg.loops.header(id) == block) {
                times *= self.trips[id.as_u32() as usize];
            }
            self.shares[block as usize] = Share { times: bounded(times), per: header };
            block = self.next_member[block as usize];
        }
    }

    #[inline]
    fn inflow(&mut self, cfg: &Cfg, probabilities: &[f32], block: u32, counts: impl Fn(u32) -> bool) -> f64 {
        let edges = cfg.predecessors.of(block).iter().zip(cfg.predecessors.edges(block));
        let counted = edges.filter(|&(&from, _)| counts(from));
        counted.map(|(&from, &edge)| self.relative(from) * f64::from(probabilities[edge as usize])).sum()
    }

    /// The runs of a block for one run of the outermost header that it is tied to so far. Shortening the chain on
    /// the way keeps an exit from a deep nest from costing the whole depth each time.
    #[inline]
    fn relative(&mut self, block: u32) -> f64 {
        let is_root = |shares: &[Share], block: u32| block == NONE || shares[block as usize].per == NONE;
        let mut top = block;
        while !is_root(&self.shares, self.shares[top as usize].per) {
            self.path.push(top);
            top = self.shares[top as usize].per;
        }
        let mut share = self.shares[top as usize];
        while let Some(below) = self.path.pop() {
            share.times = bounded(share.times * self.shares[below as usize].times);
            self.shares[below as usize] = share;
        }
        share.times
    }
}

#[inline]
fn bounded(times: f64) -> f64 {
    times.clamp(1.0 / MAX_FREQUENCY, MAX_FREQUENCY)
}

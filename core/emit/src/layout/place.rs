//! Orders the blocks: chains along the hottest edges, each loop in one piece, and cold blocks last.
//!
//! A chain grows by its end's likeliest successor, provided that all other ways into it are placed or rare. So the
//! order stays close to a topological one, and branches stay short.

use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::PackedOption;
use dagsmith_machine::code::{Block, Edge, Exit, Function, Loop};

use super::{headed_by, rotate, weight};

/// A branch that is less likely than this leads to cold code.
const COLD: f32 = 0.01;
/// An edge that brings this share of a block's runs is followed even if other ways into the block are not placed.
const DOMINANT: f32 = 0.8;

/// The region of the warm blocks outside all loops. Each loop is a region too.
const OUTERMOST: usize = 0;
/// The region of the blocks that are colder than the loop or function around them.
const COLD_CODE: usize = 1;
const FIRST_LOOP: usize = 2;

#[derive(Clone, Copy, Default)]
struct Node {
    is_reached: bool,
    is_warm: bool,
    is_placed: bool,
    /// The position in reverse postorder.
    rank: u32,
    /// The forward edges into it that come from blocks still to be placed.
    waiting: u32,
    /// The region that places it. A loop's header belongs to the region around the loop.
    region: u32,
    next_in_region: PackedOption<Block>,
}

#[derive(Clone, Copy, Default)]
struct Region {
    /// The list of its blocks in reverse postorder, less some that are placed.
    first: PackedOption<Block>,
    last: PackedOption<Block>,
}

#[derive(Default)]
pub(super) struct Placer {
    nodes: Vec<Node>,
    regions: Vec<Region>,
    postorder: Vec<Block>,
    /// The depth-first walk's blocks, each with the number of edges that it has left.
    walk: Vec<(Block, u32)>,
    /// The regions being placed, the innermost last, each with its start in the order.
    open: Vec<(usize, usize)>,
    order: Vec<Block>,
}

impl Placer {
    pub fn run(&mut self, function: &Function) -> &[Block] {
        self.nodes.clear();
        self.nodes.resize(function.blocks.len(), Node::default());
        self.regions.clear();
        self.regions.resize(FIRST_LOOP + function.loops.len(), Region::default());
        self.order.clear();
        self.postorder.clear();
        function.address_labels.iter().for_each(|&(_, block)| self.nodes[block.index()].is_warm = true);
        if let Some(entry) = function.blocks.keys().next() {
            self.nodes[entry.index()].is_warm = true;
            self.visit(function, entry);
        }
        // A block whose address is taken stays, even if nothing jumps to it. Such blocks come after the others.
        let from_entry = self.postorder.len();
        function.address_labels.iter().for_each(|&(_, block)| self.visit(function, block));
        self.postorder.rotate_left(from_entry);
        self.classify(function);
        self.place_region(function, OUTERMOST);
        self.place_region(function, COLD_CODE);
        &self.order
    }

    /// Extends the postorder. The likelier side of a branch is walked last, which ranks it first.
    fn visit(&mut self, function: &Function, root: Block) {
        self.enter(function, root);
        while let Some((block, left)) = self.walk.last_mut() {
            if *left == 0 {
                self.postorder.push(*block);
                self.walk.pop();
                continue;
            }
            *left -= 1;
            let edges = function.edges_of(*block);
            let swapped = matches!(edges, [taken, other] if other.probability > taken.probability);
            let successor = edges[*left as usize ^ usize::from(swapped)].to;
            self.enter(function, successor);
        }
    }

    fn enter(&mut self, function: &Function, block: Block) {
        if !std::mem::replace(&mut self.nodes[block.index()].is_reached, true) {
            self.walk.push((block, function.blocks[block].edges.len() as u32));
        }
    }

    /// Finds each block's rank, temperature, region and number of forward edges.
    fn classify(&mut self, function: &Function) {
        for (rank, block) in self.postorder.iter().rev().enumerate() {
            self.nodes[block.index()].rank = rank as u32;
        }
        for index in (0..self.postorder.len()).rev() {
            let block = self.postorder[index];
            let from = self.nodes[block.index()];
            self.enlist(block, self.region_of(function, block));
            for edge in function.edges_of(block) {
                let to = &mut self.nodes[edge.to.index()];
                if to.rank > from.rank {
                    to.is_warm |= from.is_warm && !is_cold(function, block, edge);
                    to.waiting += u32::from(from.is_warm);
                }
            }
        }
    }

    fn region_of(&self, function: &Function, block: Block) -> usize {
        let node = self.nodes[block.index()];
        let around =
            headed_by(function, block).map_or(function.blocks[block].in_loop, |own| function.loops[own].parent);
        let header = |around| self.nodes[function.loops[around].header.index()];
        // Only a header that comes earlier is sure to open its loop's region.
        let is_opened = |&around: &Loop| {
            header(around).is_reached
                && header(around).rank < node.rank
                && headed_by(function, function.loops[around].header) == Some(around)
        };
        match around.expand().filter(is_opened) {
            Some(around) if node.is_warm || !header(around).is_warm => FIRST_LOOP + around.index(),
            None if node.is_warm => OUTERMOST,
            _ => COLD_CODE,
        }
    }

    fn enlist(&mut self, block: Block, region: usize) {
        self.nodes[block.index()].region = region as u32;
        let list = &mut self.regions[region];
        match std::mem::replace(&mut list.last, block.into()).expand() {
            Some(last) => self.nodes[last.index()].next_in_region = block.into(),
            None => list.first = block.into(),
        }
    }

    fn place_region(&mut self, function: &Function, outer: usize) {
        self.open.push((outer, self.order.len()));
        while let Some(&(region, start)) = self.open.last() {
            let follower = self.order.last().and_then(|&last| self.best_successor(function, last, region));
            match follower.or_else(|| self.first_unplaced(region)) {
                Some(block) => self.place(function, block),
                None => {
                    self.open.pop();
                    if region >= FIRST_LOOP {
                        let is_placed = |block: Block| self.nodes[block.index()].is_placed;
                        rotate::run(function, &mut self.order[start..], is_placed);
                    }
                }
            }
        }
    }

    fn place(&mut self, function: &Function, block: Block) {
        if let Some(own) = headed_by(function, block) {
            self.open.push((FIRST_LOOP + own.index(), self.order.len()));
        }
        self.order.push(block);
        self.nodes[block.index()].is_placed = true;
        let from = self.nodes[block.index()];
        for edge in function.edges_of(block) {
            let to = &mut self.nodes[edge.to.index()];
            to.waiting -= u32::from(to.rank > from.rank && from.is_warm);
        }
    }

    fn best_successor(&self, function: &Function, block: Block, region: usize) -> Option<Block> {
        if !matches!(function.blocks[block].exit, Exit::Jump | Exit::Branch) {
            return None;
        }
        let may_follow = |edge: &&Edge| {
            let to = self.nodes[edge.to.index()];
            let is_dominant = || weight(function, block, edge) >= DOMINANT * function.blocks[edge.to].frequency;
            !to.is_placed && to.region as usize == region && (to.waiting == 0 || is_dominant())
        };
        let edges = function.edges_of(block).iter().rev().filter(may_follow);
        edges.max_by(|a, b| a.probability.total_cmp(&b.probability)).map(|edge| edge.to)
    }

    fn first_unplaced(&mut self, region: usize) -> Option<Block> {
        loop {
            let block = self.regions[region].first.expand()?;
            let node = self.nodes[block.index()];
            self.regions[region].first = node.next_in_region;
            if !node.is_placed {
                return Some(block);
            }
        }
    }
}

/// Whether an edge is rarely taken. The way out of a long loop is unlikely, but not rare.
fn is_cold(function: &Function, from: Block, edge: &Edge) -> bool {
    let (source, target) = (&function.blocks[from], &function.blocks[edge.to]);
    source.exit == Exit::Branch
        && edge.probability < COLD
        && (source.in_loop == target.in_loop || weight(function, from, edge) < COLD)
}

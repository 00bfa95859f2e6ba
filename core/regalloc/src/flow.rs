//! The blocks in one line, with each loop in one piece, and the numbering of the gaps between instructions.

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Block, Function, Loop, Span};

use crate::{cost, refill};

/// A place between instructions. An instruction reads in the gap of its own number and writes in the next.
/// A block has one more gap than instructions: its edges read their arguments there.
pub type Gap = u32;

/// The gaps from `first` to `last`, both included.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct Segment {
    pub first: Gap,
    pub last: Gap,
}

impl Segment {
    pub fn at(gap: Gap) -> Segment {
        Segment { first: gap, last: gap }
    }

    pub fn len(self) -> u32 {
        self.last - self.first + 1
    }
}

/// A block in its place in the line.
#[derive(Clone, Copy)]
pub struct Node {
    pub block: Block,
    pub gaps: Segment,
    /// The price of an instruction here.
    pub weight: f32,
    /// If it is the header of a natural loop, the last gap of that loop.
    pub loop_end: Option<Gap>,
    arrivals: Span,
}

/// An edge, seen from its end.
#[derive(Clone, Copy, Default)]
pub struct Arrival {
    /// The place of the block that it leaves.
    pub from: u32,
    /// Its index in [`Function::edges`].
    pub edge: u32,
    /// The price of an instruction on it.
    pub weight: f32,
}

/// The line. A block comes after its dominator and, unless it is the entry, after some predecessor.
#[derive(Default)]
pub struct Flow {
    pub nodes: Vec<Node>,
    pub gap_count: u32,
    places: Vec<u32>,
    arrivals: Vec<Arrival>,
    loop_sizes: Vec<u32>,
    /// For each loop, the place for its next block.
    loop_cursors: Vec<u32>,
}

impl Flow {
    pub fn compute(&mut self, function: &Function) {
        self.place_blocks(function);
        self.number_gaps(function);
        self.collect_arrivals(function);
    }

    pub fn place(&self, block: Block) -> usize {
        self.places[block.index()] as usize
    }

    /// The edges into a block, in the order of the blocks that they leave.
    pub fn arrivals(&self, place: usize) -> &[Arrival] {
        &self.arrivals[self.nodes[place].arrivals.range()]
    }

    /// Keeps reverse postorder, except that a loop's header draws the whole loop to itself.
    fn place_blocks(&mut self, function: &Function) {
        let outside = function.loops.len();
        let index = |in_loop: Option<Loop>| in_loop.map_or(outside, Loop::index);
        refill(&mut self.loop_sizes, outside + 1, 0);
        refill(&mut self.loop_cursors, outside + 1, 0);
        for data in function.blocks.values() {
            self.loop_sizes[index(data.in_loop.expand())] += 1;
        }
        for (inner, data) in function.loops.iter().rev() {
            self.loop_sizes[index(data.parent.expand())] += self.loop_sizes[inner.index()];
        }
        self.places.clear();
        for (block, data) in function.blocks.iter() {
            if let Some(headed) = data.in_loop.expand().filter(|&it| function.loops[it].header == block) {
                let parent = index(function.loops[headed].parent.expand());
                self.loop_cursors[headed.index()] = self.loop_cursors[parent];
                self.loop_cursors[parent] += self.loop_sizes[headed.index()];
            }
            let cursor = &mut self.loop_cursors[index(data.in_loop.expand())];
            self.places.push(*cursor);
            *cursor += 1;
        }
    }

    fn number_gaps(&mut self, function: &Function) {
        let blank =
            Node { block: Block::new(0), gaps: Segment::at(0), weight: 0.0, loop_end: None, arrivals: Span::default() };
        refill(&mut self.nodes, function.blocks.len(), blank);
        for (block, &place) in function.blocks.keys().zip(&self.places) {
            self.nodes[place as usize].block = block;
        }
        self.gap_count = 0;
        for node in &mut self.nodes {
            let data = &function.blocks[node.block];
            node.gaps = Segment { first: self.gap_count, last: self.gap_count + data.insts.len() as u32 };
            node.weight = cost::weight(data.frequency);
            self.gap_count = node.gaps.last + 1;
        }
        for (data, &end) in function.loops.values().zip(&self.loop_cursors) {
            let header = self.place(data.header);
            self.nodes[header].loop_end = Some(self.nodes[end as usize - 1].gaps.last);
        }
    }

    fn collect_arrivals(&mut self, function: &Function) {
        for edge in function.blocks.keys().flat_map(|block| function.edges_of(block)) {
            let to = self.place(edge.to);
            self.nodes[to].arrivals.end += 1;
        }
        let mut count = 0;
        for node in &mut self.nodes {
            let start = count;
            count += node.arrivals.end;
            node.arrivals = Span { start, end: start };
        }
        refill(&mut self.arrivals, count as usize, Arrival::default());
        for from in 0..self.nodes.len() {
            let data = &function.blocks[self.nodes[from].block];
            for index in data.edges.range() {
                let edge = &function.edges[index];
                let to = self.place(edge.to);
                let end = &mut self.nodes[to].arrivals.end;
                let weight = cost::weight(data.frequency * edge.probability);
                self.arrivals[*end as usize] = Arrival { from: from as u32, edge: index as u32, weight };
                *end += 1;
            }
        }
    }
}

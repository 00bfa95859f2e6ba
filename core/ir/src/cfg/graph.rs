//! Successor and predecessor lists.

use std::ops::Range;

use super::reset;
use crate::Body;

/// The successor lists of all blocks, end to end. An edge's number is its place in them.
#[derive(Clone)]
pub struct Graph {
    /// One more than there are blocks.
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Default for Graph {
    fn default() -> Self {
        Self { starts: vec![0], targets: Vec::new() }
    }
}

impl Graph {
    /// Becomes the graph that has these successor lists, one for each block. A list may repeat a block.
    pub fn compute(&mut self, successors: impl IntoIterator<Item: IntoIterator<Item = u32>>) {
        self.clear();
        successors.into_iter().for_each(|list| self.push_block(list));
    }

    /// Becomes the graph of an IR function.
    pub fn compute_for(&mut self, body: &Body) {
        self.compute(body.blocks().map(|block| body.successors(block).iter().map(|target| target.as_u32())));
    }

    /// Removes all blocks.
    pub fn clear(&mut self) {
        self.starts.truncate(1);
        self.targets.clear();
    }

    /// Adds the next block.
    #[inline]
    pub fn push_block(&mut self, successors: impl IntoIterator<Item = u32>) {
        self.targets.extend(successors);
        self.starts.push(self.targets.len() as u32);
    }

    /// How many blocks there are.
    #[inline]
    pub fn block_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many edges there are.
    #[inline]
    pub fn edge_count(&self) -> usize {
        self.targets.len()
    }

    /// The numbers of the edges out of a block.
    #[inline]
    pub fn edges(&self, block: u32) -> Range<usize> {
        self.starts[block as usize] as usize..self.starts[block as usize + 1] as usize
    }

    /// The block that an edge leads to.
    #[inline]
    pub fn target(&self, edge: usize) -> u32 {
        self.targets[edge]
    }

    /// The successors of a block, one for each edge.
    #[inline]
    pub fn successors(&self, block: u32) -> &[u32] {
        &self.targets[self.edges(block)]
    }
}

/// The edges into each block.
#[derive(Clone, Default)]
pub struct Predecessors {
    reversed: Graph,
    edges: Vec<u32>,
}

impl Predecessors {
    /// Finds the predecessors in a graph, unreachable ones included.
    pub fn compute(&mut self, graph: &Graph) {
        let Graph { starts, targets: sources } = &mut self.reversed;
        reset(starts, graph.starts.len(), 0);
        reset(sources, graph.edge_count(), 0);
        reset(&mut self.edges, graph.edge_count(), 0);
        graph.targets.iter().for_each(|&target| starts[target as usize] += 1);
        let mut end = 0;
        for start in starts.iter_mut() {
            end += *start;
            *start = end;
        }
        for block in (0..graph.block_count() as u32).rev() {
            for edge in graph.edges(block).rev() {
                let slot = &mut starts[graph.target(edge) as usize];
                *slot -= 1;
                sources[*slot as usize] = block;
                self.edges[*slot as usize] = edge as u32;
            }
        }
    }

    /// The predecessors of a block in ascending order, one for each edge.
    #[inline]
    pub fn of(&self, block: u32) -> &[u32] {
        self.reversed.successors(block)
    }

    /// The numbers of the edges into a block, parallel to [`Predecessors::of`].
    #[inline]
    pub fn edges(&self, block: u32) -> &[u32] {
        &self.edges[self.reversed.edges(block)]
    }
}

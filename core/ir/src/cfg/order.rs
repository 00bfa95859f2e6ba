//! Depth-first orders.

use std::ops::Range;

use super::{Graph, NONE, reset};

/// The reachable blocks in reverse postorder: each comes before its successors, but for edges that close a cycle.
#[derive(Clone, Default)]
pub struct Order {
    blocks: Vec<u32>,
    positions: Vec<u32>,
    /// The blocks in preorder, each with the preorder number of its parent in the search tree.
    pub(super) preorder: Vec<(u32, u32)>,
    pub(super) preorder_numbers: Vec<u32>,
    stack: Vec<(u32, Range<usize>)>,
}

impl Order {
    /// Searches from block 0. Where the graph leaves a choice, earlier successors come first.
    pub fn compute(&mut self, graph: &Graph) {
        reset(&mut self.positions, graph.block_count(), NONE);
        reset(&mut self.preorder_numbers, graph.block_count(), NONE);
        self.blocks.clear();
        self.preorder.clear();
        if graph.block_count() > 0 {
            self.enter(graph, 0, 0);
        }
        while let Some((block, edges)) = self.stack.last_mut() {
            let unseen = |&target: &u32| self.preorder_numbers[target as usize] == NONE;
            let block = *block;
            if let Some(target) = edges.rev().map(|edge| graph.target(edge)).find(unseen) {
                self.enter(graph, target, self.preorder_numbers[block as usize]);
            } else {
                self.blocks.push(block);
                self.stack.pop();
            }
        }
        self.blocks.reverse();
        for (position, &block) in self.blocks.iter().enumerate() {
            self.positions[block as usize] = position as u32;
        }
    }

    #[inline]
    fn enter(&mut self, graph: &Graph, block: u32, parent: u32) {
        self.preorder_numbers[block as usize] = self.preorder.len() as u32;
        self.preorder.push((block, parent));
        self.stack.push((block, graph.edges(block)));
    }

    /// The reachable blocks, in reverse postorder.
    #[inline]
    pub fn blocks(&self) -> &[u32] {
        &self.blocks
    }

    /// A block's index in [`Order::blocks`]; `u32::MAX` if it is unreachable.
    #[inline]
    pub fn position(&self, block: u32) -> u32 {
        self.positions[block as usize]
    }

    /// Whether a path leads from the entry to this block.
    #[inline]
    pub fn is_reachable(&self, block: u32) -> bool {
        self.position(block) != NONE
    }

    pub(super) fn block_count(&self) -> usize {
        self.positions.len()
    }
}

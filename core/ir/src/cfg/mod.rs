//! Analyses of any control-flow graph whose blocks are numbered densely from an entry block 0.
//!
//! Each analysis is a struct whose `compute` reuses its buffers, takes near-linear time and does not recurse.
//! [`Cfg`] runs the usual ones together.
//!
//! ```
//! use dagsmith_ir::cfg::{Cfg, Frequencies};
//!
//! let mut cfg = Cfg::default();
//! cfg.compute([vec![1], vec![1, 2], vec![]]);
//! assert!(cfg.dominators.dominates(1, 2));
//! assert_eq!(cfg.loops.block_depth(1), 1);
//!
//! let mut frequencies = Frequencies::default();
//! frequencies.compute(&cfg, &[1.0, 0.75, 0.25]);
//! assert_eq!(frequencies.as_slice(), [1.0, 4.0, 1.0]);
//! ```

mod dominators;
mod frequencies;
mod graph;
mod loops;
mod order;
mod probabilities;

pub use dominators::Dominators;
pub use frequencies::Frequencies;
pub use graph::{Graph, Predecessors};
pub use loops::{Loop, Loops};
pub use order::Order;
pub use probabilities::Probabilities;

use crate::Body;

/// Stands for no block, or no number.
const NONE: u32 = u32::MAX;

/// Empties a buffer and fills it with `len` copies of `value`.
fn reset<T: Clone>(buffer: &mut Vec<T>, len: usize, value: T) {
    buffer.clear();
    buffer.resize(len, value);
}

/// A graph with its structural analyses.
#[derive(Clone, Default)]
pub struct Cfg {
    /// The successors of each block.
    pub graph: Graph,
    /// The predecessors of each block.
    pub predecessors: Predecessors,
    /// The reverse postorder.
    pub order: Order,
    /// The dominator tree.
    pub dominators: Dominators,
    /// The natural loops.
    pub loops: Loops,
}

impl Cfg {
    /// Analyzes the graph that has these successor lists, one for each block.
    pub fn compute(&mut self, successors: impl IntoIterator<Item: IntoIterator<Item = u32>>) {
        self.graph.compute(successors);
        self.analyze();
    }

    /// Analyzes an IR function. Block numbers are [`Block::as_u32`](crate::Block::as_u32).
    pub fn compute_for(&mut self, body: &Body) {
        self.graph.compute_for(body);
        self.analyze();
    }

    /// Analyzes the graph that is in [`Cfg::graph`].
    pub fn analyze(&mut self) {
        self.predecessors.compute(&self.graph);
        self.order.compute(&self.graph);
        self.dominators.compute(&self.predecessors, &self.order);
        self.loops.compute(&self.predecessors, &self.order, &self.dominators);
    }
}

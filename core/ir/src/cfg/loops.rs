//! Natural loops and their nesting.

use cranelift_entity::entity_impl;

use super::{Dominators, NONE, Order, Predecessors, reset};

/// A natural loop. The ids are dense, and a loop's descendants directly follow it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Loop(u32);
entity_impl!(Loop, "loop");

#[derive(Clone, Copy, Default)]
struct LoopData {
    header: u32,
    parent: u32,
    depth: u32,
    /// This loop and its descendants.
    size: u32,
}

/// The natural loops of a graph. Back edges to one header make one loop.
///
/// A cycle with several entries is no loop; its blocks belong to whatever loop surrounds it.
#[derive(Clone, Default)]
pub struct Loops {
    loops: Vec<LoopData>,
    innermost: Vec<u32>,
    irreducible_entries: Vec<u32>,
    /// The loops as they are found, inner ones first.
    found: Vec<LoopData>,
    /// For each found loop, one that surrounds it, or itself. Later, its final number.
    outer: Vec<u32>,
    stack: Vec<u32>,
}

impl Loops {
    /// Finds the loops.
    pub fn compute(&mut self, predecessors: &Predecessors, order: &Order, dominators: &Dominators) {
        reset(&mut self.innermost, order.block_count(), NONE);
        self.irreducible_entries.clear();
        self.found.clear();
        self.outer.clear();
        for &header in order.blocks().iter().rev() {
            for &from in predecessors.of(header) {
                if !order.is_reachable(from) || order.position(from) < order.position(header) {
                } else if dominators.dominates(header, from) {
                    self.stack.push(from);
                } else if self.irreducible_entries.last() != Some(&header) {
                    self.irreducible_entries.push(header);
                }
            }
            if !self.stack.is_empty() {
                self.gather(header, predecessors, order);
            }
        }
        self.renumber();
    }

    /// Walks backward from the latches on the stack, stepping over the loops already found.
    fn gather(&mut self, header: u32, predecessors: &Predecessors, order: &Order) {
        let new = self.found.len() as u32;
        self.found.push(LoopData { header, parent: NONE, depth: 1, size: 1 });
        self.outer.push(new);
        self.innermost[header as usize] = new;
        while let Some(mut block) = self.stack.pop() {
            if self.innermost[block as usize] == NONE {
                self.innermost[block as usize] = new;
            } else {
                let inner = self.outermost(self.innermost[block as usize]) as usize;
                if inner == new as usize {
                    continue;
                }
                (self.outer[inner], self.found[inner].parent) = (new, new);
                self.found[new as usize].size += self.found[inner].size;
                block = self.found[inner].header;
            }
            self.stack.extend(predecessors.of(block).iter().filter(|&&from| order.is_reachable(from)));
        }
    }

    fn outermost(&mut self, mut id: u32) -> u32 {
        while self.outer[id as usize] != id {
            self.outer[id as usize] = self.outer[self.outer[id as usize] as usize];
            id = self.outer[id as usize];
        }
        id
    }

    /// Numbers the loops in a preorder of their tree. Once a loop is placed, its `size` in `found` turns into the
    /// number of its next child.
    fn renumber(&mut self) {
        reset(&mut self.loops, self.found.len(), LoopData::default());
        let mut next_root = 0;
        for old in (0..self.found.len()).rev() {
            let mut data = self.found[old];
            let next = if data.parent == NONE { &mut next_root } else { &mut self.found[data.parent as usize].size };
            let number = *next;
            *next += data.size;
            if data.parent != NONE {
                data.parent = self.outer[data.parent as usize];
                data.depth = self.loops[data.parent as usize].depth + 1;
            }
            (self.outer[old], self.found[old].size) = (number, number + 1);
            self.loops[number as usize] = data;
        }
        self.innermost.iter_mut().filter(|id| **id != NONE).for_each(|id| *id = self.outer[*id as usize]);
    }

    /// How many loops there are; ids are below this.
    #[inline]
    pub fn count(&self) -> usize {
        self.loops.len()
    }

    /// Every loop, outer before inner.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Loop> + ExactSizeIterator + use<> {
        (0..self.loops.len() as u32).map(Loop)
    }

    /// The innermost loop that a block is in.
    #[inline]
    pub fn innermost(&self, block: u32) -> Option<Loop> {
        Some(Loop(self.innermost[block as usize])).filter(|id| id.0 != NONE)
    }

    /// The block through which a loop is entered.
    #[inline]
    pub fn header(&self, id: Loop) -> u32 {
        self.loops[id.0 as usize].header
    }

    /// Whether a block is the header of a loop.
    #[inline]
    pub fn is_header(&self, block: u32) -> bool {
        self.innermost(block).is_some_and(|id| self.header(id) == block)
    }

    /// The loop directly around a loop.
    #[inline]
    pub fn parent(&self, id: Loop) -> Option<Loop> {
        Some(Loop(self.loops[id.0 as usize].parent)).filter(|id| id.0 != NONE)
    }

    /// The depth of a loop: 1 if it is outermost.
    #[inline]
    pub fn depth(&self, id: Loop) -> u32 {
        self.loops[id.0 as usize].depth
    }

    /// How many loops a block is in.
    #[inline]
    pub fn block_depth(&self, block: u32) -> u32 {
        self.innermost(block).map_or(0, |id| self.depth(id))
    }

    /// Whether a block is in a loop, at any depth.
    #[inline]
    pub fn contains(&self, id: Loop, block: u32) -> bool {
        self.encloses(id, Loop(self.innermost[block as usize]))
    }

    /// Whether `inner` is `outer` or is nested in it.
    #[inline]
    pub fn encloses(&self, outer: Loop, inner: Loop) -> bool {
        inner.0.wrapping_sub(outer.0) < self.loops[outer.0 as usize].size
    }

    /// The targets of the edges that close a cycle which is no natural loop. Empty if the graph is reducible.
    pub fn irreducible_entries(&self) -> &[u32] {
        &self.irreducible_entries
    }
}

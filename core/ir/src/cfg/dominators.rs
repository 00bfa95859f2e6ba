//! The dominator tree, by the Lengauer-Tarjan algorithm with path compression.

use super::{NONE, Order, Predecessors, reset};

/// A block's place in the tree. Its descendants are the next `size - 1` blocks of the preorder.
#[derive(Clone, Copy)]
struct Node {
    idom: u32,
    depth: u32,
    number: u32,
    size: u32,
}

/// Working state. The index and every field are preorder numbers of the depth-first search.
#[derive(Clone, Copy)]
struct Vertex {
    semi: u32,
    idom: u32,
    ancestor: u32,
    /// The vertex of least `semi` on the way up to `ancestor`.
    best: u32,
    /// The first of the vertices whose semidominator this is, and the next in such a list.
    bucket: u32,
    next: u32,
}

/// The dominator tree of the reachable blocks.
#[derive(Clone, Default)]
pub struct Dominators {
    nodes: Vec<Node>,
    preorder: Vec<u32>,
    vertices: Vec<Vertex>,
    scratch: Vec<u32>,
}

impl Dominators {
    /// Builds the tree.
    pub fn compute(&mut self, predecessors: &Predecessors, order: &Order) {
        self.find_idoms(predecessors, order);
        self.number_tree(order);
    }

    /// The immediate dominator; `None` for the entry and for unreachable blocks.
    #[inline]
    pub fn idom(&self, block: u32) -> Option<u32> {
        Some(self.nodes[block as usize].idom).filter(|&idom| idom != NONE)
    }

    /// How many blocks strictly dominate this one.
    #[inline]
    pub fn depth(&self, block: u32) -> u32 {
        self.nodes[block as usize].depth
    }

    /// Whether every path from the entry to `block` meets `dominator`. A block dominates itself. False if either
    /// is unreachable.
    #[inline]
    pub fn dominates(&self, dominator: u32, block: u32) -> bool {
        let above = self.nodes[dominator as usize];
        self.nodes[block as usize].number.wrapping_sub(above.number) < above.size
    }

    /// The deepest block that dominates two reachable blocks. This walks up the tree from `a`.
    pub fn common(&self, mut a: u32, b: u32) -> u32 {
        while !self.dominates(a, b) {
            a = self.nodes[a as usize].idom;
        }
        a
    }

    /// The reachable blocks in a preorder of the tree, with siblings in reverse postorder.
    #[inline]
    pub fn preorder(&self) -> &[u32] {
        &self.preorder
    }

    /// The blocks that a block immediately dominates, in reverse postorder.
    pub fn children(&self, block: u32) -> impl Iterator<Item = u32> {
        let node = self.nodes[block as usize];
        let at = move |number: u32| (number < node.number + node.size).then(|| self.preorder[number as usize]);
        std::iter::successors(at(node.number.saturating_add(1)), move |&child| {
            at(self.nodes[child as usize].number + self.nodes[child as usize].size)
        })
    }

    fn find_idoms(&mut self, predecessors: &Predecessors, order: &Order) {
        let start =
            |(&(_, parent), v)| Vertex { semi: v, idom: 0, ancestor: parent, best: v, bucket: NONE, next: NONE };
        self.vertices.clear();
        self.vertices.extend(order.preorder.iter().zip(0..).map(start));
        for v in (1..self.vertices.len() as u32).rev() {
            self.empty_bucket(v);
            let (block, parent) = order.preorder[v as usize];
            let mut semi = parent;
            for &predecessor in predecessors.of(block) {
                match order.preorder_numbers[predecessor as usize] {
                    NONE => {}
                    u if u <= v => semi = semi.min(u),
                    u => {
                        let best = self.least_semi(u, v);
                        semi = semi.min(self.vertices[best as usize].semi);
                    }
                }
            }
            self.vertices[v as usize].semi = semi;
            if semi == parent {
                self.vertices[v as usize].idom = parent;
            } else {
                self.vertices[v as usize].next = std::mem::replace(&mut self.vertices[semi as usize].bucket, v);
            }
        }
        // What is in the root's bucket has the root for its dominator, as `idom` says from the start.
        for v in 1..self.vertices.len() {
            let Vertex { idom, semi, .. } = self.vertices[v];
            if idom != semi {
                self.vertices[v].idom = self.vertices[idom as usize].idom;
            }
        }
    }

    /// Gives each vertex whose semidominator is `v` its dominator, or a vertex that has the same one.
    fn empty_bucket(&mut self, v: u32) {
        let mut w = self.vertices[v as usize].bucket;
        while w != NONE {
            let best = self.least_semi(w, v);
            self.vertices[w as usize].idom = if self.vertices[best as usize].semi < v { best } else { v };
            w = self.vertices[w as usize].next;
        }
    }

    /// The vertex of least `semi` among `u` and those of its ancestors that are numbered above `limit`.
    fn least_semi(&mut self, u: u32, limit: u32) -> u32 {
        let mut top = u;
        while self.vertices[top as usize].ancestor > limit {
            self.scratch.push(top);
            top = self.vertices[top as usize].ancestor;
        }
        while let Some(below) = self.scratch.pop() {
            let Vertex { ancestor, best, .. } = self.vertices[top as usize];
            let own = self.vertices[below as usize].best;
            if self.vertices[best as usize].semi < self.vertices[own as usize].semi {
                self.vertices[below as usize].best = best;
            }
            self.vertices[below as usize].ancestor = ancestor;
            top = below;
        }
        self.vertices[u as usize].best
    }

    fn number_tree(&mut self, order: &Order) {
        reset(&mut self.nodes, order.block_count(), Node { idom: NONE, depth: 0, number: NONE, size: 0 });
        reset(&mut self.preorder, order.blocks().len(), 0);
        // Going backward, `number` holds how many descendants of the parent come after this subtree.
        for &block in order.blocks().iter().skip(1).rev() {
            let vertex = self.vertices[order.preorder_numbers[block as usize] as usize];
            let idom = order.preorder[vertex.idom as usize].0;
            let size = self.nodes[block as usize].size + 1;
            self.nodes[block as usize] = Node { idom, depth: 0, number: self.nodes[idom as usize].size, size };
            self.nodes[idom as usize].size += size;
        }
        if let Some(entry) = self.nodes.first_mut() {
            (entry.number, entry.size) = (0, entry.size + 1);
        }
        for &block in order.blocks().iter().skip(1) {
            let parent = self.nodes[self.nodes[block as usize].idom as usize];
            let node = &mut self.nodes[block as usize];
            node.number = parent.number + parent.size - node.number - node.size;
            node.depth = parent.depth + 1;
            self.preorder[node.number as usize] = block;
        }
    }
}

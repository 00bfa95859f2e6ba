//! Value numbering: a pure node is shared with an equal one that dominates it.

use dagsmith_ops::Op;

use super::{Builder, Phase};
use crate::{Node, NodeId};

/// A cache of nodes by their contents. Forgetting one costs only a repeated instruction, so a bucket holds two.
#[derive(Default)]
pub(super) struct Numbering {
    buckets: Vec<[NodeId; 2]>,
    shift: u32,
}

impl Numbering {
    /// The size depends on the function alone, which keeps the output independent of what was compiled before.
    pub fn reset(&mut self, nodes: usize) {
        let size = nodes.next_power_of_two().max(16);
        self.buckets.clear();
        self.buckets.resize(size, [NodeId::NONE; 2]);
        self.shift = 64 - size.trailing_zeros();
    }

    #[inline]
    fn bucket(&self, node: &Node) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let [a, b, _] = node.args.map(|arg| u64::from(arg.as_bits()));
        let contents = (a << 32 | b) ^ node.data as u64;
        let kind = u64::from(node.ty.to_bits()) << 8 | node.op as u64;
        ((contents.wrapping_mul(ODD).rotate_left(26) ^ kind).wrapping_mul(ODD) >> self.shift) as usize
    }
}

impl Builder {
    /// A constant or an address.
    #[inline]
    pub(crate) fn leaf(&mut self, node: Node) -> NodeId {
        if self.phase == Phase::Build { self.dag.nodes.push(node) } else { self.numbered_leaf(node) }
    }

    fn numbered_leaf(&mut self, mut node: Node) -> NodeId {
        let bucket = self.numbering.bucket(&node);
        if let Some(known) =
            self.find(bucket, |other| (other.op, other.ty, other.data) == (node.op, node.ty, node.data))
        {
            return known;
        }
        if node.op == Op::Const && node.ty == self.word {
            self.learn_constant(&mut node);
        }
        self.remember(bucket, node)
    }

    /// A legal pure operation, placed outside the loops that it does not depend on.
    pub(super) fn numbered(&mut self, mut node: Node) -> NodeId {
        (node.block, node.source) = (self.block, self.source);
        if self.phase == Phase::Select {
            self.learn(&mut node);
            return self.dag.nodes.push(node);
        }
        let bucket = self.numbering.bucket(&node);
        let serves = |other: &Node| {
            (other.op, other.ty, other.from, other.args) == (node.op, node.ty, node.from, node.args)
                && self.flow.dominates(other.block, self.block)
        };
        if let Some(known) = self.find(bucket, serves) {
            return known;
        }
        self.learn(&mut node);
        if self.optimizes && node.op.is_speculatable() && self.flow.in_loop(self.block) {
            let operands = node.operands().iter().map(|&arg| self.node(arg)).filter(|arg| !arg.is_floating());
            node.block = self.flow.hoist(self.block, operands.map(|arg| arg.block));
        }
        self.remember(bucket, node)
    }

    #[inline]
    fn find(&self, bucket: usize, serves: impl Fn(&Node) -> bool) -> Option<NodeId> {
        self.numbering.buckets[bucket].into_iter().find(|&id| self.dag.nodes.get(id).is_some_and(&serves))
    }

    #[inline]
    fn remember(&mut self, bucket: usize, node: Node) -> NodeId {
        let id = self.dag.nodes.push(node);
        let entries = &mut self.numbering.buckets[bucket];
        *entries = [id, entries[0]];
        id
    }
}

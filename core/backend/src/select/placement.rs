//! Where each node's instructions go, and the registers that users ask for.

use dagsmith_machine::code::{Value, ValueData};
use dagsmith_ops::Type;

use super::Selector;
use crate::NodeId;

impl Selector<'_> {
    #[inline]
    pub(super) fn new_value(&mut self, ty: Type) -> Value {
        let profile = &self.builder.profile;
        let class = if ty.is_int() { None } else { profile.subtarget.class_of(ty) };
        self.builder.code.values.push(ValueData { class: class.unwrap_or(profile.word_class), recipe: None })
    }

    /// The register of a node, which need not have a user yet.
    #[inline]
    pub(super) fn value_of(&mut self, id: NodeId) -> Value {
        if let Some(value) = self.state(id).value {
            return value;
        }
        let value = self.new_value(self.node(id).ty);
        self.state(id).value = Some(value);
        value
    }

    /// Asks for a node's value at the anchor. A constant for a fixed register or an edge is best made on the spot.
    #[inline]
    pub(super) fn request(&mut self, id: NodeId, may_hoist: bool) -> Value {
        let op = self.node(id).op;
        if op.is_leaf() {
            return self.request_leaf(id, may_hoist);
        }
        let state = *self.state(id);
        if op.is_speculatable() {
            self.state(id).needed_at =
                if state.value.is_none() { self.anchor } else { self.before_both(state.needed_at) };
        }
        self.value_of(id)
    }

    /// The latest anchor that comes before the current one and `other`.
    fn before_both(&self, other: NodeId) -> NodeId {
        if other == NodeId::NONE {
            return other;
        }
        let earlier = self.anchor.min(other);
        let (first, second) = (self.node(earlier).block, self.node(self.anchor.max(other)).block);
        match self.builder.flow.common_dominator(first, second) {
            Some(common) if common == first => earlier,
            Some(common) => self.builder.dag.blocks[common].end(),
            None => NodeId::NONE,
        }
    }

    /// A value that flows around a loop is used before the walk reaches its user, so all edges ask first.
    pub(super) fn request_edge_arguments(&mut self) {
        self.buffers.arguments.clear();
        self.buffers.arguments.resize(self.builder.dag.lists.len(), Value::from_u32(0));
        for block in self.builder.dag.blocks.keys() {
            let data = self.builder.dag.blocks[block];
            for edge in data.edges.range() {
                (self.block, self.anchor) = (block, data.end());
                for index in self.builder.dag.edges[edge].args.range() {
                    self.buffers.arguments[index] = self.request(self.builder.dag.lists[index], false);
                }
            }
        }
    }

    /// Chooses the anchor of a node whose users have all been selected.
    ///
    /// An operation on one register sinks to its first user, which never needs more registers and often runs less.
    #[inline]
    pub(super) fn place(&mut self, id: NodeId) {
        let needed_at = self.state(id).needed_at;
        let (node, flow) = (self.node(id), &self.builder.flow);
        let home = self.builder.dag.blocks[node.block];
        let sinks = needed_at != NodeId::NONE
            && self.builder.optimizes
            && node.operands().iter().filter(|&&operand| !self.node(operand).op.is_leaf()).count() <= 1
            && flow.is_within_loops_of(self.node(needed_at).block, node.block);
        self.anchor = match () {
            _ if sinks => needed_at,
            // A hoisted node was made after its block had ended.
            _ if node.leaves_block() || id > home.end() => home.end(),
            _ => id,
        };
        self.block = self.node(self.anchor).block;
    }
}

//! Phis become block parameters, and their inputs become the arguments of edges.

use dagsmith_ir::{self as ir, Inst};
use dagsmith_machine::Extension;
use dagsmith_machine::code::{Block, Exit, Span};
use dagsmith_ops::Op;

use super::Translator;
use crate::NodeId;
use crate::builder::Parts;
use crate::dag::Edge;

const NONE: u32 = u32::MAX;

/// The arguments that one IR block gives another. They are filled in last, when every value has its node.
#[derive(Clone, Copy)]
struct Handover {
    from: ir::Block,
    args: Span,
    /// The previous one for the same receiver.
    previous: u32,
}

#[derive(Default)]
pub(super) struct Phis {
    handovers: Vec<Handover>,
    /// Each block's latest handover.
    latest: Vec<u32>,
    /// While a block's phis are filled, where each predecessor's arguments start.
    starts: Vec<u32>,
}

impl Phis {
    pub fn reset(&mut self, blocks: usize) {
        self.handovers.clear();
        for buffer in [&mut self.latest, &mut self.starts] {
            buffer.clear();
            buffer.resize(blocks, NONE);
        }
    }
}

impl Translator<'_> {
    pub(super) fn phi(&mut self, inst: Inst) {
        let ty = self.body[inst].ty;
        if self.is_compound(ty) {
            let params: Parts = self.layout(ty).into_iter().map(|(ty, _)| self.b.param(ty)).collect();
            return self.define(inst, &params);
        }
        let ty = self.carrier_type(ty);
        self.state.values[inst.as_u32() as usize] = self.b.param(ty);
    }

    /// An edge from the current IR block, whichever DAG block it leaves.
    #[inline]
    pub(super) fn edge_to(&mut self, to: ir::Block, probability: f32) -> Edge {
        Edge { to: Block::from_u32(to.as_u32()), args: self.arguments_for(to), probability }
    }

    /// Room for what the current IR block gives the phis of `to`.
    pub(super) fn arguments_for(&mut self, to: ir::Block) -> Span {
        let previous = self.state.phis.latest[to.as_u32() as usize];
        let count = match self.state.phis.handovers.get(previous as usize) {
            Some(handover) if handover.from == self.block => return handover.args,
            Some(handover) => handover.args.len(),
            None => self.body.phis(to).map(|phi| self.scalar_count(self.body[phi].ty)).sum(),
        };
        if count == 0 {
            return Span::default();
        }
        let args = Span::append(&mut self.b.dag.lists, std::iter::repeat_n(NodeId::NONE, count));
        let phis = &mut self.state.phis;
        phis.latest[to.as_u32() as usize] = phis.handovers.len() as u32;
        phis.handovers.push(Handover { from: self.block, args, previous });
        args
    }

    #[inline]
    fn scalar_count(&mut self, ty: ir::Type) -> usize {
        if self.is_compound(ty) { self.layout(ty).len() } else { 1 }
    }

    pub(super) fn fill_phis(&mut self) {
        for block in self.body.blocks() {
            if self.state.phis.latest[block.as_u32() as usize] == NONE {
                continue;
            }
            self.set_starts(block, |args| args.start);
            let mut offset = 0;
            for phi in self.body.phis(block) {
                self.b.source = self.body[phi].offset;
                self.fill_phi(phi, offset);
                offset += self.scalar_count(self.body[phi].ty);
            }
            self.set_starts(block, |_| NONE);
        }
    }

    /// Gives a block to each unlikely edge whose argument might be computed there alone, for selection to sink it to.
    pub(super) fn split_edges_with_work(&mut self) {
        for block in self.b.dag.blocks.keys() {
            let data = self.b.dag.blocks[block];
            for index in data.edges.range().filter(|_| data.exit == Exit::Branch) {
                let (dag, edge) = (&self.b.dag, self.b.dag.edges[index]);
                let can_sink = |&arg: &NodeId| {
                    let node = &dag.nodes[arg];
                    let takes_constant = || node.op.arity() == 2 && dag.nodes[node.args[1]].op == Op::Const;
                    node.block == block && node.op.is_speculatable() && takes_constant()
                };
                if edge.probability <= 0.5 && dag.lists[edge.args.range()].iter().any(can_sink) {
                    let landing = self.b.new_block();
                    self.b.start_block(landing);
                    self.b.end_block(Exit::Jump, [Edge { probability: 1.0, ..edge }]);
                    self.b.dag.edges[index] = Edge { to: landing, args: Span::default(), ..edge };
                }
            }
        }
    }

    fn set_starts(&mut self, block: ir::Block, start: impl Fn(Span) -> u32) {
        let Phis { handovers, latest, starts, .. } = &mut self.state.phis;
        let mut next = latest[block.as_u32() as usize];
        while let Some(handover) = handovers.get(next as usize) {
            starts[handover.from.as_u32() as usize] = start(handover.args);
            next = handover.previous;
        }
    }

    fn fill_phi(&mut self, phi: Inst, offset: usize) {
        let is_compound = self.is_compound(self.body[phi].ty);
        for (value, from) in self.body.incoming(phi) {
            let start = self.state.phis.starts[from.as_u32() as usize];
            if start == NONE {
                continue;
            }
            let place = start as usize + offset;
            if is_compound {
                let members = self.members(value);
                self.b.dag.lists[place..][..members.len()].copy_from_slice(&members);
                continue;
            }
            let node = self.scalar(value);
            self.b.dag.lists[place] = node;
            // The receiving parameter may need it extended, and a chain of them should agree.
            if self.b.node(node).op != Op::Const {
                self.b.wish(node, Extension::Any);
            }
        }
    }
}

//! Legalization: copies the built DAG through the builder, which now makes only what the target has.
//!
//! Narrow integers and missing operations are the builder's business. This module splits wide integers into words,
//! chooses the extension of loads and block parameters, and hands calls to the calling convention.

mod shifts;
mod sites;
mod split;

use dagsmith_ir::Error;
use dagsmith_machine::Extension;
use dagsmith_machine::code::{Block, Exit, Span};
use dagsmith_ops::{Op, Shape, Type};
use smallvec::{SmallVec, smallvec};

use crate::builder::{Access, Known, Parts};
use crate::dag::{BlockData, Dag, Edge, Flags};
use crate::{Builder, Node, NodeId};

/// Legalization's buffers, kept between functions.
#[derive(Default)]
pub(crate) struct Legalization {
    built: Dag,
    /// Each built node's legal one; for a wide node, the place of its words in `words`.
    map: Vec<NodeId>,
    words: Vec<NodeId>,
    /// How many edges into each block have been copied.
    arrivals: Vec<u32>,
    edges: Vec<Edge>,
    outgoing_bytes: Vec<NodeId>,
}

struct Legalizer<'a> {
    b: &'a mut Builder,
    state: &'a mut Legalization,
    /// The legal condition of the latest branch.
    condition: Option<NodeId>,
}

impl Legalization {
    /// Replaces the builder's DAG with a legal one.
    pub fn run(&mut self, builder: &mut Builder) -> Result<(), Error> {
        builder.start_legalizing(&mut self.built);
        self.map.clear();
        self.map.resize(self.built.nodes.len(), NodeId::NONE);
        self.words.clear();
        self.arrivals.clear();
        self.arrivals.resize(self.built.blocks.len(), 0);
        let mut legalizer = Legalizer { b: builder, state: self, condition: None };
        for position in 0..legalizer.b.flow.cfg.order.blocks().len() {
            legalizer.block(Block::from_u32(legalizer.b.flow.cfg.order.blocks()[position]));
        }
        for id in self.outgoing_bytes.drain(..) {
            builder.dag.nodes[id] = Node::plain(Op::Const, builder.word, builder.code.frame.outgoing_bytes.into());
        }
        builder.error.take().map_or(Ok(()), Err)
    }
}

impl Legalizer<'_> {
    fn block(&mut self, block: Block) {
        let data = self.state.built.blocks[block];
        self.b.start_block(block);
        let all_arrived = self.state.arrivals[block.as_u32() as usize] as usize
            == self.b.flow.cfg.predecessors.of(block.as_u32()).len();
        for param in data.params() {
            self.param(param, all_arrived);
        }
        for id in (data.nodes.start + data.param_count..data.nodes.end).map(NodeId::from_u32) {
            let node = &self.state.built.nodes[id];
            if node.is_floating() {
                continue;
            }
            let node = *node;
            self.b.source = node.source;
            if !node.has_site() {
                self.node(id, &node);
            } else if self.site(&node).is_break() {
                return self.b.end_block(Exit::Return, []);
            }
        }
        for index in data.edges.range() {
            let equality = self.equality_on_edge(&data, index);
            let edge = self.edge(self.state.built.edges[index], equality);
            self.state.edges.push(edge);
        }
        self.b.end_block(data.exit, self.state.edges.drain(..));
    }

    /// The extension that a narrow load should have, by the wishes of its users.
    fn wished_extension(&self, node: &Node) -> Extension {
        let usual = self.b.profile.usual_extension(node.ty);
        match (node.flags.has(Flags::WANTED_SIGNED), node.flags.has(Flags::WANTED_UNSIGNED)) {
            (true, false) if node.ty != Type::I1 => Extension::Sign,
            (false, true) => Extension::Zero,
            // The target's own extension is the cheap one to add later.
            (true, true) if self.b.profile.promotion(node.ty) == Extension::Zero => Extension::Sign,
            (true, true) => Extension::Zero,
            _ => usual,
        }
    }

    /// The extension that every edge gives a narrow parameter. The target's own usually costs nothing.
    fn param_extension(&self, param: &Node) -> Extension {
        match self.b.profile.promotion(param.ty) {
            _ if !self.b.profile.is_narrow(param.ty) || !param.flags.has(Flags::WANTED) => Extension::Any,
            Extension::Any => self.wished_extension(param),
            declared => declared,
        }
    }

    fn param(&mut self, id: NodeId, all_arrived: bool) {
        let (param, word) = (self.state.built.nodes[id], self.b.word);
        let ty = if param.ty.is_int() { word } else { param.ty };
        let parts: Parts = (0..self.b.profile.part_count(param.ty)).map(|_| self.b.param(ty)).collect();
        if all_arrived && parts.len() == 1 {
            self.b.assume(parts[0], Known::of_register(&param, word));
        } else {
            self.b.assume_extended(parts[0], param.ty, self.param_extension(&param));
        }
        self.define(id, &parts);
    }

    /// A value and the constant that the block's branch has found it equal to, on the edge with this index.
    fn equality_on_edge(&self, block: &BlockData, index: usize) -> Option<(NodeId, NodeId)> {
        let test = self.b.node(self.condition.filter(|_| block.exit == Exit::Branch)?);
        let holds = if index == block.edges.start as usize { Op::Eq } else { Op::Ne };
        let is_exact = test.op == holds && test.from == self.b.word;
        (is_exact && self.b.node(test.args[1]).op == Op::Const).then_some((test.args[0], test.args[1]))
    }

    /// Copies an edge, and gathers in each built parameter what is known of all its arguments.
    fn edge(&mut self, edge: Edge, equality: Option<(NodeId, NodeId)>) -> Edge {
        let (start, word) = (self.b.dag.lists.len(), self.b.word);
        let arrivals = &mut self.state.arrivals[edge.to.as_u32() as usize];
        let is_first = std::mem::replace(arrivals, *arrivals + 1) == 0;
        for (index, id) in edge.args.range().zip(self.state.built.blocks[edge.to].params()) {
            let (param, arg) = (self.state.built.nodes[id], self.state.built.lists[index]);
            if self.b.profile.is_wide(param.ty) {
                let parts = self.parts(arg);
                self.b.dag.lists.extend_from_slice(&parts);
                continue;
            }
            let (value, extension) = (self.value(arg), self.param_extension(&param));
            let value = self.b.extend(value, param.ty, extension);
            // A register that holds the constant already may need no instruction, and so no block for the edge.
            let holder = equality.filter(|&(_, constant)| constant == value).map(|(holder, _)| holder);
            self.b.dag.lists.push(holder.unwrap_or(value));
            let known = self.b.known(value, word);
            let known = if is_first { known } else { known.either(Known::of_register(&param, word)) };
            known.write_to(&mut self.state.built.nodes[id]);
        }
        Edge { args: Span::new(start, self.b.dag.lists.len()), ..edge }
    }

    fn define(&mut self, id: NodeId, parts: &[NodeId]) {
        self.state.map[id.as_u32() as usize] = match parts {
            &[single] => single,
            _ => NodeId::from_u32(Span::append(&mut self.state.words, parts.iter().copied()).start),
        };
    }

    /// The legal node of a built one that fits a register.
    #[inline]
    fn value(&mut self, id: NodeId) -> NodeId {
        let node = &self.state.built.nodes[id];
        if node.op == Op::Const {
            return self.b.int(node.ty, node.data);
        }
        if node.is_floating() { self.floating(id)[0] } else { self.state.map[id.as_u32() as usize] }
    }

    /// The legal nodes of any built one.
    fn parts(&mut self, id: NodeId) -> Parts {
        let node = &self.state.built.nodes[id];
        match self.b.profile.part_count(node.ty) {
            1 => smallvec![self.value(id)],
            _ if node.is_floating() => self.floating(id),
            count => {
                Parts::from_slice(&self.state.words[self.state.map[id.as_u32() as usize].as_u32() as usize..][..count])
            }
        }
    }

    /// A constant or a constant expression, made anew for each use.
    fn floating(&mut self, id: NodeId) -> Parts {
        let node = self.state.built.nodes[id];
        match node.op {
            Op::Const => self.b.constant_parts(node.ty, &[node.data as u64]),
            Op::WideConst => {
                let (start, len) = node.index_and_offset();
                self.b.constant_parts(node.ty, &self.state.built.words[start as usize..][..len as usize])
            }
            Op::Undef => smallvec![self.b.undef(node.ty); self.b.profile.part_count(node.ty)],
            _ if node.op.is_leaf() => smallvec![self.b.leaf(Node::plain(node.op, node.ty, node.data))],
            _ if self.is_split(&node) => self.split(&node),
            _ => smallvec![self.pure(&node)],
        }
    }

    #[inline]
    fn is_split(&self, node: &Node) -> bool {
        self.b.profile.is_wide(node.ty) || self.b.profile.is_wide(node.from)
    }

    #[inline]
    fn pure(&mut self, node: &Node) -> NodeId {
        let mut args = [NodeId::NONE; 3];
        for (arg, &operand) in args.iter_mut().zip(node.operands()) {
            *arg = self.value(operand);
        }
        // Where no user minds the upper bits, the operation on a whole word will do, and may be shorter.
        let widens = !node.flags.has(Flags::WANTED)
            && self.b.profile.is_narrow(node.ty)
            && match node.op {
                Op::Add | Op::Sub | Op::Mul => true,
                Op::Shl => self.b.node(args[1]).op == Op::Const,
                _ => false,
            };
        self.b.make(node.op, if widens { self.b.word } else { node.ty }, node.from, &args)
    }

    #[inline]
    fn node(&mut self, id: NodeId, node: &Node) {
        if self.is_split(node) && node.op != Op::Result {
            let parts = self.split(node);
            return self.define(id, &parts);
        }
        let [a, b, _] = node.args;
        self.state.map[id.as_u32() as usize] = match node.op {
            op if op.is_pure() => self.pure(node),
            Op::Result => return,
            Op::Load => {
                let (access, extension) = (Access::of(node, self.value(a)), self.wished_extension(node));
                self.b.load_legal(node.ty, access, extension)
            }
            Op::Store => {
                let (access, value) = (Access::of(node, self.value(a)), self.value(b));
                return self.b.store_legal(node.from, access, value);
            }
            Op::Branch => {
                let condition = self.value(a);
                let condition = self.b.extend(condition, Type::I1, Extension::Zero);
                self.condition = Some(condition);
                self.b.effect(Op::Branch, &[condition])
            }
            _ => self.copy(node),
        };
    }

    /// A node that was legal when it was built.
    fn copy(&mut self, node: &Node) -> NodeId {
        let args: SmallVec<[_; 3]> = node.operands().iter().map(|&operand| self.value(operand)).collect();
        let copy = self.b.push(Node { data: node.data, ..Node::new(node.op, node.ty, node.from, &args) });
        if matches!(node.op.shape(), Shape::Atomic(_)) {
            self.b.assume_extended(copy, node.ty, self.b.profile.promotion(node.ty));
        } else if node.op == Op::OutgoingBytes {
            self.state.outgoing_bytes.push(copy);
        }
        copy
    }
}

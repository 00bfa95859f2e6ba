//! Instruction selection: one walk over a legal DAG, users before operands.
//!
//! A node is selected only if a selected user has asked for it in a register, so a node that its users' patterns
//! cover needs no other treatment. Instructions are anchored at a node, and are put in order at the end.

mod emit;
mod leaves;
mod output;
mod placement;

use dagsmith_ir::Error;
use dagsmith_machine::code::{Block, Inst, Span, Value};
use dagsmith_machine::{Condition, ModifierId, Reg};
use dagsmith_ops::{Op, Type};

use self::leaves::Leaves;
use crate::builder::Phase;
use crate::{Builder, Node, NodeId};

/// The deepest that rules may nest by making nodes which other rules select. Only a cycle of rules gets there.
const MARKER_DEPTH: u32 = 32;

/// What a rule gives an instruction as an operand.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// A node's value, in a register.
    Node(NodeId),
    /// The result of an earlier instruction of the same rule.
    Value(Value),
    /// A register that is never allocated.
    Reg(Reg),
    /// A number.
    Imm(i64),
    /// The symbol and offset of an address leaf.
    Symbol(NodeId, Option<ModifierId>),
    /// The target of the branch that is being selected.
    Taken,
}

/// What selection knows of a node.
#[derive(Clone, Copy)]
struct State {
    /// Its register, once a user has asked for it.
    value: Option<Value>,
    /// The latest anchor that comes before every user, or none if that is too far to find.
    needed_at: NodeId,
    /// The first of the groups that are anchored here.
    first_group: u32,
}

const NO_GROUP: u32 = u32::MAX;

impl State {
    const UNUSED: State = State { value: None, needed_at: NodeId::NONE, first_group: NO_GROUP };
}

/// The instructions of one rule.
#[derive(Clone, Copy)]
struct Group {
    insts: Span,
    next: u32,
}

/// Selection's buffers, kept between functions.
#[derive(Default)]
pub(crate) struct Selection {
    uses: Vec<u32>,
    states: Vec<State>,
    insts: Vec<Inst>,
    groups: Vec<Group>,
    /// For each block, the instructions that leave it.
    exits: Vec<Span>,
    /// The register of each edge argument.
    arguments: Vec<Value>,
    leaves: Leaves,
}

/// What generated matchers read the DAG through, and emit instructions through.
pub struct Selector<'a> {
    builder: &'a mut Builder,
    buffers: &'a mut Selection,
    /// The node that is being selected.
    root: NodeId,
    /// The register that its result goes to.
    result: Option<Value>,
    /// Where its instructions go.
    anchor: NodeId,
    /// The block of the anchor.
    block: Block,
}

impl Selection {
    /// Turns the builder's legal DAG into its machine code.
    pub fn run(&mut self, builder: &mut Builder) -> Result<(), Error> {
        builder.phase = Phase::Select;
        builder.dag.count_uses(&mut self.uses);
        self.states.clear();
        self.states.resize(builder.dag.nodes.len(), State::UNUSED);
        self.insts.clear();
        self.groups.clear();
        self.exits.clear();
        self.exits.resize(builder.dag.blocks.len(), Span::default());
        self.leaves.clear();
        let none = NodeId::NONE;
        let mut selector =
            Selector { builder, buffers: self, root: none, result: None, anchor: none, block: Block::from_u32(0) };
        selector.request_edge_arguments();
        for id in selector.builder.dag.nodes.keys().rev() {
            if selector.is_wanted(id) {
                selector.place(id);
                selector.select_with_marked(id, 0);
            }
        }
        selector.select_leaves();
        selector.write_blocks();
        builder.error.take().map_or(Ok(()), Err)
    }
}

impl Selector<'_> {
    /// A node.
    #[inline]
    pub fn node(&self, id: NodeId) -> &Node {
        self.builder.node(id)
    }

    /// The value of a constant, as [`Builder::constant`] gives it.
    #[inline]
    pub fn constant(&self, id: NodeId, ty: Type) -> Option<i64> {
        self.builder.constant(id, ty)
    }

    /// Whether the features meet a condition.
    #[inline]
    pub fn has(&self, condition: Condition) -> bool {
        self.builder.profile.subtarget.has(condition)
    }

    /// The builder, for the ordinary nodes on a rule's right side. They are selected when the rule has finished.
    #[inline]
    pub fn builder(&mut self) -> &mut Builder {
        self.builder
    }

    /// Whether a pattern may cover this operation if that costs nothing, whatever else uses it.
    ///
    /// Covering one from a loop that has been left would keep the loop's old values alive beside its new ones.
    #[inline]
    pub fn covers(&self, id: NodeId) -> bool {
        let node = self.node(id);
        node.op.is_leaf()
            || node.op.is_speculatable()
                && (node.block == self.block || self.builder.flow.is_within_loops_of(node.block, self.block))
    }

    /// Whether a pattern may cover this operation at a cost: nothing else uses it, and it would run no more often.
    #[inline]
    pub fn covers_alone(&self, id: NodeId) -> bool {
        let node = self.node(id);
        node.op.is_leaf()
            || node.op.is_speculatable()
                && self.buffers.uses.get(id.as_u32() as usize).is_none_or(|&uses| uses <= 1)
                && (node.block == self.block || self.builder.flow.in_same_loop(node.block, self.block))
    }

    #[inline]
    fn state(&mut self, id: NodeId) -> &mut State {
        let (states, index) = (&mut self.buffers.states, id.as_u32() as usize);
        if index >= states.len() {
            states.resize(self.builder.dag.nodes.len(), State::UNUSED);
        }
        &mut states[index]
    }

    /// Whether the node needs instructions of its own. Parameters and results get their registers from others.
    #[inline]
    fn is_wanted(&mut self, id: NodeId) -> bool {
        let node = self.node(id);
        !node.op.is_leaf()
            && !matches!(node.op, Op::Param | Op::Result)
            && (node.must_run() || self.state(id).value.is_some())
    }

    /// Selects a node, and then the nodes that its rule made, which the main walk will not reach.
    ///
    /// The marker is the DAG's length: all past it was made by this rule, and only this rule uses it. An older node
    /// that the rule refers to is an operand of the root or lies above one, so the main walk has yet to reach it.
    fn select_with_marked(&mut self, id: NodeId, depth: u32) {
        let marker = self.builder.dag.nodes.len() as u32;
        self.result = self.state(id).value;
        let insts = self.select_node(id);
        if self.node(id).leaves_block() {
            self.buffers.exits[self.block.as_u32() as usize] = insts;
        } else {
            self.prepend(insts);
        }
        self.select_marked(marker, depth);
    }

    fn select_marked(&mut self, marker: u32, depth: u32) {
        for made in (marker..self.builder.dag.nodes.len() as u32).rev().map(NodeId::from_u32) {
            if depth == MARKER_DEPTH {
                return self.cannot_select(made, "its rules form a cycle");
            }
            if self.builder.error.is_none() && self.is_wanted(made) {
                self.select_with_marked(made, depth + 1);
            }
        }
    }

    /// Emits the instructions of one node, and gives their place in the buffer.
    fn select_node(&mut self, id: NodeId) -> Span {
        let (start, node) = (self.buffers.insts.len(), self.node(id));
        let op = node.op;
        (self.root, self.builder.source, self.builder.block) = (id, node.source, self.block);
        if !self.select_generic(op) && !(self.builder.profile.target.rules.select)(self, id) {
            self.cannot_select(id, "no rule matches it");
        }
        Span::new(start, self.buffers.insts.len())
    }

    /// Puts instructions before all others at the anchor.
    #[inline]
    fn prepend(&mut self, insts: Span) {
        let group = self.buffers.groups.len() as u32;
        let next = std::mem::replace(&mut self.state(self.anchor).first_group, group);
        self.buffers.groups.push(Group { insts, next });
    }

    #[cold]
    fn cannot_select(&mut self, id: NodeId, why: &str) {
        let (node, target) = (self.node(id), self.builder.profile.target.machine.target);
        let ty = if node.from == Type::NONE { node.ty } else { node.from };
        let of = if ty == Type::NONE { String::new() } else { format!(" of `{ty}`") };
        let message = format!("target `{target}` cannot select `{}`{of}: {why}", node.op.name());
        self.builder.error.get_or_insert(Error::new(self.builder.source, message));
    }
}

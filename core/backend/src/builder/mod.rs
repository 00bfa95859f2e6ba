//! The one way to make nodes. It folds, simplifies and, once legalization starts, makes only what the target has.

mod arithmetic;
mod bit_scan;
mod calls;
mod convention;
mod division;
mod floats;
mod known_bits;
mod memory;
mod numbering;
mod promote;
mod runtime;
mod simplify;
mod wide;

use std::sync::Arc;

use cranelift_entity::packed_option::ReservedValue;
use dagsmith_ir::Error;
use dagsmith_machine::code::{self, Block, Exit, SlotKind, Span, Symbol, SymbolId};
use dagsmith_machine::{Extension, Reg};
use dagsmith_ops::{Op, Type, eval, sign_extend};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(crate) use self::known_bits::Known;
pub(crate) use self::memory::Access;
use self::numbering::Numbering;
pub(crate) use self::runtime::mode_of;
use crate::dag::{BlockData, Dag, Edge, Flags, Passing};
use crate::flow::Flow;
use crate::{Node, NodeId, Profile, RuleSource};

/// The registers' worth of nodes that hold one value, least significant first.
pub(crate) type Parts = SmallVec<[NodeId; 4]>;

/// Which phase is making nodes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Integers have the IR's widths.
    Build,
    /// Every node is legal, has known bits, and is shared with an equal one that dominates it.
    Legalize,
    /// Every node is legal, and only constants are shared.
    Select,
}

/// Makes the nodes of one function at a time.
pub struct Builder {
    pub(crate) profile: Arc<Profile>,
    pub(crate) word: Type,
    pub(crate) dag: Dag,
    pub(crate) flow: Flow,
    /// The function's machine code, whose frame and symbols are filled as nodes come to need them.
    pub(crate) code: code::Function,
    pub(crate) phase: Phase,
    /// Whether to spend time on better code.
    pub(crate) optimizes: bool,
    /// The block that new nodes go in.
    pub(crate) block: Block,
    /// The source offset that new nodes and errors get.
    pub(crate) source: u32,
    /// The first thing that was refused. Making nodes goes on, so that hot paths need no `Result`.
    pub(crate) error: Option<Error>,
    /// If rules are being recorded, those of this phase, each with the node that it gave or selected.
    pub(crate) applied: Option<Vec<(NodeId, &'static RuleSource)>>,
    /// What the function returns.
    pub(crate) results: Vec<Passing>,
    /// Where the function stores its results, if they do not fit registers.
    result_area: Option<NodeId>,
    numbering: Numbering,
    symbols: FxHashMap<Symbol, SymbolId>,
}

impl Builder {
    pub(crate) fn new(profile: Arc<Profile>) -> Builder {
        Builder {
            word: profile.word,
            profile,
            dag: Dag::default(),
            flow: Flow::default(),
            code: code::Function::default(),
            phase: Phase::Build,
            optimizes: true,
            block: Block::reserved_value(),
            source: 0,
            error: None,
            applied: None,
            results: Vec::new(),
            result_area: None,
            numbering: Numbering::default(),
            symbols: FxHashMap::default(),
        }
    }

    pub(crate) fn start_function(&mut self, profile: &Arc<Profile>) {
        if !Arc::ptr_eq(profile, &self.profile) {
            (self.profile, self.word) = (Arc::clone(profile), profile.word);
        }
        self.dag.clear();
        self.code.clear();
        // Clearing costs as much as the largest function needed.
        self.symbols.shrink_to(256);
        self.symbols.clear();
        (self.phase, self.error, self.result_area) = (Phase::Build, None, None);
    }

    /// Moves the built DAG to `built`, and starts a legal one with the same blocks.
    pub(crate) fn start_legalizing(&mut self, built: &mut Dag) {
        self.flow.compute(&self.dag);
        std::mem::swap(&mut self.dag, built);
        self.dag.clear();
        for _ in built.blocks.keys() {
            self.new_block();
        }
        self.numbering.reset(built.nodes.len());
        self.phase = Phase::Legalize;
    }

    /// A node.
    #[inline]
    pub fn node(&self, id: NodeId) -> &Node {
        &self.dag.nodes[id]
    }

    /// Whether a rewrite may look at this node's operands. Across blocks that would only keep them alive for longer.
    #[inline]
    pub fn sees(&self, id: NodeId) -> bool {
        let node = self.node(id);
        node.block == self.block || node.is_floating()
    }

    /// The value of a constant, read as `ty` and sign-extended; for a float, its bits. `None` above 64 bits.
    #[inline]
    pub fn constant(&self, id: NodeId, ty: Type) -> Option<i64> {
        self.node(id).constant(ty)
    }

    /// A constant, given sign-extended. For a float, `value` is its bits.
    #[inline]
    pub fn int(&mut self, ty: Type, value: i64) -> NodeId {
        let value = sign_extend(value, ty.width().min(64));
        if self.phase == Phase::Build || !ty.is_int() {
            return self.leaf(Node::plain(Op::Const, ty, value));
        }
        self.leaf(Node::plain(Op::Const, self.word, if ty == Type::I1 { value & 1 } else { value }))
    }

    /// The address of a read-only copy of a constant.
    pub fn literal(&mut self, ty: Type, value: i64) -> NodeId {
        let bits = dagsmith_ops::zero_extend(value, ty.width());
        self.symbol(Op::Symbol, Symbol::Literal { bits, bytes: ty.bytes() as u8 })
    }

    /// The value of a pure operation. `from` is as for [`Node::from`].
    #[inline]
    pub fn make(&mut self, op: Op, ty: Type, from: Type, args: &[NodeId]) -> NodeId {
        self.make_node(Node::new(op, ty, from, args))
    }

    /// Finishes one of the prelude's rules, whose result is `node`.
    #[inline]
    pub fn finish(&mut self, rule: u16, node: NodeId) -> Option<NodeId> {
        self.record(node, self.profile.target.prelude.sources, rule);
        Some(node)
    }

    #[inline]
    pub(crate) fn record(&mut self, node: NodeId, sources: &'static [RuleSource], rule: u16) {
        if let Some(applied) = &mut self.applied {
            applied.push((node, &sources[usize::from(rule)]));
        }
    }

    fn make_node(&mut self, mut node: Node) -> NodeId {
        if node.ty.is_float() || node.from.is_float() {
            return self.make_float(node);
        }
        let is_conversion = matches!(node.op, Op::Trunc | Op::ZExt | Op::SExt | Op::Bitcast);
        if is_conversion && node.ty == node.from {
            return node.args[0];
        }
        if self.node(node.args[0]).op == Op::Const {
            if let Some(folded) = self.fold(&node) {
                return folded;
            }
            if node.op.commutes() {
                node.args.swap(0, 1);
            }
        }
        if let Some(simpler) = (self.profile.target.prelude.rewrite)(self, &node) {
            return simpler;
        }
        if self.phase == Phase::Build { self.make_typed(node) } else { self.make_legal(node) }
    }

    /// An undefined result, such as that of a division by zero, stays an operation.
    fn fold(&mut self, node: &Node) -> Option<NodeId> {
        let mut values = [0; 3];
        for (value, &arg) in values.iter_mut().zip(node.operands()) {
            *value = self.constant(arg, Type::I64)?;
        }
        let wide_extension = node.op == Op::SExt || node.op == Op::ZExt && values[0] >= 0;
        if self.phase == Phase::Build && wide_extension {
            return Some(self.int(node.ty, values[0]));
        }
        eval(node.op, node.ty, node.from, values).map(|value| self.int(node.ty, value))
    }

    /// Makes a node of the IR's own types, and tells its operands how their upper bits will be wanted.
    fn make_typed(&mut self, node: Node) -> NodeId {
        let is_wide = self.profile.is_wide(node.ty) || self.profile.is_wide(node.from);
        if is_wide || node.op == Op::Trunc {
            node.operands().iter().for_each(|&operand| self.settle(operand));
        }
        if is_wide && let Some(expanded) = self.expand_wide(&node) {
            return expanded;
        }
        let wish = match node.op {
            Op::SExt | Op::Lt | Op::Ge | Op::AShr | Op::SMin | Op::SMax => Flags::WANTED_SIGNED,
            Op::ZExt => Flags::WANTED_UNSIGNED,
            Op::Add | Op::Sub | Op::Mul | Op::Shl | Op::Trunc => return self.push(node),
            _ => Flags::WANTED_EXTENDED,
        };
        for &arg in node.operands() {
            self.dag.nodes[arg].flags.add(wish);
        }
        self.push(node)
    }

    /// Turns an undefined operand into zero. Legalization may hand it on as the result, which `freeze` takes as fixed.
    fn settle(&mut self, operand: NodeId) {
        let node = &mut self.dag.nodes[operand];
        if node.op == Op::Undef {
            node.op = Op::Const;
        }
    }

    /// Records how a call, a return or an edge will want a value's upper bits.
    pub(crate) fn wish(&mut self, value: NodeId, extension: Extension) {
        self.dag.nodes[value].flags.add(match extension {
            Extension::Any => Flags::WANTED_EXTENDED,
            Extension::Zero => Flags::WANTED_UNSIGNED,
            Extension::Sign => Flags::WANTED_SIGNED,
        });
    }

    /// Appends a node to the current block as it is.
    #[inline]
    pub(crate) fn push(&mut self, node: Node) -> NodeId {
        self.dag.nodes.push(Node { block: self.block, source: self.source, ..node })
    }

    /// Appends an operation that has no result.
    pub(crate) fn effect(&mut self, op: Op, args: &[NodeId]) -> NodeId {
        self.push(Node::new(op, Type::NONE, Type::NONE, args))
    }

    pub(crate) fn read_register(&mut self, reg: Reg) -> NodeId {
        self.push(Node::plain(Op::ReadRegister, self.word, reg.0.into()))
    }

    pub(crate) fn write_register(&mut self, reg: Reg, value: NodeId) {
        self.push(Node { data: reg.0.into(), ..Node::new(Op::WriteRegister, Type::NONE, Type::NONE, &[value]) });
    }

    pub(crate) fn undef(&mut self, ty: Type) -> NodeId {
        let ty = if self.phase != Phase::Build && ty.is_int() { self.word } else { ty };
        self.leaf(Node::plain(Op::Undef, ty, 0))
    }

    /// The address of a symbol, as the leaf `op`.
    pub(crate) fn symbol(&mut self, op: Op, symbol: Symbol) -> NodeId {
        let id = *self.symbols.entry(symbol).or_insert_with_key(|symbol| self.code.symbols.push(symbol.clone()));
        self.leaf(Node::address(op, self.word, id.as_u32(), 0))
    }

    /// The address of a new stack slot.
    pub(crate) fn new_slot(&mut self, kind: SlotKind) -> NodeId {
        let slot = self.code.frame.slots.push(kind);
        self.leaf(Node::address(Op::Slot, self.word, slot.as_u32(), 0))
    }

    pub(crate) fn new_block(&mut self) -> Block {
        self.dag.blocks.push(BlockData::EMPTY)
    }

    pub(crate) fn start_block(&mut self, block: Block) {
        self.block = block;
        self.dag.blocks[block].nodes.start = self.dag.nodes.len() as u32;
    }

    /// Adds a parameter to the current block, which must have no other nodes yet.
    pub(crate) fn param(&mut self, ty: Type) -> NodeId {
        self.dag.blocks[self.block].param_count += 1;
        self.push(Node::plain(Op::Param, ty, 0))
    }

    /// Ends the current block.
    pub(crate) fn end_block(&mut self, exit: Exit, edges: impl IntoIterator<Item = Edge>) {
        if self.phase != Phase::Build {
            self.effect(Op::End, &[]);
        }
        let data = &mut self.dag.blocks[self.block];
        data.nodes.end = self.dag.nodes.len() as u32;
        data.edges = Span::append(&mut self.dag.edges, edges);
        data.exit = exit;
    }

    /// Records that the current instruction cannot be compiled, and gives a stand-in for its value.
    #[cold]
    pub(crate) fn refuse(&mut self, ty: Type, message: impl Into<Box<str>>) -> NodeId {
        self.error.get_or_insert(Error::new(self.source, message));
        self.undef(ty)
    }
}

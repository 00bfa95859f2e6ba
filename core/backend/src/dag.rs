//! One function as a graph of nodes.
//!
//! Nodes are numbered in program order, operands before users. Constants and addresses belong to no block.
//!
//! In a legal DAG every value fits one register, and narrow integers are weakly typed: an operation reads only the
//! low bits that its own type names, whatever the types of its operands' nodes. So truncation is no node at all.

use cranelift_entity::packed_option::ReservedValue;
use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use dagsmith_machine::code::{Block, Constraint, Exit, Mode, Span};
use dagsmith_machine::{Extension, Reg};
use dagsmith_ops::{Op, Type, sign_extend};

/// A node of the DAG.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);
entity_impl!(NodeId, "n");

impl NodeId {
    /// Fills the operands that a node does not have.
    pub const NONE: NodeId = NodeId(u32::MAX);
}

/// An operation and its operands.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// What it does.
    pub op: Op,
    /// The type of its result.
    pub ty: Type,
    /// The second type that the operation's [`Shape`](dagsmith_ops::Shape) names, or [`Type::NONE`].
    pub from: Type,
    /// Its operands, then [`NodeId::NONE`].
    pub args: [NodeId; 3],
    /// A constant, sign-extended; an index in the upper half and an offset in the lower; an alignment; a register.
    pub(crate) data: i64,
    pub(crate) flags: Flags,
    /// How many of the register's top bits are known to be equal.
    pub(crate) sign_bits: u8,
    /// The register's bits that are known to be zero.
    pub(crate) zeros: u64,
    /// The reserved value for a constant or a constant expression.
    pub(crate) block: Block,
    /// The byte offset of the IR instruction that it came from.
    pub(crate) source: u32,
}

/// A node's yes-or-no facts.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub(crate) struct Flags(u8);

impl Flags {
    /// The access must happen even if its result is unused.
    pub const VOLATILE: Flags = Flags(1);
    /// A user needs this narrow value sign-extended.
    pub const WANTED_SIGNED: Flags = Flags(2);
    /// A user needs this narrow value zero-extended.
    pub const WANTED_UNSIGNED: Flags = Flags(4);
    /// A user needs this narrow value extended either way.
    pub const WANTED_EXTENDED: Flags = Flags(8);
    /// Any of those three.
    pub const WANTED: Flags = Flags(14);

    #[inline]
    pub fn has(self, flag: Flags) -> bool {
        self.0 & flag.0 != 0
    }

    #[inline]
    pub fn add(&mut self, flag: Flags) {
        self.0 |= flag.0;
    }
}

impl Node {
    /// A node that is in no DAG yet.
    #[inline]
    pub(crate) fn new(op: Op, ty: Type, from: Type, args: &[NodeId]) -> Node {
        let args = std::array::from_fn(|index| args.get(index).copied().unwrap_or(NodeId::NONE));
        let (flags, block) = (Flags::default(), Block::reserved_value());
        Node { op, ty, from, args, data: 0, flags, sign_bits: 1, zeros: 0, block, source: 0 }
    }

    /// A node with no operands.
    #[inline]
    pub(crate) fn plain(op: Op, ty: Type, data: i64) -> Node {
        Node { data, ..Node::new(op, ty, Type::NONE, &[]) }
    }

    /// The address of a symbol or a slot, plus an offset.
    #[inline]
    pub(crate) fn address(op: Op, word: Type, index: u32, offset: i32) -> Node {
        Node::plain(op, word, i64::from(index) << 32 | i64::from(offset as u32))
    }

    /// The symbol or slot of an address, and the offset from it.
    #[inline]
    pub(crate) fn index_and_offset(&self) -> (u32, i32) {
        ((self.data >> 32) as u32, self.data as i32)
    }

    /// The operands that it has.
    #[inline]
    pub fn operands(&self) -> &[NodeId] {
        &self.args[..self.op.arity()]
    }

    /// The value of a constant, read as `ty` and sign-extended; for a float, its bits. `None` above 64 bits.
    #[inline]
    pub fn constant(&self, ty: Type) -> Option<i64> {
        (self.op == Op::Const && ty.as_int().is_small_int()).then(|| sign_extend(self.data, ty.width()))
    }

    #[inline]
    pub(crate) fn is_floating(&self) -> bool {
        self.block.is_reserved_value()
    }

    /// Whether `data` is the index of a [`Site`].
    #[inline]
    pub(crate) fn has_site(&self) -> bool {
        matches!(self.op, Op::Call | Op::TailCall | Op::Enter | Op::Return | Op::InlineAsm)
    }

    /// Whether it is the jump, the branch or the return that ends its block.
    #[inline]
    pub(crate) fn leaves_block(&self) -> bool {
        matches!(self.op, Op::Branch | Op::Goto | Op::Return | Op::TailCall)
    }

    /// Whether it must run even if nothing uses its result.
    #[inline]
    pub(crate) fn must_run(&self) -> bool {
        self.op.has_effect() || self.flags.has(Flags::VOLATILE)
    }
}

/// A function.
#[derive(Default)]
pub(crate) struct Dag {
    pub nodes: PrimaryMap<NodeId, Node>,
    pub blocks: PrimaryMap<Block, BlockData>,
    pub edges: Vec<Edge>,
    /// The pool of edge arguments.
    pub lists: Vec<NodeId>,
    pub sites: Vec<Site>,
    pub ports: Vec<Port>,
    /// The words of wide constants, least significant first.
    pub words: Vec<u64>,
}

#[derive(Clone, Copy)]
pub(crate) struct BlockData {
    /// The nodes made while it was the current block. Its parameters come first.
    pub nodes: Span,
    pub param_count: u32,
    pub edges: Span,
    pub exit: Exit,
}

impl BlockData {
    pub const EMPTY: BlockData = {
        let none = Span { start: 0, end: 0 };
        BlockData { nodes: none, param_count: 0, edges: none, exit: Exit::Unreachable }
    };

    pub fn params(&self) -> impl Iterator<Item = NodeId> + use<> {
        (self.nodes.start..self.nodes.start + self.param_count).map(NodeId)
    }

    /// In a legal DAG, its [`Op::End`].
    #[inline]
    pub fn end(&self) -> NodeId {
        NodeId(self.nodes.end - 1)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub to: Block,
    pub args: Span,
    pub probability: f32,
}

/// The many operands and results of a call, a return, the function's entry or inline assembly.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub ports: Span,
    pub kind: SiteKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SiteKind {
    Plain,
    /// A call that is followed only by the return of its results.
    Tail,
    /// The same, where the IR demands a jump.
    MustTail,
    /// An index into the function's inline assembly.
    Asm(u32),
}

/// An operand of a [`Site`], or one of its [`Op::Result`] nodes.
#[derive(Clone, Copy)]
pub(crate) struct Port {
    pub node: NodeId,
    pub kind: PortKind,
}

#[derive(Clone, Copy)]
pub(crate) enum PortKind {
    /// An operand that the calling convention has yet to place.
    Send(Passing),
    /// A result that the calling convention has yet to place.
    Receive(Passing),
    /// The result of `enter` that points to the variadic arguments.
    VariadicArea,
    /// An operand or a result in a register.
    Register(Mode, Constraint),
    /// A constant or a symbol, written into inline assembly.
    Immediate,
    /// Has no node.
    Clobber(Reg),
}

impl Port {
    /// Whether the site needs the node's value in a register.
    #[inline]
    pub fn is_read(&self) -> bool {
        matches!(self.kind, PortKind::Send(_) | PortKind::Register(Mode::Use, _))
    }
}

/// What a calling convention needs to know of an argument or a result.
#[derive(Clone, Copy)]
pub(crate) struct Passing {
    pub ty: Type,
    pub extension: Extension,
    pub is_variadic: bool,
    pub is_static_chain: bool,
    /// Where a result lies if the results are returned in memory.
    pub offset: u32,
}

impl Passing {
    pub fn new(ty: Type, extension: Extension) -> Passing {
        Passing { ty, extension, is_variadic: false, is_static_chain: false, offset: 0 }
    }
}

impl Dag {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.blocks.clear();
        self.edges.clear();
        self.lists.clear();
        self.sites.clear();
        self.ports.clear();
        self.words.clear();
    }

    /// Counts each node's users. Only live ones count, so that a dead one never makes a node look shared.
    pub fn count_uses(&self, uses: &mut Vec<u32>) {
        uses.clear();
        uses.resize(self.nodes.len(), 0);
        self.lists.iter().for_each(|argument| uses[argument.index()] += 1);
        for (id, node) in self.nodes.iter().rev() {
            if uses[id.index()] == 0 && !node.must_run() {
                continue;
            }
            node.operands().iter().for_each(|operand| uses[operand.index()] += 1);
            if node.has_site() {
                self.ports_of(node).iter().filter(|port| port.is_read()).for_each(|port| uses[port.node.index()] += 1);
            }
        }
    }

    #[inline]
    pub fn edges_of(&self, block: Block) -> &[Edge] {
        &self.edges[self.blocks[block].edges.range()]
    }

    #[inline]
    pub fn site_of(&self, node: &Node) -> Site {
        self.sites[node.data as usize]
    }

    #[inline]
    pub fn ports_of(&self, node: &Node) -> &[Port] {
        &self.ports[self.site_of(node).ports.range()]
    }
}

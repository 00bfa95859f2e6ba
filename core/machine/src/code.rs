//! One function's machine code, from selection to emission.
//!
//! Selection leaves it in SSA form, with its blocks in reverse postorder and all of them reachable. Register
//! allocation replaces every [`Operand::Value`], and removes block parameters and all generic opcodes but inline
//! assembly. Frame lowering replaces every [`Operand::Slot`]. Jumps are implicit until the blocks are laid out.

use std::borrow::Cow;
use std::ops::Range;

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, entity_impl};

use crate::{ClassId, ModifierId, Opcode, Reg};

macro_rules! indices {
    ($($(#[$doc:meta])* $name:ident $prefix:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);
        entity_impl!($name, $prefix);
    )*};
}

indices! {
    /// A basic block. The first is the entry, which has no predecessors.
    Block "b";
    /// A virtual register.
    Value "v";
    /// A stack slot.
    Slot "slot";
    /// An entry of [`Function::symbols`].
    SymbolId "symbol";
    /// A natural loop.
    Loop "loop";
}

/// A run of entries in one of a function's pools.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct Span {
    /// The first entry.
    pub start: u32,
    /// One past the last.
    pub end: u32,
}

impl Span {
    /// The entries from `start` up to `end`.
    #[inline]
    pub fn new(start: usize, end: usize) -> Span {
        Span { start: start as u32, end: end as u32 }
    }

    /// Appends `items` to `pool`, and gives their place.
    #[inline]
    pub fn append<T>(pool: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Span {
        let start = pool.len();
        pool.extend(items);
        Span::new(start, pool.len())
    }

    /// The entries' indices.
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The number of entries.
    #[inline]
    pub fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// A function's machine code. It is cleared and reused from one function to the next.
#[derive(Clone, Default, Debug)]
pub struct Function {
    /// The blocks.
    pub blocks: PrimaryMap<Block, BlockData>,
    /// The pool of instructions, for blocks and recipes.
    pub insts: Vec<Inst>,
    /// The pool of operands.
    pub operands: Vec<Operand>,
    /// The pool of edges.
    pub edges: Vec<Edge>,
    /// The pool of block parameters and edge arguments.
    pub value_lists: Vec<Value>,
    /// The virtual registers. Some may have neither a definition nor a use.
    pub values: PrimaryMap<Value, ValueData>,
    /// The natural loops, each after the one that contains it.
    pub loops: PrimaryMap<Loop, LoopData>,
    /// The stack frame.
    pub frame: Frame,
    /// What symbol operands refer to.
    pub symbols: PrimaryMap<SymbolId, Symbol>,
    /// The jump tables.
    pub jump_tables: Vec<JumpTable>,
    /// The blocks that `blockaddress` constants name, by their number in the IR. An unreachable one is absent.
    pub address_labels: Vec<(u32, Block)>,
    /// The text of each inline assembly statement.
    pub inline_asm: Vec<InlineAsm>,
}

/// A basic block.
#[derive(Clone, Copy, Debug)]
pub struct BlockData {
    /// Its instructions, in [`Function::insts`].
    pub insts: Span,
    /// The values that it receives along every edge, in [`Function::value_lists`].
    pub params: Span,
    /// Its edges, in [`Function::edges`]. No two lead to one block before allocation.
    pub edges: Span,
    /// How it ends.
    pub exit: Exit,
    /// How often it runs for each call of the function.
    pub frequency: f32,
    /// Its immediate dominator; the entry is its own. Valid until allocation adds blocks.
    pub dominator: Block,
    /// The innermost loop around it.
    pub in_loop: PackedOption<Loop>,
}

/// How a block ends. The instruction that leaves a block defines no value that outlives it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Exit {
    /// It goes on along its one edge, with no instruction for that yet.
    Jump,
    /// The last instruction may take the first edge, which it names as [`Operand::Taken`]; else the second.
    Branch,
    /// The last instruction jumps through a [`JumpTable`] to one of the edges.
    Table,
    /// The last instruction jumps to a block's address. Each such block has no other predecessor and no parameter.
    Indirect,
    /// The last instruction returns or makes a tail call. The epilogue goes before it.
    Return,
    /// Control never reaches the end.
    Unreachable,
}

/// An edge between blocks. Splitting one changes `to`, and nothing else refers to the old block.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// Where it leads.
    pub to: Block,
    /// One value for each parameter of `to`, in [`Function::value_lists`].
    pub args: Span,
    /// The chance of taking it.
    pub probability: f32,
}

/// A natural loop.
#[derive(Clone, Copy, Debug)]
pub struct LoopData {
    /// The block that every entry goes through.
    pub header: Block,
    /// The loop around it.
    pub parent: PackedOption<Loop>,
    /// One for an outermost loop.
    pub depth: u32,
}

/// An instruction.
#[derive(Clone, Copy, Debug)]
pub struct Inst {
    /// What it is.
    pub opcode: Opcode,
    /// Whether it overwrites every register that the calling convention does not save.
    pub is_call: bool,
    /// The declared operands in order, then implicit ones, which are not encoded; in [`Function::operands`].
    pub operands: Span,
    /// The byte offset of the IR instruction that it came from, or zero.
    pub source: u32,
}

/// An operand of an [`Inst`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Operand {
    /// A virtual register.
    Value(Value, Mode, Constraint),
    /// A physical register. Before allocation, only one that is never allocated.
    Reg(Reg),
    /// A register that inline assembly overwrites, and that no other operand may take.
    Clobber(Reg),
    /// A number.
    Imm(i64),
    /// A symbol plus an offset.
    Symbol(SymbolId, i32, Option<ModifierId>),
    /// A slot's address, as the base of an instruction with a `base_and_offset`; the offset is a number.
    Slot(Slot),
    /// The target of the block's first edge.
    Taken,
}

/// When a virtual register is read or written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Mode {
    /// Read.
    Use,
    /// Written after all reads, and after a call's clobbers.
    Def,
    /// Written before the reads are over, so it shares a register with no input but one that it is tied to.
    EarlyDef,
}

/// Where an operand must be.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Constraint {
    /// In any register of this class, whose `widest` is the value's own.
    Class(ClassId),
    /// In this register.
    Fixed(Reg),
    /// For a definition: in the register of the use with this index among the operands.
    Tied(u16),
}

/// A virtual register.
#[derive(Clone, Copy, Debug)]
pub struct ValueData {
    /// Its class, the widest of its type.
    pub class: ClassId,
    /// Instructions that compute it from nothing and name no other value, in [`Function::insts`].
    ///
    /// Such a value is never spilled. If no [`Opcode::MATERIALIZE`] defines it, it is live across no edge, and is
    /// computed in each block and on each edge that needs it. An empty recipe gives an undefined value.
    pub recipe: Option<Span>,
}

/// A function's stack frame.
#[derive(Clone, Default, Debug)]
pub struct Frame {
    /// The slots. One that no instruction names takes no room.
    pub slots: PrimaryMap<Slot, SlotKind>,
    /// Bytes kept at the stack pointer for the arguments of calls; a multiple of the stack's alignment.
    pub outgoing_bytes: u32,
    /// Bytes kept just below the incoming arguments, for a variadic function's argument registers.
    pub variadic_bytes: u32,
    /// Whether the body moves the stack pointer.
    pub is_dynamic: bool,
    /// Whether the frame pointer must be set up, even if the frame does not need it.
    pub keeps_frame_pointer: bool,
    /// Whether a call may return twice, so that unrelated values must not share a spill slot.
    pub returns_twice: bool,
    /// Whether there must be no prologue and no epilogue.
    pub is_naked: bool,
}

/// What a stack slot is.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum SlotKind {
    /// An object of the function's own.
    Local {
        /// Its size in bytes.
        size: u64,
        /// Its alignment in bytes, which may exceed the stack's.
        align: u32,
    },
    /// The place where the stack pointer stood at entry: the first incoming stack argument.
    Incoming,
    /// The place where the stack pointer stands now: the first outgoing stack argument.
    Outgoing,
    /// Where the prologue saves the return address.
    ReturnAddress,
}

/// Something with an address.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum Symbol {
    /// The module's global with this number.
    Global(u32),
    /// A function of the runtime library. The module may declare or define it too.
    Runtime(Cow<'static, str>),
    /// A read-only constant of this many bytes, aligned to them.
    Literal {
        /// The value.
        bits: u64,
        /// Its size.
        bytes: u8,
    },
    /// Read-only bytes that an expansion looks values up in.
    Table {
        /// Tells it from other tables.
        name: &'static str,
        /// Its contents.
        bytes: &'static [u8],
    },
    /// One of [`Function::jump_tables`].
    JumpTable(u32),
    /// A block of some function, by their numbers in the IR.
    Block {
        /// The function's number among the globals.
        function: u32,
        /// The block's number.
        block: u32,
    },
}

/// A read-only table of 32-bit distances from its own start to blocks.
#[derive(Clone, Debug)]
pub struct JumpTable {
    /// The block that jumps through it.
    pub block: Block,
    /// For each entry, an index among that block's edges.
    pub entries: Vec<u32>,
}

/// An inline assembly statement.
#[derive(Clone, Debug)]
pub struct InlineAsm {
    /// The template, with `$0`, `${0:m}`, `${:uid}` and `$$` as LLVM writes them.
    pub text: String,
    /// For each operand, the text to put before and after it.
    pub wrappers: Vec<(&'static str, &'static str)>,
}

impl Function {
    /// Empties the function and keeps its memory.
    pub fn clear(&mut self) {
        self.blocks.clear();
        self.insts.clear();
        self.operands.clear();
        self.edges.clear();
        self.value_lists.clear();
        self.values.clear();
        self.loops.clear();
        self.frame.slots.clear();
        self.frame = Frame { slots: std::mem::take(&mut self.frame.slots), ..Frame::default() };
        self.symbols.clear();
        self.jump_tables.clear();
        self.address_labels.clear();
        self.inline_asm.clear();
    }

    /// A block's instructions.
    #[inline]
    pub fn insts_of(&self, block: Block) -> &[Inst] {
        &self.insts[self.blocks[block].insts.range()]
    }

    /// A block's edges.
    #[inline]
    pub fn edges_of(&self, block: Block) -> &[Edge] {
        &self.edges[self.blocks[block].edges.range()]
    }

    /// An instruction's operands.
    #[inline]
    pub fn operands_of(&self, inst: Inst) -> &[Operand] {
        &self.operands[inst.operands.range()]
    }

    /// A block's parameters or an edge's arguments.
    #[inline]
    pub fn value_list(&self, list: Span) -> &[Value] {
        &self.value_lists[list.range()]
    }

    /// Makes an instruction that is in no block yet.
    #[inline]
    pub fn new_inst(&mut self, opcode: Opcode, operands: impl IntoIterator<Item = Operand>) -> Inst {
        Inst { opcode, is_call: false, operands: Span::append(&mut self.operands, operands), source: 0 }
    }
}

//! The blocks and instructions of a function.

use std::ops::{Index, IndexMut};

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};

use crate::debug_record::DebugTable;
use crate::{Block, Bundle, CallId, CallSite, Const, Flags, Inst, Md, MdKind, Op, Run, Text, Type, Value, ValueKind};

/// An instruction, less its operands, which [`Body::operands`] gives.
#[derive(Clone, Copy, Debug)]
pub struct InstData {
    /// What it does.
    pub op: Op,
    /// The type of its result; [`Type::VOID`] if it has none.
    pub ty: Type,
    /// Its flags.
    pub flags: Flags,
    /// Its byte offset in the source.
    pub offset: u32,
    pub(crate) operands: Run,
}

const _: () = assert!(size_of::<InstData>() == 32);

/// Where an instruction stands.
#[derive(Clone, Copy, Default)]
pub(crate) struct Links {
    pub block: PackedOption<Block>,
    pub prev: PackedOption<Inst>,
    pub next: PackedOption<Inst>,
    pub attachments: PackedOption<AttachmentId>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Ends {
    pub first: PackedOption<Inst>,
    pub last: PackedOption<Inst>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct AttachmentId(u32);
entity_impl!(AttachmentId);

#[derive(Clone, Copy)]
pub(crate) struct Attachment {
    pub kind: MdKind,
    pub node: Md,
    pub next: PackedOption<AttachmentId>,
}

/// The code of a function. Index it with an [`Inst`] or a [`CallId`].
#[derive(Clone, Default)]
pub struct Body {
    pub(crate) args: Vec<Type>,
    pub(crate) insts: PrimaryMap<Inst, InstData>,
    pub(crate) links: PrimaryMap<Inst, Links>,
    pub(crate) blocks: PrimaryMap<Block, Ends>,
    pub(crate) operands: Vec<Value>,
    pub(crate) targets: Vec<Block>,
    pub(crate) indices: Vec<u32>,
    pub(crate) calls: PrimaryMap<CallId, CallSite>,
    pub(crate) bundles: Vec<Bundle>,
    pub(crate) attachments: PrimaryMap<AttachmentId, Attachment>,
    pub(crate) debug: DebugTable,
    // These stay empty in a function without names.
    pub(crate) arg_names: Vec<Text>,
    pub(crate) inst_names: SecondaryMap<Inst, Text>,
    pub(crate) block_names: SecondaryMap<Block, Text>,
}

impl Body {
    /// The type of each argument.
    #[inline]
    pub fn arg_types(&self) -> &[Type] {
        &self.args
    }

    /// How many blocks there are; ids are below this.
    #[inline]
    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// How many instructions were ever made, removed ones included; ids are below this.
    #[inline]
    pub fn inst_count(&self) -> usize {
        self.insts.len()
    }

    /// Every block, in layout order.
    #[inline]
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator + use<> {
        self.blocks.keys()
    }

    /// The instructions of a block, from either end.
    #[inline]
    pub fn insts(&self, block: Block) -> Insts<'_> {
        Insts { links: &self.links, rest: self.blocks[block] }
    }

    /// The phis at the start of a block.
    #[inline]
    pub fn phis(&self, block: Block) -> impl Iterator<Item = Inst> {
        self.insts(block).take_while(|&inst| matches!(self[inst].op, Op::Phi(_)))
    }

    /// The last instruction of a block.
    ///
    /// # Panics
    /// If the block is empty, as none is in a verified module.
    #[inline]
    pub fn terminator(&self, block: Block) -> Inst {
        self.blocks[block].last.unwrap()
    }

    /// The block that an instruction is in; `None` once it is removed.
    #[inline]
    pub fn block_of(&self, inst: Inst) -> Option<Block> {
        self.links[inst].block.expand()
    }

    /// The next instruction in the same block.
    #[inline]
    pub fn next(&self, inst: Inst) -> Option<Inst> {
        self.links[inst].next.expand()
    }

    /// The previous instruction in the same block.
    #[inline]
    pub fn prev(&self, inst: Inst) -> Option<Inst> {
        self.links[inst].prev.expand()
    }

    /// The operands of an instruction, as [`Op`] lists them.
    #[inline]
    pub fn operands(&self, inst: Inst) -> &[Value] {
        &self.operands[self[inst].operands.range()]
    }

    /// The successors of a terminator, repeats included, or the incoming blocks of a phi.
    #[inline]
    pub fn targets(&self, inst: Inst) -> &[Block] {
        match &self[inst].op {
            Op::Br(target) => std::slice::from_ref(target),
            Op::CondBr(targets) => targets,
            Op::Phi(run) | Op::Switch(run) | Op::IndirectBr(run) => &self.targets[run.range()],
            Op::Invoke(id) | Op::CallBr(id) => &self.targets[self.calls[*id].targets.range()],
            _ => &[],
        }
    }

    /// The successors of a block, one for each edge.
    #[inline]
    pub fn successors(&self, block: Block) -> &[Block] {
        self.targets(self.terminator(block))
    }

    /// The entries of a phi, one for each edge into its block.
    #[inline]
    pub fn incoming(&self, phi: Inst) -> impl ExactSizeIterator<Item = (Value, Block)> {
        self.operands(phi).iter().copied().zip(self.targets(phi).iter().copied())
    }

    /// The cases of a switch, without its default.
    #[inline]
    pub fn cases(&self, switch: Inst) -> impl Iterator<Item = (Const, Block)> {
        self.incoming(switch).skip(1).filter_map(|(value, block)| Some((value.as_const()?, block)))
    }

    /// The indices of an `extractvalue` or `insertvalue`.
    #[inline]
    pub fn indices(&self, inst: Inst) -> &[u32] {
        if let Op::ExtractValue(run) | Op::InsertValue(run) = self[inst].op { &self.indices[run.range()] } else { &[] }
    }

    /// The metadata attached to an instruction.
    #[inline]
    pub fn attachments(&self, inst: Inst) -> impl Iterator<Item = (MdKind, Md)> {
        let get = |id: PackedOption<AttachmentId>| id.expand().map(|id| &self.attachments[id]);
        std::iter::successors(get(self.links[inst].attachments), move |attachment| get(attachment.next))
            .map(|attachment| (attachment.kind, attachment.node))
    }

    /// The metadata of one kind that is attached to an instruction.
    #[inline]
    pub fn attachment(&self, inst: Inst, kind: MdKind) -> Option<Md> {
        self.attachments(inst).find(|attachment| attachment.0 == kind).map(|attachment| attachment.1)
    }

    /// The name of an argument or a result, unless it has only a number.
    pub fn value_name(&self, value: Value) -> Option<Text> {
        let name = match value.kind() {
            ValueKind::Inst(inst) => Some(self.inst_names[inst]),
            ValueKind::Arg(index) => self.arg_names.get(index as usize).copied(),
            ValueKind::Const(_) => None,
        };
        name.filter(|name| name.0.len != 0)
    }

    /// The name of a block, unless it has only a number.
    pub fn block_name(&self, block: Block) -> Option<Text> {
        Some(self.block_names[block]).filter(|name| name.0.len != 0)
    }
}

impl Index<Inst> for Body {
    type Output = InstData;
    #[inline]
    fn index(&self, inst: Inst) -> &InstData {
        &self.insts[inst]
    }
}

impl IndexMut<Inst> for Body {
    #[inline]
    fn index_mut(&mut self, inst: Inst) -> &mut InstData {
        &mut self.insts[inst]
    }
}

impl Index<CallId> for Body {
    type Output = CallSite;
    #[inline]
    fn index(&self, id: CallId) -> &CallSite {
        &self.calls[id]
    }
}

impl IndexMut<CallId> for Body {
    fn index_mut(&mut self, id: CallId) -> &mut CallSite {
        &mut self.calls[id]
    }
}

/// The instructions of a block.
#[derive(Clone)]
pub struct Insts<'b> {
    links: &'b PrimaryMap<Inst, Links>,
    rest: Ends,
}

impl Iterator for Insts<'_> {
    type Item = Inst;
    #[inline]
    fn next(&mut self) -> Option<Inst> {
        let inst = self.rest.first.expand()?;
        let done = self.rest.first == self.rest.last;
        self.rest = if done { Ends::default() } else { Ends { first: self.links[inst].next, ..self.rest } };
        Some(inst)
    }
}

impl DoubleEndedIterator for Insts<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Inst> {
        let inst = self.rest.last.expand()?;
        let done = self.rest.first == self.rest.last;
        self.rest = if done { Ends::default() } else { Ends { last: self.links[inst].prev, ..self.rest } };
        Some(inst)
    }
}

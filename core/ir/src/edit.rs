//! Changes to a function's body. Ids stay valid across all of them.

use crate::body::{Attachment, Ends, Links};
use crate::{Block, Body, CallId, CallSite, Flags, Inst, InstData, Md, MdKind, Op, Run, Text, Type, Value, ValueKind};

impl Body {
    /// A body without blocks, for a function with these parameters.
    pub fn new(args: &[Type]) -> Self {
        Self { args: args.to_vec(), ..Self::default() }
    }

    /// Empties the body and keeps its buffers.
    pub(crate) fn clear(&mut self) {
        self.args.clear();
        self.insts.clear();
        self.links.clear();
        self.blocks.clear();
        self.operands.clear();
        self.targets.clear();
        self.indices.clear();
        self.calls.clear();
        self.bundles.clear();
        self.attachments.clear();
        self.debug = Default::default();
        self.arg_names.clear();
        self.inst_names.clear();
        self.block_names.clear();
    }

    /// Adds an empty block at the end.
    #[inline]
    pub fn add_block(&mut self) -> Block {
        self.blocks.push(Ends::default())
    }

    /// Makes an instruction that is in no block yet.
    pub fn create(&mut self, op: Op, ty: Type, operands: &[Value]) -> Inst {
        let operands = Run::push(&mut self.operands, operands);
        self.links.push(Links::default());
        self.insts.push(InstData { op, ty, flags: Flags::NONE, offset: 0, operands })
    }

    /// Makes an instruction at the end of a block.
    #[inline(always)]
    pub(crate) fn push(&mut self, data: InstData, block: Block) -> Inst {
        let (inst, prev) = (self.insts.push(data), self.blocks[block].last);
        self.links.push(Links { block: block.into(), prev, ..Links::default() });
        self.blocks[block].last = inst.into();
        match prev.expand() {
            Some(prev) => self.links[prev].next = inst.into(),
            None => self.blocks[block].first = inst.into(),
        }
        inst
    }

    /// Stores the blocks of an [`Op::Phi`], [`Op::Switch`] or [`Op::IndirectBr`].
    pub fn add_targets(&mut self, blocks: &[Block]) -> Run {
        Run::push(&mut self.targets, blocks)
    }

    /// Stores the indices of an [`Op::ExtractValue`] or [`Op::InsertValue`].
    pub fn add_indices(&mut self, indices: &[u32]) -> Run {
        Run::push(&mut self.indices, indices)
    }

    /// Stores a call site, with the successors of an [`Op::Invoke`] or [`Op::CallBr`].
    pub fn add_call_site(&mut self, site: CallSite, targets: &[Block]) -> CallId {
        let targets = self.add_targets(targets);
        self.calls.push(CallSite { targets, ..site })
    }

    /// Puts an instruction that is in no block at the end of `block`.
    #[inline]
    pub fn append(&mut self, block: Block, inst: Inst) {
        self.link(inst, block, self.blocks[block].last.expand(), None);
    }

    /// Puts an instruction that is in no block before one that is.
    pub fn insert_before(&mut self, before: Inst, inst: Inst) {
        self.link(inst, self.links[before].block.unwrap(), self.prev(before), Some(before));
    }

    #[inline]
    fn link(&mut self, inst: Inst, block: Block, prev: Option<Inst>, next: Option<Inst>) {
        assert!(self.links[inst].block.is_none(), "{inst} is already in a block");
        self.links[inst].block = block.into();
        self.join(block, prev, Some(inst));
        self.join(block, Some(inst), next);
    }

    /// Makes two instructions neighbors; `None` is an end of the block.
    #[inline]
    fn join(&mut self, block: Block, prev: Option<Inst>, next: Option<Inst>) {
        match prev {
            Some(prev) => self.links[prev].next = next.into(),
            None => self.blocks[block].first = next.into(),
        }
        match next {
            Some(next) => self.links[next].prev = prev.into(),
            None => self.blocks[block].last = prev.into(),
        }
    }

    /// Takes an instruction out of its block; it may be put back elsewhere. Its debug records stay in place.
    pub fn remove(&mut self, inst: Inst) {
        let Links { block, prev, next, attachments } = self.links[inst];
        self.join(block.unwrap(), prev.expand(), next.expand());
        self.links[inst] = Links { attachments, ..Links::default() };
        if let Some(next) = next.expand() {
            self.debug.hand_over(inst, next);
        }
    }

    /// Turns an instruction into another in place, so that its users see the new one. Its flags are cleared.
    pub fn replace(&mut self, inst: Inst, op: Op, operands: &[Value]) {
        let operands = Run::push(&mut self.operands, operands);
        self[inst] = InstData { op, operands, flags: Flags::NONE, ..self[inst] };
    }

    /// The operands of an instruction, to change.
    pub fn operands_mut(&mut self, inst: Inst) -> &mut [Value] {
        &mut self.operands[self.insts[inst].operands.range()]
    }

    /// The successors of a terminator or the incoming blocks of a phi, to change.
    #[inline]
    pub fn targets_mut(&mut self, inst: Inst) -> &mut [Block] {
        match &mut self.insts[inst].op {
            Op::Br(target) => std::slice::from_mut(target),
            Op::CondBr(targets) => targets,
            Op::Phi(run) | Op::Switch(run) | Op::IndirectBr(run) => &mut self.targets[run.range()],
            Op::Invoke(id) | Op::CallBr(id) => &mut self.targets[self.calls[*id].targets.range()],
            _ => &mut [],
        }
    }

    /// Replaces all the entries of a phi.
    pub fn set_incoming(&mut self, phi: Inst, incoming: &[(Value, Block)]) {
        let (operands, targets) = (self.operands.len(), self.targets.len());
        self.operands.extend(incoming.iter().map(|entry| entry.0));
        self.targets.extend(incoming.iter().map(|entry| entry.1));
        self.insts[phi].operands = Run::since(operands, &self.operands);
        self.insts[phi].op = Op::Phi(Run::since(targets, &self.targets));
    }

    /// Rewrites every operand in the function, those of debug records included. There are no use lists, so gather
    /// a pass's replacements and apply them in one call.
    pub fn map_operands(&mut self, mut replacement: impl FnMut(Value) -> Value) {
        self.operands.iter_mut().for_each(|operand| *operand = replacement(*operand));
    }

    /// Moves `at` and all after it to a new block, and ends the old block with a branch there.
    ///
    /// This costs as much as what moves, so split a block at several places from its end backward.
    pub fn split_block(&mut self, at: Inst) -> Block {
        let (old, new) = (self.links[at].block.unwrap(), self.add_block());
        self.blocks[new].last = self.blocks[old].last;
        self.join(old, self.prev(at), None);
        self.join(new, None, Some(at));
        let mut moved = Some(at);
        while let Some(inst) = moved {
            self.links[inst].block = new.into();
            moved = self.next(inst);
        }
        let branch = self.create(Op::Br(new), Type::VOID, &[]);
        self[branch].offset = self[at].offset;
        self.append(old, branch);

        let mut successors = self.successors(new).to_vec();
        successors.sort_unstable();
        successors.dedup();
        for phi in successors.into_iter().flat_map(|successor| self.phis(successor)).collect::<Vec<_>>() {
            self.targets_mut(phi).iter_mut().filter(|from| **from == old).for_each(|from| *from = new);
        }
        new
    }

    /// Attaches metadata to an instruction, in place of any of the same kind.
    #[inline]
    pub fn attach(&mut self, inst: Inst, kind: MdKind, node: Md) {
        let (mut last, mut at) = (None, self.links[inst].attachments);
        while let Some(id) = at.expand() {
            if self.attachments[id].kind == kind {
                self.attachments[id].node = node;
                return;
            }
            (last, at) = (Some(id), self.attachments[id].next);
        }
        let id = self.attachments.push(Attachment { kind, node, next: at });
        match last {
            Some(last) => self.attachments[last].next = id.into(),
            None => self.links[inst].attachments = id.into(),
        }
    }

    /// Names an argument or a result. The printer numbers a value whose name is taken.
    pub fn set_value_name(&mut self, value: Value, name: Text) {
        match value.kind() {
            ValueKind::Inst(inst) => self.inst_names[inst] = name,
            ValueKind::Arg(index) => {
                self.arg_names.resize(self.args.len(), Text::default());
                self.arg_names[index as usize] = name;
            }
            ValueKind::Const(_) => {}
        }
    }

    /// Names a block.
    pub fn set_block_name(&mut self, block: Block, name: Text) {
        self.block_names[block] = name;
    }
}

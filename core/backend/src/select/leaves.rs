//! Constants and addresses. Most become recipes, which the allocator follows wherever it needs the value.

use dagsmith_machine::code::{Block, Constraint, Mode, Operand, Slot, Span, Value};
use dagsmith_machine::{Opcode, RoleKind};
use dagsmith_ops::Op;
use rustc_hash::FxHashMap;

use super::Selector;
use crate::NodeId;

/// A register that must be given a leaf's value.
#[derive(Clone, Copy)]
struct Request {
    leaf: NodeId,
    value: Value,
    /// Where to define it; none to leave that to the allocator.
    anchor: NodeId,
}

#[derive(Default)]
pub(super) struct Leaves {
    requests: Vec<Request>,
    /// The index of each request that has an anchor.
    placed: FxHashMap<(NodeId, Block), u32>,
}

impl Leaves {
    pub fn clear(&mut self) {
        self.requests.clear();
        self.placed.shrink_to(64);
        self.placed.clear();
    }
}

impl Selector<'_> {
    pub(super) fn request_leaf(&mut self, leaf: NodeId, may_hoist: bool) -> Value {
        let node = self.node(leaf);
        let (ty, is_free) = (node.ty, node.op == Op::Undef);
        let hoists = may_hoist && !is_free && self.builder.optimizes;
        let block = if hoists { self.builder.flow.hoist(self.block, std::iter::empty()) } else { self.block };
        if block == self.block && (ty.is_int() || is_free) {
            if self.state(leaf).value.is_none() {
                let value = self.value_of(leaf);
                self.buffers.leaves.requests.push(Request { leaf, value, anchor: NodeId::NONE });
            }
            return self.value_of(leaf);
        }
        let anchor = if block == self.block { self.anchor } else { self.builder.dag.blocks[block].end() };
        let next = self.buffers.leaves.requests.len();
        let index = *self.buffers.leaves.placed.entry((leaf, block)).or_insert(next as u32) as usize;
        if index == next {
            let value = self.new_value(ty);
            self.buffers.leaves.requests.push(Request { leaf, value, anchor });
        }
        let request = &mut self.buffers.leaves.requests[index];
        request.anchor = request.anchor.min(anchor);
        request.value
    }

    /// Selects every leaf that was asked for, and those that their rules ask for in turn.
    pub(super) fn select_leaves(&mut self) {
        let mut next = 0;
        while let Some(&Request { leaf, value, anchor }) = self.buffers.leaves.requests.get(next) {
            next += 1;
            // What is no recipe and has no place of its own is computed once, just after the arguments arrive.
            self.anchor = if anchor == NodeId::NONE { self.after_entry() } else { anchor };
            (self.block, self.result) = (self.node(self.anchor).block, Some(value));
            self.buffers.leaves.placed.remove(&(leaf, self.block));
            let marker = self.builder.dag.nodes.len() as u32;
            let insts = self.select_node(leaf);
            if !self.make_recipe(value, insts) {
                self.prepend(insts);
                self.select_marked(marker, 0);
            } else if anchor != NodeId::NONE {
                let start = self.buffers.insts.len();
                self.push(Opcode::MATERIALIZE, [self.operand(value, Mode::Def)]);
                self.prepend(Span::new(start, start + 1));
            }
        }
    }

    fn after_entry(&self) -> NodeId {
        let entry = self.builder.dag.blocks[Block::from_u32(0)];
        NodeId::from_u32(entry.nodes.start + 1)
    }

    /// Makes `insts` the recipe of `value`, if each of them needs only the result of the one before.
    fn make_recipe(&mut self, value: Value, insts: Span) -> bool {
        let (code, insts) = (&mut self.builder.code, &self.buffers.insts[insts.range()]);
        let class = code.values[value].class;
        let mut previous = None;
        for &inst in insts {
            let mut defined = None;
            for operand in code.operands_of(inst) {
                let Operand::Value(other, mode, constraint) = *operand else { continue };
                let follows =
                    if mode == Mode::Use { previous == Some(other) } else { defined.replace(other).is_none() };
                if !follows || constraint != Constraint::Class(class) {
                    return false;
                }
            }
            previous = defined;
        }
        for inst in insts {
            for operand in &mut code.operands[inst.operands.range()] {
                if let Operand::Value(other, ..) = operand {
                    *other = value;
                }
            }
        }
        code.values[value].recipe = Some(Span::append(&mut code.insts, insts.iter().copied()));
        true
    }

    /// Computes a slot's address.
    pub(super) fn select_slot(&mut self, result: Value) -> bool {
        let (slot, offset) = self.node(self.root).index_and_offset();
        let given = [self.operand(result, Mode::Def), Operand::Slot(Slot::from_u32(slot)), Operand::Imm(0)];
        let Some((opcode, mut operands)) =
            self.builder.profile.subtarget.instruction_for(RoleKind::AddImmediate, &given)
        else {
            return false;
        };
        let Some((_, index)) = self.builder.profile.target.machine.instruction(opcode).base_and_offset else {
            return false;
        };
        operands[usize::from(index)] = Operand::Imm(offset.into());
        self.push(opcode, operands);
        true
    }
}

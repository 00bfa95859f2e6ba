//! What reaches into the stack frame: `alloca`, variadic arguments, and the frame's own addresses.

use dagsmith_ir::{self as ir, Inst, Value};
use dagsmith_machine::code::SlotKind;
use dagsmith_ops::Op;

use super::Translator;
use super::lifetimes::fixed_shape;
use crate::builder::{Access, Parts};
use crate::{Node, NodeId};

impl Translator<'_> {
    pub(super) fn alloca(&mut self, inst: Inst, ty: ir::Type, align: u64) -> NodeId {
        if let Some(shared) = self.state.lifetimes.slot_of(inst) {
            return *shared.address.get_or_insert_with(|| self.b.new_slot(shared.kind));
        }
        if let Some((size, align)) = fixed_shape(self.module, self.body, inst) {
            return self.b.new_slot(SlotKind::Local { size, align });
        }
        let (word, element, count) = (self.b.word, self.module.types.size(ty), self.body.operands(inst)[0]);
        // The object goes above the room for outgoing arguments, which moves down with the stack pointer.
        let stack_align = u64::from(self.b.profile.subtarget.convention.stack_align);
        let count = self.unsigned_word(count);
        let size = self.b.binary_imm(Op::Mul, word, count, element as i64);
        let size = self.b.offset(size, align.saturating_sub(stack_align) as i64);
        let (size, old) = (self.b.align_up(size, stack_align), self.stack_pointer());
        let new = self.b.binary(Op::Sub, word, old, size);
        self.set_stack_pointer(new);
        let outgoing = self.b.push(Node::plain(Op::OutgoingBytes, word, 0));
        let object = self.b.binary(Op::Add, word, new, outgoing);
        if align > stack_align { self.b.align_up(object, align) } else { object }
    }

    pub(super) fn stack_pointer(&mut self) -> NodeId {
        self.b.read_register(self.b.profile.target.machine.stack.pointer)
    }

    pub(super) fn set_stack_pointer(&mut self, value: NodeId) {
        self.b.code.frame.is_dynamic = true;
        self.b.write_register(self.b.profile.target.machine.stack.pointer, value);
    }

    /// The place of a word, `words` away from `address`.
    pub(super) fn word_at(&mut self, address: NodeId, words: i64) -> Access {
        let bytes = self.b.word.bytes();
        Access::new(self.b.offset(address, words * i64::from(bytes)), bytes.into())
    }

    /// The frame pointer of the function `depth` calls up.
    pub(super) fn frame_address(&mut self, depth: u64) -> NodeId {
        const DEEPEST: u64 = 1 << 10;
        if depth > DEEPEST {
            return self.refuse(format!("a frame more than {DEEPEST} calls up"));
        }
        self.b.code.frame.keeps_frame_pointer = true;
        let own = self.b.read_register(self.b.profile.target.machine.stack.frame_pointer);
        (0..depth).fold(own, |frame, _| {
            let link = self.word_at(frame, -2);
            self.b.load(self.b.word, link)
        })
    }

    pub(super) fn return_address(&mut self, depth: u64) -> NodeId {
        let (base, words) =
            if depth == 0 { (self.b.new_slot(SlotKind::ReturnAddress), 0) } else { (self.frame_address(depth), -1) };
        let place = self.word_at(base, words);
        self.b.load(self.b.word, place)
    }

    /// A list of variadic arguments is a pointer to the next one.
    pub(super) fn set_variadic_list(&mut self, list: Value, next: NodeId) {
        let list = self.scalar(list);
        let list = self.word_at(list, 0);
        self.b.store(self.b.word, list, next);
    }

    pub(super) fn variadic_list(&mut self, list: Value) -> NodeId {
        let list = self.scalar(list);
        let list = self.word_at(list, 0);
        self.b.load(self.b.word, list)
    }

    /// `va_arg`, which takes each scalar as the calling convention passed it.
    pub(super) fn next_variadic(&mut self, list: Value, ty: ir::Type) -> Parts {
        let (word, convention) = (self.b.word, self.b.profile.subtarget.convention);
        let (mut next, mut members) = (self.variadic_list(list), Parts::new());
        for (ty, _) in self.layout(ty) {
            let mut words = ty.width().div_ceil(word.width());
            if words == 2 && convention.even_variadic_pairs {
                next = self.b.align_up(next, (2 * word.bytes()).min(convention.stack_align).into());
            }
            let mut place = self.word_at(next, 0);
            if convention.indirect_above.is_some_and(|most| words > most) {
                (place.address, words) = (self.b.load(word, place), 1);
            } else {
                place = self.b.advance(place, self.b.byte_offset(words * word.bytes(), 0, ty.bytes()));
            }
            members.push(self.b.load(ty, place));
            next = self.word_at(next, words.into()).address;
        }
        self.set_variadic_list(list, next);
        members
    }
}

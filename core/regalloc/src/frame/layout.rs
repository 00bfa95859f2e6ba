//! What a frame holds, and where.
//!
//! From the stack pointer at entry downwards: the variadic area, the saved registers, locals and spill slots, and the
//! outgoing arguments.

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Block, Exit, Frame, Function, Operand, Slot, SlotKind};
use dagsmith_machine::{ClassId, Reg};

use crate::target::Target;
use crate::{Error, cost, refill};

/// The registers, beside the stack pointer, that a frame is addressed through.
#[derive(Clone, Copy, Default)]
pub struct Pointers {
    pub frame: Option<Reg>,
    pub base: Option<Reg>,
    /// The alignment of the most demanding local, if the stack does not have it.
    pub realignment: Option<u32>,
}

impl Pointers {
    /// Spill slots never change the answer, so it is the same before and after allocation.
    pub fn of(target: &Target, frame: &Frame) -> Pointers {
        if frame.is_naked {
            return Pointers::default();
        }
        let alignments =
            frame.slots.values().map(|kind| if let SlotKind::Local { align, .. } = kind { *align } else { 1 });
        let realignment = alignments.max().filter(|&align| align > target.subtarget.convention.stack_align);
        let (stack, needs_frame_pointer) = (&target.machine.stack, frame.is_dynamic || realignment.is_some());
        Pointers {
            frame: (needs_frame_pointer || frame.keeps_frame_pointer).then_some(stack.frame_pointer),
            base: (frame.is_dynamic && realignment.is_some()).then_some(stack.base_pointer),
            realignment,
        }
    }

    pub fn regs(self) -> impl Iterator<Item = Reg> {
        self.frame.into_iter().chain(self.base)
    }
}

/// A register that the prologue saves.
#[derive(Clone, Copy)]
pub struct Save {
    pub reg: Reg,
    pub class: ClassId,
    /// How far below the stack pointer at entry it goes.
    pub depth: i64,
}

/// The layout of one function's frame.
#[derive(Default)]
pub struct Layout {
    pub pointers: Pointers,
    pub saves: Vec<Save>,
    /// The size of the whole frame, before any realignment.
    pub size: i64,
    /// The size of the variadic area and the saved registers, rounded up to the stack's alignment.
    pub upper_size: i64,
    /// For each block, whether it runs only with the frame in place.
    pub needs_frame: Vec<bool>,
    /// Whether the address of a slot may be kept, and not just loaded from or stored to.
    pub is_exposed: bool,
    /// The instructions that name a slot, by block and index.
    pub slot_users: Vec<(Block, u32)>,
    /// For each slot, the weight of its uses.
    heat: Vec<f32>,
    /// For each local, its offset from the stack pointer as the prologue leaves it.
    offsets: Vec<i64>,
    order: Vec<Slot>,
    /// For each register, whether the code names it.
    named: Vec<bool>,
}

impl Layout {
    pub fn compute(&mut self, target: &Target, function: &Function) -> Result<(), Error> {
        self.pointers = Pointers::of(target, &function.frame);
        self.survey(target, function)?;
        let saved_bytes = self.place_saves(target, &function.frame);
        let align = u64::from(target.subtarget.convention.stack_align);
        let lower_size = self.place_locals(&function.frame);
        // The locals may use what the saved registers leave of their last aligned piece.
        let size = lower_size.and_then(|lower| lower.checked_add(saved_bytes)?.checked_next_multiple_of(align));
        let limit = 1 << (target.machine.word.width() - 1);
        let size = size.filter(|&size| size < limit).ok_or_else(too_large)?;
        (self.size, self.upper_size) = (size as i64, saved_bytes.next_multiple_of(align) as i64);
        Ok(())
    }

    /// The register and the offset from it that address a slot.
    pub fn address(&self, target: &Target, frame: &Frame, slot: Slot) -> (Reg, i64) {
        let (stack_pointer, variadic) = (target.machine.stack.pointer, i64::from(frame.variadic_bytes));
        let from_entry = match frame.slots[slot] {
            SlotKind::Outgoing => return (stack_pointer, 0),
            SlotKind::Local { .. } if self.pointers.realignment.is_some() => {
                return (self.pointers.base.unwrap_or(stack_pointer), self.offsets[slot.index()]);
            }
            SlotKind::Local { .. } => self.offsets[slot.index()] - self.size,
            SlotKind::Incoming => 0,
            SlotKind::ReturnAddress => -self.saves.first().map_or(0, |link| link.depth),
        };
        match self.anchor(frame) {
            Some(frame_pointer) => (frame_pointer, from_entry + variadic),
            None => (stack_pointer, from_entry + self.size),
        }
    }

    /// The frame pointer, if the stack pointer's distance from its value at entry is not known.
    pub fn anchor(&self, frame: &Frame) -> Option<Reg> {
        self.pointers.frame.filter(|_| frame.is_dynamic || self.pointers.realignment.is_some())
    }

    fn survey(&mut self, target: &Target, function: &Function) -> Result<(), Error> {
        refill(&mut self.needs_frame, function.blocks.len(), false);
        refill(&mut self.heat, function.frame.slots.len(), 0.0);
        refill(&mut self.named, target.machine.registers.len(), false);
        self.slot_users.clear();
        self.is_exposed = false;
        let anchors = [self.anchor(&function.frame), self.pointers.base].map(|reg| target.unit(reg?));
        for (block, data) in function.blocks.iter() {
            let (mut needs_frame, mut calls) = (false, false);
            // The instruction that returns runs after the epilogue.
            for index in data.insts.start..data.insts.end - u32::from(data.exit == Exit::Return) {
                let inst = function.insts[index as usize];
                calls |= inst.is_call;
                for &operand in function.operands_of(inst) {
                    match operand {
                        Operand::Clobber(reg) if target.unit(reg).is_some() && anchors.contains(&target.unit(reg)) => {
                            let name = target.machine.register(reg).names[0];
                            let message = format!("inline assembly overwrites {name}, which addresses this frame");
                            return Err(Error { message, source_offset: inst.source });
                        }
                        Operand::Reg(reg) | Operand::Clobber(reg) => {
                            if let Some(whole) = target.framed_reg(reg) {
                                (self.named[usize::from(whole.0)], needs_frame) = (true, true);
                            }
                        }
                        Operand::Slot(slot) => {
                            self.heat[slot.index()] += cost::weight(data.frequency.min(0.25));
                            self.slot_users.push((block, index));
                            self.is_exposed |= !target.only_transfers(inst.opcode);
                            needs_frame = true;
                        }
                        _ => {}
                    }
                }
            }
            self.needs_frame[block.index()] = needs_frame || calls;
            self.named[usize::from(target.machine.stack.link.0)] |= calls;
        }
        self.needs_frame[0] |= function.frame.keeps_frame_pointer;
        Ok(())
    }

    /// Gives the bytes from the stack pointer at entry down to the last saved register.
    fn place_saves(&mut self, target: &Target, frame: &Frame) -> u64 {
        self.saves.clear();
        if frame.is_naked {
            return 0;
        }
        let link = target.machine.stack.link;
        let reads_link =
            frame.slots.iter().any(|(slot, &kind)| kind == SlotKind::ReturnAddress && self.heat[slot.index()] > 0.0);
        self.named[usize::from(link.0)] |= reads_link || self.pointers.frame.is_some();
        self.pointers.regs().for_each(|reg| self.named[usize::from(reg.0)] = true);
        let first = [link].into_iter().chain(self.pointers.regs()).map(|reg| (reg, target.word));
        let mut depth = u64::from(frame.variadic_bytes);
        for (reg, class) in first.chain(target.subtarget.convention.saved.iter().copied()) {
            if std::mem::take(&mut self.named[usize::from(reg.0)]) {
                let bytes = target.class(class).bytes;
                let align = bytes.next_power_of_two().min(target.subtarget.convention.stack_align);
                depth = (depth + u64::from(bytes)).next_multiple_of(align.into());
                self.saves.push(Save { reg, class: target.machine.class(class).widest, depth: depth as i64 });
            }
        }
        depth
    }

    /// Puts the slots with the most uses for their size nearest the stack pointer, and gives the bytes in use.
    fn place_locals(&mut self, frame: &Frame) -> Option<u64> {
        let shape = |slot: Slot| match frame.slots[slot] {
            SlotKind::Local { size, align } if self.heat[slot.index()] > 0.0 => Some((size, align.max(1))),
            _ => None,
        };
        self.order.clear();
        self.order.extend(frame.slots.keys().filter(|&slot| shape(slot).is_some()));
        let density = |slot: Slot| self.heat[slot.index()] / shape(slot).map_or(1, |(size, _)| size.max(8)) as f32;
        self.order.sort_unstable_by_key(|&slot| (!density(slot).to_bits(), slot));
        refill(&mut self.offsets, frame.slots.len(), 0);
        // The latest stretch of padding, which a small slot may fill.
        let (mut end, mut padding) = (u64::from(frame.outgoing_bytes), 0..0);
        for &slot in &self.order {
            let (size, align) = shape(slot)?;
            let mut offset = u64::checked_next_multiple_of(padding.start, align.into())?;
            if offset.checked_add(size.max(1))? <= padding.end {
                padding.start = offset + size;
            } else {
                offset = end.checked_next_multiple_of(align.into())?;
                if offset > end {
                    padding = end..offset;
                }
                end = offset.checked_add(size)?;
            }
            self.offsets[slot.index()] = offset as i64;
        }
        Some(end)
    }
}

pub fn too_large() -> Error {
    Error::new("the stack frame is too large for the target")
}

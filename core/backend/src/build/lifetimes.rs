//! Lets `alloca`s whose lifetimes never overlap share a stack slot.

use dagsmith_ir::cfg::Cfg;
use dagsmith_ir::{self as ir, Attr, Body, Inst, Intrinsic, Module};
use dagsmith_machine::code::SlotKind;

use crate::NodeId;

/// Only the largest objects share, so that a set of them is one word.
const CANDIDATES: usize = u64::BITS as usize;
/// The most sweeps over the blocks. Only a tangle of loops needs more, and then nothing shares.
const SWEEPS: usize = 8;

/// A call of `llvm.lifetime.start` or `llvm.lifetime.end`.
#[derive(Clone, Copy)]
struct Marker {
    block: ir::Block,
    alloca: Inst,
    starts: bool,
}

#[derive(Clone, Copy)]
struct Object {
    alloca: Inst,
    size: u64,
    align: u32,
    /// The objects that may be alive when it is.
    overlaps: u64,
    /// The index of its slot.
    slot: usize,
}

/// A slot for several objects.
pub(super) struct SharedSlot {
    pub kind: SlotKind,
    /// Its address, once the first of them has asked.
    pub address: Option<NodeId>,
    members: u64,
}

#[derive(Default)]
pub(super) struct Lifetimes {
    /// In reverse postorder.
    markers: Vec<Marker>,
    objects: Vec<Object>,
    slots: Vec<SharedSlot>,
    /// The objects that may be alive as each block starts.
    alive: Vec<u64>,
}

/// The size and the alignment of an `alloca` that has a fixed place in the frame.
pub(super) fn fixed_shape(module: &Module, body: &Body, alloca: Inst) -> Option<(u64, u32)> {
    let ir::Op::Alloca(ty, align) = body[alloca].op else { return None };
    let count =
        module.int_value(body.operands(alloca)[0]).filter(|_| body.block_of(alloca) == Some(ir::Block::ENTRY))?;
    Some((count.checked_mul(module.types.size(ty))?.max(1), align.bytes().try_into().ok()?))
}

impl Lifetimes {
    pub fn clear(&mut self) {
        self.markers.clear();
        self.objects.clear();
        self.slots.clear();
    }

    pub fn compute(&mut self, module: &Module, body: &Body, cfg: &Cfg) {
        let mut allocas = body.insts(ir::Block::ENTRY).filter(|&inst| matches!(body[inst].op, ir::Op::Alloca(..)));
        if allocas.nth(1).is_some() && self.find_markers(module, body, cfg).is_some() {
            self.choose_objects(module, body);
            if self.find_overlaps(cfg) { self.assign_slots() } else { self.objects.clear() }
        }
    }

    /// The slot that `alloca` shares, if it may.
    pub fn slot_of(&mut self, alloca: Inst) -> Option<&mut SharedSlot> {
        let object = self.objects.iter().find(|object| object.alloca == alloca)?;
        self.slots.get_mut(object.slot)
    }

    /// Gives `None` if the markers cannot be trusted: one is not plainly of an `alloca`, or a call returns twice.
    fn find_markers(&mut self, module: &Module, body: &Body, cfg: &Cfg) -> Option<()> {
        for block in cfg.order.blocks().iter().map(|&block| ir::Block::from_u32(block)) {
            for call in body.insts(block).filter_map(|inst| module.call(body, inst)) {
                match call.intrinsic {
                    Some(marker @ (Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd)) => {
                        let alloca =
                            call.args.last()?.as_inst().filter(|&inst| matches!(body[inst].op, ir::Op::Alloca(..)))?;
                        self.markers.push(Marker { block, alloca, starts: marker == Intrinsic::LifetimeStart });
                    }
                    None if call.attrs().has(Attr::ReturnsTwice) => return None,
                    _ => {}
                }
            }
        }
        Some(())
    }

    /// An object whose lifetime never starts by a marker is alive throughout.
    fn choose_objects(&mut self, module: &Module, body: &Body) {
        self.objects.extend(self.markers.iter().filter(|marker| marker.starts).filter_map(|marker| {
            let (size, align) = fixed_shape(module, body, marker.alloca)?;
            Some(Object { alloca: marker.alloca, size, align, overlaps: 0, slot: 0 })
        }));
        self.objects.sort_unstable_by_key(|object| (!object.size, object.alloca));
        self.objects.dedup_by_key(|object| object.alloca);
        self.objects.truncate(CANDIDATES);
    }

    /// Two objects overlap if one starts while the other may be alive. Tells whether the sweeps settled.
    fn find_overlaps(&mut self, cfg: &Cfg) -> bool {
        self.alive.clear();
        self.alive.resize(cfg.graph.block_count(), 0);
        (0..SWEEPS).any(|_| {
            let (mut markers, mut has_settled) = (self.markers.iter().peekable(), true);
            for &block in cfg.order.blocks() {
                let mut alive = self.alive[block as usize];
                while let Some(marker) = markers.next_if(|marker| marker.block.as_u32() == block) {
                    let Some(index) = self.objects.iter().position(|object| object.alloca == marker.alloca) else {
                        continue;
                    };
                    self.objects[index].overlaps |= if marker.starts { alive } else { 0 };
                    alive = alive & !(1 << index) | u64::from(marker.starts) << index;
                }
                for &next in cfg.graph.successors(block) {
                    let is_swept = cfg.order.position(next) <= cfg.order.position(block);
                    has_settled &= !is_swept || alive & !self.alive[next as usize] == 0;
                    self.alive[next as usize] |= alive;
                }
            }
            has_settled
        })
    }

    /// The largest object of a slot comes first, and so gives its size.
    fn assign_slots(&mut self) {
        for index in 0..self.objects.len() {
            let Object { size, align, overlaps, .. } = self.objects[index];
            let earlier = self.objects[..index].iter().zip(0..);
            let overlaps = earlier.fold(overlaps, |all, (other, bit)| all | (other.overlaps >> index & 1) << bit);
            let slot = self.slots.iter().position(|slot| slot.members & overlaps == 0).unwrap_or_else(|| {
                self.slots.push(SharedSlot { kind: SlotKind::Local { size, align }, address: None, members: 0 });
                self.slots.len() - 1
            });
            self.objects[index].slot = slot;
            self.slots[slot].members |= 1 << index;
            if let SlotKind::Local { align: shared, .. } = &mut self.slots[slot].kind {
                *shared = align.max(*shared);
            }
        }
    }
}

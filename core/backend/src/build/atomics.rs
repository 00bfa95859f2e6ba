//! Atomic operations: the target's own, loops around its compare-and-swap, or the library's.

use dagsmith_ir::{self as ir, RmwOp, SyncScope, Value};
use dagsmith_machine::Extension;
use dagsmith_ops::{Op, Ordering, Type, mask};
use smallvec::smallvec;

use super::Translator;
use crate::NodeId;
use crate::builder::{Access, Parts};

/// C's `memory_order_seq_cst`, which the library is always asked for.
const LIBRARY_ORDER: i64 = 5;

impl Translator<'_> {
    pub(super) fn fence(&mut self, ordering: ir::Ordering, scope: SyncScope) {
        let ordering = match ordering {
            // Effects keep their order in the DAG, which is all that a signal handler needs.
            _ if scope == SyncScope::SINGLE_THREAD => return,
            ir::Ordering::Unordered | ir::Ordering::Monotonic => return,
            ir::Ordering::Acquire => Ordering::Acquire,
            ir::Ordering::Release => Ordering::Release,
            ir::Ordering::AcqRel => Ordering::AcquireRelease,
            ir::Ordering::SeqCst => Ordering::Sequential,
        };
        let ordering = self.b.int(self.b.word, ordering as i64);
        self.b.effect(Op::Barrier, &[ordering]);
    }

    /// The narrowest integer that holds `ty` and that the target can compare and swap.
    fn cell_for(&mut self, ty: Type, place: Access) -> Option<Type> {
        if place.align < ty.bytes().into() || ty.bytes() > 2 * self.b.word.bytes() {
            self.refuse("a misaligned or oversized atomic access");
        }
        let cells = [Type::I8, Type::I16, Type::I32, Type::I64];
        cells
            .into_iter()
            .find(|&cell| cell.width() >= ty.width() && self.b.profile.is_legal(Op::CompareSwap, cell, cell))
    }

    fn call_atomic(&mut self, stem: &str, ty: Type, args: &[(NodeId, Type)], orders: usize, result: Type) -> NodeId {
        let order = (self.b.int(Type::I32, LIBRARY_ORDER), Type::I32);
        let args: Vec<_> = args.iter().copied().chain(std::iter::repeat_n(order, orders)).collect();
        self.b.call_runtime(format!("__atomic_{stem}_{}", ty.bytes()), &args, result)
    }

    pub(super) fn atomic_load(&mut self, ty: Type, place: Access, access: ir::Access) -> NodeId {
        if self.cell_for(ty, place).is_none() {
            let bits = self.call_atomic("load", ty, &[(place.address, self.b.word)], 1, ty.as_int());
            return self.b.bitcast(bits, ty.as_int(), ty);
        }
        if access.ordering == Some(ir::Ordering::SeqCst) {
            self.fence(ir::Ordering::SeqCst, access.scope);
        }
        let value = self.b.load(ty, place);
        if matches!(access.ordering, Some(ir::Ordering::Acquire | ir::Ordering::SeqCst)) {
            self.fence(ir::Ordering::Acquire, access.scope);
        }
        value
    }

    pub(super) fn atomic_store(&mut self, ty: Type, place: Access, value: NodeId, access: ir::Access) {
        if self.cell_for(ty, place).is_none() {
            let bits = self.b.bitcast(value, ty, ty.as_int());
            self.call_atomic("store", ty, &[(place.address, self.b.word), (bits, ty.as_int())], 1, Type::NONE);
            return;
        }
        if matches!(access.ordering, Some(ir::Ordering::Release | ir::Ordering::SeqCst)) {
            self.fence(ir::Ordering::Release, access.scope);
        }
        self.b.store(ty, place, value);
        if access.ordering == Some(ir::Ordering::SeqCst) {
            self.fence(ir::Ordering::SeqCst, access.scope);
        }
    }

    pub(super) fn compare_exchange(&mut self, operands: &[Value], access: ir::Access) -> Parts {
        let (ty, place) = (self.type_of(operands[1]), self.access(operands[0], access));
        let (expected, desired) = (self.scalar(operands[1]), self.scalar(operands[2]));
        let old = self.compare_and_swap(ty, place, expected, desired);
        smallvec![old, self.b.test(Op::Eq, ty, old, expected)]
    }

    /// Gives what memory held.
    fn compare_and_swap(&mut self, ty: Type, place: Access, expected: NodeId, desired: NodeId) -> NodeId {
        match self.cell_for(ty, place) {
            Some(cell) if cell == ty => self.b.push_access(Op::CompareSwap, ty, ty, place, &[expected, desired]),
            Some(cell) => self.compare_and_swap_within(cell, ty, place.address, [expected, desired]),
            None => {
                let (word, seen) = (self.b.word, self.b.temporary(ty.bytes()));
                self.b.store(ty, seen, expected);
                let args = [(place.address, word), (seen.address, word), (desired, ty)];
                self.call_atomic("compare_exchange", ty, &args, 2, Type::NONE);
                self.b.load(ty, seen)
            }
        }
    }

    /// Swaps part of a cell, trying again only while its neighbours change.
    fn compare_and_swap_within(&mut self, cell: Type, ty: Type, address: NodeId, values: [NodeId; 2]) -> NodeId {
        let (word, bytes, b) = (self.b.word, i64::from(cell.bytes()), &mut *self.b);
        let place =
            Access { address: b.binary_imm(Op::And, word, address, -bytes), align: bytes as u64, is_volatile: true };
        let byte = b.binary_imm(Op::And, word, address, bytes - 1);
        let byte = b.binary_imm(Op::Xor, word, byte, b.byte_offset(cell.bytes(), 0, ty.bytes()) as i64);
        let byte = b.resize(byte, word, cell, Extension::Zero);
        let shift = b.binary_imm(Op::Shl, cell, byte, 3);
        let ones = b.int(ty, mask(ty.width()) as i64);
        let [expected, desired, field] = [values[0], values[1], ones].map(|value| {
            let value = b.resize(value, ty, cell, Extension::Zero);
            b.binary(Op::Shl, cell, value, shift)
        });
        let (outside, first) = (b.not(cell, field), b.load(cell, place));
        let first = b.binary(Op::And, cell, first, outside);

        let (head, [neighbours]) = b.start_loop([first], [cell]);
        let whole = [expected, desired].map(|value| b.binary(Op::Or, cell, neighbours, value));
        let old = b.push_access(Op::CompareSwap, cell, cell, place, &whole);
        let now = b.binary(Op::And, cell, old, outside);
        let changed = b.test(Op::Ne, cell, now, neighbours);
        b.end_loop(head, changed, &[now]);
        let old = b.binary(Op::LShr, cell, old, shift);
        b.resize(old, cell, ty, Extension::Any)
    }

    pub(super) fn atomic_update(&mut self, op: RmwOp, operands: &[Value], access: ir::Access) -> NodeId {
        let (ty, place, value) =
            (self.type_of(operands[1]), self.access(operands[0], access), self.scalar(operands[1]));
        let int = ty.as_int();
        let native = match op {
            RmwOp::Xchg => Some(Op::AtomicSwap),
            RmwOp::Add | RmwOp::Sub => Some(Op::AtomicAdd),
            RmwOp::And => Some(Op::AtomicAnd),
            RmwOp::Or => Some(Op::AtomicOr),
            RmwOp::Xor => Some(Op::AtomicXor),
            RmwOp::Max => Some(Op::AtomicSMax),
            RmwOp::Min => Some(Op::AtomicSMin),
            RmwOp::UMax => Some(Op::AtomicUMax),
            RmwOp::UMin => Some(Op::AtomicUMin),
            _ => None,
        };
        let is_lock_free = self.cell_for(int, place).is_some();
        if let Some(native) = native.filter(|&native| is_lock_free && self.b.profile.is_legal(native, int, int)) {
            let operand = if op == RmwOp::Sub { self.b.negate(int, value) } else { self.b.bitcast(value, ty, int) };
            let old = self.b.push_access(native, int, int, place, &[operand]);
            return self.b.bitcast(old, int, ty);
        }
        let first = self.b.load(int, place);
        let (head, [seen]) = self.b.start_loop([first], [int]);
        let old = self.b.bitcast(seen, int, ty);
        let new = self.updated(op, ty, old, value);
        let new = self.b.bitcast(new, ty, int);
        let found = self.compare_and_swap(int, place, seen, new);
        let lost = self.b.test(Op::Ne, int, found, seen);
        self.b.end_loop(head, lost, &[found]);
        old
    }

    /// What `atomicrmw` writes.
    fn updated(&mut self, op: RmwOp, ty: Type, old: NodeId, value: NodeId) -> NodeId {
        let b = &mut *self.b;
        let simple = match op {
            RmwOp::Add => Op::Add,
            RmwOp::Sub => Op::Sub,
            RmwOp::And | RmwOp::Nand => Op::And,
            RmwOp::Or => Op::Or,
            RmwOp::Xor => Op::Xor,
            RmwOp::Max => Op::SMax,
            RmwOp::Min => Op::SMin,
            RmwOp::UMax => Op::UMax,
            RmwOp::UMin => Op::UMin,
            RmwOp::USubSat => Op::USubSat,
            RmwOp::FAdd => Op::FAdd,
            RmwOp::FSub => Op::FSub,
            RmwOp::FMax => Op::FMax,
            RmwOp::FMin => Op::FMin,
            RmwOp::Xchg => return value,
            RmwOp::FMaximum => return self.strict_extreme(Op::FMax, ty, old, value),
            RmwOp::FMinimum => return self.strict_extreme(Op::FMin, ty, old, value),
            RmwOp::UIncWrap | RmwOp::UDecWrap | RmwOp::USubCond => {
                let (changed, bounded, otherwise) = match op {
                    RmwOp::UIncWrap => (b.binary_imm(Op::Add, ty, old, 1), Some(old), b.int(ty, 0)),
                    RmwOp::UDecWrap => (b.binary_imm(Op::Sub, ty, old, 1), None, value),
                    _ => (old, Some(old), b.binary(Op::Sub, ty, old, value)),
                };
                let is_below = b.test(Op::ULt, ty, bounded.unwrap_or(changed), value);
                return b.select(ty, is_below, changed, otherwise);
            }
        };
        let result = b.binary(simple, ty, old, value);
        if op == RmwOp::Nand { b.not(ty, result) } else { result }
    }
}

//! What generated steps are written against. Values are held as [`dagsmith_ops::eval`] holds them.
//!
//! Optimized builds inline all of this into each step, where the operations and types are constants. Other builds call
//! it, so that the steps compile quickly.

use dagsmith_machine::{ByteOrder, Machine};
pub use dagsmith_ops::{Environment, Op, Rounding, Type};
use dagsmith_ops::{default_nan, eval, eval_float, eval_wide, mask, sign_extend};
use rustc_hash::FxHashMap;

use crate::decode::number;
use crate::memory::{Memory, Use};
use crate::{Cause, Counts, MOST_OPERANDS};

/// More than a machine has storage units. The last takes the writes to hard-wired registers.
pub(crate) const SLOTS: usize = 8192;
/// In a register operand, the slot to write is this far above the slot to read.
pub(crate) const WRITE_SHIFT: u32 = 16;

/// Does an instruction, or gives `None` to interrupt the run. With no event noted, a result was undefined.
pub type Run = fn(&mut Core, &Ready) -> Option<()>;

/// How to simulate one opcode.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// It is simulated as the instructions that it stands for.
    Indirect,
    /// The next instruction always follows.
    Plain(Run),
    /// It may jump or reach outside the processor, and so ends a block.
    Last(Run),
    /// Its meaning uses this, which cannot be simulated.
    Lacks(&'static str),
}

/// An instruction in memory, ready to run.
pub struct Ready {
    pub(crate) run: Run,
    /// Numbers, the addresses of labels, and the slots of registers.
    pub operands: [i64; MOST_OPERANDS],
    /// Its address.
    pub pc: i64,
    /// The address after it.
    pub next_pc: i64,
    pub(crate) latency: u8,
}

/// Why a step hands control back.
pub(crate) enum Event {
    Fault(Cause),
    SystemCall,
    Synchronize,
}

/// The state of the processor and its memory.
pub struct Core {
    pub(crate) slots: [i64; SLOTS],
    pub(crate) memory: Memory,
    /// Where the block goes on to. A jump only sets this, so a block could hold a delay slot after it.
    pub(crate) next: u64,
    pub(crate) counts: Counts,
    pub(crate) event: Option<Event>,
    address_mask: u64,
    needs_alignment: bool,
    reservation: Option<i64>,
    controls: FxHashMap<i64, i64>,
}

/// An integer operation that is defined for all operands.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn int(op: Op, ty: Type, from: Type, args: [i64; 3]) -> i64 {
    partial(op, ty, from, args).unwrap_or(0)
}

/// An integer operation that may be undefined.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn partial(op: Op, ty: Type, from: Type, args: [i64; 3]) -> Option<i64> {
    eval(op, ty, from, args)
}

/// An integer operation above 64 bits.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn wide(op: Op, ty: Type, from: Type, args: [i128; 3]) -> Option<i128> {
    eval_wide(op, ty, from, args)
}

/// A float operation.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn float(op: Op, ty: Type, from: Type, args: [i64; 3], environment: Environment) -> Option<i64> {
    eval_float(op, ty, from, args, environment)
}

/// A narrow float with ones above it.
#[inline]
pub fn boxed(ty: Type, bits: i64) -> i64 {
    bits | -1 << ty.width()
}

/// The narrow float in a register, or a NaN if it lacks the ones above it.
#[inline]
pub fn unboxed(ty: Type, bits: i64) -> i64 {
    if bits >> ty.width() == -1 { bits } else { default_nan(ty) }
}

impl Core {
    pub(crate) fn new(machine: &Machine, memory: Memory) -> Box<Core> {
        let mut slots = [0; SLOTS];
        for register in machine.registers {
            slots[usize::from(register.first_unit)] = register.constant.unwrap_or(0);
        }
        Box::new(Core {
            slots,
            memory,
            next: 0,
            counts: Counts::default(),
            event: None,
            address_mask: mask(machine.word.width()),
            needs_alignment: machine.unaligned_access.is_none(),
            reservation: None,
            controls: FxHashMap::default(),
        })
    }

    /// Reads a register operand, or a storage unit.
    #[inline]
    pub fn read(&self, register: i64) -> i64 {
        self.slots[register as usize % SLOTS]
    }

    /// Writes a register operand.
    #[inline]
    pub fn write(&mut self, register: i64, value: i64) {
        self.write_unit(register >> WRITE_SHIFT, value);
    }

    /// Writes a storage unit.
    #[inline]
    pub fn write_unit(&mut self, unit: i64, value: i64) {
        self.slots[unit as usize % SLOTS] = value;
    }

    #[inline]
    pub(crate) fn address(&self, value: i64) -> u64 {
        value as u64 & self.address_mask
    }

    /// Says where to go on after this block.
    #[inline]
    pub fn goto(&mut self, address: i64) {
        self.next = self.address(address);
    }

    #[inline(always)]
    fn access(&mut self, ty: Type, address: i64, usage: Use) -> Option<&mut [u8]> {
        let (address, size) = (self.address(address), ty.bytes());
        let misaligned = address % u64::from(size.next_power_of_two()) != 0 && self.needs_alignment;
        let bytes = if misaligned { None } else { self.memory.get(address, size.into(), usage) };
        if bytes.is_none() {
            bad_access(&mut self.event, address, size, usage, misaligned);
        }
        bytes
    }

    /// Reads up to eight bytes of memory.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn load(&mut self, order: ByteOrder, ty: Type, address: i64) -> Option<i64> {
        let bytes = self.access(ty, address, Use::Read)?;
        Some(sign_extend(number(order, &bytes[..ty.bytes() as usize]) as i64, ty.width()))
    }

    /// Writes up to eight bytes of memory.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn store(&mut self, order: ByteOrder, ty: Type, address: i64, value: i64) -> Option<()> {
        let (size, bits) = (ty.bytes() as usize, value as u64 & mask(ty.width()));
        let bytes = if order == ByteOrder::Big { (bits << (64 - 8 * size)).to_be_bytes() } else { bits.to_le_bytes() };
        self.access(ty, address, Use::Write)?[..size].copy_from_slice(&bytes[..size]);
        Some(())
    }

    /// Does an atomic operation, and gives what memory held.
    pub fn atomic(&mut self, op: Op, order: ByteOrder, ty: Type, [address, b, c]: [i64; 3]) -> Option<i64> {
        let old = self.load(order, ty, address)?;
        let with = |op| int(op, ty, Type::NONE, [old, b, 0]);
        let new = match op {
            Op::AtomicAdd => with(Op::Add),
            Op::AtomicAnd => with(Op::And),
            Op::AtomicOr => with(Op::Or),
            Op::AtomicXor => with(Op::Xor),
            Op::AtomicSMin => with(Op::SMin),
            Op::AtomicSMax => with(Op::SMax),
            Op::AtomicUMin => with(Op::UMin),
            Op::AtomicUMax => with(Op::UMax),
            Op::CompareSwap if old == sign_extend(b, ty.width()) => c,
            Op::CompareSwap => old,
            _ => b,
        };
        self.store(order, ty, address, new).map(|()| old)
    }

    /// `external("reserve", address)`.
    pub fn reserve(&mut self, address: i64) {
        self.reservation = Some(address);
    }

    /// `external("store if reserved", address, value)`: gives zero if it stores, and else one.
    pub fn store_if_reserved(&mut self, order: ByteOrder, ty: Type, address: i64, value: i64) -> Option<i64> {
        if self.reservation.take() == Some(address) {
            self.store(order, ty, address, value).map(|()| 0)
        } else {
            Some(1)
        }
    }

    /// `external("read control register", number)`.
    pub fn control(&self, number: i64) -> i64 {
        self.controls.get(&number).copied().unwrap_or(0)
    }

    /// `external("write control register", number, value)`.
    pub fn set_control(&mut self, number: i64, value: i64) {
        self.controls.insert(number, value);
    }

    /// The counts so far, with those of this instruction if it ends its block.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// `external("system call")`, which happens once the step ends.
    pub fn system_call(&mut self) {
        self.event = Some(Event::SystemCall);
    }

    /// `external("synchronize instructions")`, which happens once the step ends.
    pub fn synchronize(&mut self) {
        self.event = Some(Event::Synchronize);
    }

    /// The end of a step that may have asked for something.
    pub fn proceed(&self) -> Option<()> {
        self.event.is_none().then_some(())
    }

    /// Stops the run.
    #[cold]
    pub fn stop(&mut self, cause: Cause) -> Option<i64> {
        self.event = Some(Event::Fault(cause));
        None
    }
}

#[cold]
fn bad_access(event: &mut Option<Event>, address: u64, size: u32, usage: Use, misaligned: bool) {
    *event = Some(Event::Fault(Cause::Access { address, size, writes: usage == Use::Write, misaligned }));
}

//! Register allocation and frame lowering, for every target.
//!
//! [`Allocator::allocate`] takes machine code in SSA form, and [`Allocator::lower_frame`] what that leaves. Both work
//! on register units, and get every instruction that they add from the target's roles.
//!
//! # Allocation
//!
//! The allocator plans first and then scans. The plan sees whole live ranges, so a value keeps one register from end
//! to end wherever one is free, and most edges need no code. The scan follows the plan, and splits a range wherever
//! the plan cannot hold. It makes correct code of any plan, so the plan's prices can be tuned without risk.
//!
//! | Phase | Does |
//! |---|---|
//! | `flow` | puts the blocks in a line with each loop in one piece, and numbers the gaps between instructions |
//! | `survey` | chains each value's uses, and prices its reloads, its copies and the calls in each stretch |
//! | `liveness` | finds exact live ranges as runs of gaps, for 64 values at a time |
//! | `webs` | coalesces parameters with arguments, copies and tied operands, the hottest first |
//! | `region` | finds the blocks that need a frame, so that the others keep out of callee-saved registers |
//! | `plan` | gives each web a home register, or none |
//! | `scan` | settles each operand, decides what is in registers at joins and loop headers, and resolves the edges |
//! | `rewrite` | places the stores, shares out the slots, and splits the edges that need a block |
//!
//! **The plan** keeps a bit for each unit in each gap, in place of an interference graph. Short-lived values go first,
//! in order, into the registers that short encodings want. The other webs follow by the price of their uses over the
//! cube root of their length. Each takes the cheapest of a callee-saved register; a caller-saved one that is reloaded
//! after the calls; a register that others hold in a few cold places; and no home. A callee-saved register is taken
//! back if its tenants together gain less than its save costs. Blocks without a frame get homes of their own.
//!
//! **The scan** reloads a value only when it is next used, and keeps it while nothing else needs the register. When
//! all are taken, it evicts by the distance to the next use, recipes first. A join keeps what the heavier edges bring
//! in registers. A loop's header loads what the loop uses, and lends it the registers of values that it does not use.
//! A value is stored once at its definition, or else where it leaves its register if those places are colder.
//! A web that is often spilled and seldom changed is stored whenever it changes, and never at a parameter.
//!
//! **Growth** is linear, up to sorting. Liveness, coalescing and the search for a shared register have budgets in
//! proportion to the function's size. Past them, values live in memory, stay apart, or go without a home.
//!
//! # Frames
//!
//! From the top, a frame holds the variadic area, the saved registers, the slots, and the outgoing arguments. The
//! slots with the most uses for their size lie nearest the stack pointer. The prologue goes in the deepest block that
//! dominates all need for it and runs at most once. Blocks that return in the same way share a long epilogue.
//!
//! # The checker
//!
//! [`check`] proves an allocation by following which values each register and slot must hold along every path.
//! [`Allocator::checks`] runs it on every function.
//!
//! # Limits
//!
//! Register tuples, and more than 64 allocatable units, are refused. Added instructions are assumed to leave
//! condition flags alone.

mod check;
mod copies;
mod cost;
mod edit;
mod flow;
mod frame;
mod liveness;
mod occupancy;
mod plan;
mod region;
mod rewrite;
mod scan;
mod steps;
mod survey;
mod target;
mod units;
mod webs;

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Function, Value};
use dagsmith_machine::{ClassId, Subtarget};

pub use crate::check::check;
use crate::flow::{Flow, Segment};
use crate::frame::{Lowering, Pointers};
use crate::liveness::Liveness;
use crate::plan::Plan;
use crate::region::Region;
use crate::rewrite::Rewrite;
use crate::scan::Scan;
use crate::steps::Steps;
use crate::survey::Survey;
use crate::target::Target;
use crate::units::Units;
use crate::webs::Webs;

/// Why a function cannot be given registers or a frame.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// The cause.
    pub message: String,
    /// The `source` of the instruction at fault, or zero.
    pub source_offset: u32,
}

impl Error {
    fn new(message: impl Into<String>) -> Error {
        Error { message: message.into(), source_offset: 0 }
    }
}

/// Allocates registers and lays out frames. It keeps its buffers from one function to the next.
#[derive(Default)]
pub struct Allocator {
    /// Whether to prove each allocation right with the symbolic checker, which is slow.
    pub checks: bool,
    target: Option<Target>,
    flow: Flow,
    survey: Survey,
    liveness: Liveness,
    webs: Webs,
    region: Region,
    plan: Plan,
    scan: Scan,
    steps: Steps,
    rewrite: Rewrite,
    lowering: Lowering,
}

/// What is known of a function before any register is chosen.
#[derive(Clone, Copy)]
struct Analysis<'a> {
    target: &'a Target,
    flow: &'a Flow,
    survey: &'a Survey,
    liveness: &'a Liveness,
    webs: &'a Webs,
    region: &'a Region,
    /// The target's units, less those that address this function's frame.
    allocatable: Units,
}

impl<'a> Analysis<'a> {
    fn units(&self, class: ClassId) -> Units {
        self.target.class(class).units & self.allocatable
    }

    fn range(&self, leader: Value) -> &'a [Segment] {
        self.webs.range(self.liveness, leader)
    }
}

impl Allocator {
    /// Allocates registers, then lowers the frame.
    pub fn run(&mut self, subtarget: &Subtarget, function: &mut Function) -> Result<(), Error> {
        self.allocate(subtarget, function)?;
        self.lower_frame(subtarget, function)
    }

    /// Replaces every value by a register, and removes block parameters and generic opcodes.
    pub fn allocate(&mut self, subtarget: &Subtarget, function: &mut Function) -> Result<(), Error> {
        let target = Target::cached(&mut self.target, subtarget)?;
        let Allocator { flow, survey, liveness, webs, region, plan, .. } = self;
        let before = self.checks.then(|| function.clone());
        flow.compute(function);
        survey.compute(target, function, flow);
        liveness.compute(flow, survey)?;
        // A web shares one slot, which a second return would find overwritten.
        webs.compute(survey, liveness, !function.frame.returns_twice);
        let has_slots = !function.frame.slots.is_empty();
        survey.needs_frame[0] |= function.frame.keeps_frame_pointer;
        region.compute(function, &survey.needs_frame, has_slots);
        region.measure(flow);
        let allocatable = target.allocatable - target.units(Pointers::of(target, &function.frame).regs());
        plan.compute(Analysis { target, flow, survey, liveness, webs, region, allocatable }, function);
        if !plan.crowded.is_empty() {
            // Arguments are left out: they can wait in their own registers until the frame is there.
            for &leader in &plan.crowded {
                let facts = survey[leader];
                survey.needs_frame[flow.nodes[facts.place as usize].block.index()] |= facts.hull.first > 1;
            }
            region.compute(function, &survey.needs_frame, has_slots);
            region.measure(flow);
        }
        let code = Analysis { target, flow, survey, liveness, webs, region, allocatable };
        plan.place_frameless(code);
        self.scan.run(code, function, plan, &mut self.steps)?;
        self.rewrite.run(code, function, &mut self.steps)?;
        before.map_or(Ok(()), |before| check::check_with(target, &before, function))
    }

    /// Adds the prologue and epilogues to an allocated function, and replaces every slot by an address.
    pub fn lower_frame(&mut self, subtarget: &Subtarget, function: &mut Function) -> Result<(), Error> {
        self.lowering.run(Target::cached(&mut self.target, subtarget)?, function)
    }
}

/// Makes a buffer hold `len` copies of `item`.
fn refill<T: Clone>(buffer: &mut Vec<T>, len: usize, item: T) {
    buffer.clear();
    buffer.resize(len, item);
}

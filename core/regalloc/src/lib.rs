//! Register allocation and frame lowering.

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
        survey.needs_frame[0] |= function.frame.keeps_frame_pointer;
        region.compute(function, &survey.needs_frame);
        let allocatable = target.allocatable - target.units(Pointers::of(target, &function.frame).regs());
        plan.compute(Analysis { target, flow, survey, liveness, webs, region, allocatable }, function);
        if !plan.crowded.is_empty() {
            // Arguments are left out: they can wait in their own registers until the frame is there.
            for &leader in &plan.crowded {
                let facts = survey[leader];
                survey.needs_frame[flow.nodes[facts.place as usize].block.index()] |= facts.hull.first > 1;
            }
            region.compute(function, &survey.needs_frame);
        }
        let code = Analysis { target, flow, survey, liveness, webs, region, allocatable };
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

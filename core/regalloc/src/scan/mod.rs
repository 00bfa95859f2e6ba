//! Walks the line, keeps track of what each register holds, and settles every operand.
//!
//! A live value that is in no register can always be had from its slot or its recipe. A value is *dirty* while only
//! its register has it.

mod constraints;
mod edges;
mod instruction;
mod join;
mod loops;
mod registers;

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Block, Exit, Function, Span, Value};

use self::constraints::Request;
use self::join::{Candidate, Tally};
use self::registers::{Registers, Resident};
use crate::copies::ParallelCopy;
use crate::flow::{Gap, Segment};
use crate::plan::{Home, Plan};
use crate::steps::Steps;
use crate::survey::Kind;
use crate::units::{Unit, Units};
use crate::{Analysis, Error, refill};

/// The scan's buffers.
#[derive(Default)]
pub struct Scan {
    tracks: Vec<Track>,
    tallies: Vec<Tally>,
    /// The pool of the lists in `boundaries`.
    residents: Vec<Resident>,
    boundaries: Vec<Boundary>,
    copies: ParallelCopy,
    requests: Vec<Request>,
    candidates: Vec<Candidate>,
    /// Homes that were changed for one loop: its last gap, the leader, and the home to go back to.
    borrowed_homes: Vec<(Gap, Value, Home)>,
}

/// Where the scan stands with one value.
#[derive(Clone, Copy)]
struct Track {
    unit: Option<Unit>,
    /// Its next entry in the survey's uses.
    next_use: u32,
    /// The segments of its range that are not yet reached.
    segments: Span,
    /// One past the last gap of the segment that it was last found in.
    live_until: Gap,
}

/// What the registers hold at the ends of a block.
#[derive(Clone, Copy, Default)]
struct Boundary {
    /// `None` if the block goes on from its one predecessor.
    entry: Option<Span>,
    exit: Span,
}

/// The scan of one function.
struct Walk<'a> {
    code: Analysis<'a>,
    function: &'a mut Function,
    plan: &'a mut Plan,
    steps: &'a mut Steps,
    scan: &'a mut Scan,
    registers: Registers,
    gap: Gap,
    /// The price of an instruction in this block.
    weight: f32,
    /// The units that can be used in this block at no further cost.
    usable: Units,
    has_frame: bool,
}

impl Scan {
    /// Replaces the values in the blocks' operands by registers, and lists the steps that make that right.
    pub fn run(
        &mut self,
        code: Analysis,
        function: &mut Function,
        plan: &mut Plan,
        steps: &mut Steps,
    ) -> Result<(), Error> {
        self.reset(&code);
        steps.reset(code.survey.value_count());
        let (registers, usable) = (Registers::new(), Units::NONE);
        let mut walk =
            Walk { code, function, plan, steps, scan: self, registers, gap: 0, weight: 0.0, usable, has_frame: false };
        (0..code.flow.nodes.len()).try_for_each(|place| walk.block(place))?;
        walk.clear_registers();
        walk.resolve_edges();
        Ok(())
    }

    fn reset(&mut self, code: &Analysis) {
        let values = (0..code.survey.value_count()).map(Value::new);
        self.tracks.clear();
        self.tracks.extend(values.map(|value| Track {
            unit: None,
            next_use: code.survey[value].first_use,
            segments: code.liveness.span(value),
            live_until: 0,
        }));
        refill(&mut self.tallies, code.survey.value_count(), Tally::default());
        refill(&mut self.boundaries, code.flow.nodes.len(), Boundary::default());
        self.residents.clear();
        self.copies.clear();
        self.borrowed_homes.clear();
    }
}

impl Walk<'_> {
    fn block(&mut self, place: usize) -> Result<(), Error> {
        let node = self.code.flow.nodes[place];
        let data = self.function.blocks[node.block];
        (self.gap, self.weight) = (node.gaps.first, node.weight);
        self.set_frame(self.has_frame_on_entry(node.block));
        self.return_borrowed_homes();
        let first_step = self.steps.list.len();
        match self.code.flow.arrivals(place) {
            [] => {}
            [only] if data.params.is_empty() => self.go_on_from(only.from as usize, place),
            _ => self.join(place),
        }
        if node.block == self.code.region.start() {
            self.open_frame();
        }
        for index in data.insts.range() {
            let returns = data.exit == Exit::Return && index + 1 == data.insts.end as usize;
            self.instruction(index, returns)?;
            self.gap += 1;
        }
        for edge in &self.function.edges[data.edges.range()] {
            for arg in self.function.value_list(edge.args) {
                let track = &mut self.scan.tracks[arg.index()];
                track.next_use = self.code.survey.uses[track.next_use as usize].next;
            }
        }
        if !data.edges.is_empty() {
            self.scan.boundaries[place].exit = self.snapshot();
        }
        self.steps.blocks.push(Span::new(first_step, self.steps.list.len()));
        Ok(())
    }

    fn has_frame_on_entry(&self, block: Block) -> bool {
        self.code.region.contains(block) && block != self.code.region.start()
    }

    fn set_frame(&mut self, has_frame: bool) {
        self.has_frame = has_frame;
        self.usable = if has_frame { self.plan.open } else { self.plan.open - self.code.target.costly };
    }

    /// Just after the prologue, the values that were waiting for it go to their homes or slots.
    fn open_frame(&mut self) {
        self.set_frame(true);
        for unit in self.registers.dirty {
            let value = self.registers.holders[unit];
            let facts = &self.code.survey[value];
            let rest = Segment { first: self.gap, last: facts.hull.last.max(self.gap) };
            if facts.kind == Kind::Plain && self.home(value).is_none() && self.code.survey.calls_within(rest) > 0.0 {
                self.steps.save(value, self.reg(value, unit), self.weight);
                self.registers.dirty -= unit;
            }
        }
        self.send_home(self.registers.occupied);
    }

    /// Starts a block with what its one predecessor left in registers.
    fn go_on_from(&mut self, from: usize, place: usize) {
        if from + 1 != place {
            self.clear_registers();
            for index in self.scan.boundaries[from].exit.range() {
                self.restore(self.scan.residents[index]);
            }
        }
        self.release_finished(self.registers.occupied, self.gap);
    }
}

//! Exact live ranges, as runs of gaps.
//!
//! Values that leave their block are followed backwards 64 at a time, through only the blocks in which one of them
//! lives. The work has a budget in proportion to the function's size. Values that exceed it are demoted to memory.

use std::{iter, mem};

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Span, Value};

use crate::flow::{Flow, Gap, Segment};
use crate::survey::{Kind, Survey};
use crate::units::Ones;
use crate::{Error, refill};

const BATCH: usize = u64::BITS as usize;
/// The steps that any batch may take, even when the budget is spent.
const STEPS_PER_BATCH: i64 = 1024;
const STEPS_PER_GAP: i64 = 48;

/// The live ranges.
#[derive(Default)]
pub struct Liveness {
    pub segments: Vec<Segment>,
    ranges: Vec<Span>,
    /// Chains of the values that live into the header of a loop. Entry zero ends them.
    loop_inputs: Vec<(Value, u32)>,
    first_loop_input: Vec<u32>,
    globals: Vec<Value>,
    /// For each block, the state of the batch.
    sets: Vec<Sets>,
    pending: PlaceSet,
    touched: PlaceSet,
    /// The range of each value of the batch.
    drafts: Vec<Vec<Segment>>,
    budget: i64,
}

/// A bit for each value of the batch.
#[derive(Clone, Copy, Default)]
struct Sets {
    defined: u64,
    live_in: u64,
    live_out: u64,
}

impl Liveness {
    pub fn compute(&mut self, flow: &Flow, survey: &mut Survey) -> Result<(), Error> {
        self.reset(flow, survey);
        let mut globals = mem::take(&mut self.globals);
        globals.clear();
        let mut used_and_defined = 0;
        for &value in &survey.defined {
            let facts = &survey[value];
            used_and_defined += usize::from(facts.is_used() && facts.kind == Kind::Plain);
            if facts.is_global {
                globals.push(value);
            } else {
                self.ranges[value.index()] = Span::append(&mut self.segments, [facts.hull]);
            }
        }
        let values = (0..survey.value_count()).map(|index| &survey[Value::new(index)]);
        if values.filter(|facts| facts.is_used() && facts.kind == Kind::Plain).count() != used_and_defined {
            return Err(Error::new("a value in machine code does not have exactly one definition"));
        }
        let result = globals.chunks(BATCH).try_for_each(|batch| self.follow(flow, survey, batch));
        self.globals = globals;
        result
    }

    /// A value's entries in [`Liveness::segments`].
    pub fn span(&self, value: Value) -> Span {
        self.ranges[value.index()]
    }

    /// The gaps in which a value lives, in order.
    pub fn range(&self, value: Value) -> &[Segment] {
        &self.segments[self.span(value).range()]
    }

    pub fn covers(&self, value: Value, gap: Gap) -> bool {
        overlaps(self.range(value), Segment::at(gap))
    }

    /// The values from outside that live throughout the loop with this header.
    pub fn loop_inputs(&self, header: usize) -> impl Iterator<Item = Value> {
        let link = |index: u32| (index != 0).then(|| self.loop_inputs[index as usize]);
        iter::successors(link(self.first_loop_input[header]), move |&(_, next)| link(next)).map(|(value, _)| value)
    }

    fn reset(&mut self, flow: &Flow, survey: &Survey) {
        let blocks = flow.nodes.len();
        self.segments.clear();
        refill(&mut self.ranges, survey.value_count(), Span::default());
        refill(&mut self.loop_inputs, 1, (Value::new(0), 0));
        refill(&mut self.first_loop_input, blocks, 0);
        refill(&mut self.sets, blocks, Sets::default());
        self.pending.reset(blocks);
        self.touched.reset(blocks);
        self.drafts.resize_with(BATCH, Vec::new);
        self.budget = STEPS_PER_GAP * i64::from(flow.gap_count);
    }

    fn follow(&mut self, flow: &Flow, survey: &mut Survey, batch: &[Value]) -> Result<(), Error> {
        self.budget = self.budget.max(0) + STEPS_PER_BATCH;
        self.seed(survey, batch);
        let is_complete = self.propagate(flow);
        let undominated = self.sets[0].live_in;
        let dropped = if is_complete { undominated } else { u64::MAX };
        self.extract(flow, survey, batch, !dropped);
        for (bit, &value) in batch.iter().enumerate() {
            self.ranges[value.index()] = Span::append(&mut self.segments, self.drafts[bit].drain(..));
            let kind = &mut survey[value].kind;
            match *kind {
                _ if dropped >> bit & 1 == 0 => {}
                Kind::Hoisted => *kind = Kind::Recipe,
                _ if undominated >> bit & 1 == 0 => *kind = Kind::Demoted,
                _ => return Err(Error::new(format!("the definition of {value} does not dominate its uses"))),
            }
        }
        Ok(())
    }

    fn seed(&mut self, survey: &Survey, batch: &[Value]) {
        for (bit, &value) in batch.iter().enumerate() {
            let facts = &survey[value];
            self.sets[facts.place as usize].defined |= 1 << bit;
            self.touched.insert(facts.place as usize);
            for place in survey.uses_from(facts.first_use).map(|it| it.place).filter(|&place| place != facts.place) {
                self.sets[place as usize].live_in |= 1 << bit;
                self.pending.insert(place as usize);
            }
        }
    }

    /// Gives `false` if the budget ran out.
    fn propagate(&mut self, flow: &Flow) -> bool {
        while let Some(place) = self.pending.pop_last() {
            self.touched.insert(place);
            let (live_in, arrivals) = (self.sets[place].live_in, flow.arrivals(place));
            self.budget -= arrivals.len() as i64;
            if self.budget < 0 {
                continue;
            }
            for arrival in arrivals {
                let sets = &mut self.sets[arrival.from as usize];
                sets.live_out |= live_in;
                let news = live_in & !sets.defined & !sets.live_in;
                if news != 0 {
                    sets.live_in |= news;
                    self.pending.insert(arrival.from as usize);
                }
            }
        }
        self.budget >= 0
    }

    /// Turns the sets into segments for the values in `kept`, and clears them.
    fn extract(&mut self, flow: &Flow, survey: &Survey, batch: &[Value], kept: u64) {
        let mut next_uses = [0; BATCH];
        let mut starts = [0; BATCH];
        // The values whose segments reach the end of the block before.
        let (mut open, mut open_end) = (0, 0);
        while let Some(place) = self.touched.pop_first() {
            let (node, sets) = (&flow.nodes[place], mem::take(&mut self.sets[place]));
            let (live_in, defined) = (sets.live_in & kept, sets.defined & kept);
            let continued = if open_end + 1 == node.gaps.first { open & live_in } else { 0 };
            self.close(open & !continued, &starts, open_end);
            Ones(live_in & !continued).for_each(|bit| starts[bit] = node.gaps.first);
            for bit in Ones(defined) {
                (starts[bit], next_uses[bit]) = (survey[batch[bit]].hull.first, survey[batch[bit]].first_use);
            }
            for bit in Ones((live_in | defined) & !sets.live_out) {
                let mut last = starts[bit];
                for it in survey.uses_from(next_uses[bit]).take_while(|it| it.gap <= node.gaps.last) {
                    (last, next_uses[bit]) = (it.gap, it.next);
                }
                self.close(1 << bit, &starts, last);
            }
            (open, open_end) = (sets.live_out & kept, node.gaps.last);
            if node.loop_end.is_some() {
                self.note_loop_inputs(place, Ones(live_in).map(|bit| batch[bit]));
            }
        }
        self.close(open, &starts, open_end);
    }

    fn close(&mut self, values: u64, starts: &[Gap; BATCH], last: Gap) {
        for bit in Ones(values) {
            self.drafts[bit].push(Segment { first: starts[bit], last });
            self.budget -= 1;
        }
    }

    fn note_loop_inputs(&mut self, header: usize, values: impl Iterator<Item = Value>) {
        for value in values {
            let next = mem::replace(&mut self.first_loop_input[header], self.loop_inputs.len() as u32);
            self.loop_inputs.push((value, next));
            self.budget -= 1;
        }
    }
}

/// Whether `segment` shares a gap with a range.
pub fn overlaps(range: &[Segment], segment: Segment) -> bool {
    range.get(range.partition_point(|it| it.last < segment.first)).is_some_and(|it| it.first <= segment.last)
}

/// A set of blocks that is emptied from either end.
#[derive(Default)]
struct PlaceSet {
    words: Vec<u64>,
    /// The words outside `low..high` are zero.
    low: usize,
    high: usize,
}

impl PlaceSet {
    fn reset(&mut self, places: usize) {
        refill(&mut self.words, places.div_ceil(64), 0);
        (self.low, self.high) = (usize::MAX, 0);
    }

    fn insert(&mut self, place: usize) {
        self.words[place / 64] |= 1 << (place % 64);
        (self.low, self.high) = (self.low.min(place / 64), self.high.max(place / 64 + 1));
    }

    fn pop_first(&mut self) -> Option<usize> {
        while self.low < self.high {
            match self.words[self.low] {
                0 => self.low += 1,
                word => return Some(self.remove(self.low, word.trailing_zeros())),
            }
        }
        (self.low, self.high) = (usize::MAX, 0);
        None
    }

    fn pop_last(&mut self) -> Option<usize> {
        while self.low < self.high {
            match self.words[self.high - 1] {
                0 => self.high -= 1,
                word => return Some(self.remove(self.high - 1, word.ilog2())),
            }
        }
        (self.low, self.high) = (usize::MAX, 0);
        None
    }

    fn remove(&mut self, word: usize, bit: u32) -> usize {
        self.words[word] &= !(1 << bit);
        word * 64 + bit as usize
    }
}

//! Decides what the registers hold at the start of a block that several edges lead to.

use std::mem;

use cranelift_entity::EntityRef;
use dagsmith_machine::code::Value;

use super::Walk;
use crate::flow::Arrival;
use crate::survey::Kind;
use crate::units::Unit;

/// A value's part in the edge that is being looked at.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// One more than the last edge at whose start it was in a register.
    edge: u32,
    unit: Unit,
    is_dirty: bool,
    /// Its index among the candidates, if that entry is its own.
    candidate: u32,
}

impl Tally {
    /// The value's unit at the start of `edge`, and whether it is dirty there.
    pub fn on(self, edge: u32) -> Option<(Unit, bool)> {
        (self.edge == edge + 1).then_some((self.unit, self.is_dirty))
    }
}

/// A value that might start the block in a register.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub value: Value,
    pub is_param: bool,
    /// Where it is on the heaviest edge that has it in a register.
    pub unit: Option<Unit>,
    heaviest: f32,
    /// The edges on which it needs no load, and their weight.
    edges: u32,
    weight: f32,
    is_scattered: bool,
    pub is_dirty: bool,
    /// The price of its uses in the loop that the block heads.
    pub uses_in_loop: f32,
}

impl Candidate {
    fn new(value: Value, is_param: bool) -> Candidate {
        Candidate {
            value,
            is_param,
            unit: None,
            heaviest: 0.0,
            edges: 0,
            weight: 0.0,
            is_scattered: false,
            is_dirty: false,
            uses_in_loop: 0.0,
        }
    }

    fn arrives(&mut self, unit: Option<Unit>, is_dirty: bool, weight: f32) {
        self.is_scattered |= self.edges != 0 && self.unit != unit;
        if unit.is_some() && weight > self.heaviest {
            (self.unit, self.heaviest) = (unit, weight);
        }
        self.edges += 1;
        self.weight += weight;
        self.is_dirty |= is_dirty;
    }

    /// Whether the edges that have it in a register outweigh the rest.
    pub fn is_mostly_resident(&self, known: Known) -> bool {
        self.weight * 2.0 > known.weight
    }
}

/// The edges into a block from those that have been scanned.
#[derive(Clone, Copy)]
pub struct Known {
    edges: u32,
    pub weight: f32,
    are_all: bool,
}

impl Walk<'_> {
    pub(super) fn join(&mut self, place: usize) {
        self.clear_registers();
        let node = self.code.flow.nodes[place];
        let arrivals = self.code.flow.arrivals(place);
        let earlier = &arrivals[..arrivals.partition_point(|it| (it.from as usize) < place)];
        let weight = earlier.iter().map(|it| it.weight).sum();
        let known = Known { edges: earlier.len() as u32, weight, are_all: earlier.len() == arrivals.len() };
        let mut candidates = mem::take(&mut self.scan.candidates);
        candidates.clear();
        let params = self.function.value_list(self.function.blocks[node.block].params);
        // What comes back along an unknown edge has not been stored.
        candidates.extend(params.iter().map(|&it| Candidate { is_dirty: !known.are_all, ..Candidate::new(it, true) }));
        for &arrival in earlier {
            self.count_arrival(arrival, &mut candidates);
        }
        if node.loop_end.is_some() {
            for value in self.code.liveness.loop_inputs(place) {
                self.candidate(value, &mut candidates);
            }
        }
        candidates.retain(|it| self.is_eligible(it, known));
        match node.loop_end {
            Some(end) => self.enter_loop(end, known, &mut candidates),
            None => self.merge(known, &mut candidates),
        }
        for candidate in candidates.iter().filter(|it| it.is_param) {
            if let Some(unit) = self.unit_of(candidate.value) {
                self.steps.defined(candidate.value, self.reg(candidate.value, unit));
            }
        }
        self.scan.boundaries[place].entry = Some(self.snapshot());
        self.scan.candidates = candidates;
    }

    /// Notes in the tallies what the registers hold at the start of an edge.
    pub(super) fn look_along(&mut self, arrival: Arrival) {
        for resident in &self.scan.residents[self.scan.boundaries[arrival.from as usize].exit.range()] {
            if !resident.is_echo {
                let tally = &mut self.scan.tallies[resident.value.index()];
                (tally.edge, tally.unit, tally.is_dirty) = (arrival.edge + 1, resident.unit, resident.is_dirty);
            }
        }
    }

    fn count_arrival(&mut self, arrival: Arrival, candidates: &mut Vec<Candidate>) {
        for index in self.scan.boundaries[arrival.from as usize].exit.range() {
            let resident = self.scan.residents[index];
            if !resident.is_echo {
                let candidate = self.candidate(resident.value, candidates);
                candidate.arrives(Some(resident.unit), resident.is_dirty, arrival.weight);
            }
        }
        let args = self.function.edges[arrival.edge as usize].args;
        if !args.is_empty() {
            self.look_along(arrival);
        }
        for (&arg, param) in self.function.value_list(args).iter().zip(candidates) {
            let shares_slot = self.code.webs.leader(arg) == self.code.webs.leader(param.value);
            match self.scan.tallies[arg.index()].on(arrival.edge) {
                Some((unit, is_dirty)) => param.arrives(Some(unit), is_dirty || !shares_slot, arrival.weight),
                None if shares_slot => {}
                None => param.arrives(None, true, arrival.weight),
            }
        }
    }

    #[inline]
    fn candidate<'c>(&mut self, value: Value, candidates: &'c mut Vec<Candidate>) -> &'c mut Candidate {
        let index = &mut self.scan.tallies[value.index()].candidate;
        if candidates.get(*index as usize).is_none_or(|it| it.value != value) {
            *index = candidates.len() as u32;
            candidates.push(Candidate::new(value, false));
        }
        &mut candidates[*index as usize]
    }

    fn is_eligible(&mut self, candidate: &Candidate, known: Known) -> bool {
        let facts = &self.code.survey[candidate.value];
        if facts.kind.has_range() {
            return facts.is_used() && self.is_live(candidate.value, self.gap);
        }
        known.are_all && !candidate.is_param && self.is_used_soon(candidate.value)
    }

    /// Keeps in registers what mostly arrives in them.
    fn merge(&mut self, known: Known, candidates: &mut [Candidate]) {
        for candidate in candidates.iter() {
            if candidate.is_mostly_resident(known) || (candidate.is_param && !known.are_all) {
                self.go_home(candidate);
            }
        }
        for candidate in candidates.iter().filter(|it| it.edges == known.edges) {
            let needs_store = candidate.is_dirty && self.code.survey[candidate.value].kind == Kind::Plain;
            let is_free_gift = known.are_all && !candidate.is_scattered && self.is_used_soon(candidate.value);
            let is_kept = is_free_gift || (needs_store && (candidate.is_param || !self.has_frame || known.are_all));
            if is_kept && self.unit_of(candidate.value).is_none() {
                self.lodge(candidate);
            }
        }
    }

    /// Puts a candidate in its home, unless it has none or one of lower rank is there.
    pub(super) fn go_home(&mut self, candidate: &Candidate) {
        let Some(home) = self.home(candidate.value) else { return };
        if self.registers.occupied.has(home) {
            if !self.may_displace(candidate.value, home) {
                return;
            }
            self.release(home);
        }
        self.occupy(home, candidate.value, candidate.is_dirty);
    }

    /// Puts a candidate in a free register, at best the one that it arrives in.
    pub(super) fn lodge(&mut self, candidate: &Candidate) {
        let free = (self.code.units(self.code.survey[candidate.value].class) & self.usable) - self.registers.occupied;
        let arrives_in = free & candidate.unit;
        let has_no_favorite = arrives_in.is_empty() || (candidate.is_param && candidate.is_scattered);
        let unit = if free.is_empty() || !has_no_favorite {
            arrives_in.first()
        } else if candidate.is_param || !self.has_frame {
            self.choose(candidate.value, free, self.gap)
        } else {
            None
        };
        if let Some(unit) = unit {
            self.occupy(unit, candidate.value, candidate.is_dirty);
            self.note_stand_in(candidate.value, unit);
        }
    }
}

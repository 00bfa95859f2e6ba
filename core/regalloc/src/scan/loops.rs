//! Decides what the registers hold at the header of a loop, and lends homes for the length of the loop.

use cranelift_entity::EntityRef;
use dagsmith_machine::code::Value;

use super::Walk;
use super::join::{Candidate, Known};
use crate::cost;
use crate::flow::{Gap, Segment};
use crate::occupancy::Claims;
use crate::plan::Home;
use crate::survey::{Kind, is_trivial};
use crate::units::{PerUnit, Unit, Units};

/// A value's uses in a loop are counted up to this many.
const COUNTED_USES: usize = 32;
/// At most this many values look for a register at one header.
const SEEKERS: usize = 64;

/// The loop that is being entered.
struct Entered {
    gaps: Segment,
    /// The weight of its calls.
    calls: f32,
    known: Known,
    /// The units that nothing in it needs.
    spare: Units,
    /// The units whose holders live throughout it and could be put out, with the price of that.
    negotiable: Units,
    prices: PerUnit<f32>,
}

impl Walk<'_> {
    pub(super) fn enter_loop(&mut self, end: Gap, known: Known, candidates: &mut [Candidate]) {
        let gaps = Segment { first: self.gap, last: end };
        let mut entered = Entered {
            gaps,
            calls: self.code.survey.calls_within(gaps),
            known,
            spare: self.usable - self.plan.occupancy.within(gaps).taken,
            negotiable: Units::NONE,
            prices: PerUnit::filled(0.0),
        };
        for candidate in candidates.iter_mut() {
            self.try_home(candidate, &mut entered);
        }
        let is_settled = |walk: &Self, it: &Candidate| walk.unit_of(it.value).is_some();
        if candidates.iter().all(|it| is_settled(self, it)) {
            return;
        }
        candidates.sort_unstable_by_key(|it| (is_settled(self, it), !it.uses_in_loop.to_bits(), it.value));
        let seekers = candidates.iter().take_while(|it| !is_settled(self, it)).take(SEEKERS).count();
        for candidate in &candidates[..seekers] {
            self.seek(candidate, &mut entered);
        }
    }

    /// Gives back the homes that were lent in the loops which have ended.
    pub(super) fn return_borrowed_homes(&mut self) {
        while let Some((_, leader, home)) = self.scan.borrowed_homes.pop_if(|borrowed| borrowed.0 < self.gap) {
            self.plan.homes[leader.index()] = home;
        }
    }

    fn survivors(&self, value: Value) -> Units {
        self.code.target.class(self.code.survey[value].class).survivors
    }

    /// The weight of a value's uses from here to `end`. If they are too many to count, that of all its uses.
    fn uses_until(&self, value: Value, end: Gap) -> f32 {
        let survey = self.code.survey;
        let mut uses = survey.uses_from(self.scan.tracks[value.index()].next_use).take_while(|it| it.gap <= end);
        let counted: f32 = uses.by_ref().take(COUNTED_USES).map(|it| survey.weights[it.gap as usize]).sum();
        if uses.next().is_some() { counted.max(survey[value].reloads) } else { counted }
    }

    fn try_home(&mut self, candidate: &mut Candidate, entered: &mut Entered) {
        let (survey, value) = (self.code.survey, candidate.value);
        candidate.uses_in_loop =
            self.uses_until(value, entered.gaps.last) + if candidate.is_param { self.weight } else { 0.0 };
        let Some(home) = self.home(value) else { return };
        let has_holes = self.planned(value).has_holes;
        let reloads = if self.survivors(value).has(home) { 0.0 } else { entered.calls };
        let is_wanted = if candidate.uses_in_loop == 0.0 {
            candidate.is_mostly_resident(entered.known) && !has_holes && reloads < entered.known.weight
        } else {
            reloads < candidate.uses_in_loop
        };
        if is_wanted {
            // One store before the loop serves for all the times that the value is put out in it.
            let is_put_out = has_holes || reloads > entered.known.weight;
            candidate.is_dirty &= candidate.is_param || !is_put_out || survey[value].kind != Kind::Plain;
            self.go_home(candidate);
        }
        if candidate.is_param || has_holes {
            entered.negotiable -= home;
        } else if self.unit_of(value).is_some() {
            entered.negotiable |= home;
            entered.prices[home] = candidate.uses_in_loop + 2.0 * entered.known.weight;
        } else if !self.registers.occupied.has(home) {
            entered.spare |= home;
            self.rehome(value, None, entered.gaps.last);
        }
    }

    /// Finds a register for a value whose home does not serve in this loop.
    fn seek(&mut self, candidate: &Candidate, entered: &mut Entered) {
        let (value, gain) = (candidate.value, candidate.uses_in_loop);
        let mut fit = self.code.units(self.code.survey[value].class);
        if entered.calls * 2.0 >= gain && entered.calls > 0.0 {
            fit &= self.survivors(value);
        }
        let spare = (fit & entered.spare) - self.registers.occupied;
        let unit = if gain <= entered.known.weight {
            let would_need_store = candidate.is_dirty && candidate.is_mostly_resident(entered.known);
            let unit = if self.has_frame { spare & candidate.unit } else { spare.prefer(candidate.unit) };
            unit.first().filter(|_| would_need_store)
        } else if spare.is_empty() {
            let ease = if is_trivial(self.function, value) { cost::RECOMPUTE } else { 1.0 };
            self.put_out_cheapest(fit & entered.negotiable, gain * ease, entered)
        } else {
            let safest = if entered.calls > 0.0 { spare.prefer(self.survivors(value)) } else { spare };
            safest.prefer(candidate.unit).first()
        };
        if let Some(unit) = unit {
            self.occupy(unit, value, candidate.is_dirty);
            self.rehome(value, Some(unit), entered.gaps.last);
            if !self.plan.occupancy.at(self.gap).taken.has(unit) {
                self.plan.occupancy.claim(entered.gaps, Claims::taken(unit));
            }
        } else if !self.has_frame && candidate.is_dirty {
            self.lodge(candidate);
        }
    }

    fn put_out_cheapest(&mut self, units: Units, gain: f32, entered: &mut Entered) -> Option<Unit> {
        let cheapest = units.into_iter().min_by(|&a, &b| entered.prices[a].total_cmp(&entered.prices[b]));
        let unit = cheapest.filter(|&unit| entered.prices[unit] < gain)?;
        entered.negotiable -= unit;
        self.rehome(self.registers.holders[unit], None, entered.gaps.last);
        self.release(unit);
        Some(unit)
    }

    /// Changes the home of a value's web until the gap `end`.
    fn rehome(&mut self, value: Value, unit: Option<Unit>, end: Gap) {
        let leader = self.code.webs.leader(value);
        let home = std::mem::replace(&mut self.plan.homes[leader.index()], Home { unit, ..Home::default() });
        self.scan.borrowed_homes.push((end, leader, home));
    }
}

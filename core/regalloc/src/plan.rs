//! Gives each web a home: the register that it should be in, wherever it can.
//!
//! The plan is advice. The scan makes correct code of any plan, and better code of a good one.

use std::mem;

use cranelift_entity::EntityRef;
use dagsmith_machine::ClassId;
use dagsmith_machine::code::{Function, Value};

use crate::flow::{Gap, Node, Segment};
use crate::occupancy::{Claims, Occupancy};
use crate::survey::{self, Kind, Wish};
use crate::units::{PerUnit, Unit, Units};
use crate::{Analysis, cost, refill};

/// A value that lives in no more gaps than this, and through no call, is placed before all others.
const SHORT_LIFE: u32 = 24;
/// A web warns others off the register that it wishes for in at most this many gaps.
const WARNED_GAPS: u32 = 256;
/// The search for homes with holes may visit each gap this many times, on average.
const HOLE_SEARCHES: i64 = 48;

/// A web's part in the plan.
#[derive(Clone, Copy, Default)]
pub struct Home {
    pub unit: Option<Unit>,
    /// Whether webs of lower rank have the unit in parts of the range.
    pub has_holes: bool,
    /// The order in which it was planned.
    pub rank: u32,
}

/// The homes.
#[derive(Default)]
pub struct Plan {
    /// For each leader.
    pub homes: Vec<Home>,
    pub occupancy: Occupancy,
    /// The units that can be used at no further cost.
    pub open: Units,
    /// The leaders of webs that cross no call, and yet found every register taken that needs no saving.
    pub crowded: Vec<Value>,
    short_lived: Vec<Value>,
    queue: Vec<Needs>,
    planned: u32,
    hole_budget: i64,
}

/// What a web stands to lose.
#[derive(Clone, Copy)]
struct Needs {
    leader: Value,
    priority: f32,
    /// The price of having no register.
    homeless: f32,
    /// The price of the stores that let it leave its register.
    stores: f32,
    /// The weight of the calls that it lives through.
    calls: f32,
}

impl Needs {
    /// The price of a home that calls overwrite.
    fn around_calls(&self) -> f32 {
        self.calls + self.stores.min(self.calls)
    }
}

/// What a web's wishes are worth, by unit.
struct Gains {
    units: Units,
    amounts: PerUnit<f32>,
    /// The price of the copies that remain if no wish is met.
    total: f32,
}

impl Gains {
    fn of(&self, unit: Unit) -> f32 {
        if self.units.has(unit) { self.amounts[unit] } else { 0.0 }
    }
}

struct Planner<'a> {
    plan: &'a mut Plan,
    code: Analysis<'a>,
    gains: Gains,
    /// Where the prologue is expected.
    frame_start: Node,
}

impl Plan {
    pub fn compute(&mut self, code: Analysis, function: &Function) {
        refill(&mut self.homes, code.survey.value_count(), Home::default());
        self.occupancy.reset(code.flow.gap_count);
        self.open = code.allocatable - code.target.costly;
        if code.survey.calls_within(Segment { first: 0, last: code.flow.gap_count - 1 }) > 0.0 {
            self.open |= code.allocatable & code.target.unit(code.target.machine.stack.link);
        }
        self.planned = 0;
        self.hole_budget = HOLE_SEARCHES * i64::from(code.flow.gap_count);
        self.crowded.clear();
        let frame_start = code.flow.nodes[code.flow.place(code.region.start())];
        let gains = Gains { units: Units::NONE, amounts: PerUnit::filled(0.0), total: 0.0 };
        Planner { plan: self, code, gains, frame_start }.run(function);
    }
}

impl Planner<'_> {
    fn run(&mut self, function: &Function) {
        let (mut short_lived, mut queue) = (mem::take(&mut self.plan.short_lived), mem::take(&mut self.plan.queue));
        let Analysis { survey, webs, .. } = self.code;
        for &(gap, units) in &survey.demands {
            self.plan.occupancy.claim(Segment::at(gap), Claims::wanted(units));
        }
        for &value in &survey.defined {
            let facts = &survey[value];
            if !facts.is_used() || !facts.kind.has_range() || webs.leader(value) != value {
                continue;
            }
            let is_short = !facts.is_global && facts.hull.len() <= SHORT_LIFE && facts.kind == Kind::Plain;
            if is_short && webs.is_alone(value) && survey.calls_within(facts.hull) == 0.0 {
                self.warn_off(value, Gap::MAX);
                short_lived.push(value);
            } else {
                let needs = self.needs(function, value);
                let may_stay = needs.around_calls() < self.opening(&needs);
                self.warn_off(value, if may_stay { Gap::MAX } else { self.frame_start.gaps.first });
                queue.push(needs);
            }
        }
        // In the order of the line, these pack perfectly into the most wanted registers.
        for value in short_lived.drain(..) {
            self.place_short_lived(function, value);
        }
        for &(gap, class) in &survey.recipe_uses {
            self.leave_room(gap, class);
        }
        queue.sort_unstable_by_key(|it| (u64::from(!it.priority.to_bits()) << 32) | u64::from(it.leader.as_u32()));
        for needs in queue.drain(..) {
            self.place(&needs);
        }
        (self.plan.short_lived, self.plan.queue) = (short_lived, queue);
    }

    fn needs(&self, function: &Function, leader: Value) -> Needs {
        let Analysis { survey, webs, flow, .. } = self.code;
        let (mut reloads, mut stores) = (0.0, 0.0);
        for facts in webs.members(leader).map(|member| &survey[member]) {
            let node = &flow.nodes[facts.place as usize];
            reloads += facts.reloads;
            // A parameter is stored by way of its arguments.
            stores += if facts.hull.first == node.gaps.first { 0.0 } else { node.weight };
        }
        let (mut calls, mut length) = (0.0, 0);
        for &segment in self.code.range(leader) {
            calls += survey.calls_within(segment);
            length += segment.len();
        }
        if survey[leader].kind == Kind::Hoisted {
            let price = cost::RECOMPUTE * survey::recipe(function, leader).len() as f32;
            (reloads, stores, calls) = ((reloads - stores).max(0.0) * price, 0.0, calls * price);
        }
        let homeless = reloads + stores;
        Needs { leader, priority: homeless / ((length + SHORT_LIFE) as f32).sqrt(), homeless, stores, calls }
    }

    /// Marks the fixed register that a web wishes for most as wanted, in its gaps before `end`.
    fn warn_off(&mut self, leader: Value, end: Gap) {
        if end == 0 {
            return;
        }
        let mut best = (None, 0.0);
        for member in self.code.webs.members(leader) {
            for (wish, gain) in self.code.survey.wishes(member) {
                if let Wish::Unit(unit) = wish
                    && gain >= best.1
                {
                    best = (Some(unit), gain);
                }
            }
        }
        let Some(unit) = best.0 else { return };
        let mut left = WARNED_GAPS;
        for segment in self.code.range(leader).iter().take_while(|segment| segment.first < end) {
            let part = Segment { first: segment.first, last: segment.last.min(end - 1).min(segment.first + left - 1) };
            self.plan.occupancy.claim(part, Claims::wanted(unit));
            left -= part.len();
            if left == 0 {
                break;
            }
        }
    }

    fn place_short_lived(&mut self, function: &Function, value: Value) {
        let facts = &self.code.survey[value];
        let claims = self.plan.occupancy.within(facts.hull);
        let free = (self.code.units(facts.class) & self.plan.open) - claims.taken;
        self.weigh_wishes(value, claims.wanted);
        let wished = (self.gains.units & free).into_iter();
        let wished = wished.reduce(|best, unit| if self.gains.of(unit) > self.gains.of(best) { unit } else { best });
        match wished.or(free.avoid(claims.wanted).first()) {
            Some(unit) => self.settle(value, unit, false),
            None => self.place(&self.needs(function, value)),
        }
    }

    fn place(&mut self, needs: &Needs) {
        let class = self.code.survey[needs.leader].class;
        let claims = self.plan.occupancy.over(self.code.range(needs.leader));
        let (units, survivors) = (self.code.units(class), self.code.target.class(class).survivors);
        let free = units - claims.taken;
        self.weigh_wishes(needs.leader, claims.wanted);
        if needs.calls == 0.0 && (free - self.code.target.costly).is_empty() {
            self.plan.crowded.push(needs.leader);
        }
        let open = self.plan.open;
        let kinds = [(free & open) - survivors, free & open & survivors, (free - open).prefer(survivors)];
        let firsts: Units = kinds.into_iter().filter_map(|kind| kind.avoid(claims.wanted).first()).collect();
        let mut best = (None, needs.homeless);
        for unit in firsts | (self.gains.units & free) {
            let is_in_the_way = claims.wanted.has(unit) && !self.gains.units.has(unit);
            let price = self.price(needs, unit) + if is_in_the_way { cost::LONG_FORM } else { 0.0 };
            if price < best.1 || (best.0.is_none() && needs.calls == 0.0 && open.has(unit)) {
                best = (Some(unit), price);
            }
        }
        if best.1 > self.opening(needs) + self.gains.total
            && let Some(unit) = self.cheapest_with_holes(needs, units & claims.taken, best.1)
        {
            return self.settle(needs.leader, unit, true);
        }
        match best.0 {
            Some(unit) => self.settle(needs.leader, unit, false),
            None => self.leave_homeless(needs.leader, class),
        }
    }

    /// The price of saving one more register. A web that crosses no call may draw the prologue up to the entry.
    fn opening(&self, needs: &Needs) -> f32 {
        cost::NEW_SAVE * if needs.calls > 0.0 { self.frame_start.weight } else { self.code.flow.nodes[0].weight }
    }

    fn price(&self, needs: &Needs, unit: Unit) -> f32 {
        let survives = self.code.target.class(self.code.survey[needs.leader].class).survivors.has(unit);
        let calls = if survives { 0.0 } else { needs.around_calls() };
        let opening = if self.plan.open.has(unit) { 0.0 } else { self.opening(needs) };
        calls + opening + self.gains.total - self.gains.of(unit)
    }

    /// A short encoding is not worth a register that is `wanted` by others.
    fn weigh_wishes(&mut self, leader: Value, wanted: Units) {
        let (gains, webs) = (&mut self.gains, self.code.webs);
        (gains.units, gains.total) = (Units::NONE, 0.0);
        for member in webs.members(leader) {
            for (wish, gain) in self.code.survey.wishes(member) {
                let unit = match wish {
                    Wish::Unit(unit) => Some(unit),
                    Wish::Beside(other) => self.plan.homes[webs.leader(other).index()].unit,
                };
                if let Some(unit) = unit.filter(|&unit| gain > cost::LONG_FORM || !wanted.has(unit)) {
                    gains.amounts[unit] = gains.of(unit) + gain;
                    gains.units |= unit;
                    gains.total += gain;
                }
            }
        }
    }

    /// The unit whose other tenants disturb the web least, if that costs less than `limit`.
    fn cheapest_with_holes(&mut self, needs: &Needs, mut candidates: Units, limit: f32) -> Option<Unit> {
        let Analysis { survey, webs, .. } = self.code;
        if self.plan.hole_budget < 0 {
            return None;
        }
        let mut prices = PerUnit::filled(0.0);
        for unit in candidates {
            prices[unit] = self.price(needs, unit) + needs.stores.min(limit / 2.0);
        }
        candidates = candidates.into_iter().filter(|&unit| prices[unit] < limit).collect();
        let mut charge = |candidates: &mut Units, units: Units, gap: Gap| {
            for unit in units & *candidates {
                prices[unit] += survey.weights[gap as usize];
                if prices[unit] >= limit {
                    *candidates -= unit;
                }
            }
        };
        for it in webs.members(needs.leader).flat_map(|member| survey.uses_from(survey[member].first_use)) {
            charge(&mut candidates, self.plan.occupancy.at(it.gap).taken, it.gap);
        }
        let mut before = Units::NONE;
        for gap in self.code.range(needs.leader).iter().flat_map(|segment| segment.first..segment.last + 1) {
            self.plan.hole_budget -= 1;
            candidates.first()?;
            let taken = self.plan.occupancy.at(gap).taken;
            charge(&mut candidates, taken - before, gap);
            before = taken;
        }
        candidates.into_iter().min_by(|&a, &b| prices[a].total_cmp(&prices[b]))
    }

    fn settle(&mut self, leader: Value, unit: Unit, has_holes: bool) {
        self.plan.planned += 1;
        self.plan.homes[leader.index()] = Home { unit: Some(unit), has_holes, rank: self.plan.planned };
        self.plan.open |= unit;
        for &segment in self.code.range(leader) {
            self.plan.occupancy.claim(segment, Claims::taken(unit));
        }
    }

    fn leave_homeless(&mut self, leader: Value, class: ClassId) {
        let Analysis { survey, webs, flow, .. } = self.code;
        for facts in webs.members(leader).map(|member| &survey[member]) {
            if facts.kind == Kind::Plain && facts.hull.first != flow.nodes[facts.place as usize].gaps.first {
                self.leave_room(facts.hull.first, class);
            }
            for it in survey.uses_from(facts.first_use).filter(|it| it.gap != flow.nodes[it.place as usize].gaps.last) {
                self.leave_room(it.gap, class);
            }
        }
    }

    /// Keeps one register from later webs, for a value that passes through it in this gap.
    fn leave_room(&mut self, gap: Gap, class: ClassId) {
        let claims = self.plan.occupancy.at(gap);
        let free = (self.code.units(class) & self.plan.open) - claims.taken;
        self.plan.occupancy.claim(Segment::at(gap), Claims::taken(free.avoid(claims.wanted).first()));
    }
}

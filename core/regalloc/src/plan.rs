//! Gives each web a home: the register that it should be in, wherever it can.
//!
//! The plan is advice. The scan makes correct code of any plan, and better code of a good one.

use std::mem;
use std::ops::BitOr;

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
    /// Its home in the blocks that have no frame, if `unit` cannot be that.
    pub frameless: Option<Unit>,
    /// Whether webs of lower rank have the unit in parts of the range.
    pub has_holes: bool,
    /// The order in which it was planned.
    pub rank: u32,
    /// The unit that the scan last defined one of its values in, when that could not be at home.
    pub stand_in: Option<Unit>,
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
    /// The webs whose homes need a save, each after its home and before its price there.
    tenants: Vec<(Unit, Needs, f32)>,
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

/// The best that a web can get.
struct Choice {
    unit: Option<Unit>,
    price: f32,
    has_holes: bool,
    /// Whether it belongs in [`Plan::crowded`].
    is_crowded: bool,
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
    /// The units that need a save. They are given out as if free, and kept only if that pays.
    on_trial: Units,
    /// Those of them that were not kept.
    closed: Units,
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
        self.tenants.clear();
        let on_trial = code.allocatable - self.open;
        Planner { plan: self, code, gains, frame_start, on_trial, closed: Units::NONE }.run(function);
    }

    /// Finds homes for the blocks without a frame, where callee-saved registers and slots are out of reach.
    pub fn place_frameless(&mut self, code: Analysis) {
        if code.region.start().index() == 0 {
            return;
        }
        for &leader in code.survey.defined.iter().filter(|&&value| code.webs.leader(value) == value) {
            let facts = &code.survey[leader];
            let home = &mut self.homes[leader.index()];
            if home.unit.is_some_and(|unit| !code.target.costly.has(unit))
                || facts.kind != Kind::Plain
                || !facts.is_used()
            {
                continue;
            }
            let parts = || code.region.frameless_parts(code.range(leader));
            let Some(claims) = parts().map(|part| self.occupancy.within(part)).reduce(BitOr::bitor) else { continue };
            let free = code.units(facts.class) - code.target.costly - claims.taken;
            let members = || code.webs.members(leader).map(|member| &code.survey[member]);
            let (argument, fixed) =
                (members().find_map(|it| it.argument), members().filter_map(|it| it.fixed).collect::<Units>());
            home.frameless = if (free & argument).is_empty() {
                free.avoid(claims.wanted - fixed).prefer(fixed)
            } else {
                argument.into()
            }
            .first();
            parts().for_each(|part| self.occupancy.claim(part, Claims::taken(home.frameless)));
        }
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
                if facts.fixed.is_some() {
                    self.plan.occupancy.claim(facts.hull, Claims::wanted(facts.fixed));
                }
                short_lived.push(value);
            } else {
                let needs = self.needs(function, value);
                self.warn_off(&needs);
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
        self.close_unprofitable();
        (self.plan.short_lived, self.plan.queue) = (short_lived, queue);
    }

    fn needs(&self, function: &Function, leader: Value) -> Needs {
        let Analysis { survey, webs, flow, .. } = self.code;
        let (mut reloads, mut stores) = (0.0, 0.0);
        for facts in webs.members(leader).map(|member| &survey[member]) {
            let node = &flow.nodes[facts.place as usize];
            reloads += facts.reloads;
            // A parameter is stored by way of its arguments.
            stores += if facts.is_param { 0.0 } else { node.weight };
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
        Needs { leader, priority: homeless / ((length + SHORT_LIFE) as f32).cbrt(), homeless, stores, calls }
    }

    /// Marks the fixed register that a web wishes for most as wanted, or else where it waits for the prologue.
    fn warn_off(&mut self, needs: &Needs) {
        let members = || self.code.webs.members(needs.leader).map(|member| &self.code.survey[member]);
        let keenest = members().max_by_key(|facts| facts.fixed_weight.to_bits()).and_then(|facts| facts.fixed);
        let (range, mut left) = (self.code.range(needs.leader), WARNED_GAPS);
        let mut warn = |segment: Segment, unit: Option<Unit>| {
            let part = Segment { last: segment.last.min(segment.first + left), ..segment };
            self.plan.occupancy.claim(part, Claims::wanted(unit));
            left = left.checked_sub(part.len())?;
            Some(())
        };
        if needs.around_calls() < self.frame_start.weight {
            keenest.and_then(|_| range.iter().try_for_each(|&segment| warn(segment, keenest)));
        } else if let Some(unit) = members().find_map(|facts| facts.argument).or(keenest) {
            self.code.region.frameless_parts(range).try_for_each(|segment| warn(segment, Some(unit)));
        }
    }

    fn place_short_lived(&mut self, function: &Function, value: Value) {
        let facts = &self.code.survey[value];
        let claims = self.plan.occupancy.within(facts.hull);
        let free = self.code.units(facts.class) - self.on_trial - claims.taken;
        self.weigh_wishes(value, claims.wanted);
        let wished = (self.gains.units & free).into_iter();
        let wished = wished.reduce(|best, unit| if self.gains.of(unit) > self.gains.of(best) { unit } else { best });
        match wished.or(free.avoid(claims.wanted).first()) {
            Some(unit) => self.settle(value, unit, false),
            None => self.place(&self.needs(function, value)),
        }
    }

    fn place(&mut self, needs: &Needs) {
        let choice = self.choose(needs);
        if choice.is_crowded {
            self.plan.crowded.push(needs.leader);
        }
        let Some(unit) = choice.unit else { return self.leave_homeless(needs.leader) };
        self.settle(needs.leader, unit, choice.has_holes);
        if self.on_trial.has(unit) {
            self.plan.tenants.push((unit, *needs, choice.price));
        }
    }

    fn choose(&mut self, needs: &Needs) -> Choice {
        let class = self.code.survey[needs.leader].class;
        let claims = self.plan.occupancy.over(self.code.range(needs.leader));
        let (units, survivors) = (self.code.units(class) - self.closed, self.code.target.class(class).survivors);
        let (free, open) = (units - claims.taken, self.plan.open);
        self.weigh_wishes(needs.leader, claims.wanted);
        let kinds = [(free & open) - survivors, free & open & survivors, (free - open).prefer(survivors)];
        let firsts: Units = kinds.into_iter().filter_map(|kind| kind.avoid(claims.wanted).first()).collect();
        let is_crowded = needs.calls == 0.0 && (free - self.code.target.costly).is_empty();
        let mut best = Choice { unit: None, price: needs.homeless, has_holes: false, is_crowded };
        for unit in firsts | (self.gains.units & free) {
            let is_in_the_way = claims.wanted.has(unit) && !self.gains.units.has(unit);
            let price = self.price(needs, unit) + if is_in_the_way || !open.has(unit) { cost::LONG_FORM } else { 0.0 };
            if price < best.price || (best.unit.is_none() && needs.calls == 0.0 && open.has(unit)) {
                (best.unit, best.price) = (Some(unit), price);
            }
        }
        match self.cheapest_with_holes(needs, units & claims.taken, best.price * cost::HOLE_MARGIN) {
            Some((unit, price)) => Choice { unit: Some(unit), price, has_holes: true, is_crowded },
            None => best,
        }
    }

    /// Takes back each register whose tenants together would lose less elsewhere than its save costs.
    fn close_unprofitable(&mut self) {
        self.closed = self.on_trial - self.plan.open;
        let mut untried = self.on_trial & self.plan.open;
        while let Some(unit) = untried.last() {
            untried -= unit;
            self.closed |= unit;
            if self.is_worth_saving(unit) {
                self.closed -= unit;
                continue;
            }
            self.plan.open -= unit;
            for index in 0..self.plan.tenants.len() {
                if let (home, needs, _) = self.plan.tenants[index]
                    && home == unit
                {
                    self.plan.homes[needs.leader.index()] = Home::default();
                    self.place(&needs);
                }
            }
        }
    }

    fn is_worth_saving(&mut self, unit: Unit) -> bool {
        let mut savings = 0.0;
        (0..self.plan.tenants.len()).any(|index| {
            let (home, needs, price) = self.plan.tenants[index];
            if home == unit {
                // A web that crosses no call may draw the prologue up to the entry.
                let prologue = if needs.calls > 0.0 { self.frame_start } else { self.code.flow.nodes[0] };
                let is_constant = self.code.survey[needs.leader].kind == Kind::Hoisted;
                let trust = if is_constant { cost::HOISTED_SAVING } else { 1.0 };
                savings += trust * (self.choose(&needs).price - price) / prologue.weight;
            }
            savings >= cost::NEW_SAVE
        })
    }

    fn price(&self, needs: &Needs, unit: Unit) -> f32 {
        let survives = self.code.target.class(self.code.survey[needs.leader].class).survivors.has(unit);
        self.gains.total - self.gains.of(unit) + if survives { 0.0 } else { needs.around_calls() }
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

    /// The unit whose other tenants disturb the web least, with its price if that is less than `limit`.
    fn cheapest_with_holes(&mut self, needs: &Needs, mut candidates: Units, limit: f32) -> Option<(Unit, f32)> {
        let Analysis { survey, webs, .. } = self.code;
        if self.plan.hole_budget < 0
            || limit <= self.gains.total
            || !survey[needs.leader].is_global && webs.is_alone(needs.leader)
        {
            return None;
        }
        let mut prices = PerUnit::filled(0.0);
        for unit in candidates {
            prices[unit] = self.price(needs, unit) + needs.stores;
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
        candidates.into_iter().map(|unit| (unit, prices[unit])).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn settle(&mut self, leader: Value, unit: Unit, has_holes: bool) {
        self.plan.planned += 1;
        self.plan.homes[leader.index()] =
            Home { unit: Some(unit), has_holes, rank: self.plan.planned, ..Home::default() };
        self.plan.open |= unit;
        for &segment in self.code.range(leader) {
            self.plan.occupancy.claim(segment, Claims::taken(unit));
        }
    }

    fn leave_homeless(&mut self, leader: Value) {
        let Analysis { survey, webs, flow, .. } = self.code;
        let class = survey[leader].class;
        for facts in webs.members(leader).map(|member| &survey[member]) {
            if facts.kind == Kind::Plain && !facts.is_param {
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

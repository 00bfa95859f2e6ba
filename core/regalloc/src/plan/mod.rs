//! Gives each web a home: the register that it should be in, wherever it can.
//!
//! The plan is advice. The scan makes correct code of any plan, and better code of a good one.

mod prices;

use std::mem;
use std::ops::BitOr;

use cranelift_entity::EntityRef;
use dagsmith_machine::ClassId;
use dagsmith_machine::code::{Function, Value};

use self::prices::{Gains, Needs};
use crate::flow::{Gap, Node, Segment};
use crate::occupancy::{Claims, Occupancy};
use crate::survey::Kind;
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

//! What each register would cost one web.

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Function, Value};

use super::{Planner, SHORT_LIFE};
use crate::flow::Gap;
use crate::survey::{self, Kind, Wish};
use crate::units::{PerUnit, Unit, Units};
use crate::{Analysis, cost};

/// What a web stands to lose.
#[derive(Clone, Copy)]
pub struct Needs {
    pub leader: Value,
    pub priority: f32,
    /// The price of having no register.
    pub homeless: f32,
    /// The price of the stores that let it leave its register.
    pub stores: f32,
    /// The weight of the calls that it lives through.
    pub calls: f32,
}

impl Needs {
    /// The price of a home that calls overwrite.
    pub fn around_calls(&self) -> f32 {
        self.calls + self.stores.min(self.calls)
    }
}

/// The best that a web can get.
pub struct Choice {
    pub unit: Option<Unit>,
    pub price: f32,
    pub has_holes: bool,
    /// Whether it belongs in [`Plan::crowded`].
    pub is_crowded: bool,
}

/// What a web's wishes are worth, by unit.
pub struct Gains {
    pub units: Units,
    pub amounts: PerUnit<f32>,
    /// The price of the copies that remain if no wish is met.
    pub total: f32,
}

impl Gains {
    pub fn of(&self, unit: Unit) -> f32 {
        if self.units.has(unit) { self.amounts[unit] } else { 0.0 }
    }
}

impl Planner<'_> {
    pub(super) fn needs(&self, function: &Function, leader: Value) -> Needs {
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
        let mut urgency = 1.0;
        if survey[leader].kind == Kind::Hoisted {
            // Values that would have to be loaded get the callee-saved registers first.
            urgency = if calls > 0.0 { cost::HOISTED_SAVING } else { 1.0 };
            let price = cost::RECOMPUTE * survey::recipe(function, leader).len() as f32;
            (reloads, stores, calls) = ((reloads - stores).max(0.0) * price, 0.0, calls * price);
        }
        let homeless = reloads + stores;
        Needs { leader, priority: urgency * homeless / ((length + SHORT_LIFE) as f32).cbrt(), homeless, stores, calls }
    }

    pub(super) fn choose(&mut self, needs: &Needs) -> Choice {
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

    fn price(&self, needs: &Needs, unit: Unit) -> f32 {
        let survives = self.code.target.class(self.code.survey[needs.leader].class).survivors.has(unit);
        self.gains.total - self.gains.of(unit) + if survives { 0.0 } else { needs.around_calls() }
    }

    /// A short encoding is not worth a register that is `wanted` by others.
    pub(super) fn weigh_wishes(&mut self, leader: Value, wanted: Units) {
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
}

//! Makes what one block leaves in the registers agree with what the next expects.

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Exit, Operand, Span, Value};

use super::Walk;
use crate::copies::Location;
use crate::flow::Arrival;
use crate::steps::{EdgeSteps, Step};
use crate::survey::{Kind, is_trivial};
use crate::units::{Unit, Units};

impl Walk<'_> {
    pub(super) fn resolve_edges(&mut self) {
        for place in 0..self.code.flow.nodes.len() {
            let Some(entry) = self.scan.boundaries[place].entry else { continue };
            for index in entry.range() {
                self.restore(self.scan.residents[index]);
            }
            self.set_frame(self.has_frame_on_entry(self.code.flow.nodes[place].block));
            for &arrival in self.code.flow.arrivals(place) {
                self.resolve(arrival, place);
            }
            self.clear_registers();
        }
    }

    /// The registers are as the block at `place` expects them.
    fn resolve(&mut self, arrival: Arrival, place: usize) {
        let first_step = self.steps.list.len();
        let node = self.code.flow.nodes[place];
        let is_param = |walk: &Self, value: Value| walk.code.survey[value].place as usize == place;
        let mut missing = self.registers.occupied;
        self.weight = arrival.weight;
        for index in self.scan.boundaries[arrival.from as usize].exit.range() {
            let resident = self.scan.residents[index];
            let value = resident.value;
            match self.unit_of(value) {
                _ if resident.is_echo || is_param(self, value) => {}
                Some(unit) => {
                    missing -= unit;
                    if unit != resident.unit {
                        self.transfer(Location::Unit(unit), value, Some((resident.unit, resident.is_dirty)));
                    }
                    if resident.is_dirty && !self.registers.dirty.has(unit) {
                        self.clean(value, resident.unit);
                    }
                }
                None if resident.is_dirty
                    && self.code.survey[value].kind == Kind::Plain
                    && self.code.liveness.covers(value, node.gaps.first) =>
                {
                    self.clean(value, resident.unit);
                }
                None => {}
            }
        }
        for unit in missing {
            if !is_param(self, self.registers.holders[unit]) {
                self.transfer(Location::Unit(unit), self.registers.holders[unit], None);
            }
        }
        let strangers = self.pass_arguments(arrival, self.function.blocks[node.block].params);
        self.flush_copies(Units::NONE);
        for unit in strangers {
            let param = self.registers.holders[unit];
            self.steps.seed(param, self.reg(param, unit), self.weight);
        }
        if self.steps.list.len() != first_step {
            let steps = Span::new(first_step, self.steps.list.len());
            let may_precede_branch = self.may_precede_branch(arrival, steps);
            self.steps.edges.push(EdgeSteps { from: arrival.from, edge: arrival.edge, steps, may_precede_branch });
        }
    }

    /// Gives the units of the parameters whose webs have several values, but not their arguments.
    fn pass_arguments(&mut self, arrival: Arrival, params: Span) -> Units {
        let mut strangers = Units::NONE;
        if !params.is_empty() {
            self.look_along(arrival);
        }
        for (param, arg) in params.range().zip(self.function.edges[arrival.edge as usize].args.range()) {
            let (param, arg) = (self.function.value_lists[param], self.function.value_lists[arg]);
            if !self.code.survey[param].is_used() || self.function.values[arg].recipe.is_some_and(Span::is_empty) {
                continue;
            }
            let (source, unit) = (self.scan.tallies[arg.index()].on(arrival.edge), self.unit_of(param));
            let shares_slot = self.code.webs.leader(param) == self.code.webs.leader(arg);
            if unit.is_none() && shares_slot && self.code.survey[arg].kind == Kind::Plain {
                if let Some((from, true)) = source {
                    self.clean(arg, from);
                }
                continue;
            }
            let to = self.location(param, unit);
            if let Location::Spill(spill) = to {
                // It is written while the slots of the block before are still being read.
                let (hull, gap) =
                    (&mut self.steps.spills[spill].hull, self.code.flow.nodes[arrival.from as usize].gaps.last);
                (hull.first, hull.last) = (hull.first.min(gap), hull.last.max(gap));
            }
            let is_remade = unit.is_some() && source.map(|it| it.0) != unit && is_trivial(self.function, arg);
            self.transfer(to, arg, source.filter(|_| !is_remade));
            strangers |= unit.filter(|_| !shares_slot && !self.code.webs.is_alone(param));
        }
        strangers
    }

    /// Adds the copy of a value from its unit, where it may be dirty, or else from where it is kept.
    fn transfer(&mut self, to: Location, value: Value, source: Option<(Unit, bool)>) {
        let facts = &self.code.survey[value];
        if facts.kind == Kind::Hoisted && source.is_some_and(|(_, is_dirty)| is_dirty) {
            self.steps.keep_hoisted(value);
        }
        let from = self.location(value, source.map(|(unit, _)| unit));
        self.scan.copies.add(to, from, facts.class);
    }

    /// Lets a dirty value count as clean from here on.
    fn clean(&mut self, value: Value, unit: Unit) {
        match self.code.survey[value].kind {
            Kind::Hoisted => self.steps.keep_hoisted(value),
            _ => self.steps.save(value, self.reg(value, unit), self.weight),
        }
    }

    /// Whether an edge's steps write only registers that neither the branch nor its other edge needs.
    fn may_precede_branch(&self, arrival: Arrival, steps: Span) -> bool {
        let (target, block) = (self.code.target, self.code.flow.nodes[arrival.from as usize].block);
        let data = &self.function.blocks[block];
        if data.exit != Exit::Branch || self.code.region.contains(block) != self.has_frame {
            return false;
        }
        let other = self.function.edges[(data.edges.start + data.edges.end - 1 - arrival.edge) as usize];
        let other_start = self.code.flow.nodes[self.code.flow.place(other.to)].gaps.first;
        let mut written = Units::NONE;
        for step in &self.steps.list[steps.range()] {
            match *step {
                Step::Copy { to, .. } | Step::Load { to, .. } | Step::Compute { to, .. } => written |= target.unit(to),
                Step::Save { .. } | Step::Seed { .. } => {}
                _ => return false,
            }
        }
        let is_needed = |value: Value| {
            let is_cached = || self.code.survey[value].hull.last >= other_start;
            let has_range = self.code.survey[value].kind.has_range();
            self.function.value_list(other.args).contains(&value)
                || if has_range { self.code.liveness.covers(value, other_start) } else { is_cached() }
        };
        let residents = &self.scan.residents[self.scan.boundaries[arrival.from as usize].exit.range()];
        let branch = self.function.insts[data.insts.end as usize - 1];
        let is_named = |operand: &Operand| match *operand {
            Operand::Reg(reg) | Operand::Clobber(reg) => {
                reg == target.machine.stack.scratch || !(written & target.unit(reg)).is_empty()
            }
            _ => false,
        };
        !branch.is_call
            && !self.function.operands_of(branch).iter().any(is_named)
            && !residents.iter().any(|it| written.has(it.unit) && is_needed(it.value))
    }
}

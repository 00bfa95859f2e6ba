//! Gives the operands of one instruction their registers.

use std::mem;

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Constraint, Inst, Mode, Operand, Value};
use dagsmith_machine::{ClassId, Opcode};
use smallvec::SmallVec;

use super::Walk;
use crate::Error;
use crate::copies::Location;
use crate::steps::Step;
use crate::survey::Kind;
use crate::units::{Unit, Units};

impl Walk<'_> {
    pub(super) fn instruction(&mut self, index: usize, returns: bool) -> Result<(), Error> {
        let inst = self.function.insts[index];
        if inst.opcode == Opcode::MATERIALIZE {
            self.materialize(inst);
        } else if inst.is_call || returns || !self.try_plain(index, inst) {
            let mut requests = mem::take(&mut self.scan.requests);
            requests.clear();
            let done = self.constrained(index, inst, returns, &mut requests);
            self.scan.requests = requests;
            done.ok_or_else(|| {
                let what = if inst.opcode == Opcode::INLINE_ASM { "inline assembly" } else { "an instruction" };
                Error { message: format!("{what} needs more registers than are available"), source_offset: inst.source }
            })?;
        }
        Ok(())
    }

    /// Computes a hoisted value into its home. One that has none waits until it is needed.
    fn materialize(&mut self, inst: Inst) {
        if let [Operand::Value(value, ..)] = *self.function.operands_of(inst)
            && self.code.survey[value].hull.first == self.gap + 1
            && let Some(home) = self.home(value)
            && (!self.registers.occupied.has(home) || self.may_displace(value, home))
        {
            self.vacate(home, Units::NONE);
            self.steps.list.push(Step::Hoist { to: self.reg(value, home), value });
            self.occupy(home, value, true);
        }
    }

    /// The quick way, if every input is in a fit register and at most one result may go anywhere in a class.
    #[inline]
    fn try_plain(&mut self, index: usize, inst: Inst) -> bool {
        let (mut inputs, mut result) = (Units::NONE, None);
        for (at, &operand) in inst.operands.range().zip(self.function.operands_of(inst)) {
            match operand {
                Operand::Value(value, Mode::Use, Constraint::Class(class)) => match self.unit_of(value) {
                    Some(unit) if self.code.target.class(class).units.has(unit) => inputs |= unit,
                    _ => return false,
                },
                Operand::Value(value, Mode::Def, Constraint::Class(class))
                    if result.is_none() && !self.code.units(class).is_empty() =>
                {
                    result = Some((at, value, class));
                }
                Operand::Value(..) | Operand::Clobber(_) => return false,
                _ => {}
            }
        }
        for at in inst.operands.range() {
            if let Operand::Value(value, Mode::Use, Constraint::Class(class)) = self.function.operands[at]
                && let Some(unit) = self.pass_use(value)
            {
                self.function.operands[at] = Operand::Reg(self.code.target.class(class).regs[unit]);
            }
        }
        self.release_finished(inputs, self.gap + 1);
        let Some((at, value, class)) = result else {
            self.push_original(index, inst, self.code.target.word);
            return true;
        };
        let unit = self.place_result(value, self.code.units(class), inputs).unwrap_or_default();
        self.function.operands[at] = Operand::Reg(self.code.target.class(class).regs[unit]);
        self.push_original(index, inst, class);
        self.define(value, unit);
        true
    }

    /// Steps past a use of `value`, and gives its unit.
    #[inline]
    pub(super) fn pass_use(&mut self, value: Value) -> Option<Unit> {
        let track = &mut self.scan.tracks[value.index()];
        track.next_use = self.code.survey.uses[track.next_use as usize].next;
        let unit = track.unit?;
        self.note_read(value, unit);
        Some(unit)
    }

    /// Finds and frees a unit for a result. Whatever it displaces keeps out of the `busy` units.
    #[inline(always)]
    pub(super) fn place_result(&mut self, value: Value, allowed: Units, busy: Units) -> Option<Unit> {
        if let Some(home) = self.home(value).filter(|&home| (allowed - self.registers.occupied).has(home)) {
            return Some(home);
        }
        self.place_away_from_home(value, allowed, busy)
    }

    fn place_away_from_home(&mut self, value: Value, allowed: Units, busy: Units) -> Option<Unit> {
        let unit = self.choose(value, allowed, self.gap + 1)?;
        self.vacate(unit, busy);
        self.note_stand_in(value, unit);
        Some(unit)
    }

    /// Frees a unit at once. Its holder moves to one that is not `busy`, or else leaves the registers.
    fn vacate(&mut self, unit: Unit, busy: Units) {
        if self.registers.occupied.has(unit) {
            self.rescue(unit, Units::ALL - busy);
            self.flush_copies(busy);
        }
    }

    /// Gets the holder out of a unit that is about to be overwritten, if it is worth it into one that is `safe`.
    pub(super) fn rescue(&mut self, unit: Unit, safe: Units) {
        let value = self.registers.holders[unit];
        let facts = &self.code.survey[value];
        let free = (self.code.units(facts.class) & self.usable & safe) - self.registers.occupied;
        let is_valuable = self.registers.dirty.has(unit) && facts.kind == Kind::Plain;
        let refuge = match self.home(value) {
            Some(home) if free.has(home) => Some(home),
            _ if is_valuable && !(free - self.code.target.costly).is_empty() => {
                self.longest_free(value, free - self.code.target.costly, self.gap, Units::NONE).first()
            }
            _ => None,
        };
        match refuge {
            Some(refuge) => self.relocate(unit, refuge),
            None => self.evict(unit),
        }
    }

    #[inline]
    pub(super) fn push_original(&mut self, index: usize, inst: Inst, class: ClassId) {
        self.steps.list.push(match *self.function.operands_of(inst) {
            [Operand::Reg(to), Operand::Reg(from)] if inst.opcode == Opcode::COPY => Step::Copy { to, from, class },
            _ => Step::Original(index as u32),
        });
    }

    /// Notes that the latest step has written `value` to a free unit.
    #[inline(always)]
    pub(super) fn define(&mut self, value: Value, unit: Unit) {
        let facts = &self.code.survey[value];
        self.registers.echoes -= unit;
        if facts.is_used() {
            let reg = self.reg(value, unit);
            self.steps.defined(value, reg);
            if facts.kind == Kind::Demoted {
                let to = self.steps.spill(&self.code, value);
                self.steps.list.push(Step::Store { to, from: reg });
            }
            self.occupy(unit, value, facts.kind != Kind::Demoted);
        }
    }

    /// Moves the holders of `units` to their homes, where that is possible.
    pub(super) fn send_home(&mut self, units: Units) {
        let mut movers = SmallVec::<[(Value, Unit, Unit); 8]>::new();
        let mut homes = Units::NONE;
        for unit in units {
            let value = self.registers.holders[unit];
            if let Some(home) = self.home(value).filter(|&home| home != unit && !homes.has(home))
                && (!self.registers.occupied.has(home) || self.may_displace(value, home))
            {
                movers.push((value, unit, home));
                homes |= home;
            }
        }
        if movers.is_empty() {
            return;
        }
        let dirty = self.registers.dirty;
        for &(value, unit, _) in &movers {
            self.note_read(value, unit);
            self.release(unit);
        }
        for unit in homes & self.registers.occupied {
            self.evict(unit);
        }
        for (value, unit, home) in movers {
            self.scan.copies.add(Location::Unit(home), Location::Unit(unit), self.code.survey[value].class);
            self.occupy(home, value, dirty.has(unit));
            if !homes.has(unit) {
                self.registers.echo(unit, value);
            }
        }
        self.flush_copies(Units::NONE);
    }
}

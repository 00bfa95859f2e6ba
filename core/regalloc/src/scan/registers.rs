//! The contents of the registers, and the choice of one for a value that cannot be at home.

use cranelift_entity::EntityRef;
use dagsmith_machine::Reg;
use dagsmith_machine::code::{Span, Value};

use super::Walk;
use crate::copies::Location;
use crate::flow::Gap;
use crate::plan::Home;
use crate::survey::{Kind, NEVER, Wish};
use crate::units::{PerUnit, Unit, Units};

/// A homeless value that is clean stays in its register only if it is used within this many gaps.
pub const NEAR: u32 = 48;

/// What the registers hold.
pub struct Registers {
    pub holders: PerUnit<Value>,
    /// The units that are the one register of their holder.
    pub occupied: Units,
    /// The occupied units whose holder is not in its slot. For a hoisted value: that stem from its definition.
    pub dirty: Units,
    /// Free units that still have their last holder's bits.
    pub echoes: Units,
}

impl Registers {
    pub fn new() -> Registers {
        let holders = PerUnit::filled(Value::new(0));
        Registers { holders, occupied: Units::NONE, dirty: Units::NONE, echoes: Units::NONE }
    }

    pub fn echo(&mut self, unit: Unit, value: Value) {
        self.holders[unit] = value;
        self.echoes |= unit;
    }
}

/// A value in a register at the end of a block.
#[derive(Clone, Copy)]
pub struct Resident {
    pub value: Value,
    pub unit: Unit,
    pub is_dirty: bool,
    pub is_echo: bool,
}

impl Walk<'_> {
    pub(super) fn unit_of(&self, value: Value) -> Option<Unit> {
        self.scan.tracks[value.index()].unit
    }

    pub(super) fn reg(&self, value: Value, unit: Unit) -> Reg {
        self.code.target.class(self.code.survey[value].class).regs[unit]
    }

    pub(super) fn planned(&self, value: Value) -> Home {
        self.plan.homes[self.code.webs.leader(value).index()]
    }

    /// A value's home in this block.
    pub(super) fn home(&self, value: Value) -> Option<Unit> {
        let home = self.planned(value);
        home.unit.filter(|&unit| self.usable.has(unit)).or(home.frameless.filter(|_| !self.has_frame))
    }

    /// Whether `value` may put the holder of its own `home` out.
    pub(super) fn may_displace(&self, value: Value, home: Unit) -> bool {
        let holder = self.planned(self.registers.holders[home]);
        if holder.unit == Some(home) {
            self.planned(value).rank < holder.rank
        } else {
            self.has_frame || self.home(self.registers.holders[home]).is_some_and(|own| own != home)
        }
    }

    pub(super) fn next_use(&self, value: Value) -> Gap {
        self.code.survey.uses[self.scan.tracks[value.index()].next_use as usize].gap
    }

    pub(super) fn is_used_soon(&self, value: Value) -> bool {
        self.next_use(value) <= self.gap + NEAR
    }

    /// Whether a value's range has `gap`, which must not go back from one call to the next.
    #[inline(always)]
    pub(super) fn is_live(&mut self, value: Value, gap: Gap) -> bool {
        let track = &mut self.scan.tracks[value.index()];
        while gap >= track.live_until {
            if track.segments.is_empty() {
                return false;
            }
            let segment = self.code.liveness.segments[track.segments.start as usize];
            if gap < segment.first {
                return false;
            }
            (track.live_until, track.segments.start) = (segment.last + 1, track.segments.start + 1);
        }
        true
    }

    /// Frees those of the occupied `units` whose holders need not be in them in `gap`.
    #[inline(always)]
    pub(super) fn release_finished(&mut self, units: Units, gap: Gap) {
        for unit in units {
            if !self.is_worth_keeping(self.registers.holders[unit], self.registers.dirty.has(unit), gap) {
                self.release(unit);
            }
        }
    }

    /// Whether a value that is in a register, or is about to be, should still be in it in `gap`.
    #[inline(always)]
    pub(super) fn is_worth_keeping(&mut self, value: Value, is_dirty: bool, gap: Gap) -> bool {
        if !self.is_live(value, gap) {
            return !self.code.survey[value].kind.has_range() && self.is_used_soon(value);
        }
        is_dirty || self.planned(value).unit.is_some() || self.is_used_soon(value)
    }

    #[inline]
    pub(super) fn occupy(&mut self, unit: Unit, value: Value, is_dirty: bool) {
        debug_assert!(!self.registers.occupied.has(unit) && self.unit_of(value).is_none());
        self.registers.holders[unit] = value;
        self.registers.occupied |= unit;
        self.registers.echoes -= unit;
        self.registers.dirty |= is_dirty.then_some(unit);
        self.scan.tracks[value.index()].unit = Some(unit);
    }

    #[inline]
    pub(super) fn release(&mut self, unit: Unit) {
        self.scan.tracks[self.registers.holders[unit].index()].unit = None;
        self.registers.occupied -= unit;
        self.registers.dirty -= unit;
    }

    /// Frees a unit whose holder lives on.
    pub(super) fn evict(&mut self, unit: Unit) {
        let value = self.registers.holders[unit];
        if self.registers.dirty.has(unit) && self.code.survey[value].kind == Kind::Plain {
            self.steps.save(value, self.reg(value, unit), self.weight);
        }
        self.release(unit);
    }

    /// Moves a unit's holder to a free unit, as part of the pending parallel copy.
    pub(super) fn relocate(&mut self, from: Unit, to: Unit) {
        let (value, is_dirty) = (self.registers.holders[from], self.registers.dirty.has(from));
        self.note_read(value, from);
        self.scan.copies.add(Location::Unit(to), Location::Unit(from), self.code.survey[value].class);
        self.release(from);
        self.occupy(to, value, is_dirty);
    }

    #[inline]
    pub(super) fn note_read(&mut self, value: Value, unit: Unit) {
        if self.code.survey[value].kind == Kind::Hoisted && self.registers.dirty.has(unit) {
            self.steps.keep_hoisted(value);
        }
    }

    /// Where a value can be had if it is in `unit`, or else in no register.
    pub(super) fn location(&mut self, value: Value, unit: Option<Unit>) -> Location {
        match unit {
            Some(unit) => Location::Unit(unit),
            None if self.code.survey[value].kind.has_recipe() => Location::Recipe(value),
            None => Location::Spill(self.steps.spill(&self.code, value)),
        }
    }

    /// Turns the pending parallel copy into steps. It leaves the `busy` units alone.
    pub(super) fn flush_copies(&mut self, busy: Units) {
        if !self.scan.copies.is_empty() {
            let live = busy | self.registers.occupied | self.registers.echoes;
            self.scan.copies.flush(self.code.target, self.steps, self.usable, live);
        }
    }

    pub(super) fn clear_registers(&mut self) {
        for unit in self.registers.occupied {
            self.scan.tracks[self.registers.holders[unit].index()].unit = None;
        }
        (self.registers.occupied, self.registers.dirty, self.registers.echoes) = Default::default();
    }

    pub(super) fn snapshot(&mut self) -> Span {
        let Registers { ref holders, occupied, dirty, echoes } = self.registers;
        let resident =
            |unit| Resident { value: holders[unit], unit, is_dirty: dirty.has(unit), is_echo: echoes.has(unit) };
        Span::append(&mut self.scan.residents, (occupied | echoes).into_iter().map(resident))
    }

    pub(super) fn restore(&mut self, resident: Resident) {
        if resident.is_echo {
            self.registers.echo(resident.unit, resident.value);
        } else {
            self.occupy(resident.unit, resident.value, resident.is_dirty);
        }
    }

    /// A unit among `allowed` for a value from `gap` on. It is occupied only if that is best.
    pub(super) fn choose(&mut self, value: Value, allowed: Units, gap: Gap) -> Option<Unit> {
        let allowed = allowed.prefer(self.usable);
        let free = allowed - self.registers.occupied;
        if let Some(home) = self.home(value).filter(|&home| allowed.has(home)) {
            let is_cheap = || !self.registers.dirty.has(home) && !self.is_used_soon(self.registers.holders[home]);
            let is_global = self.code.survey[value].is_global || !self.code.webs.is_alone(value);
            if free.has(home) || (self.may_displace(value, home) && (is_global || is_cheap())) {
                return Some(home);
            }
        }
        if free.is_empty() {
            return allowed.into_iter().max_by_key(|&unit| self.expendability(unit));
        }
        let wished = self.wished(value);
        let lasting = self.longest_free(value, free, gap, wished);
        lasting.prefer(wished).prefer(self.planned(value).stand_in).avoid(self.registers.echoes).first()
    }

    pub(super) fn note_stand_in(&mut self, value: Value, unit: Unit) {
        self.plan.homes[self.code.webs.leader(value).index()].stand_in = Some(unit);
    }

    /// Those of the `free` units that the plan leaves alone for longest, until the value is next used.
    pub(super) fn longest_free(&self, value: Value, mut free: Units, gap: Gap, wished: Units) -> Units {
        let facts = &self.code.survey[value];
        let end = match self.next_use(value) {
            _ if facts.kind.has_range() && facts.hull.first >= self.gap => facts.hull.last.min(gap + NEAR),
            next if next <= gap + NEAR => next,
            _ => gap,
        };
        // The plan keeps a register for the value itself in the first gap and the last.
        for claims in (gap + 1..end).map(|gap| self.plan.occupancy.at(gap)) {
            free = free.avoid(claims.taken).avoid(claims.wanted - wished);
        }
        free
    }

    /// The units that would save a value a copy.
    fn wished(&self, value: Value) -> Units {
        let is_reloaded = self.code.survey[value].hull.first < self.gap;
        let units = self.code.survey.wishes(value).take(4).filter_map(|(wish, _)| match wish {
            _ if is_reloaded && !self.is_used_soon(value) => None,
            Wish::Unit(unit) => Some(unit),
            Wish::Beside(other) => self.home(other),
        });
        units.collect()
    }

    /// Grows with the distance to the holder's next use, and with the ease of getting it back.
    fn expendability(&self, unit: Unit) -> u32 {
        let value = self.registers.holders[unit];
        let distance = match self.next_use(value) {
            NEVER => 4 * NEAR,
            next => (next - self.gap).min(4 * NEAR) + 1,
        };
        let needs_store = self.registers.dirty.has(unit) && !self.code.survey[value].kind.has_recipe();
        let is_local = !self.code.survey[value].is_global;
        let ease = match (self.code.survey[value].kind.has_recipe(), self.home(value).is_some()) {
            (true, false) => 16,
            (false, false) => 8,
            (true, true) => 4,
            (false, true) => 2,
        };
        distance * ease / if needs_store && is_local { 4 } else { 1 + u32::from(needs_store) }
    }
}

//! Meets the demands of calls, and of fixed, tied and early operands, with one parallel copy.

use dagsmith_machine::code::{Constraint, Inst, Mode, Operand, Value};
use dagsmith_machine::{ClassId, Reg};

use super::Walk;
use crate::copies::Location;
use crate::steps::Step;
use crate::units::{Unit, Units};

/// An operand's need for a register.
#[derive(Clone, Copy)]
pub struct Request {
    /// The index in the function's operands.
    operand: usize,
    value: Value,
    mode: Mode,
    allowed: Units,
    /// The class that names the register.
    class: ClassId,
    fixed: Option<Reg>,
    /// For a use, where the value was before the instruction.
    source: Option<Unit>,
    /// For a use, the definition that is tied to it: its index in the function's operands, its value and mode.
    tied: Option<(usize, Value, Mode)>,
    unit: Unit,
}

/// The units that an instruction has claimed so far.
#[derive(Clone, Copy, Default)]
struct Claimed {
    /// Those that inputs and early results are in.
    locked: Units,
    /// The locked ones that no other input may share.
    exclusive: Units,
    /// Those that results go to.
    results: Units,
    clobbered: Units,
    /// Those that inputs were in before.
    sources: Units,
}

impl Walk<'_> {
    /// The general way. Gives `None` if the registers do not suffice.
    pub(super) fn constrained(
        &mut self,
        index: usize,
        inst: Inst,
        returns: bool,
        requests: &mut Vec<Request>,
    ) -> Option<()> {
        let mut claimed = self.gather(inst, returns, requests)?;
        self.release_finished(claimed.sources, self.gap + 1);
        // Narrow choices go first, and then the inputs that can stay where they are.
        if requests.iter().any(|it| self.fixed_unit(it).is_none()) {
            requests.sort_by_key(|it| (it.allowed.len(), (it.allowed & it.source).is_empty()));
        }
        for at in 0..requests.len() {
            if requests[at].mode != Mode::Def {
                requests[at].unit = self.place_input(&requests[at], &requests[..at], &mut claimed)?;
            }
        }
        self.prepare(inst, requests, &claimed);
        for request in requests.iter_mut().filter(|it| it.mode == Mode::Def) {
            let busy = claimed.locked | claimed.results | claimed.clobbered;
            let busy = if inst.is_call { Units::ALL } else { busy };
            request.unit = match self.fixed_unit(request) {
                Some(unit) => unit,
                None => {
                    self.place_result(request.value, request.allowed - claimed.results - claimed.clobbered, busy)?
                }
            };
            claimed.results |= request.unit;
        }
        self.finish(index, inst, requests);
        Some(())
    }

    fn fixed_unit(&self, request: &Request) -> Option<Unit> {
        self.code.target.unit(request.fixed?).filter(|&unit| self.code.allocatable.has(unit))
    }

    fn gather(&mut self, inst: Inst, returns: bool, requests: &mut Vec<Request>) -> Option<Claimed> {
        let (target, mut claimed, mut has_ties) = (self.code.target, Claimed::default(), false);
        for operand in inst.operands.range() {
            let (value, mode, class, fixed) = match self.function.operands[operand] {
                Operand::Value(value, mode, Constraint::Class(class)) => (value, mode, class, None),
                Operand::Value(value, mode, Constraint::Fixed(reg)) => {
                    (value, mode, self.code.survey[value].class, Some(reg))
                }
                other => {
                    has_ties |= matches!(other, Operand::Value(..));
                    if let Operand::Clobber(reg) = other {
                        claimed.clobbered |= target.unit(reg);
                    }
                    continue;
                }
            };
            let source = if mode == Mode::Use { self.pass_use(value) } else { None };
            // The epilogue restores the costly units before the last instruction reads its operands.
            let allowed = self.code.units(class) - if returns { target.costly } else { Units::NONE };
            let mut request =
                Request { operand, value, mode, allowed, class, fixed, source, tied: None, unit: Unit(0) };
            if let Some(unit) = self.fixed_unit(&request) {
                request.allowed &= unit;
                claimed.results |= (mode == Mode::Def).then_some(unit);
                request.allowed.first()?;
            }
            claimed.sources |= source;
            requests.push(request);
        }
        for operand in inst.operands.range().filter(|_| has_ties) {
            if let Operand::Value(value, mode, Constraint::Tied(input)) = self.function.operands[operand] {
                let input = inst.operands.start as usize + usize::from(input);
                requests.iter_mut().find(|it| it.operand == input)?.tied = Some((operand, value, mode));
            }
        }
        Some(claimed)
    }

    /// Picks the unit of an input or an early result, and adds the copy that fills it.
    fn place_input(&mut self, request: &Request, earlier: &[Request], claimed: &mut Claimed) -> Option<Unit> {
        let &Request { value, source, tied, .. } = request;
        let is_written = request.mode == Mode::EarlyDef || tied.is_some();
        let is_exclusive = request.mode == Mode::EarlyDef || tied.is_some_and(|tied| tied.2 == Mode::EarlyDef);
        let fixed = self.fixed_unit(request);
        let mut allowed = request.allowed - if is_written { claimed.results } else { Units::NONE };
        if fixed.is_none() {
            allowed -= claimed.clobbered;
        }
        // Results with a narrower choice are placed later, and must find room.
        for narrower in earlier.iter().filter(|it| is_written && it.mode == Mode::Def) {
            if !(allowed - claimed.locked - narrower.allowed).is_empty() {
                allowed -= narrower.allowed;
            }
        }
        let shareable = if is_exclusive { Units::NONE } else { (allowed & claimed.locked) - claimed.exclusive };
        let twin = earlier.iter().find(|it| it.value == value && it.mode == Mode::Use && shareable.has(it.unit));
        let open = allowed - claimed.locked;
        let unit = match (twin, source) {
            (Some(twin), _) if !is_written || fixed.is_some() || self.unit_of(value) != Some(twin.unit) => twin.unit,
            _ if fixed.is_some() => open.first()?,
            (_, Some(source)) if open.has(source) && !(is_written && self.unit_of(value).is_some()) => source,
            _ => {
                let spare = open.avoid(claimed.sources | claimed.results);
                let has_room = !((spare & self.usable) - self.registers.occupied).is_empty();
                let candidates = if has_room || source.is_none() { spare } else { open };
                let chosen = self.choose(tied.map_or(value, |tied| tied.1), candidates, self.gap);
                chosen.or(twin.map(|twin| twin.unit))?
            }
        };
        let is_echo = self.registers.echoes.has(unit) && self.registers.holders[unit] == value;
        if request.mode == Mode::Use && !claimed.locked.has(unit) && !is_echo {
            let from = self.location(value, source);
            self.scan.copies.add(Location::Unit(unit), from, self.code.survey[value].class);
        }
        claimed.locked |= unit;
        claimed.exclusive |= is_exclusive.then_some(unit);
        claimed.results |= is_written.then_some(unit);
        Some(unit)
    }

    /// Gets the values that live on out of harm's way, and the inputs into place.
    fn prepare(&mut self, inst: Inst, requests: &[Request], claimed: &Claimed) {
        let inputs = || requests.iter().filter(|it| it.mode == Mode::Use);
        let written = claimed.results | claimed.clobbered;
        let unharmed = |walk: &Self, value: Value| {
            let survivors = walk.code.target.class(walk.code.survey[value].class).survivors;
            (if inst.is_call { survivors } else { Units::ALL }) - written
        };
        let refilled: Units = inputs().filter(|it| it.source != Some(it.unit)).map(|it| it.unit).collect();
        let at_risk = if inst.is_call { Units::ALL } else { refilled | written };
        for unit in self.registers.occupied & at_risk {
            let safe = unharmed(self, self.registers.holders[unit]);
            if refilled.has(unit) || !safe.has(unit) {
                self.rescue(unit, safe - claimed.locked);
            }
        }
        self.registers.echoes -= if inst.is_call { Units::ALL } else { refilled | written };
        self.flush_copies(claimed.locked);
        for input in inputs() {
            if unharmed(self, input.value).has(input.unit)
                && self.unit_of(input.value).is_none()
                && self.is_worth_keeping(input.value, false, self.gap + 1)
            {
                self.occupy(input.unit, input.value, false);
            }
        }
    }

    /// Writes the registers into the operands, adds the instruction, and sends fixed results home.
    fn finish(&mut self, index: usize, inst: Inst, requests: &[Request]) {
        // A fixed register that is never allocated is filled just before, or read just after.
        let bridge = |walk: &Self, it: &Request| it.fixed.filter(|_| walk.fixed_unit(it).is_none());
        let result = |it: &Request| it.tied.map(|tied| tied.1).or((it.mode != Mode::Use).then_some(it.value));
        let mut class = self.code.target.word;
        for request in requests {
            class = request.class;
            let own = self.code.target.class(class).regs[request.unit];
            let reg = Operand::Reg(request.fixed.unwrap_or(own));
            self.function.operands[request.operand] = reg;
            if let Some((operand, ..)) = request.tied {
                self.function.operands[operand] = reg;
            }
            if let Some(to) = bridge(self, request).filter(|_| request.mode == Mode::Use) {
                self.steps.list.push(Step::Copy { to, from: own, class });
            }
        }
        self.push_original(index, inst, class);
        for request in requests.iter().filter(|it| result(it).is_some()) {
            if let Some(from) = bridge(self, request) {
                self.steps.list.push(Step::Copy {
                    to: self.reg(request.value, request.unit),
                    from,
                    class: request.class,
                });
            }
        }
        let mut fixed_results = Units::NONE;
        for request in requests {
            if let Some(value) = result(request) {
                self.define(value, request.unit);
                fixed_results |= request.fixed.map(|_| request.unit);
            }
        }
        self.send_home(fixed_results & self.registers.occupied);
    }
}

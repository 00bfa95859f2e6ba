//! The symbolic checker: proves that allocated code computes what its SSA form did.
//!
//! It shares no analysis with the allocator. It follows which values each register and slot must hold along every
//! path, and requires that each instruction finds its inputs where it looks for them, within its constraints.

mod added;
mod state;

use std::collections::BTreeSet;

use cranelift_entity::{EntityRef, SecondaryMap};
use dagsmith_machine::code::{Block, Constraint, Exit, Function, Inst, Mode, Operand, SlotKind, Value};
use dagsmith_machine::{Opcode, Reg, Subtarget};

use self::added::{Interpreter, Move};
use self::state::{Place, State, Symbol};
use crate::Error;
use crate::target::Target;

/// Proves that `after` is a right allocation of `before`. Its frame must not be lowered yet.
pub fn check(subtarget: &Subtarget, before: &Function, after: &Function) -> Result<(), Error> {
    check_with(Target::cached(&mut None, subtarget)?, before, after)
}

pub(crate) fn check_with(target: &Target, before: &Function, after: &Function) -> Result<(), Error> {
    let mut checker =
        Checker { before, after, interpreter: Interpreter::new(target, before), aliases: SecondaryMap::new() };
    checker.find_aliases();
    checker
        .check_slot_sizes()
        .and_then(|()| checker.run())
        .map_err(|fault| Error::new(format!("the register allocation is wrong: {fault}")))
}

struct Checker<'a> {
    before: &'a Function,
    after: &'a Function,
    interpreter: Interpreter<'a>,
    /// What each value is by definition a copy of.
    aliases: SecondaryMap<Value, Option<Operand>>,
}

type Outcome<T = ()> = Result<T, String>;

impl Checker<'_> {
    fn find_aliases(&mut self) {
        let before = self.before;
        let mut arrivals = SecondaryMap::<Block, u32>::new();
        before.blocks.keys().flat_map(|block| before.edges_of(block)).for_each(|edge| arrivals[edge.to] += 1);
        for block in before.blocks.keys() {
            for &inst in before.insts_of(block) {
                if let [Operand::Value(to, ..), from] = *before.operands_of(inst)
                    && inst.opcode == Opcode::COPY
                    && self.may_vanish(inst)
                {
                    self.aliases[to] = Some(from);
                }
            }
            for edge in before.edges_of(block).iter().filter(|edge| arrivals[edge.to] == 1) {
                for (&param, &arg) in
                    before.value_list(before.blocks[edge.to].params).iter().zip(before.value_list(edge.args))
                {
                    self.aliases[param] = Some(Operand::Value(arg, Mode::Use, Constraint::Tied(0)));
                }
            }
        }
    }

    fn check_slot_sizes(&self) -> Outcome {
        for &inst in self.after.blocks.keys().flat_map(|block| self.after.insts_of(block)) {
            if let Some(Move { to: Operand::Slot(slot), bytes, .. }) =
                self.interpreter.as_move(inst.opcode, self.after.operands_of(inst))
                && !matches!(self.after.frame.slots[slot], SlotKind::Local { size, .. } if size >= bytes.into())
            {
                return Err(format!("{slot} is too small for a store of {bytes} bytes"));
            }
        }
        Ok(())
    }

    /// Whether an instruction of the SSA form need not appear after allocation.
    fn may_vanish(&self, inst: Inst) -> bool {
        match (inst.opcode, self.before.operands_of(inst)) {
            (Opcode::ENTER | Opcode::MATERIALIZE, _) | (Opcode::COPY, [Operand::Value(..), Operand::Value(..)]) => true,
            (Opcode::COPY, &[to, Operand::Reg(from)]) => {
                to == Operand::Reg(from) || self.interpreter.subtarget.machine.register(from).constant.is_some()
            }
            _ => false,
        }
    }

    /// The name under which a value is followed. `None` if it is undefined.
    fn symbol(&mut self, mut value: Value) -> Option<Symbol> {
        loop {
            match self.aliases[value] {
                Some(Operand::Value(original, ..)) => value = original,
                Some(Operand::Reg(reg)) => return self.interpreter.constant(value, reg),
                _ if self.before.values[value].recipe.is_some() => return self.interpreter.recipe(value),
                _ => return Some(Symbol::Value(value)),
            }
        }
    }

    fn run(&mut self) -> Outcome {
        let entry = Block::new(0);
        let mut states = SecondaryMap::<Block, Option<State>>::new();
        states[entry] = Some(self.initial_state());
        let mut pending = BTreeSet::from([entry]);
        while let Some(block) = pending.pop_first() {
            let mut state = states[block].clone().unwrap_or_default();
            self.block(block, &mut state).map_err(|fault| format!("in {block}, {fault}"))?;
            for index in 0..self.before.blocks[block].edges.len() {
                let mut state = state.clone();
                let to = self.edge(block, index, &mut state)?;
                match &mut states[to] {
                    Some(known) => pending.extend(known.meet(&state).then_some(to)),
                    unknown => {
                        *unknown = Some(state);
                        pending.insert(to);
                    }
                }
            }
        }
        Ok(())
    }

    fn initial_state(&self) -> State {
        let mut state = State::default();
        let enter = self.before.insts_of(Block::new(0)).first().filter(|inst| inst.opcode == Opcode::ENTER);
        for &operand in enter.into_iter().flat_map(|&inst| self.before.operands_of(inst)) {
            if let Operand::Value(value, _, Constraint::Fixed(reg)) = operand {
                state.set(self.interpreter.place(reg), [Symbol::Value(value)].into_iter().collect());
            }
        }
        state
    }

    /// Follows an edge through any added blocks, and gives the block at its end.
    fn edge(&mut self, from: Block, index: usize, state: &mut State) -> Outcome<Block> {
        let (before, after) = (self.before, self.after);
        let edge = before.edges_of(from)[index];
        let mut to = after.edges_of(from).get(index).map(|edge| edge.to);
        if let Some(added) = to.filter(|&to| !before.blocks.is_valid(to) && before.blocks[from].exit != Exit::Indirect)
        {
            after
                .insts_of(added)
                .iter()
                .for_each(|&inst| self.interpreter.run(state, inst.opcode, after.operands_of(inst)));
            to = after.edges_of(added).first().map(|edge| edge.to);
        }
        if to != Some(edge.to) {
            return Err(format!("the edge from {from} no longer leads to {}", edge.to));
        }
        let pairs = before.value_list(before.blocks[edge.to].params).iter().zip(before.value_list(edge.args));
        let pairs: Vec<_> = pairs.filter(|&(&param, _)| self.aliases[param].is_none()).collect();
        state.pass(&pairs.into_iter().map(|(&param, &arg)| (param, self.symbol(arg))).collect::<Vec<_>>());
        Ok(edge.to)
    }

    fn block(&mut self, block: Block, state: &mut State) -> Outcome {
        let (before, after, machine) = (self.before, self.after, self.interpreter.subtarget.machine);
        let originals: Vec<Inst> = before.insts_of(block).iter().copied().filter(|&it| !self.may_vanish(it)).collect();
        let (mut originals, exit) = (&originals[..], before.blocks[block].exit);
        for &inst in after.insts_of(block) {
            let operands = after.operands_of(inst);
            let outcome = match originals.split_first() {
                Some((&original, rest)) if (original.opcode, original.operands) == (inst.opcode, inst.operands) => {
                    originals = rest;
                    self.original(original, operands, exit == Exit::Return && rest.is_empty(), state)
                }
                Some((&original, rest)) if let Some(pair) = self.as_copy_of(original, inst) => {
                    originals = rest;
                    self.original(original, &pair, false, state)
                }
                None if !matches!(exit, Exit::Jump | Exit::Unreachable) => Err("comes after the block's end".into()),
                _ => {
                    self.interpreter.run(state, inst.opcode, operands);
                    Ok(())
                }
            };
            outcome.map_err(|fault| format!("`{}` {fault}", after.display_inst(machine, inst)))?;
        }
        originals.first().map_or(Ok(()), |&lost| Err(format!("`{}` is missing", before.display_inst(machine, lost))))
    }

    /// If `original` is a copy to or from a physical register and `inst` does that, the registers of `inst`.
    fn as_copy_of(&self, original: Inst, inst: Inst) -> Option<[Operand; 2]> {
        (original.opcode == Opcode::COPY).then_some(())?;
        let Move { to, from, .. } = self.interpreter.as_move(inst.opcode, self.after.operands_of(inst))?;
        let mut pairs = self.before.operands_of(original).iter().zip([to, from]);
        pairs
            .all(|(&old, new)| old == new || matches!((old, new), (Operand::Value(..), Operand::Reg(_))))
            .then_some([to, from])
    }

    fn original(&mut self, inst: Inst, operands: &[Operand], returns: bool, state: &mut State) -> Outcome {
        let wanted = self.before.operands_of(inst);
        let mut results = Vec::new();
        for (index, (&old, &new)) in wanted.iter().zip(operands).enumerate() {
            match (old, new) {
                (Operand::Value(value, mode, _), Operand::Reg(reg)) => {
                    self.constraints(wanted, operands, index, reg, returns)
                        .map_err(|why| format!("has {value} {why}"))?;
                    let place = self.interpreter.place(reg);
                    if mode != Mode::Use {
                        results.push((place, value));
                    } else if self.symbol(value).is_some_and(|symbol| !state.holds(place, symbol)) {
                        return Err(format!("reads {value} from a register that may not hold it"));
                    }
                }
                _ if old == new && !matches!(old, Operand::Value(..)) => {}
                _ => return Err(format!("has a wrong operand {index}")),
            }
        }
        state.forget(self.interpreter.place(self.interpreter.subtarget.machine.stack.scratch));
        for &operand in operands {
            if let Operand::Clobber(reg) = operand {
                state.forget(self.interpreter.place(reg));
            }
        }
        if inst.is_call {
            self.call(state);
        }
        results.into_iter().for_each(|(place, value)| state.set(place, [Symbol::Value(value)].into_iter().collect()));
        Ok(())
    }

    fn call(&self, state: &mut State) {
        let subtarget = self.interpreter.subtarget;
        state.retain(|place, contents| {
            let saved = subtarget.convention.saved.iter().find(|saved| self.interpreter.place(saved.0) == place);
            if let Some(&(_, class)) = saved {
                self.interpreter.truncate(contents, subtarget.machine.class(class).ty.bytes());
            }
            let is_link = place == self.interpreter.place(subtarget.machine.stack.link);
            (saved.is_some() && !is_link) || matches!(place, Place::Slot(_))
        });
    }

    /// Checks the register of the operand at `index` against its constraint and the other operands.
    fn constraints(&self, wanted: &[Operand], given: &[Operand], index: usize, reg: Reg, returns: bool) -> Outcome {
        let Operand::Value(_, mode, constraint) = wanted[index] else { return Ok(()) };
        let subtarget = self.interpreter.subtarget;
        let is_same = |other| self.interpreter.place(other) == self.interpreter.place(reg);
        let is_met = match constraint {
            Constraint::Class(class) => {
                subtarget.machine.class(class).contains(reg) && !self.interpreter.is_withheld(reg)
            }
            Constraint::Fixed(fixed) => reg == fixed,
            Constraint::Tied(input) => matches!(given[usize::from(input)], Operand::Reg(input) if is_same(input)),
        };
        let restored = subtarget.convention.saved.iter().map(|saved| saved.0).chain([subtarget.machine.stack.link]);
        let clashes = |(other, pair): (usize, (&Operand, &Operand))| match pair {
            (&Operand::Clobber(clobbered), _) => is_same(clobbered) && matches!(constraint, Constraint::Class(_)),
            (&Operand::Value(_, Mode::Use, _), &Operand::Reg(input)) => {
                mode == Mode::EarlyDef && is_same(input) && constraint != Constraint::Tied(other as u16)
            }
            (Operand::Value(..), &Operand::Reg(result)) => mode != Mode::Use && other != index && is_same(result),
            _ => false,
        };
        if !is_met {
            Err("outside its constraint".into())
        } else if returns && restored.into_iter().any(is_same) {
            Err("in a register that the epilogue restores".into())
        } else if wanted.iter().zip(given).enumerate().any(clashes) {
            Err("in a register that another operand needs".into())
        } else {
            Ok(())
        }
    }
}

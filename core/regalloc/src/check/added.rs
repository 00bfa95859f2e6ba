//! The meaning of the instructions that allocation adds: copies, spills, reloads and the steps of recipes.

use std::collections::BTreeSet;

use dagsmith_machine::code::{Function, Operand, Value};
use dagsmith_machine::{Access, Arg, ClassId, Opcode, Reg, Role, RoleKind, Subtarget};
use rustc_hash::FxHashMap;

use super::state::{Contents, Place, State, Symbol};
use crate::frame::Pointers;
use crate::survey;
use crate::target::Target;

/// A move of this many bytes.
#[derive(Clone, Copy)]
pub struct Move {
    pub to: Operand,
    pub from: Operand,
    pub bytes: u32,
}

/// Interprets added instructions by the machine's tables alone.
pub struct Interpreter<'a> {
    pub subtarget: &'a Subtarget,
    before: &'a Function,
    /// The storage of the registers that are not to be allocated.
    withheld: Vec<u16>,
    /// The sizes of the classes.
    sizes: BTreeSet<u32>,
    terms: FxHashMap<String, u32>,
    recipes: FxHashMap<Value, Option<Symbol>>,
}

impl<'a> Interpreter<'a> {
    pub fn new(target: &'a Target, before: &'a Function) -> Interpreter<'a> {
        let (subtarget, machine) = (&target.subtarget, target.machine);
        let storage = |reg: Reg| machine.register(reg).first_unit;
        let listed = machine.classes.iter().flat_map(|class| class.allocation_order);
        let listed: Vec<u16> = listed.map(|&reg| storage(reg)).collect();
        let unlisted = machine.registers.iter().map(|it| it.first_unit).filter(|unit| !listed.contains(unit));
        let special = Pointers::of(target, &before.frame).regs().chain([machine.stack.pointer, machine.stack.scratch]);
        let withheld = special.chain(subtarget.reserved.iter().copied()).map(storage).chain(unlisted).collect();
        let sizes = machine.classes.iter().map(|class| class.ty.bytes()).collect();
        Interpreter { subtarget, before, withheld, sizes, terms: FxHashMap::default(), recipes: FxHashMap::default() }
    }

    pub fn place(&self, reg: Reg) -> Place {
        Place::Storage(self.subtarget.machine.register(reg).first_unit)
    }

    pub fn is_withheld(&self, reg: Reg) -> bool {
        self.withheld.contains(&self.subtarget.machine.register(reg).first_unit)
    }

    /// Drops the names that stand for more than this many bytes.
    pub fn truncate(&self, contents: &mut Contents, bytes: u32) {
        contents.retain(|symbol| self.size(*symbol) <= bytes);
    }

    fn size(&self, symbol: Symbol) -> u32 {
        match symbol {
            Symbol::Value(value) => self.subtarget.machine.class(self.before.values[value].class).ty.bytes(),
            Symbol::Term { bytes, .. } => bytes,
        }
    }

    /// The one of a term's names that has the size of `value`.
    fn sized(&self, term: Contents, value: Value) -> Option<Symbol> {
        term.into_iter().find(|&symbol| self.size(symbol) == self.size(Symbol::Value(value)))
    }

    /// The name of `value`, if it is a copy of a hard-wired register.
    pub fn constant(&mut self, value: Value, reg: Reg) -> Option<Symbol> {
        let term = self.term(format!("{reg:?}"));
        self.sized(term, value)
    }

    /// The name of what a recipe computes. `None` if it is undefined.
    pub fn recipe(&mut self, value: Value) -> Option<Symbol> {
        if let Some(&known) = self.recipes.get(&value) {
            return known;
        }
        let class = self.subtarget.machine.class(self.before.values[value].class);
        let reg = *class.allocation_order.iter().find(|&&reg| !self.is_withheld(reg))?;
        let mut state = State::default();
        for &inst in survey::recipe(self.before, value) {
            let assigned = |&operand| if let Operand::Value(..) = operand { Operand::Reg(reg) } else { operand };
            let operands: Vec<Operand> = self.before.operands_of(inst).iter().map(assigned).collect();
            self.run(&mut state, inst.opcode, &operands);
        }
        let symbol = self.sized(state.get(self.place(reg)), value);
        *self.recipes.entry(value).or_insert(symbol)
    }

    /// Applies one added instruction.
    pub fn run(&mut self, state: &mut State, opcode: Opcode, operands: &[Operand]) {
        let scratch = self.subtarget.machine.stack.scratch;
        let (written, contents) = match self.as_move(opcode, operands) {
            Some(Move { to, from, bytes }) => {
                let mut contents = self.contents(state, from);
                self.truncate(&mut contents, bytes);
                (vec![to], contents)
            }
            None => self.compute(state, opcode, operands),
        };
        // A far slot is reached through the scratch register, before a store reads its operand.
        let is_far = operands.iter().any(|operand| matches!(operand, Operand::Slot(_)));
        if is_far {
            state.forget(self.place(scratch));
        }
        for operand in written {
            match operand {
                Operand::Reg(reg) => state.set(self.place(reg), contents.clone()),
                Operand::Slot(slot) if operands.contains(&Operand::Reg(scratch)) => state.forget(Place::Slot(slot)),
                Operand::Slot(slot) => state.set(Place::Slot(slot), contents.clone()),
                _ => {}
            }
        }
    }

    fn contents(&mut self, state: &State, operand: Operand) -> Contents {
        match operand {
            Operand::Reg(reg) if self.is_withheld(reg) && reg != self.subtarget.machine.stack.scratch => {
                self.term(format!("{reg:?}")).into_iter().chain(state.get(self.place(reg))).collect()
            }
            Operand::Reg(reg) => state.get(self.place(reg)),
            Operand::Slot(slot) => state.get(Place::Slot(slot)),
            _ => Contents::new(),
        }
    }

    /// Gives the operands that a step of a recipe writes, and the name of its result.
    fn compute(&mut self, state: &State, opcode: Opcode, operands: &[Operand]) -> (Vec<Operand>, Contents) {
        let declared = self.subtarget.machine.instructions.get(usize::from(opcode.0)).map_or(&[][..], |it| it.operands);
        let (mut written, mut text) = (Vec::new(), Some(format!("{opcode:?}")));
        for (index, &operand) in operands.iter().enumerate() {
            let access = declared.get(index).map_or(Access::In, |decl| decl.access);
            let part = match operand {
                Operand::Reg(_) if matches!(access, Access::Out | Access::EarlyOut | Access::Temporary) => {
                    Some(String::new())
                }
                Operand::Reg(_) => self.contents(state, operand).into_iter().find_map(|symbol| match symbol {
                    Symbol::Term { number, .. } => Some(format!("#{number}")),
                    Symbol::Value(_) => None,
                }),
                other => Some(format!("{other:?}")),
            };
            text = text.zip(part).map(|(text, part)| format!("{text},{part}"));
            written.extend((access != Access::In).then_some(operand));
        }
        (written, text.map(|text| self.term(text)).unwrap_or_default())
    }

    /// The names of a term, one for each size.
    fn term(&mut self, text: String) -> Contents {
        let next = self.terms.len() as u32;
        let number = *self.terms.entry(text).or_insert(next);
        self.sizes.iter().map(|&bytes| Symbol::Term { number, bytes }).collect()
    }

    /// Recognizes a copy, a spill or a reload.
    pub fn as_move(&self, opcode: Opcode, operands: &[Operand]) -> Option<Move> {
        if let (Opcode::COPY, &[to, from]) = (opcode, operands) {
            return Some(Move { to, from, bytes: u32::MAX });
        }
        let roles = self.subtarget.machine.roles.iter().filter(|role| role.by.opcode == opcode);
        roles.filter_map(|role| self.match_role(role, operands)).max_by_key(|it| it.bytes)
    }

    fn match_role(&self, role: &Role, operands: &[Operand]) -> Option<Move> {
        let mut given = [None; 3];
        for (&arg, &operand) in role.by.args.iter().zip(operands) {
            let expected = match arg {
                Arg::Operand(index) => *given.get_mut(usize::from(index))?.get_or_insert(operand),
                Arg::Reg(reg) => Operand::Reg(reg),
                Arg::Imm(number) => Operand::Imm(number),
                _ => return None,
            };
            (expected == operand).then_some(())?;
        }
        let sized = |to, from, class: ClassId| Move { to, from, bytes: self.subtarget.machine.class(class).ty.bytes() };
        let is_spill = |slot| matches!(slot, Operand::Slot(slot) if !self.before.frame.slots.is_valid(slot));
        match (role.kind, given) {
            (RoleKind::Copy(class), [Some(to), Some(from), None]) => Some(sized(to, from, class)),
            (RoleKind::Load(class), [Some(reg), Some(slot), Some(Operand::Imm(0))]) if is_spill(slot) => {
                Some(sized(reg, slot, class))
            }
            (RoleKind::Store(class), [Some(reg), Some(slot), Some(Operand::Imm(0))]) if is_spill(slot) => {
                Some(sized(slot, reg, class))
            }
            _ => None,
        }
    }
}

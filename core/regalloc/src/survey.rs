//! One pass over the code that gathers each value's definition, uses and wishes.

use std::iter;
use std::ops::{Index, IndexMut};

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Constraint, Exit, Function, Inst, Mode, Operand, Span, Value};
use dagsmith_machine::{ClassId, Opcode};

use crate::cost;
use crate::flow::{Flow, Gap, Segment};
use crate::target::Target;
use crate::units::{Ones, Unit, Units};

/// Stands for no gap, and comes after all.
pub const NEVER: Gap = Gap::MAX;

/// Where a value can be had when it is in no register.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    /// From its slot, once it has been stored.
    Plain,
    /// From its recipe. It has a definition and a live range.
    Hoisted,
    /// From its recipe. It has no live range, and stays in a register only by chance.
    Recipe,
    /// From its slot, always. It has no live range either, because that was too costly to find.
    Demoted,
}

impl Kind {
    pub fn has_range(self) -> bool {
        matches!(self, Kind::Plain | Kind::Hoisted)
    }

    pub fn has_recipe(self) -> bool {
        matches!(self, Kind::Hoisted | Kind::Recipe)
    }
}

/// What is known of a value.
#[derive(Clone, Copy)]
pub struct Facts {
    pub class: ClassId,
    pub kind: Kind,
    /// Whether a block other than its own uses it.
    pub is_global: bool,
    pub is_param: bool,
    /// The unit that it is passed to the function in.
    pub argument: Option<Unit>,
    /// The unit of its heaviest fixed operand, and that operand's weight.
    pub fixed: Option<Unit>,
    pub fixed_weight: f32,
    /// From its definition to its last use in the line.
    pub hull: Segment,
    /// The place of the block that defines it.
    pub place: u32,
    /// The price of its uses, if it has no register of its own.
    pub reloads: f32,
    /// Its first entry in [`Survey::uses`].
    pub first_use: u32,
    last_use: u32,
    first_hint: u32,
}

impl Facts {
    pub fn is_used(&self) -> bool {
        self.first_use != 0
    }
}

/// A link in the chain of one value's uses, which follows the line.
#[derive(Clone, Copy)]
pub struct Use {
    pub gap: Gap,
    pub place: u32,
    pub next: u32,
}

/// A register that would save a value something.
#[derive(Clone, Copy)]
pub enum Wish {
    /// An operand is fixed there.
    Unit(Unit),
    /// That of a value which it is copied to or from, or with which it may share an operand of a short form.
    Beside(Value),
}

#[derive(Clone, Copy)]
struct Hint {
    wish: Wish,
    gain: f32,
    next: u32,
}

/// Two values that need a copy unless they share a register.
#[derive(Clone, Copy)]
pub struct Affinity {
    pub values: [Value; 2],
    pub weight: f32,
}

/// The findings. Entry zero of each pool of links ends the chains.
#[derive(Default)]
pub struct Survey {
    facts: Vec<Facts>,
    /// The values that have a definition, in the order of the line.
    pub defined: Vec<Value>,
    pub uses: Vec<Use>,
    hints: Vec<Hint>,
    pub affinities: Vec<Affinity>,
    /// The gaps in which a recipe needs some register of a class.
    pub recipe_uses: Vec<(Gap, ClassId)>,
    /// The gaps in which instructions insist on certain units.
    pub demands: Vec<(Gap, Units)>,
    /// For each block, whether it makes a call or names a slot.
    pub needs_frame: Vec<bool>,
    /// For each gap, the total weight of the calls before it.
    calls_before: Vec<f64>,
    /// For each gap, the price of an instruction there.
    pub weights: Vec<f32>,
}

/// The place being surveyed.
struct Spot {
    place: u32,
    gap: Gap,
    weight: f32,
    /// The first gap after the block's start or its latest call.
    run_start: Gap,
    needs_frame: bool,
}

impl Index<Value> for Survey {
    type Output = Facts;

    fn index(&self, value: Value) -> &Facts {
        &self.facts[value.index()]
    }
}

impl IndexMut<Value> for Survey {
    fn index_mut(&mut self, value: Value) -> &mut Facts {
        &mut self.facts[value.index()]
    }
}

impl Survey {
    pub fn compute(&mut self, target: &Target, function: &Function, flow: &Flow) {
        self.reset(function);
        let mut calls = 0.0;
        for (place, node) in flow.nodes.iter().enumerate() {
            let (data, gap) = (&function.blocks[node.block], node.gaps.first);
            let mut spot = Spot { place: place as u32, gap, weight: node.weight, run_start: gap, needs_frame: false };
            for &param in function.value_list(data.params) {
                self.define(param, gap, &spot);
                self[param].is_param = true;
            }
            for &inst in function.insts_of(node.block) {
                self.calls_before.push(calls);
                self.instruction(target, function, inst, &mut spot);
                spot.gap += 1;
                if inst.is_call && !(data.exit == Exit::Return && spot.gap == node.gaps.last) {
                    calls += if data.exit == Exit::Unreachable { 0.0 } else { f64::from(node.weight) };
                    (spot.run_start, spot.needs_frame) = (spot.gap, true);
                }
            }
            self.calls_before.push(calls);
            self.weights.resize(self.calls_before.len(), node.weight);
            for edge in function.edges_of(node.block).iter().filter(|edge| !edge.args.is_empty()) {
                spot.weight = cost::weight(data.frequency * edge.probability);
                self.arguments(function, edge.args, function.blocks[edge.to].params, &mut spot);
            }
            self.needs_frame[node.block.index()] = spot.needs_frame;
        }
    }

    pub fn value_count(&self) -> usize {
        self.facts.len()
    }

    /// The total weight of the calls that a value lives through if it covers `segment`.
    pub fn calls_within(&self, segment: Segment) -> f32 {
        (self.calls_before[segment.last as usize] - self.calls_before[segment.first as usize]) as f32
    }

    /// The chain of uses that starts at entry `first`.
    pub fn uses_from(&self, first: u32) -> impl Iterator<Item = &Use> {
        let link = |index: u32| (index != 0).then(|| &self.uses[index as usize]);
        iter::successors(link(first), move |it| link(it.next))
    }

    /// A value's wishes, each with what it saves.
    pub fn wishes(&self, value: Value) -> impl Iterator<Item = (Wish, f32)> {
        let link = |index: u32| (index != 0).then(|| &self.hints[index as usize]);
        iter::successors(link(self[value].first_hint), move |hint| link(hint.next)).map(|hint| (hint.wish, hint.gain))
    }

    /// Lets two values wish for each other's register.
    pub fn attract(&mut self, [a, b]: [Value; 2], gain: f32) {
        self.wish(a, Wish::Beside(b), gain);
        self.wish(b, Wish::Beside(a), gain);
    }

    fn wish(&mut self, value: Value, wish: Wish, gain: f32) {
        let index = self.hints.len() as u32;
        let next = std::mem::replace(&mut self[value].first_hint, index);
        self.hints.push(Hint { wish, gain, next });
    }

    fn reset(&mut self, function: &Function) {
        self.facts.clear();
        self.facts.extend(function.values.values().map(|data| Facts {
            class: data.class,
            kind: if data.recipe.is_some() { Kind::Recipe } else { Kind::Plain },
            is_global: false,
            is_param: false,
            argument: None,
            fixed: None,
            fixed_weight: 0.0,
            hull: Segment { first: NEVER, last: 0 },
            place: u32::MAX,
            reloads: 0.0,
            first_use: 0,
            last_use: 0,
            first_hint: 0,
        }));
        crate::refill(&mut self.uses, 1, Use { gap: NEVER, place: u32::MAX, next: 0 });
        crate::refill(&mut self.hints, 1, Hint { wish: Wish::Unit(Unit(0)), gain: 0.0, next: 0 });
        crate::refill(&mut self.needs_frame, function.blocks.len(), false);
        self.defined.clear();
        self.affinities.clear();
        self.recipe_uses.clear();
        self.demands.clear();
        self.calls_before.clear();
        self.weights.clear();
    }

    fn instruction(&mut self, target: &Target, function: &Function, inst: Inst, spot: &mut Spot) {
        let operands = function.operands_of(inst);
        let (mut read, mut written) = (Units::NONE, Units::NONE);
        for &operand in operands {
            match operand {
                Operand::Value(value, Mode::Use, constraint) => {
                    self.read(function, value, spot);
                    match constraint {
                        Constraint::Fixed(reg) => read |= self.fix(value, target.unit(reg), spot),
                        Constraint::Class(class) if self[value].kind == Kind::Recipe => {
                            self.recipe_uses.push((spot.gap, class));
                        }
                        _ => {}
                    }
                }
                Operand::Value(value, ..) if inst.opcode == Opcode::MATERIALIZE => self.hoist(function, value, spot),
                Operand::Value(value, mode, constraint) => {
                    let is_early = mode == Mode::EarlyDef && !matches!(constraint, Constraint::Tied(_));
                    self.define(value, spot.gap + u32::from(!is_early), spot);
                    if let Constraint::Fixed(reg) = constraint {
                        written |= self.fix(value, target.unit(reg), spot);
                        self[value].argument = target.unit(reg).filter(|_| inst.opcode == Opcode::ENTER);
                    } else {
                        self.relate_to_inputs(target, inst.opcode, operands, (value, constraint), spot.weight);
                    }
                }
                Operand::Clobber(reg) => written |= target.unit(reg),
                Operand::Slot(_) => spot.needs_frame = true,
                _ => {}
            }
        }
        for (gap, units) in [(spot.gap, read), (spot.gap + 1, written)] {
            if !units.is_empty() {
                self.demands.push((gap, units));
            }
        }
    }

    /// Notes the inputs whose register a result should take.
    #[inline]
    fn relate_to_inputs(
        &mut self,
        target: &Target,
        opcode: Opcode,
        operands: &[Operand],
        (result, constraint): (Value, Constraint),
        weight: f32,
    ) {
        let input = |index: usize| match operands.get(index) {
            Some(&Operand::Value(value, Mode::Use, _)) => Some(value),
            _ => None,
        };
        let source = match constraint {
            Constraint::Tied(index) => input(index.into()),
            _ if opcode == Opcode::COPY => input(1),
            _ => None,
        };
        if let Some(source) = source {
            return self.affinities.push(Affinity { values: [result, source], weight });
        }
        for tied in Ones(target.short_ties(opcode).into()).filter_map(input) {
            if self[tied].kind != Kind::Recipe {
                self.attract([result, tied], cost::LONG_FORM);
            }
        }
    }

    fn arguments(&mut self, function: &Function, args: Span, params: Span, spot: &mut Spot) {
        for (&arg, &param) in function.value_list(args).iter().zip(function.value_list(params)) {
            // A value that is passed on in its slot is not loaded.
            let reloads = self[arg].reloads;
            self.read(function, arg, spot);
            let is_remade = self[arg].kind == Kind::Recipe || is_trivial(function, arg);
            if is_remade || !self[arg].kind.has_recipe() {
                self[arg].reloads = reloads;
            }
            if is_remade {
                self[param].reloads += spot.weight;
            } else {
                self.affinities.push(Affinity { values: [param, arg], weight: spot.weight });
            }
        }
    }

    fn fix(&mut self, value: Value, unit: Option<Unit>, spot: &Spot) -> Option<Unit> {
        let facts = &mut self[value];
        if unit.is_some() && spot.weight > facts.fixed_weight {
            (facts.fixed, facts.fixed_weight) = (unit, spot.weight);
        }
        if facts.kind != Kind::Recipe {
            self.wish(value, Wish::Unit(unit?), cost::copy(spot.weight));
        }
        unit
    }

    fn define(&mut self, value: Value, gap: Gap, spot: &Spot) {
        let facts = &mut self[value];
        (facts.hull, facts.place) = (Segment::at(gap), spot.place);
        self.defined.push(value);
    }

    /// Gives a recipe a definition. One that comes too late to dominate every use is ignored.
    fn hoist(&mut self, function: &Function, value: Value, spot: &mut Spot) {
        let facts = &mut self[value];
        if facts.kind == Kind::Recipe && !facts.is_used() {
            facts.kind = Kind::Hoisted;
            self.define(value, spot.gap + 1, spot);
            spot.needs_frame |= names_slot(function, value);
        }
    }

    #[inline(always)]
    fn read(&mut self, function: &Function, value: Value, spot: &mut Spot) {
        let index = self.uses.len() as u32;
        self.uses.push(Use { gap: spot.gap, place: spot.place, next: 0 });
        let facts = &mut self.facts[value.index()];
        match std::mem::replace(&mut facts.last_use, index) {
            0 => facts.first_use = index,
            previous => self.uses[previous as usize].next = index,
        }
        facts.reloads += if facts.hull.last >= spot.run_start { spot.weight * cost::REPEATED_USE } else { spot.weight };
        facts.hull.last = spot.gap;
        facts.is_global |= facts.place != spot.place;
        if facts.kind == Kind::Recipe && !spot.needs_frame {
            spot.needs_frame = names_slot(function, value);
        }
    }
}

/// The instructions that compute `value` from nothing, if there are any.
pub fn recipe(function: &Function, value: Value) -> &[Inst] {
    &function.insts[function.values[value].recipe.unwrap_or_default().range()]
}

/// Whether computing `value` afresh costs no more than copying it.
pub fn is_trivial(function: &Function, value: Value) -> bool {
    function.values[value].recipe.is_some_and(|recipe| recipe.len() == 1)
}

fn names_slot(function: &Function, value: Value) -> bool {
    let mut operands = recipe(function, value).iter().flat_map(|&inst| function.operands_of(inst));
    operands.any(|operand| matches!(operand, Operand::Slot(_)))
}

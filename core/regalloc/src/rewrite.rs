//! Places the stores, shares out the slots, and turns the steps into the function's new code.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{Block, Constraint, Exit, Function, Inst, Operand, Slot, SlotKind, Span, Value};
use dagsmith_machine::{ClassId, Opcode, Reg, RoleKind};

use crate::flow::Gap;
use crate::steps::{EdgeSteps, Spill, Step, Steps};
use crate::{Analysis, Error, cost, edit, refill};

/// An edge looks for the same steps among this many earlier edges into its block.
const TWINS_SEARCHED: usize = 16;

/// Slots by the last gap in which they are in use.
type SlotPool = BinaryHeap<Reverse<(Gap, Slot)>>;

/// The buffers of the last phase.
#[derive(Default)]
pub struct Rewrite {
    insts: Vec<Inst>,
    /// The values that are stored at their definitions, each after the index of the step that the store precedes.
    early_stores: Vec<(u32, Value)>,
    slots: Vec<Slot>,
    spill_order: Vec<Spill>,
    /// For each size in bytes.
    slot_pools: Vec<(u32, SlotPool)>,
    /// For each place, the steps of its one edge in, which go at its start.
    heads: Vec<Span>,
    /// For each place, the steps of one edge out, which go at its end.
    tails: Vec<Span>,
    /// The blocks that split edges, with their steps.
    splits: Vec<(Block, Span)>,
}

struct Writer<'a> {
    code: Analysis<'a>,
    function: &'a mut Function,
    steps: &'a mut Steps,
    buffers: &'a mut Rewrite,
}

impl Rewrite {
    pub fn run(&mut self, code: Analysis, function: &mut Function, steps: &mut Steps) -> Result<(), Error> {
        self.insts.clear();
        let mut writer = Writer { code, function, steps, buffers: self };
        writer.place_stores();
        writer.share_slots();
        writer.place_edges();
        writer.write_blocks()?;
        mem::swap(&mut function.insts, &mut self.insts);
        function.values.clear();
        function.value_lists.clear();
        function.edges.iter_mut().for_each(|edge| edge.args = Span::default());
        Ok(())
    }
}

impl Writer<'_> {
    /// Stores each value once at its definition, unless the places where it leaves its register are colder.
    fn place_stores(&mut self) {
        self.buffers.early_stores.clear();
        let (mut saved, webs) = (mem::take(&mut self.steps.saved), self.code.webs);
        saved.sort_unstable_by_key(|&value| webs.leader(value));
        for values in saved.chunk_by(|&a, &b| webs.leader(a) == webs.leader(b)) {
            let leader = webs.leader(values[0]);
            self.steps.spill(&self.code, leader);
            let demand = |value: Value| self.steps.origins[value.index()].demand;
            let one_by_one: f32 = values.iter().map(|&value| demand(value).min(self.early_price(value))).sum();
            if !webs.is_alone(leader) && self.price_of_staying_stored(leader) < one_by_one {
                for member in webs.members(leader) {
                    let origin = &mut self.steps.origins[member.index()];
                    (origin.demand, origin.is_always_stored) = (0.0, true);
                    if !self.code.survey[member].is_param {
                        self.buffers.early_stores.push((origin.step, member));
                    }
                }
                continue;
            }
            for &value in values {
                if self.early_price(value) <= self.steps.origins[value.index()].demand {
                    self.steps.origins[value.index()].demand = 0.0;
                    self.buffers.early_stores.push((self.steps.origins[value.index()].step, value));
                }
            }
        }
        self.steps.saved = saved;
        // A definition at the end of one block and a parameter of the next share a step.
        let place = |value: Value| self.code.survey[value].place;
        self.buffers.early_stores.sort_unstable_by_key(|&(step, value)| Reverse((step, place(value), value)));
    }

    /// The price of a store at a value's definition.
    fn early_price(&self, value: Value) -> f32 {
        let node = &self.code.flow.nodes[self.code.survey[value].place as usize];
        if self.code.region.contains(node.block) { node.weight } else { f32::INFINITY }
    }

    /// The price of storing whatever enters a web, so that its parameters never need a store.
    fn price_of_staying_stored(&self, leader: Value) -> f32 {
        let price = |member: Value| match self.early_price(member) {
            early if early.is_finite() && self.code.survey[member].is_param => self.steps.origins[member.index()].seeds,
            early => early,
        };
        self.code.webs.members(leader).map(price).sum()
    }

    fn share_slots(&mut self) {
        let (Rewrite { slots, spill_order, slot_pools, .. }, spills) = (&mut *self.buffers, &self.steps.spills);
        refill(slots, spills.len(), Slot::new(0));
        slot_pools.iter_mut().for_each(|(_, pool)| pool.clear());
        spill_order.clear();
        spill_order.extend(spills.keys());
        spill_order.sort_unstable_by_key(|&spill| (spills[spill].hull.first, spill.index()));
        let frame = &mut self.function.frame;
        for &spill in spill_order.iter() {
            let (hull, bytes) = (spills[spill].hull, self.code.target.class(spills[spill].class).bytes);
            let pool = slot_pools.iter().position(|pool| pool.0 == bytes).unwrap_or_else(|| {
                slot_pools.push((bytes, BinaryHeap::new()));
                slot_pools.len() - 1
            });
            let pool = &mut slot_pools[pool].1;
            let is_free = pool.peek().is_some_and(|earliest| earliest.0.0 < hull.first && !frame.returns_twice);
            let align = bytes.next_power_of_two().min(self.code.target.subtarget.convention.stack_align);
            let reused = if is_free { pool.pop().map(|Reverse((_, slot))| slot) } else { None };
            let slot = reused.unwrap_or_else(|| frame.slots.push(SlotKind::Local { size: bytes.into(), align }));
            pool.push(Reverse((hull.last, slot)));
            slots[spill.index()] = slot;
        }
    }

    fn is_needed(&self, step: Step) -> bool {
        match step {
            Step::Save { value, .. } | Step::Hoist { value, .. } => self.steps.origins[value.index()].demand > 0.0,
            Step::Seed { value, .. } => self.steps.origins[value.index()].is_always_stored,
            Step::Copy { to, from, .. } => to != from,
            Step::Compute { value, .. } => !self.function.values[value].recipe.is_some_and(Span::is_empty),
            _ => true,
        }
    }

    /// Puts each edge's steps in one of its two blocks, or else in a block of their own.
    fn place_edges(&mut self) {
        refill(&mut self.buffers.tails, self.code.flow.nodes.len(), Span::default());
        refill(&mut self.buffers.heads, self.code.flow.nodes.len(), Span::default());
        self.buffers.splits.clear();
        for index in 0..self.steps.edges.len() {
            let EdgeSteps { from, edge, steps, may_precede_branch } = self.steps.edges[index];
            let steps = self.needed_part(steps);
            let block = self.code.flow.nodes[from as usize].block;
            let (data, chance) = (self.function.blocks[block], self.function.edges[edge as usize].probability);
            // Before a branch, the steps also run on its other edge. In a block of their own, they need a jump.
            let wasted = steps.len() as f32 * data.frequency * (1.0 - chance);
            let stays_in_loop = data.in_loop == self.function.blocks[self.function.edges[edge as usize].to].in_loop;
            let jump = if stays_in_loop { cost::weight(data.frequency * chance) } else { data.frequency * chance };
            let has_seeds = self.steps.list[steps.range()].iter().any(|step| matches!(step, Step::Seed { .. }));
            let is_better_early = may_precede_branch && !has_seeds && wasted <= jump;
            let to = self.code.flow.place(self.function.edges[edge as usize].to);
            if steps.is_empty() || self.code.flow.arrivals(to).len() == 1 {
                self.buffers.heads[to] = steps;
            } else if data.exit == Exit::Jump || (is_better_early && self.buffers.tails[from as usize].is_empty()) {
                self.buffers.tails[from as usize] = steps;
            } else {
                self.split(block, edge as usize, steps);
            }
        }
    }

    fn needed_part(&mut self, steps: Span) -> Span {
        let mut end = steps.start as usize;
        for index in steps.range() {
            if self.is_needed(self.steps.list[index]) {
                self.steps.list.swap(end, index);
                end += 1;
            }
        }
        Span::new(steps.start as usize, end)
    }

    fn split(&mut self, from: Block, edge: usize, steps: Span) {
        let (list, to) = (&self.steps.list, self.function.edges[edge].to);
        let recent = self.buffers.splits.iter().rev().take(TWINS_SEARCHED);
        let mut rivals = recent.take_while(|(block, _)| self.function.edges_of(*block)[0].to == to);
        let twin = rivals.find(|(_, other)| list[other.range()] == list[steps.range()]).map(|&(block, _)| block);
        let block = edit::detour(self.function, from, edge, twin);
        if twin.is_none() {
            self.buffers.splits.push((block, steps));
        }
    }

    fn write_blocks(&mut self) -> Result<(), Error> {
        for (place, node) in self.code.flow.nodes.iter().enumerate() {
            let start = self.buffers.insts.len();
            let (steps, tail) = (self.steps.blocks[place], self.buffers.tails[place]);
            self.write_all(self.buffers.heads[place])?;
            for index in steps.range() {
                self.write_early_stores(index, place)?;
                self.write(self.steps.list[index])?;
            }
            self.write_early_stores(steps.end as usize, place)?;
            if !tail.is_empty() {
                let branch = (self.function.blocks[node.block].exit != Exit::Jump).then(|| self.buffers.insts.pop());
                self.write_all(tail)?;
                self.buffers.insts.extend(branch.flatten());
            }
            let data = &mut self.function.blocks[node.block];
            (data.insts, data.params) = (Span::new(start, self.buffers.insts.len()), Span::default());
        }
        for index in 0..self.buffers.splits.len() {
            let ((block, steps), start) = (self.buffers.splits[index], self.buffers.insts.len());
            self.write_all(steps)?;
            self.function.blocks[block].insts = Span::new(start, self.buffers.insts.len());
        }
        Ok(())
    }

    #[inline(always)]
    fn write_early_stores(&mut self, step: usize, place: usize) -> Result<(), Error> {
        let survey = self.code.survey;
        let is_due = |store: &mut (u32, Value)| store.0 as usize == step && survey[store.1].place as usize == place;
        while let Some((_, value)) = self.buffers.early_stores.pop_if(is_due) {
            let spill = self.steps.spill(&self.code, value);
            self.access(RoleKind::Store, self.steps.origins[value.index()].reg, spill)?;
        }
        Ok(())
    }

    fn write_all(&mut self, steps: Span) -> Result<(), Error> {
        steps.range().try_for_each(|index| self.write(self.steps.list[index]))
    }

    #[inline(always)]
    fn write(&mut self, step: Step) -> Result<(), Error> {
        if let Step::Original(index) = step {
            let inst = self.function.insts[index as usize];
            if inst.opcode != Opcode::ENTER {
                self.buffers.insts.push(inst);
            }
            return Ok(());
        }
        self.write_added(step)
    }

    #[inline(never)]
    fn write_added(&mut self, step: Step) -> Result<(), Error> {
        match step {
            _ if !self.is_needed(step) => Ok(()),
            Step::Original(_) => Ok(()),
            Step::Copy { to, from, class } => {
                let class = self.code.target.machine.class(class).widest;
                self.add(RoleKind::Copy(class), &[Operand::Reg(to), Operand::Reg(from)])
            }
            Step::Load { to, from } => self.access(RoleKind::Load, to, from),
            Step::Store { to, from } => self.access(RoleKind::Store, from, to),
            Step::Save { value, from } | Step::Seed { value, from } => {
                let spill = self.steps.spill(&self.code, value);
                self.access(RoleKind::Store, from, spill)
            }
            Step::Compute { to, value } | Step::Hoist { to, value } => self.compute(value, to),
        }
    }

    fn access(&mut self, job: fn(ClassId) -> RoleKind, reg: Reg, spill: Spill) -> Result<(), Error> {
        let slot = Operand::Slot(self.buffers.slots[spill.index()]);
        self.add(job(self.steps.spills[spill].class), &[Operand::Reg(reg), slot, Operand::Imm(0)])
    }

    fn add(&mut self, job: RoleKind, operands: &[Operand]) -> Result<(), Error> {
        self.buffers.insts.push(self.code.target.make(self.function, job, operands)?);
        Ok(())
    }

    fn compute(&mut self, value: Value, reg: Reg) -> Result<(), Error> {
        for index in self.function.values[value].recipe.unwrap_or_default().range() {
            let (inst, operands) = (self.function.insts[index], &mut self.function.operands);
            let start = operands.len();
            for at in inst.operands.range() {
                operands.push(match operands[at] {
                    Operand::Value(_, _, Constraint::Class(class))
                        if !self.code.target.machine.class(class).contains(reg) =>
                    {
                        return Err(Error::new("a recipe cannot be computed in every register of its value's class"));
                    }
                    Operand::Value(..) => Operand::Reg(reg),
                    other => other,
                });
            }
            if let (Opcode::COPY, &[to, from]) = (inst.opcode, &operands[start..]) {
                self.add(RoleKind::Copy(self.function.values[value].class), &[to, from])?;
            } else {
                self.buffers.insts.push(Inst { operands: Span::new(start, operands.len()), ..inst });
            }
        }
        Ok(())
    }
}

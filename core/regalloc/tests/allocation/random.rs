//! Seeded random functions, with loops, irreducible flow, calls, awkward operands and too many live values.

use dagsmith_machine::code::{Constraint, Exit, Function, Mode, Operand, Slot, SlotKind, Value};
use dagsmith_machine::{ClassId, Opcode};

use crate::build::{Builder, Graph, fixed, input, output};
use crate::machine::*;

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f);
        (self.0 >> 33) as usize % bound
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

struct Generator {
    random: Random,
    builder: Builder,
    /// The values whose definitions dominate this point.
    scope: Vec<Value>,
    constants: Vec<Value>,
    /// Slots, each with the offset of a word in it.
    cells: Vec<(Slot, i64)>,
    /// How far back in the scope an operand may reach.
    memory: usize,
    /// One instruction in this many is a call.
    call_rarity: usize,
}

/// A function. With `has_undefined`, its results may depend on the allocation.
pub fn function(seed: u64, has_undefined: bool) -> Function {
    let mut random = Random(seed);
    let (builder, args) = Builder::new::<3>();
    let (memory, call_rarity) = (random.pick(&[3, 8, 20, 100]), random.pick(&[4, 15, 60, 1000]));
    let successors = flow_graph(&mut random);
    let (scope, constants, cells) = (args.to_vec(), Vec::new(), Vec::new());
    let mut generator = Generator { random, builder, scope, constants, cells, memory, call_rarity };
    generator.frame();
    generator.recipes(has_undefined);
    generator.blocks(&successors);
    generator.builder.finish()
}

/// Each block's successors, in reverse postorder.
fn flow_graph(random: &mut Random) -> Vec<Vec<usize>> {
    let count = 1 + random.pick(&[4, 10, 30]);
    let mut successors = vec![Vec::new(); count];
    for (from, list) in successors.iter_mut().enumerate().take(count - 1) {
        for _ in 0..if from > 1 && random.one_in(12) { 0 } else { random.pick(&[1, 2, 2, 2, 4]) } {
            let to = if random.one_in(5) { 1 + random.below(count - 1) } else { from + 1 + random.below(3) };
            list.extend(Some(to.min(count - 1)).filter(|to| !list.contains(to)));
        }
    }
    let (mut order, mut seen, mut path) = (Vec::new(), vec![false; count], vec![(0, 0)]);
    while let Some((block, next)) = path.pop() {
        seen[block] = true;
        match successors[block].get(next) {
            Some(&to) => path.extend([(block, next + 1)].into_iter().chain((!seen[to]).then_some((to, 0)))),
            None => order.insert(0, block),
        }
    }
    let renumber = |old: &usize| order.iter().position(|it| it == old).unwrap();
    order.iter().map(|&block| successors[block].iter().map(renumber).collect()).collect()
}

impl Generator {
    fn frame(&mut self) {
        let (random, frame) = (&mut self.random, &mut self.builder.function.frame);
        for _ in 0..random.pick(&[0, 0, 0, 2, 5]) {
            let (size, align) = (random.pick(&[8, 8, 24, 200, 70_000]), random.pick(&[8, 8, 8, 8, 16, 64]));
            let slot = frame.slots.push(SlotKind::Local { size, align });
            self.cells.extend([(slot, 0), (slot, size as i64 - 8)]);
        }
        if random.one_in(4) {
            frame.variadic_bytes = random.pick(&[0, 8, 32]);
            self.cells.push((frame.slots.push(SlotKind::Incoming), -i64::from(frame.variadic_bytes)));
        }
        frame.outgoing_bytes = random.pick(&[0, 0, 0, 16, 320]);
        (frame.is_dynamic, frame.keeps_frame_pointer) = (random.one_in(8), random.one_in(8));
        frame.returns_twice = random.one_in(10);
    }

    fn recipes(&mut self, has_undefined: bool) {
        for number in 0..3 {
            self.constants.push(self.builder.constant(number));
        }
        let value = self.builder.value(WORD);
        let first = [output(value), Operand::Imm(1000)];
        let second = [output(value), input(value), Operand::Imm(7)];
        self.constants.push(self.builder.recipe(value, &[(LOAD_NUMBER, &first), (ADD_NUMBER, &second)]));
        for class in [DOUBLE, SINGLE] {
            let value = self.builder.value(class);
            let first = [Operand::Reg(SCRATCH), Operand::Imm(class.0.into())];
            let second = [Operand::Value(value, Mode::Def, Constraint::Class(class)), Operand::Reg(SCRATCH)];
            self.constants.push(self.builder.recipe(value, &[(LOAD_NUMBER, &first), (TO_FLOAT, &second)]));
        }
        for class in [WORD, DOUBLE].into_iter().filter(|_| has_undefined) {
            let value = self.builder.value(class);
            self.constants.push(self.builder.recipe(value, &[]));
        }
    }

    fn blocks(&mut self, successors: &[Vec<usize>]) {
        let graph = Graph::new(successors);
        let mut new_params = |block| {
            let count = if block == 0 { 0 } else { self.random.pick(&[0, 0, 1, 2, 3, 12]) };
            (0..count).map(|_| self.builder.value(self.random.pick(&[WORD, WORD, WORD, DOUBLE, SINGLE]))).collect()
        };
        let params: Vec<Vec<Value>> = (0..successors.len()).map(&mut new_params).collect();
        let mut scopes: Vec<Vec<Value>> = Vec::new();
        for (block, targets) in successors.iter().enumerate() {
            if block != 0 {
                self.scope = [&scopes[graph.dominators[block]][..], &params[block]].concat();
                self.builder.start(self.random.pick(&[0.001, 0.3, 0.5, 1.0, 8.0, 100.0]), &params[block]);
            }
            for _ in 0..self.random.pick(&[0, 1, 3, 12]) {
                self.instruction();
            }
            self.end_block(targets, &params);
            scopes.push(self.scope.clone());
        }
    }

    fn end_block(&mut self, targets: &[usize], params: &[Vec<Value>]) {
        let exit = match targets.len() {
            0 if self.random.one_in(5) => Exit::Unreachable,
            0 => Exit::Return,
            1 => Exit::Jump,
            2 => Exit::Branch,
            _ => Exit::Table,
        };
        let mut operands = vec![input(self.existing(WORD))];
        if exit == Exit::Return {
            operands.truncate(self.random.below(2));
            operands.push(fixed(self.existing(WORD), Mode::Use, A[0]));
        }
        // A jump follows a mixing instruction too, so that every cycle makes progress.
        self.builder.push_mixing(if exit == Exit::Jump { MIX } else { LEAVE }, operands);
        let class = |this: &Self, value: Value| this.builder.function.values[value].class;
        let mut arguments = |to: &usize| params[*to].iter().map(|&param| self.existing(class(self, param))).collect();
        let args: Vec<Vec<Value>> = targets.iter().map(&mut arguments).collect();
        let edges = targets.iter().zip(&args).map(|(&to, args)| (to, 1.0 / targets.len() as f32, &args[..]));
        self.builder.end(exit, &edges.collect::<Vec<_>>());
    }

    fn existing(&mut self, class: ClassId) -> Value {
        let fits = |value: &Value| self.builder.function.values[*value].class == class;
        let mut choices: Vec<Value> = self.scope.iter().rev().copied().filter(fits).take(self.memory).collect();
        if choices.is_empty() || self.random.one_in(8) {
            choices = self.constants.iter().copied().filter(fits).collect();
        }
        self.random.pick(&choices)
    }

    fn instruction(&mut self) {
        if self.random.one_in(self.call_rarity) {
            return self.call();
        }
        let result = self.builder.value(WORD);
        match self.random.below(16) {
            0 => {
                let from = if self.random.one_in(3) { Operand::Reg(ZERO) } else { input(self.existing(WORD)) };
                self.builder.push(Opcode::COPY, [output(result), from]);
            }
            1 => {
                let number = Operand::Imm(self.random.below(99) as i64);
                self.builder.recipe(result, &[(LOAD_NUMBER, &[output(result), number])]);
                self.builder.push(Opcode::MATERIALIZE, [output(result)]);
            }
            2 | 3 if !self.cells.is_empty() => self.access_frame(result),
            4 if self.builder.function.frame.is_dynamic => {
                let [old, new] = [(); 2].map(|()| self.builder.value(WORD));
                self.builder.push(Opcode::COPY, [output(old), Operand::Reg(SP)]);
                self.builder.push(ADD_NUMBER, [output(new), input(old), Operand::Imm(-32)]);
                return self.builder.push(Opcode::COPY, [Operand::Reg(SP), input(new)]);
            }
            5..=7 => return self.awkward(),
            _ => return self.plain(),
        }
        self.scope.push(result);
    }

    fn access_frame(&mut self, result: Value) {
        let mut cell = || {
            let (slot, offset) = self.random.pick(&self.cells);
            [Operand::Slot(slot), Operand::Imm(offset)]
        };
        let (stored, [slot, offset]) = (cell(), cell());
        let value = self.existing(WORD);
        self.builder.push(STORE_WORD, [input(value)].into_iter().chain(stored));
        if self.random.one_in(2) {
            return self.builder.push(LOAD_WORD, [output(result), slot, offset]);
        }
        let address = self.builder.value(WORD);
        self.builder.recipe(address, &[(ADD_NUMBER, &[output(address), slot, offset])]);
        self.builder.push(LOAD_WORD, [output(result), input(address), Operand::Imm(0)]);
    }

    fn any_input(&mut self) -> Operand {
        let class = self.random.pick(&[WORD, WORD, WORD, DOUBLE, SINGLE]);
        Operand::Value(self.existing(class), Mode::Use, Constraint::Class(class))
    }

    fn new_result(&mut self, class: ClassId, mode: Mode, constraint: Constraint) -> Operand {
        Operand::Value(self.builder.value(class), mode, constraint)
    }

    fn push_mixing(&mut self, opcode: Opcode, operands: Vec<Operand>) {
        for &operand in &operands {
            if let Operand::Value(value, Mode::Def | Mode::EarlyDef, _) = operand {
                self.scope.push(value);
            }
        }
        self.builder.push_mixing(opcode, operands);
    }

    fn plain(&mut self) {
        let class = self.random.pick(&[WORD, WORD, WORD, DOUBLE, SINGLE]);
        let mut operands = vec![self.new_result(class, Mode::Def, Constraint::Class(class))];
        (0..self.random.below(4)).for_each(|_| operands.push(self.any_input()));
        // A word or a double gets an even index, and so all its bits.
        operands.splice(..0, (class != SINGLE).then_some(Operand::Imm(0)));
        self.push_mixing(MIX, operands);
    }

    /// An instruction with some of every kind of constraint, but never more than can be met.
    fn awkward(&mut self) {
        let mut operands = vec![input(self.existing(WORD)), self.any_input()];
        for kind in 0..9 {
            let (value, early) = (self.existing(WORD), self.random.pick(&[Mode::Def, Mode::EarlyDef]));
            let operand = match kind {
                _ if !self.random.one_in(3) => continue,
                0 => self.new_result(WORD, early, Constraint::Tied(1)),
                1 => Operand::Value(value, Mode::Use, Constraint::Class(LOW)),
                2 => self.new_result(WORD, early, Constraint::Class(LOW)),
                3 => fixed(value, Mode::Use, self.random.pick(&[A[2], A[2], GP, SCRATCH])),
                4 => {
                    let reg = self.random.pick(&[A[3], A[3], SCRATCH]);
                    self.new_result(WORD, Mode::Def, Constraint::Fixed(reg))
                }
                5 if operands.len() < 5 => self.new_result(WORD, early, Constraint::Class(WORD)),
                6 if operands.len() < 5 => Operand::Clobber(self.random.pick(&[S[2], LINK, F[0], F[2]])),
                _ => continue,
            };
            operands.push(operand);
        }
        self.push_mixing(MIX, operands);
    }

    fn call(&mut self) {
        let mut operands = Vec::from_iter(self.random.one_in(3).then(|| input(self.existing(WORD))));
        for reg in A.into_iter().take(self.random.below(5)) {
            operands.push(fixed(self.existing(WORD), Mode::Use, reg));
        }
        for reg in F.into_iter().take(self.random.below(3)) {
            operands.push(fixed(self.existing(DOUBLE), Mode::Use, reg));
        }
        for (class, reg) in [(WORD, A[0]), (DOUBLE, F[0]), (WORD, A[1])].into_iter().take(self.random.below(4)) {
            operands.push(self.new_result(class, Mode::Def, Constraint::Fixed(reg)));
        }
        self.push_mixing(CALL, operands);
    }
}

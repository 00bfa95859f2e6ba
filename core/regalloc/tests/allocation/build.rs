//! Writes functions for the tiny machine.

use cranelift_entity::EntityRef;
use dagsmith_machine::code::{
    Block, BlockData, Constraint, Edge, Exit, Function, Inst, LoopData, Mode, Operand, Span, Value, ValueData,
};
use dagsmith_machine::{ClassId, Opcode, Reg};

use crate::machine::{A, CALL, LEAVE, LOAD_NUMBER, MIX, WORD};

pub fn input(value: Value) -> Operand {
    Operand::Value(value, Mode::Use, Constraint::Class(WORD))
}

pub fn output(value: Value) -> Operand {
    Operand::Value(value, Mode::Def, Constraint::Class(WORD))
}

pub fn fixed(value: Value, mode: Mode, reg: Reg) -> Operand {
    Operand::Value(value, mode, Constraint::Fixed(reg))
}

/// Fills the blocks one after another, in reverse postorder.
#[derive(Default)]
pub struct Builder {
    pub function: Function,
    insts: Vec<Inst>,
    params: Span,
    frequency: f32,
}

impl Builder {
    /// Starts a function with this many arguments.
    pub fn new<const N: usize>() -> (Builder, [Value; N]) {
        let mut builder = Builder { frequency: 1.0, ..Builder::default() };
        let args = [(); N].map(|()| builder.value(WORD));
        builder.push(Opcode::ENTER, args.iter().zip(A).map(|(&arg, reg)| fixed(arg, Mode::Def, reg)));
        (builder, args)
    }

    pub fn value(&mut self, class: ClassId) -> Value {
        self.function.values.push(ValueData { class, recipe: None })
    }

    pub fn recipe(&mut self, value: Value, steps: &[(Opcode, &[Operand])]) -> Value {
        let insts: Vec<_> = steps.iter().map(|&(opcode, args)| self.function.new_inst(opcode, args.to_vec())).collect();
        self.function.values[value].recipe = Some(Span::append(&mut self.function.insts, insts));
        value
    }

    pub fn constant(&mut self, number: i64) -> Value {
        let value = self.value(WORD);
        self.recipe(value, &[(LOAD_NUMBER, &[output(value), Operand::Imm(number)])])
    }

    pub fn push(&mut self, opcode: Opcode, operands: impl IntoIterator<Item = Operand>) {
        let inst = self.function.new_inst(opcode, operands);
        self.insts.push(Inst { is_call: opcode == CALL, source: self.insts.len() as u32, ..inst });
    }

    /// Adds an instruction whose first operand marks which of the others are results.
    pub fn push_mixing(&mut self, opcode: Opcode, operands: impl IntoIterator<Item = Operand>) {
        let operands = Vec::from_iter(operands);
        let is_result = |operand: &Operand| matches!(operand, Operand::Value(_, Mode::Def | Mode::EarlyDef, _));
        let marks = operands.iter().zip(1..).map(|(operand, bit)| i64::from(is_result(operand)) << bit).sum();
        self.push(opcode, [Operand::Imm(marks)].into_iter().chain(operands));
    }

    pub fn mix(&mut self, inputs: &[Value]) -> Value {
        let result = self.value(WORD);
        self.push_mixing(MIX, [output(result)].into_iter().chain(inputs.iter().copied().map(input)));
        result
    }

    pub fn call(&mut self, args: &[Value]) -> Value {
        let result = self.value(WORD);
        let args = args.iter().zip(A).map(|(&arg, reg)| fixed(arg, Mode::Use, reg));
        self.push_mixing(CALL, args.chain([fixed(result, Mode::Def, A[0])]));
        result
    }

    /// Starts the next block.
    pub fn start(&mut self, frequency: f32, params: &[Value]) {
        self.frequency = frequency;
        self.params = Span::append(&mut self.function.value_lists, params.iter().copied());
    }

    /// Starts the next block, with new parameters.
    pub fn block<const N: usize>(&mut self, frequency: f32) -> [Value; N] {
        let params = [(); N].map(|()| self.value(WORD));
        self.start(frequency, &params);
        params
    }

    /// Ends the block with edges, each of which has a target, a probability and arguments.
    pub fn end(&mut self, exit: Exit, edges: &[(usize, f32, &[Value])]) {
        let function = &mut self.function;
        let edges = edges.iter().map(|&(to, probability, args)| Edge {
            to: Block::new(to),
            args: Span::append(&mut function.value_lists, args.iter().copied()),
            probability,
        });
        let edges = Span::append(&mut function.edges, edges);
        let insts = Span::append(&mut function.insts, self.insts.drain(..));
        let (params, frequency, dominator) = (self.params, self.frequency, Block::new(0));
        function.blocks.push(BlockData { insts, params, edges, exit, frequency, dominator, in_loop: None.into() });
    }

    pub fn jump(&mut self, to: usize, args: &[Value]) {
        self.end(Exit::Jump, &[(to, 1.0, args)]);
    }

    pub fn branch(&mut self, on: Value, chance: f32, taken: (usize, &[Value]), other: (usize, &[Value])) {
        self.push_mixing(LEAVE, [input(on)]);
        self.end(Exit::Branch, &[(taken.0, chance, taken.1), (other.0, 1.0 - chance, other.1)]);
    }

    pub fn ret(&mut self, result: Value) {
        self.push_mixing(LEAVE, [fixed(result, Mode::Use, A[0])]);
        self.end(Exit::Return, &[]);
    }

    /// Finds the dominators and the loops.
    pub fn finish(self) -> Function {
        let mut function = self.function;
        let successors: Vec<Vec<usize>> = function
            .blocks
            .keys()
            .map(|block| function.edges_of(block).iter().map(|it| it.to.index()).collect())
            .collect();
        let graph = Graph::new(&successors);
        for (data, &dominator) in function.blocks.values_mut().zip(&graph.dominators) {
            data.dominator = Block::new(dominator);
        }
        for (header, mut body) in graph.predecessors.iter().cloned().enumerate() {
            body.retain(|&latch| graph.dominates(header, latch));
            if body.is_empty() {
                continue;
            }
            let parent = function.blocks[Block::new(header)].in_loop;
            let depth = parent.expand().map_or(1, |parent| function.loops[parent].depth + 1);
            let found = function.loops.push(LoopData { header: Block::new(header), parent, depth }).into();
            function.blocks[Block::new(header)].in_loop = found;
            while let Some(block) = body.pop() {
                if std::mem::replace(&mut function.blocks[Block::new(block)].in_loop, found) != found {
                    body.extend(&graph.predecessors[block]);
                }
            }
        }
        function
    }
}

/// A flow graph in reverse postorder.
pub struct Graph {
    predecessors: Vec<Vec<usize>>,
    pub dominators: Vec<usize>,
}

impl Graph {
    pub fn new(successors: &[Vec<usize>]) -> Graph {
        let mut predecessors = vec![Vec::new(); successors.len()];
        for (from, targets) in successors.iter().enumerate() {
            targets.iter().for_each(|&to| predecessors[to].push(from));
        }
        let mut dominators: Vec<usize> = predecessors.iter().map(|list| list.first().copied().unwrap_or(0)).collect();
        loop {
            let before = dominators.clone();
            for (block, list) in predecessors.iter().enumerate() {
                for mut other in list.iter().copied() {
                    let mut own = dominators[block];
                    while own != other {
                        (own, other) = (dominators[own.max(other)], own.min(other));
                    }
                    dominators[block] = own;
                }
            }
            if before == dominators {
                return Graph { predecessors, dominators };
            }
        }
    }

    fn dominates(&self, a: usize, mut b: usize) -> bool {
        while b > a {
            b = self.dominators[b];
        }
        a == b
    }
}

//! Terminators.

use dagsmith_ir::{self as ir, BinaryOp, Inst, Value};
use dagsmith_machine::code::{Block, Exit, Span};
use dagsmith_ops::{Op, Type};

use super::Translator;
use crate::NodeId;
use crate::dag::Edge;

/// How many levels of `and` and `or` in a condition become branches of their own.
const CONDITION_DEPTH: u32 = 3;

/// A block of the IR, or one that lowering has added.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    Ir(ir::Block),
    Added(Block),
}

impl Translator<'_> {
    pub(super) fn terminator(&mut self, inst: Inst) {
        let operands = self.body.operands(inst);
        match self.body[inst].op {
            ir::Op::Br(to) => self.jump(Destination::Ir(to)),
            ir::Op::CondBr([yes, no]) => {
                let probability = self.edge_probabilities()[0];
                self.branch_on(operands[0], Destination::Ir(yes), Destination::Ir(no), probability, CONDITION_DEPTH);
            }
            ir::Op::Switch(_) => self.switch(inst),
            ir::Op::IndirectBr(_) => self.computed_jump(inst),
            ir::Op::Ret => {
                let results = operands.first().map(|&value| self.members(value)).unwrap_or_default();
                self.leave(&results);
            }
            ir::Op::Unreachable => self.b.end_block(Exit::Unreachable, []),
            op => drop(self.refuse(format!("`{}`", op.keyword()))),
        }
    }

    /// The chance of each successor of the current IR block.
    pub(super) fn edge_probabilities(&self) -> &[f32] {
        &self.state.probabilities.as_slice()[self.state.cfg.graph.edges(self.block.as_u32())]
    }

    #[inline]
    pub(super) fn edge(&mut self, to: Destination, probability: f32) -> Edge {
        match to {
            Destination::Ir(block) => self.edge_to(block, probability),
            Destination::Added(to) => Edge { to, args: Span::default(), probability },
        }
    }

    pub(super) fn jump(&mut self, to: Destination) {
        let edge = self.edge(to, 1.0);
        self.b.end_block(Exit::Jump, [edge]);
    }

    /// Ends the block, going to `yes` with the given probability.
    pub(super) fn branch(&mut self, condition: NodeId, yes: Destination, no: Destination, probability: f32) {
        let node = *self.b.node(condition);
        match node.constant(Type::I1) {
            _ if yes == no => self.jump(yes),
            Some(known) => self.jump(if known != 0 { yes } else { no }),
            None if node.op == Op::Xor
                && self.b.constant(node.args[1], Type::I1) == Some(-1)
                && self.b.node(node.args[0]).op != Op::Xor =>
            {
                self.branch(node.args[0], no, yes, 1.0 - probability);
            }
            None => {
                self.b.wish(condition, dagsmith_machine::Extension::Zero);
                self.b.effect(Op::Branch, &[condition]);
                let edges = [self.edge(yes, probability), self.edge(no, 1.0 - probability)];
                self.b.end_block(Exit::Branch, edges);
            }
        }
    }

    /// The operands of a logical `and` or `or` in the current block, and whether it is an `and`.
    fn connective(&self, condition: Value) -> Option<(Value, Value, bool)> {
        let inst = condition.as_inst().filter(|&inst| self.body.block_of(inst) == Some(self.block))?;
        match (self.body[inst].op, self.body.operands(inst)) {
            (ir::Op::Binary(BinaryOp::And), &[a, b]) => Some((a, b, true)),
            (ir::Op::Binary(BinaryOp::Or), &[a, b]) => Some((a, b, false)),
            (ir::Op::Select, &[a, b, c]) if self.module.int_value(c) == Some(0) => Some((a, b, true)),
            (ir::Op::Select, &[a, b, c]) if self.module.int_value(b) == Some(1) => Some((a, c, false)),
            _ => None,
        }
    }

    /// A branch takes a comparison for free, so two branches are shorter than two truth values and their `and`.
    fn branch_on(&mut self, condition: Value, yes: Destination, no: Destination, probability: f32, depth: u32) {
        let Some((first, second, is_and)) =
            self.connective(condition).filter(|_| depth > 0 && self.b.optimizes && yes != no)
        else {
            let condition = self.scalar(condition);
            return self.branch(condition, yes, no, probability);
        };
        let middle = self.b.new_block();
        // Each half takes an equal share of the early exit.
        let (first_yes, first_no, first_chance, second_chance) = match is_and {
            true => {
                (Destination::Added(middle), no, (1.0 + probability) / 2.0, 2.0 * probability / (1.0 + probability))
            }
            false => (yes, Destination::Added(middle), probability / 2.0, probability / (2.0 - probability)),
        };
        self.branch_on(first, first_yes, first_no, first_chance, depth - 1);
        self.b.start_block(middle);
        self.branch_on(second, yes, no, second_chance, depth - 1);
    }
}

//! How likely each edge of an IR function is.

use super::{Cfg, reset};
use crate::{Attr, Block, Body, ConstKind, FloatPredicate, Inst, IntPredicate, Intrinsic, Module, Op, Value};

/// The weight of an edge into code that ends the program or unwinds, where an ordinary edge weighs 1.
const DOOMED: f32 = 1.0 / (1 << 20) as f32;
/// The weight of an edge into code that calls a `cold` function.
const COLD: f32 = 1.0 / 16.0;
/// The weight of an edge that leaves a loop.
const LOOP_EXIT: f32 = 1.0 / 31.0;
/// The odds of the outcome that a comparison with null, zero or an equal float suggests.
const GUESSED: f32 = 5.0 / 3.0;
/// The odds of the outcome that `llvm.expect` names, and of floats being ordered.
const EXPECTED: f32 = 2000.0;

/// The probability of each edge: from `!prof` where a terminator has it, and otherwise from static heuristics.
#[derive(Clone, Default)]
pub struct Probabilities {
    edges: Vec<f32>,
    /// The weight of an edge into each block, by what must follow.
    outlooks: Vec<f32>,
}

impl Probabilities {
    /// Weighs the edges of `body`, whose analyses `cfg` holds.
    pub fn compute(&mut self, module: &Module, body: &Body, cfg: &Cfg) {
        reset(&mut self.edges, cfg.graph.edge_count(), 1.0);
        reset(&mut self.outlooks, body.block_count(), 1.0);
        for &block in cfg.order.blocks().iter().skip(1).rev() {
            let after = cfg.graph.successors(block).iter().map(|&next| self.outlooks[next as usize]).reduce(f32::max);
            self.outlooks[block as usize] = outlook(module, body, Block::from_u32(block)).min(after.unwrap_or(1.0));
        }
        for block in body.blocks() {
            let weights = &mut self.edges[cfg.graph.edges(block.as_u32())];
            if weights.len() < 2 {
                continue;
            }
            let terminator = body.terminator(block);
            if !profiled(module, body, terminator, weights) {
                estimate(cfg, &self.outlooks, block.as_u32(), weights);
                if let Op::CondBr(_) = body[terminator].op {
                    let odds = odds(module, body, body.operands(terminator)[0]);
                    let is_guess = (1.0 / GUESSED..=GUESSED).contains(&odds);
                    if !is_guess || weights[0] == weights[1] {
                        weights.copy_from_slice(&[odds, 1.0]);
                    }
                }
            }
            let scale = 1.0 / weights.iter().map(|&weight| f64::from(weight)).sum::<f64>();
            weights.iter_mut().for_each(|weight| *weight = (f64::from(*weight) * scale) as f32);
        }
    }

    /// The probability of every edge, by its number in the graph: `&as_slice()[graph.edges(block)]` is parallel to
    /// the block's successors.
    #[inline]
    pub fn as_slice(&self) -> &[f32] {
        &self.edges
    }
}

/// The weight of an edge into a block, by what the block itself does.
fn outlook(module: &Module, body: &Body, block: Block) -> f32 {
    let mut weight = 1.0;
    for inst in body.insts(block) {
        match body[inst].op {
            Op::Unreachable | Op::LandingPad { .. } => return DOOMED,
            Op::Call(id) | Op::Invoke(id) => {
                let callee = body.operands(inst)[0].as_const().and_then(|callee| module.consts.as_global(callee));
                let declared = callee.and_then(|callee| Some(module[callee].as_function()?.attrs.function));
                let attrs = module.joined_attrs(body[id].attrs.function, declared.unwrap_or_default());
                if attrs.has(Attr::NoReturn) {
                    return DOOMED;
                } else if attrs.has(Attr::Cold) {
                    weight = COLD;
                }
            }
            _ => {}
        }
    }
    weight
}

/// Fills in the `!prof` weights, and tells whether there was one for each edge.
fn profiled(module: &Module, body: &Body, terminator: Inst, weights: &mut [f32]) -> bool {
    let Some(mut stated) = module.branch_weights(body, terminator) else { return false };
    // An edge that was never seen is unlikely, not impossible.
    let filled =
        weights.iter_mut().zip(&mut stated).map(|(weight, stated)| *weight = (stated as f32).max(0.01)).count();
    filled == weights.len() && stated.next().is_none()
}

/// Weighs edges by where they lead.
fn estimate(cfg: &Cfg, outlooks: &[f32], block: u32, weights: &mut [f32]) {
    let around = cfg.loops.innermost(block);
    for (weight, &target) in weights.iter_mut().zip(cfg.graph.successors(block)) {
        let leaves = around.is_some_and(|id| !cfg.loops.contains(id, target));
        *weight = outlooks[target as usize] * if leaves { LOOP_EXIT } else { 1.0 };
    }
}

/// The odds that a condition holds.
fn odds(module: &Module, body: &Body, condition: Value) -> f32 {
    if let Some(expected) = expectation(module, body, condition) {
        return toward(expected != 0, EXPECTED);
    }
    let Some(compare) = condition.as_inst() else { return 1.0 };
    match (body[compare].op, body.operands(compare)) {
        (Op::ICmp(predicate), &[left, right]) => int_odds(module, body, predicate, left, right),
        (Op::FCmp(FloatPredicate::Ord), _) => EXPECTED,
        (Op::FCmp(FloatPredicate::Uno), _) => 1.0 / EXPECTED,
        (Op::FCmp(FloatPredicate::One | FloatPredicate::Une), _) => GUESSED,
        (Op::FCmp(FloatPredicate::Oeq | FloatPredicate::Ueq), _) => 1.0 / GUESSED,
        _ => 1.0,
    }
}

/// Pointers are seldom equal, and integers are seldom zero, minus one or negative.
fn int_odds(module: &Module, body: &Body, predicate: IntPredicate, left: Value, right: Value) -> f32 {
    use IntPredicate::{Eq, Ne, Sgt, Slt};
    if let (Eq | Ne, Some(expected), Some(other)) =
        (predicate, expectation(module, body, left), module.int_value(right))
    {
        return toward((expected == other) == (predicate == Eq), EXPECTED);
    }
    let is_pointer = || module.types.address_space(module.value_type(body, left)).is_some();
    match (predicate, module.signed_value(right)) {
        (Eq | Ne, None) if is_pointer() => toward(predicate == Ne, GUESSED),
        (Eq | Ne, Some(0)) if tests_one_bit(module, body, left) => 1.0,
        (Eq | Ne, Some(0 | -1)) => toward(predicate == Ne, GUESSED),
        (Sgt, Some(0 | -1)) => GUESSED,
        (Slt, Some(0 | 1)) => 1.0 / GUESSED,
        _ => 1.0,
    }
}

fn toward(outcome: bool, odds: f32) -> f32 {
    if outcome { odds } else { 1.0 / odds }
}

/// The value that `llvm.expect` says `value` usually has.
fn expectation(module: &Module, body: &Body, value: Value) -> Option<u64> {
    let call = module.call(body, value.as_inst()?).filter(|call| call.intrinsic == Some(Intrinsic::Expect))?;
    module.int_value(call.args[1])
}

fn tests_one_bit(module: &Module, body: &Body, value: Value) -> bool {
    let and = value.as_inst().filter(|&inst| body[inst].op == Op::Binary(crate::BinaryOp::And));
    let mask = and.and_then(|and| body.operands(and)[1].as_const()).map(|mask| module.consts.kind(mask));
    matches!(mask, Some(ConstKind::Int(mask)) if mask.is_power_of_two())
}

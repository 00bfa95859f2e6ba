//! Prices rules.

use std::iter::Sum;
use std::ops::{Add, Sub};

use rustc_hash::FxHashMap;

use super::term::{is_constant, is_general, known, root, signature};
use super::{Selection, Signature, Source};
use crate::Diagnostic;
use crate::model::{Expr, ExprKind, Model, Op, Opcode, OperandKind, Rule, Type};

/// What code costs. Latency counts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Cost {
    /// Cycles on the default processor.
    pub latency: i64,
    /// Bytes, before any shortening.
    pub size: i64,
}

impl Cost {
    /// The cost of no code.
    pub const FREE: Cost = Cost { latency: 0, size: 0 };

    /// The cost of one instruction or sequence.
    pub fn of(model: &Model, opcode: Opcode) -> Cost {
        Cost { latency: model.latency(opcode).into(), size: model.instruction(opcode).size.into() }
    }
}

impl Add for Cost {
    type Output = Cost;

    fn add(self, other: Cost) -> Cost {
        Cost { latency: self.latency + other.latency, size: self.size + other.size }
    }
}

impl Sub for Cost {
    type Output = Cost;

    fn sub(self, other: Cost) -> Cost {
        Cost { latency: self.latency - other.latency, size: self.size - other.size }
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Cost>>(costs: I) -> Cost {
        costs.fold(Cost::FREE, Cost::add)
    }
}

/// What each node costs on its own, by its cheapest general rule.
struct Prices<'a> {
    model: &'a Model,
    general: FxHashMap<Signature, Cost>,
}

/// Sets each rule's cost, and pairs the rule with that cost less what it saves. Drops those that cannot be used.
pub(super) fn price(model: &Model, selections: Vec<Selection>, errors: &mut Vec<Diagnostic>) -> Vec<(Selection, Cost)> {
    let mut prices = Prices { model, general: FxHashMap::default() };
    while selections.iter().fold(false, |changed, selection| prices.learn(&selection.rule) | changed) {}
    let mut priced = Vec::new();
    for mut selection in selections {
        let rule = &selection.rule;
        match prices.code(rule).and_then(|cost| Ok((cost, prices.covered(rule, &rule.pattern, 0)?))) {
            Ok((cost, saved)) => {
                selection.shares = prices.general.get(&root(rule)).is_none_or(|&alone| cost <= alone);
                priced.push((Selection { cost, ..selection }, cost - saved));
            }
            Err(Signature { op, ty, from })
                if matches!(selection.source, Source::Rule(_)) && selection.departures == 0 =>
            {
                let ty = if from == Type::NONE { ty } else { from };
                let message = format!("this rule needs `{}` on `{ty}`, which nothing selects on its own", op.name());
                errors.push(Diagnostic::error(rule.span, message).help("add a rule for it with no guard"));
            }
            Err(_) => {}
        }
    }
    priced
}

impl Prices<'_> {
    /// Whether `rule` lowers the price of its root.
    fn learn(&mut self, rule: &Rule) -> bool {
        let cheaper = |cost: &Cost| self.general.get(&root(rule)).is_none_or(|known| cost < known);
        let cost = is_general(rule).then(|| self.code(rule).ok()).flatten().filter(cheaper);
        cost.map(|cost| self.general.insert(root(rule), cost)).is_some()
    }

    fn alone(&self, signature: Signature) -> Result<Cost, Signature> {
        self.general.get(&signature).copied().ok_or(signature)
    }

    /// The cost of a leaf in a register. A narrow integer takes a word.
    fn leaf(&self, op: Op, like: &Expr) -> Result<Cost, Signature> {
        let ty = Some(known(like.ty())).filter(|ty| !ty.is_int()).unwrap_or(self.model.word);
        self.alone(Signature { op, ty, from: Type::NONE })
    }

    /// The cost of a right side, or a node in it that has no price.
    fn code(&self, rule: &Rule) -> Result<Cost, Signature> {
        let mut seen = Vec::new();
        let mut pending = vec![&rule.result];
        let mut total = Cost::FREE;
        while let Some(part) = pending.pop() {
            if !seen.contains(&part) {
                seen.push(part);
                total = total + self.step(rule, part, &mut pending)?;
            }
        }
        Ok(total)
    }

    /// The cost of putting one part of a right side in a register, given those that it adds to `pending`.
    fn step<'a>(&self, rule: &Rule, part: &'a Expr, pending: &mut Vec<&'a Expr>) -> Result<Cost, Signature> {
        let wired = |value| self.model.registers.iter().any(|register| register.constant == Some(value));
        match *part.kind() {
            ExprKind::Const(value) if known(part.ty()).is_int() && wired(value) => Ok(Cost::FREE),
            _ if is_constant(part, &rule.captures) => self.leaf(Op::Const, part),
            ExprKind::Literal => self.leaf(Op::Symbol, part),
            ExprKind::Inst(opcode) => {
                let args = self.model.instruction(opcode).inputs().zip(part.args());
                pending.extend(
                    args.filter(|((_, input), _)| matches!(input.kind, OperandKind::Register(_))).map(|(_, arg)| arg),
                );
                Ok(Cost::of(self.model, opcode))
            }
            // A truth value is nearly always zero or one already, and then the builder drops the mask.
            ExprKind::Op(Op::And, _)
                if known(part.args()[0].ty()) == Type::I1 && part.args()[1].as_const() == Some(1) =>
            {
                pending.push(&part.args()[0]);
                Ok(Cost::FREE)
            }
            _ => {
                // A constant operand will probably be an immediate.
                pending.extend(part.args().iter().filter(|arg| !is_constant(arg, &rule.captures)));
                signature(part, &rule.captures).map_or(Ok(Cost::FREE), |signature| self.alone(signature))
            }
        }
    }

    /// What the nodes that a pattern covers below its root would cost on their own.
    ///
    /// All constants save the same, so rules that take one compare by their code. Only the root's own count, since
    /// an inner node's rule would take the others.
    fn covered(&self, rule: &Rule, node: &Expr, depth: u32) -> Result<Cost, Signature> {
        let own = match signature(node, &rule.captures).filter(|_| depth > 0) {
            Some(Signature { op: Op::Const, .. }) if depth > 1 => Cost::FREE,
            // A leaf stays in the DAG even if only its users can take it.
            Some(Signature { op, .. }) if op.is_leaf() => self.leaf(op, node).unwrap_or(Cost::FREE),
            // So does a comparison of words.
            Some(test) if test.op.inverse().is_some() && test.from == self.model.word => {
                self.alone(test).unwrap_or(Cost::FREE)
            }
            Some(signature) => self.alone(signature)?,
            None => Cost::FREE,
        };
        Ok(own + node.args().iter().map(|arg| self.covered(rule, arg, depth + 1)).sum::<Result<_, _>>()?)
    }
}

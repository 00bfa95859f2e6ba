//! Turns a pattern's constant expressions into captures, and computes the rule's own constants from those.
//!
//! In `rd = imm << 12` the DAG holds some `k`, so `imm` is `k >> 12` if shifting that back gives `k`. Every solution
//! is checked in that way, so an inverse only has to be a good guess.

use super::canonical::Canonical;
use super::term::{all_of, binary, capture, convert, is_constant, known, number, same_bits, with_args};
use crate::model::{Capture, CaptureKind, Expr, ExprKind, Immediate, KindId, Model, Op, OperandKind, Rule, Type};

struct Solver<'a> {
    model: &'a Model,
    rule: &'a Rule,
    /// The new captures.
    captures: Vec<Capture>,
    /// Each old capture in terms of the new.
    solutions: Vec<Option<Expr>>,
    /// A constant of the old pattern, and the new capture that takes its place.
    equations: Vec<(Expr, Expr)>,
}

/// The rule with plain captures in order of occurrence and a complete guard, and whether that took arithmetic.
pub(super) fn solve(canonical: &Canonical, rule: &Rule) -> Result<(Rule, bool), String> {
    let (model, solutions) = (canonical.model, vec![None; rule.captures.len()]);
    let mut solver = Solver { model, rule, captures: Vec::new(), solutions, equations: Vec::new() };
    let pattern = solver.recapture(&rule.pattern);
    solver.equations.sort_by_key(|(constant, _)| constant.depth());
    while solver.solve_one() {}
    solver.take_defaults();

    let mut checks = Vec::new();
    for (constant, capture) in &solver.equations {
        let (value, assumed) = canonical.expr(&solver.substitute(constant)?, &solver.captures);
        checks.extend(assumed.into_iter().chain((value != *capture).then(|| same_bits(&value, capture))));
    }
    let solved = !checks.is_empty();
    for (capture, solution) in rule.captures.iter().zip(&solver.solutions) {
        if let (CaptureKind::Constant(Some(kind)), Some(value)) = (capture.kind, solution) {
            checks.extend(fits(model, kind, value));
        }
    }
    let written = rule.guard.as_ref().map(|guard| solver.substitute(guard)).transpose()?;
    let result = solver.substitute(&rule.result)?;
    let guard = all_of(written.into_iter().chain(checks).chain(immediates_fit(model, &result, &solver.captures)));
    match &guard {
        Some(guard) if guard.as_const().is_some() => Err("its guard never holds, or a number does not fit".to_owned()),
        Some(guard) if !is_constant(guard, &solver.captures) => {
            Err("a guard can compute only with integers of up to 64 bits".to_owned())
        }
        _ => Ok((Rule { pattern, guard, result, captures: solver.captures, ..rule.clone() }, solved)),
    }
}

/// The test that `value` is of a kind, unless it always is.
fn fits(model: &Model, kind: KindId, value: &Expr) -> Option<Expr> {
    let immediate = model.immediate(kind);
    if let Some(number) = value.as_const() {
        return (!immediate.fits(number)).then(|| Expr::constant(0, Type::I1, value.span()));
    }
    let narrowest = if value.as_op() == Some(Op::SExt) { &value.args()[0] } else { value };
    let greatest = i64::MAX >> (64 - known(narrowest.ty()).width().min(64));
    let Immediate { min, max, step, nonzero, ref names, .. } = *immediate;
    let always = min <= !greatest && greatest <= max && step == 1 && !nonzero && names.is_empty();
    (!always).then(|| Expr::new(ExprKind::Fits(kind), Type::I1, vec![value.clone()], value.span()))
}

/// The tests that each number on a right side fits its operand.
fn immediates_fit(model: &Model, result: &Expr, captures: &[Capture]) -> Vec<Expr> {
    let mut tests = Vec::new();
    for part in result.parts() {
        let ExprKind::Inst(opcode) = *part.kind() else { continue };
        for ((_, operand), arg) in model.instruction(opcode).inputs().zip(part.args()) {
            if let (OperandKind::Immediate(kind), true) = (operand.kind, is_constant(arg, captures)) {
                tests.extend(fits(model, kind, arg));
            }
        }
    }
    tests
}

impl Solver<'_> {
    fn recapture(&mut self, node: &Expr) -> Expr {
        let first = node.parts().into_iter().find_map(index_of).map(|index| &self.rule.captures[index]);
        match (first, index_of(node)) {
            (Some(first), _) if is_constant(node, &self.rule.captures) => {
                let name = if node.depth() == 1 { &first.name } else { "k" };
                let new = capture(&mut self.captures, name, CaptureKind::Constant(None), node);
                self.equations.push((node.clone(), new.clone()));
                new
            }
            (Some(old), Some(index)) => self.solutions[index]
                .get_or_insert_with(|| capture(&mut self.captures, &old.name, old.kind, node))
                .clone(),
            _ => with_args(node, node.args().iter().map(|arg| self.recapture(arg)).collect()),
        }
    }

    fn solve_one(&mut self) -> bool {
        let found = self.equations.iter().find_map(|(constant, capture)| self.invert(constant, capture.clone()));
        found.map(|(index, solution)| self.solutions[index] = Some(solution)).is_some()
    }

    /// An operand that the pattern does not mention takes its kind's default.
    fn take_defaults(&mut self) {
        let mentioned: Vec<usize> = self.rule.pattern.parts().into_iter().filter_map(index_of).collect();
        for (index, capture) in self.rule.captures.iter().enumerate() {
            if let (CaptureKind::Constant(Some(kind)), false) = (capture.kind, mentioned.contains(&index)) {
                let default = self.model.immediate(kind).default;
                self.solutions[index] = default.map(|value| Expr::constant(value, capture.ty, capture.span));
            }
        }
    }

    fn unsolved(&self, expr: &Expr) -> Option<usize> {
        expr.parts().into_iter().filter_map(index_of).find(|&index| self.solutions[index].is_none())
    }

    fn substitute(&self, expr: &Expr) -> Result<Expr, String> {
        match self.unsolved(expr) {
            Some(index) => {
                Err(format!("`{}` cannot be found from the pattern's canonical form", self.rule.captures[index].name))
            }
            None => Ok(expr.replace(|part| self.solutions[index_of(part)?].clone())),
        }
    }

    /// An unsolved capture of `expr`, and a guess at what it is when `expr` is `value`.
    fn invert(&self, expr: &Expr, value: Expr) -> Option<(usize, Expr)> {
        let unknown = self.unsolved(expr)?;
        let Some(op) = expr.as_op() else { return Some((index_of(expr)?, value)) };
        let signed = match self.rule.captures[unknown].kind {
            CaptureKind::Constant(Some(kind)) => self.model.immediate(kind).min < 0,
            _ => true,
        };
        let (inner, other, first) = match expr.args() {
            [inner] => (inner, number(0, inner), true),
            [inner, other] if self.unsolved(other).is_none() => (inner, self.substitute(other).ok()?, true),
            [other, inner] => (inner, self.substitute(other).ok()?, false),
            _ => return None,
        };
        let guess = match (op, first) {
            (Op::Trunc, _) => convert(if signed { Op::SExt } else { Op::ZExt }, &value, inner.ty()),
            (Op::SExt | Op::ZExt, _) => convert(Op::Trunc, &value, inner.ty()),
            (Op::Bitcast, _) => convert(op, &value, inner.ty()),
            (Op::And, _) => value,
            (Op::Xor, _) => binary(op, &value, &other),
            (Op::Add, _) => binary(Op::Sub, &value, &other),
            (Op::Mul, _) => binary(Op::SDiv, &value, &other),
            (Op::Sub, true) => binary(Op::Add, &value, &other),
            (Op::Sub, false) => binary(op, &other, &value),
            (Op::Shl, true) => binary(if signed { Op::AShr } else { Op::LShr }, &value, &other),
            (Op::LShr | Op::AShr, true) => binary(Op::Shl, &value, &other),
            (Op::Shl, false) if other.as_const() == Some(1) => {
                Expr::new(ExprKind::Op(Op::TrailingZeros, Type::NONE.into()), value.ty(), vec![value], expr.span())
            }
            _ => return None,
        };
        self.invert(inner, guess)
    }
}

fn index_of(expr: &Expr) -> Option<usize> {
    if let ExprKind::Capture(index) = *expr.kind() { Some(index.into()) } else { None }
}

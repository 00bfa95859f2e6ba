//! Finds out, by trying numbers, on which nodes rules match together.

use super::canonical::Canonical;
use super::matching::Match;
use super::show::show;
use super::term::{capture, capture_kind, fold, number, signature, with_args};
use super::{Program, Samples};
use crate::model::{Capture, CaptureKind, Expr, ExprKind, Model, Op, Rule, Type};

/// A node of a certain shape, whose constants are unknown.
pub(super) struct Witness {
    node: Expr,
    /// The unknown constants come first.
    captures: Vec<Capture>,
    unknowns: usize,
}

/// The numbers on which to try the guards of `rules`.
pub(super) fn samples<'a>(model: &Model, rules: impl Iterator<Item = &'a Rule>) -> Samples {
    let mentioned = rules.flat_map(|rule| rule.guard.iter().chain([&rule.pattern])).flat_map(Expr::parts);
    let limits = model.immediates.iter().flat_map(|kind| [kind.min, kind.max]);
    Samples::new(mentioned.filter_map(Expr::as_const).chain(limits))
}

impl Witness {
    /// The simplest nodes that have the shapes of both patterns: one with distinct operands, and one with equal.
    pub fn all(a: &Rule, b: &Rule) -> impl Iterator<Item = Witness> {
        [false, true].into_iter().filter_map(move |equal| {
            let mut captures = Vec::new();
            let node = overlay([(a, &a.pattern), (b, &b.pattern)], &mut captures)?;
            let witness = Witness::renumbered(&node, &captures, equal);
            [a, b].iter().all(|rule| Match::new(rule, &witness.node, &witness.captures).is_some()).then_some(witness)
        })
    }

    fn renumbered(node: &Expr, old: &[Capture], equal: bool) -> Witness {
        let is_unknown = |capture: &Capture| matches!(capture.kind, CaptureKind::Constant(_));
        let mut order: Vec<usize> = (0..old.len()).collect();
        order.sort_by_key(|&index| !is_unknown(&old[index]));
        let node = fold(node, |part, args| {
            let ExprKind::Capture(index) = *part.kind() else { return with_args(part, args) };
            let own = &old[usize::from(index)];
            let merges =
                |other: usize| equal && !is_unknown(own) && old[other].kind == own.kind && old[other].ty == own.ty;
            let place = order.iter().position(|&other| other == usize::from(index) || merges(other));
            Expr::new(ExprKind::Capture(place.expect("it is listed") as u8), part.ty(), args, part.span())
        });
        let captures = order.into_iter().map(|index| old[index].clone()).collect();
        Witness { node, captures, unknowns: old.iter().filter(|capture| is_unknown(capture)).count() }
    }

    /// The values to try for the unknown constants.
    pub fn trials<'a>(&self, samples: &'a Samples) -> impl Iterator<Item = Vec<i64>> + 'a {
        samples.tuples(self.unknowns)
    }

    /// Says for which constants `rule` matches this node, if it has the shape.
    pub fn test<'a>(&self, model: &'a Model, rule: &Rule) -> Option<Program<'a>> {
        let guard = Match::new(rule, &self.node, &self.captures)?.guard();
        let guard = guard.unwrap_or_else(|| Expr::constant(-1, Type::I1, rule.span));
        Some(Program::new(&guard, &[], &model.immediates))
    }

    /// The text of the node with these constants, unless the builder would have made something else of it.
    pub fn example(&self, canonical: &Canonical, values: &[i64]) -> Option<String> {
        let node = fold(&self.node, |part, args| match *part.kind() {
            ExprKind::Capture(index) if usize::from(index) < self.unknowns => number(values[usize::from(index)], part),
            _ => with_args(part, args),
        });
        let stays = canonical.expr(&node.replace(|_| None), &self.captures).0 == node;
        stays.then(|| show(canonical.model, &self.captures, &node))
    }
}

/// The more specific of two parts of patterns at each place, with a new capture for each leaf.
fn overlay(mut sides: [(&Rule, &Expr); 2], captures: &mut Vec<Capture>) -> Option<Expr> {
    sides.sort_by_key(|(rule, part)| (signature(part, &rule.captures).is_none(), part.as_const().is_none()));
    let [(rule, part), other] = sides;
    let (other_rule, other) = match (signature(part, &rule.captures), signature(other.1, &other.0.captures)) {
        (_, None) => (rule, part),
        (Some(a), Some(b)) if a == b || (a.op, b.op) == (Op::Const, Op::Const) => other,
        _ => return None,
    };
    if let (&ExprKind::Capture(index), Some(kind)) = (part.kind(), capture_kind(part, &rule.captures)) {
        return Some(capture(captures, &rule.captures[usize::from(index)].name, kind, part));
    }
    let args = part.args().iter().zip(other.args()).map(|(a, b)| overlay([(rule, a), (other_rule, b)], captures));
    Some(with_args(part, args.collect::<Option<_>>()?))
}

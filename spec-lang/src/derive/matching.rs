//! Matches a rule against an expression that may itself have captures.

use super::term::{all_of, capture_kind, conjuncts, fold, is_constant, resize, same_bits};
use crate::model::{Capture, CaptureKind, Expr, ExprKind, Op, Rule, Ty, Type};

/// What a rule's names stand for where it matches.
pub(super) struct Match<'a> {
    rule: &'a Rule,
    /// The captures of the expression that is matched.
    unknowns: &'a [Capture],
    values: Vec<Option<Expr>>,
    types: Vec<Option<Type>>,
    /// Unknown constants must equal the numbers in the pattern.
    equalities: Vec<Expr>,
}

impl<'a> Match<'a> {
    /// Matches if the pattern has `subject`'s shape, whatever the guard says.
    pub fn new(rule: &'a Rule, subject: &Expr, unknowns: &'a [Capture]) -> Option<Match<'a>> {
        let (values, types) = (vec![None; rule.captures.len()], vec![None; rule.type_vars.into()]);
        let mut found = Match { rule, unknowns, values, types, equalities: Vec::new() };
        (found.bind_type(rule.pattern.ty(), subject.ty()) && found.bind(&rule.pattern, subject)).then_some(found)
    }

    /// What must be true of the unknown constants for the rule to apply; `None` if nothing.
    pub fn guard(&self) -> Option<Expr> {
        let fill = |guard| self.fill(guard, |node| node);
        all_of(self.equalities.iter().cloned().chain(self.rule.guard.iter().map(fill)))
    }

    /// A part of the rule with its names replaced. Each new node goes through `make`.
    pub fn fill(&self, expr: &Expr, mut make: impl FnMut(Expr) -> Expr) -> Expr {
        fold(expr, |part, args| {
            let (ty, span) = (self.resolve(part.ty()), part.span());
            match *part.kind() {
                ExprKind::Capture(index) => self.values[usize::from(index)].clone().expect("the pattern binds it"),
                ExprKind::Const(value) => Expr::constant(value, ty, span),
                ExprKind::Width(index) => Expr::constant(self.resolve(Ty::Var(index)).width().into(), ty, span),
                ExprKind::Op(op, from) => {
                    make(Expr::folded(ExprKind::Op(op, self.resolve(from).into()), ty, args, span))
                }
                ref kind => Expr::new(kind.clone(), ty, args, span),
            }
        })
    }

    fn resolve(&self, ty: Ty) -> Type {
        match ty {
            Ty::Known(ty) => ty,
            Ty::Var(index) => self.types[usize::from(index)].expect("the pattern binds it"),
        }
    }

    fn bind_type(&mut self, wanted: Ty, found: Ty) -> bool {
        match (wanted, found) {
            (Ty::Var(index), Ty::Known(ty)) => ty.is_int() && *self.types[usize::from(index)].get_or_insert(ty) == ty,
            _ => wanted == found,
        }
    }

    /// In the DAG an operation on constants is one constant.
    fn bind_operand(&mut self, pattern: &Expr, subject: &Expr) -> bool {
        (pattern.as_op().is_none() || !is_constant(subject, self.unknowns)) && self.bind(pattern, subject)
    }

    fn bind(&mut self, pattern: &Expr, subject: &Expr) -> bool {
        let read = |found: &Self| {
            is_constant(subject, found.unknowns).then(|| resize(Op::SExt, subject, found.resolve(pattern.ty()).into()))
        };
        match (pattern.kind(), subject.kind()) {
            (&ExprKind::Op(op, from), &ExprKind::Op(found, found_from)) => {
                op == found
                    && self.bind_type(pattern.ty(), subject.ty())
                    && self.bind_type(from, found_from)
                    && pattern
                        .args()
                        .iter()
                        .zip(subject.args())
                        .all(|(pattern, subject)| self.bind_operand(pattern, subject))
            }
            (&ExprKind::Const(value), _) => read(self).is_some_and(|found| {
                self.equalities.push(same_bits(&found, &Expr::constant(value, found.ty(), found.span())));
                found.as_const().is_none() || self.equalities.last().and_then(Expr::as_const) != Some(0)
            }),
            (&ExprKind::Capture(index), _) => {
                let value = match self.rule.captures[usize::from(index)].kind {
                    CaptureKind::Value => Some(subject.clone()),
                    CaptureKind::Constant(_) => read(self),
                    symbol => (capture_kind(subject, self.unknowns) == Some(symbol)).then(|| subject.clone()),
                };
                value.is_some_and(|value| *self.values[usize::from(index)].get_or_insert(value.clone()) == value)
            }
            _ => false,
        }
    }
}

/// Whether `wide` plainly matches all that `narrow` does.
pub(super) fn subsumes(wide: &Rule, narrow: &Rule) -> bool {
    Match::new(wide, &narrow.pattern, &narrow.captures).is_some_and(|found| {
        let given = conjuncts(narrow.guard.as_ref());
        conjuncts(found.guard().as_ref()).iter().all(|test| given.contains(test))
    })
}

/// Whether two rules plainly match the same nodes.
pub(super) fn same_match(a: &Rule, b: &Rule) -> bool {
    subsumes(a, b) && subsumes(b, a)
}

//! Puts expressions in the form that the DAG's builder gives, by running the prelude's rewrites on them.

use super::matching::Match;
use super::term::{all_of, binary, convert, fold, is_constant, known, number, resize, with_args};
use super::{Program, ranked_rewrites};
use crate::model::{Capture, Expr, ExprKind, Model, Op, Prelude, Rule, Ty};

/// Unremarkable numbers. A rewrite that holds for both is taken to be the usual form for an unknown constant.
const PROBES: [i64; 2] = [3, 5];

/// The most rewrites of one expression.
const FUEL: u32 = 100;

/// The rewrites, for one mode.
pub(super) struct Canonical<'a> {
    pub model: &'a Model,
    rewrites: Vec<Rule>,
}

struct Builder<'a> {
    canonical: &'a Canonical<'a>,
    captures: &'a [Capture],
    /// The guards of the rewrites that were applied to unknown constants.
    assumed: Vec<Expr>,
    fuel: u32,
}

impl<'a> Canonical<'a> {
    pub fn new(model: &'a Model, prelude: &Prelude) -> Canonical<'a> {
        Canonical { model, rewrites: ranked_rewrites(&prelude.rewrites) }
    }

    /// The canonical form of `expr`, and what that assumes about the captured constants.
    pub fn expr(&self, expr: &Expr, captures: &[Capture]) -> (Expr, Option<Expr>) {
        let mut builder = Builder { canonical: self, captures, assumed: Vec::new(), fuel: FUEL };
        let made = fold(expr, |part, args| builder.remake(part, args));
        (made, all_of(builder.assumed))
    }

    /// `rule` with a canonical pattern.
    pub fn rule(&self, rule: &Rule) -> Rule {
        let (pattern, assumed) = self.expr(&rule.pattern, &rule.captures);
        Rule { pattern, guard: all_of(rule.guard.iter().cloned().chain(assumed)), ..rule.clone() }
    }
}

impl Builder<'_> {
    fn remake(&mut self, node: &Expr, args: Vec<Expr>) -> Expr {
        let same = args == node.args();
        self.make(if same { node.clone() } else { Expr::folded(node.kind().clone(), node.ty(), args, node.span()) })
    }

    /// The canonical form of a node whose arguments are canonical.
    fn make(&mut self, mut node: Expr) -> Expr {
        let Some(op) = node.as_op().filter(|_| self.fuel > 0) else { return node };
        let constancy = |arg: &Expr| (is_constant(arg, self.captures), arg.as_const().is_some());
        if op.commutes() && constancy(&node.args()[0]) > constancy(&node.args()[1]) {
            let mut args = node.args().to_vec();
            args.swap(0, 1);
            node = with_args(&node, args);
        }
        self.rewrite(&node).or_else(|| self.simplify(op, &node)).unwrap_or(node)
    }

    fn rewrite(&mut self, node: &Expr) -> Option<Expr> {
        // The builder would fold a constant, so here it only gets shorter.
        let constant = is_constant(node, self.captures);
        let applies =
            |rule: &&Rule| rule.pattern.as_op() == node.as_op() && (!constant || rule.result.args().is_empty());
        let (rule, found, guard) = self.canonical.rewrites.iter().filter(applies).find_map(|rule| {
            let found = Match::new(rule, node, self.captures)?;
            let guard = found.guard();
            guard.as_ref().is_none_or(|guard| !constant && self.is_usual(guard)).then_some((rule, found, guard))
        })?;
        self.fuel = self.fuel.saturating_sub(1);
        self.assumed.extend(guard);
        Some(found.fill(&rule.result, |node| self.make(node)))
    }

    fn is_usual(&self, guard: &Expr) -> bool {
        let mut program = Program::new(guard, &[], &self.canonical.model.immediates);
        PROBES.into_iter().all(|probe| program.holds(&vec![probe; self.captures.len()]))
    }

    /// What the prelude cannot say, since it involves floats or the order of two widths.
    fn simplify(&mut self, op: Op, node: &Expr) -> Option<Expr> {
        let simpler = match (op, node.args()) {
            (Op::CopySign, [x, sign]) if x == sign => return Some(x.clone()),
            (Op::CopySign, [x, sign]) if sign.as_op() == Some(Op::FNeg) && sign.args()[0] == *x => {
                return Some(sign.clone());
            }
            (Op::Trunc, [x]) => self.narrowed(x, node.ty())?,
            (Op::ZExt, [x]) if x.as_op() == Some(Op::Trunc) && x.args()[0].ty() == node.ty() => {
                binary(Op::And, &x.args()[0], &convert(Op::ZExt, &number(-1, x), node.ty()))
            }
            _ => return None,
        };
        Some(self.make(simpler))
    }

    /// The low bits of `value`, if they can be had from its arguments.
    fn narrowed(&mut self, value: &Expr, ty: Ty) -> Option<Expr> {
        let computes = self.canonical.model.promotions.iter().any(|&(narrow, _)| narrow == known(ty));
        match value.as_op()? {
            widen @ (Op::SExt | Op::ZExt) => Some(resize(widen, &value.args()[0], ty)),
            op @ (Op::Add | Op::Sub | Op::Mul | Op::And | Op::Or | Op::Xor) if computes => {
                let args = value.args().iter().map(|arg| self.make(convert(Op::Trunc, arg, ty))).collect();
                Some(Expr::folded(ExprKind::Op(op, Ty::NONE), ty, args, value.span()))
            }
            _ => None,
        }
    }
}

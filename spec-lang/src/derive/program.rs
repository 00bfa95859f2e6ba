//! Evaluates an expression on many inputs.

use dagsmith_ops::{eval, sign_extend};
use rustc_hash::FxHashMap;

use crate::model::{Expr, ExprKind, Immediate, Op, Ty, Type};

enum Step<'a> {
    Number(i64),
    Capture(usize),
    Op(Op, Type),
    Fits(&'a Immediate),
    Unknown,
}

/// An expression over integers and captures, as a list of steps.
pub struct Program<'a> {
    steps: Vec<(Step<'a>, Type, [usize; 3])>,
    /// The steps' results, after a zero that stands for missing arguments.
    values: Vec<Option<i64>>,
}

impl<'a> Program<'a> {
    /// Prepares `expr`, whose type variables stand for `types`.
    pub fn new(expr: &Expr, types: &[Type], immediates: &'a [Immediate]) -> Program<'a> {
        let resolve = |ty: Ty| match ty {
            Ty::Known(ty) => ty,
            Ty::Var(index) => types[usize::from(index)],
        };
        let mut places = FxHashMap::default();
        let mut steps = Vec::new();
        for part in expr.parts() {
            let step = match *part.kind() {
                ExprKind::Const(value) => Step::Number(value),
                ExprKind::Width(index) => Step::Number(resolve(Ty::Var(index)).width().into()),
                ExprKind::Capture(index) => Step::Capture(index.into()),
                ExprKind::Op(op, from) => Step::Op(op, resolve(from)),
                ExprKind::Fits(kind) => Step::Fits(&immediates[usize::from(kind.0)]),
                _ => Step::Unknown,
            };
            let args = std::array::from_fn(|index| part.args().get(index).map_or(0, |arg| places[arg]));
            steps.push((step, resolve(part.ty()), args));
            places.insert(part, steps.len());
        }
        Program { values: vec![Some(0); steps.len() + 1], steps }
    }

    /// The value, or `None` if it is undefined. The arm that a select does not take may be undefined.
    pub fn run(&mut self, captures: &[i64]) -> Option<i64> {
        for (index, (step, ty, args)) in self.steps.iter().enumerate() {
            let (a, b, c) = (self.values[args[0]], self.values[args[1]], self.values[args[2]]);
            let cut = |value| sign_extend(value, ty.width().clamp(1, 64));
            self.values[index + 1] = match (step, a, b, c) {
                (&Step::Number(value), ..) => Some(cut(value)),
                (&Step::Capture(index), ..) => Some(cut(captures[index])),
                (Step::Op(Op::Bitcast, _), ..) => a,
                (Step::Op(Op::Select, _), Some(test), ..) => [c, b][(test & 1) as usize],
                (&Step::Op(op, from), Some(a), Some(b), Some(c)) => eval(op, *ty, from, [a, b, c]),
                (Step::Fits(kind), Some(value), ..) => Some(-i64::from(kind.fits(value))),
                _ => None,
            };
        }
        self.values[self.steps.len()]
    }

    /// Whether a guard holds: it is true, and no part of it is undefined.
    pub fn holds(&mut self, captures: &[i64]) -> bool {
        self.run(captures) == Some(-1) && self.values.iter().all(Option::is_some)
    }
}

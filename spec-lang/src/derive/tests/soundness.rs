//! Each integer rule of a real target gives what its pattern does, by the meanings of its instructions.

use std::hash::BuildHasher;
use std::path::Path;

use dagsmith_ops::{Shape, eval, sign_extend, zero_extend};
use rustc_hash::FxBuildHasher;

use crate::Sources;
use crate::derive::overlap::samples;
use crate::derive::term::{is_constant, known, root};
use crate::derive::{Program, Samples, derive, show_rule};
use crate::model::{Effect, Expr, ExprKind, Extension, Model, Op, Rule, Target, Type};

/// Where `literal(k)` is.
const LITERAL: i64 = 0x1234_5678;

/// Runs both sides of a rule. A store or an atomic gives a hash of what it does, and a branch its test.
struct Run<'a> {
    model: &'a Model,
    rule: &'a Rule,
    captures: &'a [i64],
    literal: Option<i64>,
}

fn hash(value: impl std::hash::Hash) -> i64 {
    FxBuildHasher.hash_one(value) as i64
}

impl Run<'_> {
    /// A register that holds the result of an operation on `ty`.
    fn promoted(&self, value: i64, ty: Type) -> i64 {
        match Extension::after(ty, &self.model.promotions) {
            _ if ty == Type::NONE => value,
            Extension::Zero => zero_extend(value, ty.width()) as i64,
            Extension::Sign | Extension::Any => sign_extend(value, ty.width()),
        }
    }

    fn value(&mut self, expr: &Expr, operands: &[i64]) -> Option<i64> {
        let ty = known(expr.ty());
        if let (Some(Op::Select), [test, then, otherwise]) = (expr.as_op(), expr.args()) {
            let taken = if self.value(test, operands)? & 1 != 0 { then } else { otherwise };
            return self.value(taken, operands);
        }
        let mut args: Vec<i64> = expr.args().iter().map(|arg| self.value(arg, operands)).collect::<Option<_>>()?;
        match *expr.kind() {
            ExprKind::Const(value) => Some(value),
            ExprKind::Target => Some(0),
            ExprKind::Operand(index) => Some(operands[usize::from(index)]),
            ExprKind::Register(reg) => self.model.register(reg).constant,
            // A value's register has other bits above its type's.
            ExprKind::Capture(index) => {
                let width = if is_constant(expr, &self.rule.captures) { ty } else { self.model.word }.width();
                Some(sign_extend(self.captures[usize::from(index)], width))
            }
            ExprKind::Literal => {
                self.literal = Some(args[0]);
                Some(LITERAL)
            }
            ExprKind::Op(op, from) => {
                args.resize(3, 0);
                Some(self.promoted(self.operation(op, ty, known(from), [args[0], args[1], args[2]])?, ty))
            }
            ExprKind::Inst(opcode) => {
                let instruction = self.model.instruction(opcode);
                let mut operands = vec![0; instruction.operands.len()];
                instruction.inputs().zip(args).for_each(|((index, _), arg)| operands[usize::from(index)] = arg);
                match &instruction.meaning[..] {
                    [Effect::Write(_, value) | Effect::Do(value) | Effect::If(value, ..)] => {
                        self.value(value, &operands)
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn operation(&self, op: Op, ty: Type, from: Type, args: [i64; 3]) -> Option<i64> {
        let cut = |value| sign_extend(value, from.width());
        let memory = || self.literal.filter(|_| args[0] == LITERAL).unwrap_or(hash(args[0]));
        match op.shape() {
            Shape::Load if op == Op::LoadUnsigned => Some(zero_extend(memory(), from.width()) as i64),
            Shape::Load => Some(cut(memory())),
            Shape::Store | Shape::Atomic(_) => Some(hash((op, from, args[0], cut(args[1]), cut(args[2])))),
            Shape::Branch => Some(args[0] & 1),
            _ => eval(op, ty, from, args),
        }
    }
}

/// Floats, calls, fences and relocations are beyond [`Run`].
fn is_checked(rule: &Rule) -> bool {
    let plain = |part: &Expr| !known(part.ty()).is_float() && !matches!(part.kind(), ExprKind::Modified(_));
    let mut parts = rule.pattern.parts().into_iter().chain(rule.result.parts());
    parts.all(plain) && !matches!(root(rule).op.shape(), Shape::Effect(_))
}

fn failure(model: &Model, rule: &Rule, samples: &Samples) -> Option<String> {
    let mut guard = rule.guard.as_ref().map(|guard| Program::new(guard, &[], &model.immediates));
    let allowed =
        samples.tuples(rule.captures.len()).filter(|values| guard.as_mut().is_none_or(|guard| guard.holds(values)));
    let mut applied = false;
    for captures in allowed.take(if rule.captures.len() == 1 { usize::MAX } else { 500 }) {
        let mut run = Run { model, rule, captures: &captures, literal: None };
        let Some(wanted) = run.value(&rule.pattern, &[]) else { continue };
        let found = run.value(&rule.result, &[]);
        if found != Some(wanted) {
            return Some(format!("{}\n    {captures:?} gives {found:?}, not {wanted}\n", show_rule(model, rule)));
        }
        applied = true;
    }
    (!applied).then(|| format!("{}\n    never applies\n", show_rule(model, rule)))
}

/// The rules of `target` that go wrong, and how many were checked.
pub(super) fn wrong_rules(target: &Target) -> (String, usize) {
    let prelude = crate::prelude(&mut Sources::default()).unwrap();
    let (mut report, mut checked) = (String::new(), 0);
    for model in &target.modes {
        let selections = derive(model, &prelude).unwrap().selections;
        let rules = || {
            selections.iter().map(|selection| &selection.rule).filter(|rule| rule.import_depth == 0 && is_checked(rule))
        };
        let samples = samples(model, rules());
        report.extend(rules().filter_map(|rule| failure(model, rule, &samples)));
        checked += rules().count();
    }
    (report, checked)
}

#[test]
fn built_in_rules_agree_with_the_meanings() {
    let folder = crate::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../targets/riscv")).unwrap();
    let (report, checked) = wrong_rules(&crate::check(&folder, &|_| None, &mut Sources::default()).unwrap());
    assert!(report.is_empty(), "{report}");
    assert!(checked > 300, "only {checked} rules were checked");
}

//! Restates a typed rule over the legal DAG, where every integer lives in a word and truncation costs nothing.

use dagsmith_ops::{Shape, mask};

use super::term::{capture_kind, convert, fold, is_constant, known, with_args};
use crate::model::{Capture, CaptureKind, Expr, ExprKind, Extension, Model, Op, Rule, Ty, Type};

#[derive(Clone, Copy)]
struct Lowering<'a> {
    model: &'a Model,
    captures: &'a [Capture],
    /// Whether the nodes are to be made. The builder may simplify a narrow one to something that is not extended.
    for_builder: bool,
}

/// The rules over the legal DAG that `rule` amounts to, or why there is none.
pub(super) fn lower(model: &Model, rule: &Rule) -> Result<Vec<Rule>, String> {
    let lowering = Lowering { model, captures: &rule.captures, for_builder: false };
    let pattern = lowering.lower(&rule.pattern);
    let result = Lowering { for_builder: true, ..lowering }.lower(&lowering.promoted(&rule.result));
    lowering.check(rule, &pattern, &result)?;
    // Where the upper bits may hold anything, an instruction that extends its result also serves the narrow node.
    let narrow = match (rule.pattern.as_op(), rule.pattern.args()) {
        (Some(Op::SExt | Op::ZExt), [value]) if lowering.leaves(value, Extension::Any) => Some(lowering.lower(value)),
        _ => None,
    };
    let patterns = std::iter::once(pattern).chain(narrow);
    Ok(patterns.map(|pattern| Rule { pattern, result: result.clone(), ..rule.clone() }).collect())
}

impl Lowering<'_> {
    /// Says why the lowered sides of `rule` are of no use to the selector, if they are not.
    fn check(&self, rule: &Rule, pattern: &Expr, result: &Expr) -> Result<(), String> {
        let too_wide = |part: &&Expr| match known(part.ty()) {
            ty if is_constant(part, self.captures) => ty.width() > 64,
            ty => ty.is_int() && ty.width() > self.model.word.width(),
        };
        if let Some(part) = pattern.parts().into_iter().chain(result.parts()).find(too_wide) {
            return Err(format!("`{}` is too wide for a register or a constant", known(part.ty())));
        }
        if capture_kind(pattern, self.captures) == Some(CaptureKind::Value) {
            return Err("its pattern simplifies to one of its operands".to_owned());
        }
        if self.is_narrow(&rule.pattern) && !self.is_narrow_node(&rule.pattern) {
            return Err(format!("this is done on whole words, never on `{}`", known(rule.pattern.ty())));
        }
        let effect = result.parts().into_iter().filter_map(Expr::as_op).find(|op| !op.is_pure());
        effect.map_or(Ok(()), |op| Err(format!("a right side needs an instruction for `{}`", op.name())))
    }

    /// A right side with the upper bits that users of the narrow node count on. An instruction must see to that itself.
    fn promoted(&self, result: &Expr) -> Expr {
        let widen = match Extension::after(known(result.ty()), &self.model.promotions) {
            _ if !self.is_narrow(result) || matches!(result.kind(), ExprKind::Inst(_)) => return result.clone(),
            Extension::Any => return result.clone(),
            Extension::Sign => Op::SExt,
            Extension::Zero => Op::ZExt,
        };
        convert(widen, result, self.model.word.into())
    }

    /// A node whose low bits are those of `expr`.
    fn lower(&self, expr: &Expr) -> Expr {
        fold(expr, |part, mut args: Vec<Expr>| match part.as_op() {
            _ if is_constant(part, self.captures) => part.clone(),
            Some(Op::Trunc) => args.remove(0),
            Some(op @ (Op::SExt | Op::ZExt)) if known(part.ty()).is_int() => self.extend(op, part, args.remove(0)),
            Some(op @ (Op::And | Op::Or | Op::Xor | Op::Select)) if self.is_narrow(part) => {
                self.word(op, Ty::NONE, args)
            }
            _ => with_args(part, args),
        })
    }

    fn word(&self, op: Op, from: Ty, args: Vec<Expr>) -> Expr {
        let span = args[0].span();
        Expr::new(ExprKind::Op(op, from), self.model.word, args, span)
    }

    fn extend(&self, op: Op, extension: &Expr, lowered: Expr) -> Expr {
        let (value, signed) = (&extension.args()[0], op == Op::SExt);
        if value.as_op() == Some(Op::Load) {
            let load = if signed { Op::LoadSigned } else { Op::LoadUnsigned };
            return self.word(load, value.ty(), lowered.args().to_vec());
        }
        if self.leaves(value, if signed { Extension::Sign } else { Extension::Zero }) {
            return lowered;
        }
        if signed {
            return self.word(Op::SExt, value.ty(), vec![lowered]);
        }
        self.zero_or_one(value).unwrap_or_else(|| {
            let ones = Expr::constant(mask(known(value.ty()).width().min(64)) as i64, extension.ty(), value.span());
            self.word(Op::And, Ty::NONE, vec![lowered, ones])
        })
    }

    /// Logic on the results of tests, which needs no mask.
    fn zero_or_one(&self, value: &Expr) -> Option<Expr> {
        if known(value.ty()) != Type::I1 {
            return None;
        }
        fold(value, |part, args: Vec<Option<Expr>>| match part.as_op() {
            _ if known(part.ty()) != Type::I1 => None,
            _ if is_constant(part, self.captures) => Some(convert(Op::ZExt, part, self.model.word.into())),
            Some(op @ (Op::And | Op::Or | Op::Xor)) => {
                Some(self.word(op, Ty::NONE, args.into_iter().collect::<Option<_>>()?))
            }
            _ => self.leaves(part, Extension::Zero).then(|| self.lower(part)),
        })
    }

    fn is_narrow(&self, expr: &Expr) -> bool {
        known(expr.ty()).is_int() && known(expr.ty()).width() < self.model.word.width()
    }

    /// Whether the legal DAG has a node of this narrow type for `expr`.
    fn is_narrow_node(&self, expr: &Expr) -> bool {
        use Op::*;
        let stays = |op| !matches!(op, Trunc | SExt | ZExt | And | Or | Xor | Select | Load);
        self.is_narrow(expr) && expr.as_op().is_some_and(stays) && !is_constant(expr, self.captures)
    }

    /// Whether `expr` is a narrow node whose upper bits are as `extension` says.
    fn leaves(&self, expr: &Expr, extension: Extension) -> bool {
        let is_test = matches!(expr.as_op().map(Op::shape), Some(Shape::IntTest | Shape::FloatTest));
        let stays = self.is_narrow_node(expr) && (is_test || !self.for_builder);
        stays && Extension::after(known(expr.ty()), &self.model.promotions) == extension
    }
}

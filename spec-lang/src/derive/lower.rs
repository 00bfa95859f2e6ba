//! Restates a typed rule over the legal DAG, where every integer lives in a word and truncation costs nothing.

use dagsmith_ops::mask;

use super::term::{capture_kind, convert, fold, is_constant, known, with_args};
use crate::model::{Capture, CaptureKind, Expr, ExprKind, Extension, Model, Op, Rule, Ty, Type};

struct Lowering<'a> {
    model: &'a Model,
    captures: &'a [Capture],
}

/// The rules over the legal DAG that `rule` amounts to, or why there is none.
pub(super) fn lower(model: &Model, rule: &Rule) -> Result<Vec<Rule>, String> {
    let lowering = Lowering { model, captures: &rule.captures };
    let (pattern, result) = (lowering.lower(&rule.pattern), lowering.lower(&rule.result));
    let too_wide = |part: &&Expr| known(part.ty()).is_int() && known(part.ty()).width() > model.word.width();
    let nodes = pattern.parts().into_iter().chain(result.parts());
    if let Some(part) = nodes.filter(too_wide).find(|part| !is_constant(part, &rule.captures)) {
        return Err(format!("no register holds an `{}`", known(part.ty())));
    }
    let is_instruction =
        |arg: &Expr| matches!(arg.kind(), ExprKind::Inst(_) | ExprKind::Register(_) | ExprKind::Modified(_));
    if result.parts().into_iter().any(|part| part.as_op().is_some() && part.args().iter().any(is_instruction)) {
        return Err("only an instruction can take a register, a modifier or another instruction's result".to_owned());
    }
    if capture_kind(&pattern, &rule.captures) == Some(CaptureKind::Value) {
        return Err("its pattern simplifies to one of its operands".to_owned());
    }
    if lowering.is_narrow(&rule.pattern) && !lowering.is_narrow_node(&rule.pattern) {
        return Err(format!("this operation is done on whole words, never on `{}`", known(rule.pattern.ty())));
    }
    // Where the upper bits may hold anything, an instruction that extends its result also serves the narrow node.
    let narrow = match (rule.pattern.as_op(), rule.pattern.args()) {
        (Some(Op::SExt | Op::ZExt), [value]) if lowering.leaves(value, Extension::Any) => Some(lowering.lower(value)),
        _ => None,
    };
    let patterns = std::iter::once(pattern).chain(narrow);
    Ok(patterns.map(|pattern| Rule { pattern, result: result.clone(), ..rule.clone() }).collect())
}

impl Lowering<'_> {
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
        self.is_narrow_node(expr) && Extension::after(known(expr.ty()), &self.model.promotions) == extension
    }
}

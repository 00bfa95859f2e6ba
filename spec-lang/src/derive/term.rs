//! Questions about the expressions and conditions of rules, and ways to build them.

use dagsmith_ops::Shape;
use rustc_hash::FxHashMap;

use super::Signature;
use crate::model::{Capture, CaptureKind, Condition, Expr, ExprKind, Model, Op, Rule, Ty, Type};

/// What `expr` captures, if it is a capture.
pub fn capture_kind(expr: &Expr, captures: &[Capture]) -> Option<CaptureKind> {
    if let ExprKind::Capture(index) = *expr.kind() { Some(captures[usize::from(index)].kind) } else { None }
}

/// Whether `expr` is a number that can be computed once the captures are known.
pub fn is_constant(expr: &Expr, captures: &[Capture]) -> bool {
    let computable = |part: &Expr| match *part.kind() {
        ExprKind::Const(_) | ExprKind::Width(_) | ExprKind::Fits(_) => true,
        ExprKind::Capture(index) => matches!(captures[usize::from(index)].kind, CaptureKind::Constant(_)),
        ExprKind::Op(Op::Bitcast, _) => true,
        ExprKind::Op(op, from) => {
            let integer = |ty: Ty| ty.known().is_none_or(|ty| ty == Type::NONE || ty.is_small_int());
            op.is_pure() && integer(part.ty()) && integer(from)
        }
        _ => false,
    };
    computable(expr) && (expr.args().is_empty() || expr.parts().into_iter().all(computable))
}

/// Whether an operation on integers is undefined for some operands.
pub fn is_partial(op: Op) -> bool {
    matches!(op, Op::Shl | Op::LShr | Op::AShr | Op::ByteSwap) || !op.is_speculatable()
}

/// Whether `op` takes an address first.
pub(super) fn is_access(op: Op) -> bool {
    matches!(op.shape(), Shape::Load | Shape::Store | Shape::Atomic(_))
}

/// The type of an expression in a target's rule.
pub(super) fn known(ty: Ty) -> Type {
    ty.known().expect("only the prelude has type variables")
}

/// The node that a part of a target's pattern matches, unless it matches any.
pub(super) fn signature(expr: &Expr, captures: &[Capture]) -> Option<Signature> {
    let (op, from) = match (expr.kind(), capture_kind(expr, captures)) {
        (ExprKind::Op(op, from), _) => (*op, known(*from)),
        (ExprKind::Const(_), _) | (_, Some(CaptureKind::Constant(_))) => (Op::Const, Type::NONE),
        (_, Some(CaptureKind::Symbol(kind))) => (kind.ops()[0], Type::NONE),
        _ => return None,
    };
    Some(Signature { op, ty: known(expr.ty()), from })
}

/// The node at which a selection rule matches.
pub fn root(rule: &Rule) -> Signature {
    signature(&rule.pattern, &rule.captures).expect("lowering refuses a pattern that matches anything")
}

/// Whether a selection rule matches every node of its signature.
pub(super) fn is_general(rule: &Rule) -> bool {
    let args = rule.pattern.args();
    let plain = args.iter().all(|arg| capture_kind(arg, &rule.captures) == Some(CaptureKind::Value));
    let distinct = rule.pattern.parts().len() == args.len() + 1;
    plain && distinct && rule.guard.is_none() && rule.pattern.as_const().is_none()
}

/// The nodes of `expr`, counting a shared one each time that it is reached.
pub(super) fn tree_size(expr: &Expr) -> usize {
    fold(expr, |_, sizes: Vec<usize>| sizes.into_iter().fold(1, usize::saturating_add))
}

/// Every node of a pattern, parents first, counting a shared one each time that it is reached.
pub(super) fn nodes(pattern: &Expr) -> Vec<&Expr> {
    std::iter::once(pattern).chain(pattern.args().iter().flat_map(nodes)).collect()
}

/// Computes a value for each distinct part from those of its arguments, and gives that of the whole.
pub(super) fn fold<T: Clone>(expr: &Expr, mut step: impl FnMut(&Expr, Vec<T>) -> T) -> T {
    let mut values: FxHashMap<&Expr, T> = FxHashMap::default();
    for part in expr.parts() {
        let value = step(part, part.args().iter().map(|arg| values[arg].clone()).collect());
        values.insert(part, value);
    }
    values[expr].clone()
}

/// `expr` with other arguments.
pub(super) fn with_args(expr: &Expr, args: Vec<Expr>) -> Expr {
    if args == expr.args() { expr.clone() } else { Expr::new(expr.kind().clone(), expr.ty(), args, expr.span()) }
}

/// An operation on two values of one type, which gives that type or a truth value.
pub(super) fn binary(op: Op, a: &Expr, b: &Expr) -> Expr {
    let (ty, from) = if op.shape() == Shape::IntTest { (Type::I1.into(), a.ty()) } else { (a.ty(), Ty::NONE) };
    Expr::folded(ExprKind::Op(op, from), ty, vec![a.clone(), b.clone()], a.span())
}

/// A conversion, unless `value` already has the type.
pub(super) fn convert(op: Op, value: &Expr, ty: Ty) -> Expr {
    Expr::folded(ExprKind::Op(op, value.ty()), ty, vec![value.clone()], value.span())
}

/// `value` cut or widened to `ty`. `widen` is `SExt` or `ZExt`.
pub(super) fn resize(widen: Op, value: &Expr, ty: Ty) -> Expr {
    convert(if known(ty).width() < known(value.ty()).width() { Op::Trunc } else { widen }, value, ty)
}

/// A number of the same type as `like`.
pub(super) fn number(value: i64, like: &Expr) -> Expr {
    Expr::constant(value, like.ty(), like.span())
}

/// Whether two constants, which may be floats, have the same bits.
pub(super) fn same_bits(a: &Expr, b: &Expr) -> Expr {
    let bits = |value: &Expr| convert(Op::Bitcast, value, known(value.ty()).as_int().into());
    binary(Op::Eq, &bits(a), &bits(b))
}

/// Adds a capture, and gives the expression for it.
pub(super) fn capture(captures: &mut Vec<Capture>, name: &str, kind: CaptureKind, like: &Expr) -> Expr {
    captures.push(Capture { name: name.to_owned(), span: like.span(), ty: like.ty(), kind });
    Expr::new(ExprKind::Capture(captures.len() as u8 - 1), like.ty(), Vec::new(), like.span())
}

/// The distinct tests that must all hold for `guard` to hold.
pub fn conjuncts(guard: Option<&Expr>) -> Vec<Expr> {
    let (mut pending, mut seen, mut tests) = (Vec::from_iter(guard), Vec::new(), Vec::new());
    while let Some(test) = pending.pop() {
        if seen.contains(&test) {
            continue;
        }
        seen.push(test);
        if test.as_op() == Some(Op::And) {
            pending.extend(test.args().iter().rev());
        } else if test.as_const() != Some(-1) {
            tests.push(test.clone());
        }
    }
    tests
}

/// The guard that holds when all of `tests` do; `None` if that is always.
pub(super) fn all_of(tests: impl IntoIterator<Item = Expr>) -> Option<Expr> {
    let join = |tests: Vec<Expr>| tests.into_iter().reduce(|all, test| binary(Op::And, &all, &test));
    join(conjuncts(join(tests.into_iter().collect()).as_ref()))
}

/// `condition`, with every feature that its own imply.
pub(super) fn closure(model: &Model, condition: Condition) -> Condition {
    let present = model.features.iter().enumerate().filter(|(bit, _)| condition.all >> bit & 1 != 0);
    Condition { all: present.fold(condition.all, |all, (_, feature)| all | feature.implies.0), ..condition }
}

/// Whether `wanted` holds wherever `given` does.
pub(crate) fn implies(model: &Model, given: Condition, wanted: Condition) -> bool {
    wanted.all & !closure(model, given).all == 0 && wanted.none & !given.none == 0
}

/// The condition that both hold, if they can.
pub(crate) fn both(model: &Model, a: Condition, b: Condition) -> Option<Condition> {
    let joint = closure(model, Condition { all: a.all | b.all, none: a.none | b.none });
    (joint.all & joint.none == 0).then_some(joint)
}

//! The other forms in which a pattern's computation turns up in a DAG.

use super::term::{
    all_of, binary, capture, capture_kind, fold, is_access, is_constant, known, nodes, number, with_args,
};
use crate::model::{CaptureKind, Expr, ExprKind, Model, Op, Rule, SymbolKind, Ty};

/// The most forms of one rule. Those nearest to the written one are kept.
const MAX_VARIANTS: usize = 64;

/// A way to vary one node of a rule's pattern.
type Variation<'a> = &'a dyn Fn(&Rule, &Expr) -> Vec<Rule>;

/// `rule` and its variants, each with the number of times that it was commuted or inverted.
pub(super) fn variants(model: &Model, rule: &Rule) -> Vec<(Rule, u32)> {
    let mut rules = vec![(rule.clone(), 0)];
    vary(&mut rules, 0, &|rule, node| specific(model, rule, node));
    rules.retain(|(rule, _)| rule.pattern.parts().into_iter().all(|node| specific(model, rule, node).is_empty()));
    vary(&mut rules, 0, &|rule, node| Vec::from_iter(bare_base(model, rule, node)));
    vary(&mut rules, 0, &|rule, node| unmasked(model, rule, node));
    vary(&mut rules, 1, &|rule, node| Vec::from_iter(inverted(rule, node).or_else(|| commuted(rule, node))));
    rules
}

/// A rewrite and its commuted forms.
pub(super) fn commutations(rule: &Rule) -> Vec<(Rule, u32)> {
    let mut rules = vec![(rule.clone(), 0)];
    // Swapping two captures that occur nowhere else gives nothing new.
    let is_free =
        |arg: &Expr| arg.args().is_empty() && nodes(&rule.pattern).iter().filter(|&&node| node == arg).count() == 1;
    vary(&mut rules, 1, &|rule, node| {
        Vec::from_iter(commuted(rule, node).filter(|_| !node.args()[..2].iter().all(is_free)))
    });
    rules
}

/// Adds all that `variation` makes of the rules, and of what it has made.
fn vary(rules: &mut Vec<(Rule, u32)>, step: u32, variation: Variation) {
    let mut next = 0;
    while let Some((rule, departures)) = rules.get(next).cloned() {
        let nodes = rule.pattern.parts().into_iter().filter(|part| !is_constant(part, &rule.captures));
        for variant in nodes.flat_map(|node| variation(&rule, node)) {
            let same = |(known, _): &(Rule, u32)| known.pattern == variant.pattern && kinds(known).eq(kinds(&variant));
            if rules.len() < MAX_VARIANTS && !rules.iter().any(same) {
                rules.push((variant, departures + step));
            }
        }
        next += 1;
    }
}

fn kinds(rule: &Rule) -> impl Iterator<Item = CaptureKind> {
    rule.captures.iter().map(|capture| capture.kind)
}

fn swap_in(expr: &Expr, old: &Expr, new: &Expr) -> Expr {
    fold(expr, |part, args| if part == old { new.clone() } else { with_args(part, args) })
}

fn replaced(rule: &Rule, old: &Expr, new: &Expr) -> Rule {
    Rule { pattern: swap_in(&rule.pattern, old, new), ..rule.clone() }
}

fn with_arg(node: &Expr, index: usize, arg: &Expr) -> Expr {
    let mut args = node.args().to_vec();
    args[index] = arg.clone();
    with_args(node, args)
}

/// The alternatives for a node that stands for more than one operation.
fn specific(model: &Model, rule: &Rule, node: &Expr) -> Vec<Rule> {
    match (node.kind(), capture_kind(node, &rule.captures)) {
        (&ExprKind::Capture(index), Some(CaptureKind::Symbol(any @ SymbolKind::Any))) => {
            let only = |&op: &Op| {
                let mut rule = rule.clone();
                rule.captures[usize::from(index)].kind = CaptureKind::Symbol(SymbolKind::Only(op));
                rule
            };
            any.ops().iter().map(only).collect()
        }
        (&ExprKind::Op(Op::Load, from), _) if known(from).is_int() && known(from) != model.word => {
            let extending = |op| Expr::new(ExprKind::Op(op, from), model.word, node.args().to_vec(), node.span());
            [Op::LoadSigned, Op::LoadUnsigned].map(|op| replaced(rule, node, &extending(op))).into()
        }
        _ => Vec::new(),
    }
}

/// An access at `base + offset` serves a bare base, with an offset of zero.
fn bare_base(model: &Model, rule: &Rule, node: &Expr) -> Option<Rule> {
    let address = node.args().first().filter(|_| node.as_op().is_some_and(is_access))?;
    let (Some(Op::Add), [base, offset]) = (address.as_op(), address.args()) else { return None };
    let unknown = offset.parts().into_iter().find(|part| matches!(part.kind(), ExprKind::Capture(_)))?;
    let CaptureKind::Constant(Some(kind)) = capture_kind(unknown, &rule.captures)? else { return None };
    let zeroed = |expr: &Expr| expr.replace(|part| (part == unknown).then(|| number(0, unknown)));
    (model.immediate(kind).fits(0) && zeroed(offset).as_const() == Some(0)).then(|| Rule {
        pattern: zeroed(&swap_in(&rule.pattern, address, base)),
        guard: all_of(rule.guard.as_ref().map(zeroed)),
        result: zeroed(&rule.result),
        ..rule.clone()
    })
}

/// A shift that masks its amount serves a plain shift, and one under any mask that keeps those bits.
/// A rotation masks its amount by definition.
fn unmasked(model: &Model, rule: &Rule, node: &Expr) -> Vec<Rule> {
    let rotates = matches!(node.as_op(), Some(Op::RotateLeft | Op::RotateRight));
    let width = known(node.ty()).width();
    let shifts = rotates || matches!(node.as_op(), Some(Op::Shl | Op::LShr | Op::AShr));
    if !shifts
        || is_constant(&node.args()[1], &rule.captures)
        || !known(node.ty()).is_small_int()
        || !width.is_power_of_two()
    {
        return Vec::new();
    }
    let (needed, amount) = (i64::from(width) - 1, &node.args()[1]);
    let (plain, kept) = match (amount.as_op(), amount.args().get(1).and_then(Expr::as_const)) {
        (Some(Op::And), Some(mask)) if mask & needed == needed => {
            (&amount.args()[0], if rotates { needed } else { mask })
        }
        _ if rotates && capture_kind(amount, &rule.captures) == Some(CaptureKind::Value) => (amount, needed),
        _ => return Vec::new(),
    };
    let mut masked = rule.clone();
    let mask = capture(&mut masked.captures, "mask", CaptureKind::Constant(None), node);
    let and = Expr::new(ExprKind::Op(Op::And, Ty::NONE), model.word, vec![plain.clone(), mask.clone()], node.span());
    let covers = binary(Op::Eq, &binary(Op::And, &mask, &number(kept, node)), &number(kept, node));
    masked.guard = all_of(masked.guard.into_iter().chain([covers]));
    vec![replaced(rule, node, &with_arg(node, 1, plain)), replaced(&masked, node, &with_arg(node, 1, &and))]
}

/// A select with the opposite comparison, and its arms swapped.
fn inverted(rule: &Rule, node: &Expr) -> Option<Rule> {
    let (Some(Op::Select), [test, then, otherwise]) = (node.as_op(), node.args()) else { return None };
    let ExprKind::Op(op, from) = *test.kind() else { return None };
    let opposite = Expr::new(ExprKind::Op(op.inverse()?, from), test.ty(), test.args().to_vec(), test.span());
    Some(replaced(rule, node, &with_args(node, vec![opposite, otherwise.clone(), then.clone()])))
}

/// The first two operands swapped. A constant stays on the right.
fn commuted(rule: &Rule, node: &Expr) -> Option<Rule> {
    let mut args = node.args().to_vec();
    (node.as_op()?.commutes() && !is_constant(&args[1], &rule.captures)).then(|| {
        args.swap(0, 1);
        replaced(rule, node, &with_args(node, args))
    })
}

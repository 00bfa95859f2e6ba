//! Every rewrite and expansion keeps the value, at many widths.

use dagsmith_ops::sign_extend;

use crate::Sources;
use crate::derive::term::is_general;
use crate::derive::{Program, Samples, ranked_rewrites};
use crate::model::{Expr, ExprKind, Op, Rule, Ty, Type};

const WIDTHS: &[u32] = &[1, 2, 3, 7, 8, 16, 31, 32, 33, 64];

/// The core expands these only at [`WHOLE_WIDTHS`].
const BY_HALVES: [Op; 6] =
    [Op::UMulHigh, Op::CountOnes, Op::LeadingZeros, Op::TrailingZeros, Op::ByteSwap, Op::BitReverse];
const WHOLE_WIDTHS: &[u32] = &[8, 16, 32, 64];

/// Operands with no more bits than this between them are tried in full.
const EXHAUSTIVE_BITS: u32 = 14;

fn width(ty: Ty, types: &[Type]) -> u32 {
    match ty {
        Ty::Known(ty) => ty.width(),
        Ty::Var(index) => types[usize::from(index)].width(),
    }
}

/// Each choice of widths for which the pattern's conversions go the right way.
fn typings(rule: &Rule, widths: &[u32]) -> Vec<Vec<Type>> {
    let mut all = vec![Vec::new()];
    for _ in 0..rule.type_vars {
        all = all
            .iter()
            .flat_map(|types| widths.iter().map(move |&width| [&types[..], &[Type::int(width)]].concat()))
            .collect();
    }
    let valid = |part: &Expr, types: &[Type]| match *part.kind() {
        ExprKind::Op(Op::Trunc, from) => width(part.ty(), types) < width(from, types),
        ExprKind::Op(Op::SExt | Op::ZExt, from) => width(part.ty(), types) > width(from, types),
        _ => true,
    };
    all.retain(|types| rule.pattern.parts().into_iter().all(|part| valid(part, types)));
    all
}

fn operands(widths: &[u32], samples: &Samples) -> Vec<Vec<i64>> {
    let bits: u32 = widths.iter().sum();
    if bits > EXHAUSTIVE_BITS {
        return samples.tuples(widths.len()).take(if widths.len() == 1 { usize::MAX } else { 2000 }).collect();
    }
    let split = |all: i64| {
        widths
            .iter()
            .scan(all, |rest, &width| Some(sign_extend(std::mem::replace(rest, *rest >> width), width)))
            .collect()
    };
    (0..1 << bits).map(split).collect()
}

/// Where `rule` goes wrong, for each typing.
fn failures(rule: &Rule, widths: &[u32], samples: &Samples) -> Vec<String> {
    let (mut failures, mut applied) = (Vec::new(), false);
    for types in typings(rule, widths) {
        let program = |expr| Program::new(expr, &types, &[]);
        let (mut left, mut right, mut guard) =
            (program(&rule.pattern), program(&rule.result), rule.guard.as_ref().map(program));
        let widths: Vec<u32> = rule.captures.iter().map(|capture| width(capture.ty, &types)).collect();
        failures.extend(operands(&widths, samples).into_iter().find_map(|values| {
            guard.as_mut().is_none_or(|guard| guard.holds(&values)).then_some(())?;
            let (wanted, found) = (left.run(&values)?, right.run(&values));
            applied = true;
            (found != Some(wanted)).then(|| format!("{types:?} {values:?} gives {found:?}, not {wanted}"))
        }));
    }
    failures.extend((!applied).then(|| "never applies".to_owned()));
    failures
}

/// Whether `earlier` is for one type alone, and takes every node of that type from `rule`.
fn takes_width(earlier: &Rule, rule: &Rule, width: u32) -> bool {
    let same_root = earlier.pattern.as_op() == rule.pattern.as_op() && earlier.pattern.ty() == Type::int(width).into();
    same_root && earlier.type_vars == 0 && is_general(earlier)
}

fn assert_sound(rules: &[Rule], sources: &Sources, widths: impl Fn(&Rule) -> &'static [u32]) {
    let (samples, ranked, mut report) = (Samples::new([]), ranked_rewrites(rules), String::new());
    for (index, rule) in ranked.iter().enumerate() {
        let mut widths = widths(rule).to_vec();
        widths.retain(|&width| !ranked[..index].iter().any(|earlier| takes_width(earlier, rule, width)));
        for failure in failures(rule, &widths, &samples) {
            report += &format!("{}\n    {failure}\n", sources.text(rule.span));
        }
    }
    assert!(!rules.is_empty() && report.is_empty(), "{report}");
}

#[test]
fn rewrites_keep_the_value() {
    let mut sources = Sources::default();
    assert_sound(&crate::prelude(&mut sources).unwrap().rewrites, &sources, |_| WIDTHS);
}

#[test]
fn expansions_keep_the_value() {
    let mut sources = Sources::default();
    let by_halves = |rule: &Rule| BY_HALVES.iter().any(|&op| rule.pattern.as_op() == Some(op));
    let widths = |rule: &Rule| if by_halves(rule) { WHOLE_WIDTHS } else { WIDTHS };
    assert_sound(&crate::prelude(&mut sources).unwrap().expansions, &sources, widths);
}

#[test]
fn a_rewrite_without_its_guard_is_caught() {
    let rewrites = crate::prelude(&mut Sources::default()).unwrap().rewrites;
    let division = rewrites.iter().find(|rule| rule.pattern.as_op() == Some(Op::UDiv) && rule.guard.is_some()).unwrap();
    assert!(!failures(&Rule { guard: None, ..division.clone() }, &[8], &Samples::new([])).is_empty());
}

#[test]
fn the_order_of_rewrites_is_not_that_of_the_file() {
    let mut rewrites = crate::prelude(&mut Sources::default()).unwrap().rewrites;
    let order =
        |rules: &[Rule]| Vec::from_iter(ranked_rewrites(rules).into_iter().map(|rule| (rule.pattern, rule.result)));
    let forward = order(&rewrites);
    rewrites.reverse();
    assert_eq!(order(&rewrites), forward);
}

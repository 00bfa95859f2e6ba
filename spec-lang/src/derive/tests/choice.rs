//! Which rule wins, and the errors when none does.

use insta::assert_snapshot;

use super::{derived, rules};
use crate::derive::term::root;
use crate::derive::{Legal, Signature, show_rule};
use crate::model::Op;

const SHIFTS: &str = "
    inst shli: Imm(1, byte) { d = a << (i & 63) }
    inst shri: Imm(2, byte) { d = a >>u (i & 63) }
";

/// The right sides of the rules for `op`, the winners first.
fn order(imported: &str, text: &str, op: Op) -> Vec<String> {
    let (model, derived) = derived(imported, text).unwrap_or_else(|errors| panic!("{errors}"));
    let rules = derived.selections.iter().map(|selection| &selection.rule).filter(|rule| root(rule).op == op);
    rules.map(|rule| show_rule(&model, rule).split_once("=> ").unwrap().1.to_owned()).collect()
}

#[test]
fn cost_decides_whatever_the_order() {
    let mut lines = [
        "rule x & #k if k > 0 && (k & (k + 1)) == 0 => shri(shli(x, ctlz(k)), ctlz(k));",
        "inst andi: Imm(3) { d = a & i }",
        "inst low: Two(4) { d = zext(trunc<i16>(a)) }",
        "inst andn: Three(5) { d = a & ~b }",
    ];
    let wanted =
        ["low(a)", "andi(a, #i)", "shri(shli(x, ctlz(#k)), ctlz(#k))", "andn(a, b)", "andn(a, b)", "and(a, b)"];
    for _ in 0..lines.len() {
        assert_eq!(order(SHIFTS, &lines.join("\n"), Op::And), wanted);
        lines.rotate_left(1);
    }
}

#[test]
fn a_dearer_rule_covers_only_what_nothing_else_uses() {
    assert_snapshot!(rules("
        inst mul:  Three(1) { d = a * b } unit Slow
        inst sqa:  Three(2) { d = a * a + b } unit Slow
        inst add2: Three(3) { d = (a << 1) + b }
    "), @r"
    add(shl(a, 1), b) => add2(a, b)
    add(b, shl(a, 1)) => add2(a, b)
    add(mul(a, a), b) => sqa(a, b) (alone)
    add(b, mul(a, a)) => sqa(a, b) (alone)
    mul(a, b) => mul(a, b)
    ");
}

#[test]
fn the_narrower_guard_and_the_rarer_feature_win() {
    let sets = "
        inst set:  Set(1) { d = i }
        inst tiny: Set(2) { d = external(\"tiny\", i) }
        rule #k if k >= 0 && k < 4 => tiny(k);
    ";
    assert_eq!(order("", sets, Op::Const), ["tiny(#k)", "set(#i)", "any(zero)"]);
    let ors = "inst or: Three(1) { d = a | b } inst or2: Three(2) if extra { d = a | b }";
    assert_eq!(order("", ors, Op::Or), ["or2(a, b)", "or(a, b)"]);
}

#[test]
fn a_tie_is_an_error() {
    assert_snapshot!(rules("inst or: Three(1) { d = a | b } inst or2: Three(2) { d = b | a }"), @r"
    two rules tie for `or(a, b)` in mode `only`
        or2
        or
    ");
    assert_snapshot!(rules("
        inst low:  Imm(1)       { d = a | i }
        inst high: Imm(2, byte) { d = a | i }
    "), @r"
    two rules tie for `or(a, 1)` in mode `only`
        low
        high
    ");
}

#[test]
fn rules_that_never_meet_do_not_tie() {
    let text = "
        inst either: Three(1) if extra  { d = a | b }
        inst or:     Three(2) if !extra { d = a | b }
        inst odd:    Imm(3) { d = external(\"odd\", a, i) }
        inst even:   Imm(4) { d = external(\"even\", a, i) }
        rule x * #k if k & 1 == 1 => odd(x, k);
        rule x * #k if k & 1 == 0 => even(x, k);
        alias ior(d: out R, a: R, b: R) = either(d, b, a);
    ";
    assert_eq!(order("", text, Op::Or), ["either(a, b)", "or(a, b)"]);
    assert_eq!(order("", text, Op::Mul).len(), 2);
}

#[test]
fn a_better_rule_for_the_overlap_settles_a_tie() {
    let halves = "
        inst sub:   Three(1) { d = a - b }
        inst left:  Three(2) { d = ~a - b }
        inst right: Three(3) { d = a - ~b }
    ";
    assert_snapshot!(rules(halves), @r"
    two rules tie for `sub(xor(a, -1), xor(b, -1))` in mode `only`
        right
        left
    ");
    let whole = format!("{halves} inst both: Three(4) {{ d = ~a - ~b }}");
    assert_eq!(order("", &whole, Op::Sub)[0], "both(a, b)");
    let ranges =
        "inst low: Imm(1) { d = a | i } inst high: Imm(2, byte) { d = a | i } rule x | #k if k <u 128 => low(x, k);";
    assert_eq!(order("", ranges, Op::Or)[0], "low(x, #k)");
}

#[test]
fn a_rule_that_never_wins_is_an_error() {
    assert_snapshot!(rules("rule x ^ y => xor(xor(x, zero), y);"), @r"
    this rule can never win in mode `only`
        rule x ^ y => xor(xor(x, zero), y);
        xor
    ");
    assert_snapshot!(rules("
        inst addi: Imm(1) { d = a + i }
        rule x + #k if k > 1 && k < 100 => addi(addi(x, 1), k - 1);
    "), @r"
    this rule can never win in mode `only`
        rule x + #k if k > 1 && k < 100 => addi(addi(x, 1), k - 1);
        addi
    ");
}

#[test]
fn a_downstream_rule_beats_an_imported_one() {
    let imported = "rule x | y => xor(xor(x, y), and(x, y)); inst sub: Three(1) { d = a - b }";
    let own = "inst or: Three(2) { d = a | b } inst minus: Three(3) { d = a - b }";
    assert_eq!(order(imported, own, Op::Or), ["or(a, b)"]);
    assert_eq!(order(imported, own, Op::Sub), ["minus(a, b)"]);
}

#[test]
fn rules_that_cannot_be_used_say_why() {
    assert_snapshot!(rules("
        rule x + 0 => xor(x, zero);
        rule (x + #j) + #k => add(add(x, j), k);
        rule (x: i32) & y => and(x, y);
        rule abs(x) => xor(x, x * x);
        rule ctpop(x * y) => xor(x, y);
        rule atomic_or(p, 0) => load<i64>(p);
    "), @r"
    this rule cannot be used: its pattern simplifies to one of its operands
        rule x + 0 => xor(x, zero);
    this rule cannot be used: `j` cannot be found from the pattern's canonical form
        rule (x + #j) + #k => add(add(x, j), k);
    this rule cannot be used: this is done on whole words, never on `i32`
        rule (x: i32) & y => and(x, y);
    this rule needs `mul` on `i64`, which nothing selects on its own
        rule abs(x) => xor(x, x * x);
    this rule needs `mul` on `i64`, which nothing selects on its own
        rule ctpop(x * y) => xor(x, y);
    this rule cannot be used: a right side needs an instruction for `load`
        rule atomic_or(p, 0) => load<i64>(p);
    ");
}

#[test]
fn only_general_rules_make_an_operation_legal() {
    let text = "
        inst ori: Imm(1)            { d = a | i }
        inst mul: Three(2) if extra { d = a * b }
        inst lb:  Imm(3)            { d = sext(load<i8>(a + i)) }
        inst sq:  Two(4)            { d = mul_high(a, a) }
    ";
    let (_, derived) = derived("", text).unwrap();
    let show = |legal: &Legal| {
        let Signature { op, ty, from } = legal.signature;
        format!("{} {ty} {from} {}\n", op.name(), legal.condition.all.count_ones())
    };
    assert_snapshot!(derived.legal.iter().map(show).collect::<String>(), @r"
    const i64 none 0
    add i64 none 0
    mul i64 none 1
    and i64 none 0
    xor i64 none 0
    shl i64 none 0
    lt i1 i64 0
    ge i1 i64 0
    load_signed i64 i8 0
    ");
}

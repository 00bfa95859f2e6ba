//! The patterns that meanings give. Each one is also run against its meaning.

use insta::assert_snapshot;

use super::soundness::wrong_rules;
use super::{rules, target};
use crate::Sources;

fn patterns(text: &str) -> String {
    assert_eq!(wrong_rules(&target("", text, &mut Sources::default())).0, "");
    rules(text)
}

#[test]
fn conversions_take_the_legal_form() {
    assert_snapshot!(patterns("
        inst addw: Three(1) { d = sext(trunc<i32>(a + b)) }
        inst addh: Three(2) { d = sext(trunc<i16>(a) + trunc<i16>(b)) }
        inst low:  Two(3)   { d = zext(trunc<i8>(a)) }
        inst wide: Two(4)   { d = sext(trunc<i16>(a)) }
        inst nlt:  Three(5) { d = zext((a < b) & (b < 7)) }
    "), @r"
    add.i16(a, b) => addh(a, b)
    add.i32(a, b) => addw(a, b)
    and(a, 255) => low(a)
    and(lt(a, b), lt(b, 7)) => nlt(a, b)
    and(lt(b, 7), lt(a, b)) => nlt(a, b)
    sext.i16(add.i16(a, b)) => addh(a, b)
    sext.i16(a) => wide(a)
    ");
}

#[test]
fn a_right_side_keeps_the_promised_upper_bits() {
    assert_snapshot!(patterns("
        inst addw: Three(1) { d = sext(trunc<i32>(a + b)) }
        inst wide: Two(2)   { d = sext(trunc<i32>(a)) }
        rule (x: i32) - y => ~(~x + y);
        rule (x: i32) * 3 => x + x + x;
        rule x == y       => (x >= y) & !(y < x);
    "), @r"
    add.i32(a, b) => addw(a, b)
    sub.i32(x, y) => sext.i32(xor(add.i32(xor(x, -1), y), -1))
    mul.i32(x, 3) => sext.i32(add.i32(add.i32(x, x), x))
    eq(x, y) => and(ge(x, y), xor(lt(y, x), 1))
    sext.i32(a) => wide(a)
    ");
}

#[test]
fn an_access_also_takes_a_bare_base() {
    assert_snapshot!(patterns("
        inst lbu: Imm(1)       { d = zext(load<i8>(a + i)) }
        inst ld:  Imm(2, byte) { d = load<i64>(a + (i << 3)) }
        inst sh:  Put(3)       { store(a + i, trunc<i16>(v)) }
    "), @r"
    load(add(a, #k)) if eq(shl(lshr(#k, 3), 3), #k) && fits(byte, lshr(#k, 3)) => ld(a, lshr(#k, 3))
    load(a) => ld(a, 0)
    load_unsigned.i8(add(a, #i)) if fits(small, #i) => lbu(a, #i)
    load_unsigned.i8(a) => lbu(a, 0)
    store.i16(add(a, #i), v) if fits(small, #i) => sh(v, a, #i)
    store.i16(a, v) => sh(v, a, 0)
    ");
}

#[test]
fn operands_are_solved_for() {
    assert_snapshot!(patterns("
        inst subi:  Imm(1, byte) { d = a - i }
        inst high:  Set(2)       { d = i << 16 }
        inst sgti:  Imm(3)       { d = zext(a > i) }
        inst flip:  Imm(4, byte) { d = a ^ (1 << (i & 63)) }
        inst addwu: Imm(5, byte) { d = sext(trunc<i32>(a) + trunc<i32>(i)) }
    "), @r"
    #k if eq(shl(ashr(#k, 16), 16), #k) && fits(half, ashr(#k, 16)) => high(ashr(#k, 16))
    add.i32(a, #k) if fits(byte, zext.i32(#k)) => addwu(a, zext.i32(#k))
    add(a, #k) if eq(sub(0, sub(0, #k)), #k) && fits(byte, sub(0, #k)) => subi(a, sub(0, #k))
    xor(a, #k) if eq(shl(1, and(cttz(#k), 63)), #k) && fits(byte, cttz(#k)) => flip(a, cttz(#k))
    ge(a, #k) if ne(sub(#k, 1), 0x7fffffffffffffff) && eq(add(sub(#k, 1), 1), #k) && fits(small, sub(#k, 1)) => sgti(a, sub(#k, 1))
    ");
}

#[test]
fn a_shift_drops_its_mask() {
    assert_snapshot!(patterns("
        inst shr: Three(1) { d = a >>u (b & 127) }
        inst rol: Three(2) { d = rotl(a, b) }
        inst sar: Three(3) { d = a >> (b & 31) }
    "), @r"
    lshr(a, and(b, 127)) => shr(a, b)
    lshr(a, and(b, #mask)) if eq(and(#mask, 127), 127) => shr(a, b)
    lshr(a, b) => shr(a, b)
    ashr(a, and(b, 31)) => sar(a, b)
    rotl(a, and(b, #mask)) if eq(and(#mask, 63), 63) => rol(a, b)
    rotl(a, b) => rol(a, b)
    ");
}

#[test]
fn a_select_is_also_inverted_and_the_direct_form_wins() {
    assert_snapshot!(patterns("inst movlt: Move(1) { d = a < b ? v : d }"), @r"
    select(lt(a, b), v, d) => movlt(d, v, a, b)
    select(ge(a, b), d, v) => movlt(d, v, a, b)
    ");
    assert_snapshot!(patterns("
        inst movlt: Move(1) { d = a < b ? v : d }
        inst movge: Move(2) { d = a >= b ? v : d }
    "), @r"
    select(ge(a, b), v, d) => movge(d, v, a, b)
    select(lt(a, b), v, d) => movlt(d, v, a, b)
    ");
}

#[test]
fn branches_and_divisions() {
    assert_snapshot!(patterns("
        inst bgt: Test(1)  { if a > b { goto to } }
        inst div: Three(2) { d = b == 0 ? -1 : a / b }
        inst rem: Three(3) { d = b != 0 ? a %u b : a }
        alias bgtz(a: R, to: near) = bgt(a, zero, to);
    "), @r"
    sdiv(a, b) => div(a, b)
    urem(a, b) => rem(a, b)
    branch(ge(a, 1)) => bgtz(a, target)
    branch(lt(b, a)) => bgt(a, b, target)
    ");
}

#[test]
fn some_meanings_give_nothing() {
    let text = r#"
        inst here:  Set(1)   { d = pc + i }
        inst both:  Imm(2)   { d = a + i; store(a, a) }
        inst other: Three(3) { d = external("other", a, b) }
        inst copy:  Two(4)   { d = a | 0 }
        inst wide:  Three(5) { d = trunc((sext<i128>(a) * zext(b)) >> 64) }
        inst spare: Three(6) { d = ctpop(a) }
    "#;
    assert_eq!(patterns(text), "");
}

#[test]
fn a_wrong_rule_is_caught() {
    let (report, _) = wrong_rules(&target("", "rule x | y => xor(x, y);", &mut Sources::default()));
    assert!(report.starts_with("or(x, y) => xor(x, y)"), "{report}");
}

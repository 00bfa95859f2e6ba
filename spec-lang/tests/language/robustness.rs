//! Damaged and oversized specs get messages, not panics.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::{check, instruction, narrow, toy};

/// Uses the parts of the language that the toy machine does not.
const TOUR: &str = r#"
unit Slow; costs base { unit Slow latency 3; } cpu "one": mul costs base default; unaligned access if fast;
promote i16 by sext; constraint "r" = R, imm8; constraint "m" = memory "[{address}]";
operand mode = names { up "+" = 1, down = 2 } default up;
modifier low(x) "lo({x})" = sext(trunc<i8>(x)); relocation LOW = 1: low in imm8; relocation ABS = 2: data 4;
fn fold(x, n) = { let s = x; for i in 0..n { if s < 0 { s = s >>u 1; } else { s = -s; } } s };
list ops = [(min, smin, 3), (max, smax, 4) if wide];
for (name, op, code) in ops { const C = code + 1; inst {name}.w: Three(C) { d = op(a, fold(b, 2)) } unit Slow }
format Tiny(op: 2)(d: Low, m: mode, a: Low) { asm "{name}{m} {d}, {a}" bits op ++ m ++ d[1:0] ++ a[1|0] }
inst step: Tiny(1) { external("step", d, m, a) }
format Acc()(d: Low, a: Low) { asm "{name} {d}, {a}" bits 0b1111 ++ d[1:0] ++ a[1:0] }
inst acc: Acc() = add(d, d, a);
alias subi(d: out R, a: R, k: imm8) "sub {d}, {a}, {k}" = addi(d, a, ~k);
sequence la(d: out R, s: symbol, t: temp R) { d = s } = { top: addi(t, zero, low(s)); bnz(t, top); add(d, t, t); }
if float { inst fadd: Three(9, F) { d = a + b } } else { rule #k if fits(imm8, k) => addi(zero, low(k)); }
rule (s: symbol) + x => addi(x, low(s)); rule branch(c) => bnz(zext(c), target);
convention hard: c if float { float args f0..f3; float results f0; floats up to f32; saved f8 as F; }
"#;

#[derive(Clone, Copy, Debug)]
enum Damage {
    Remove,
    Replace(Index),
    Insert(Index),
    Put(&'static str),
    Cut,
}

fn damage() -> impl Strategy<Value = Damage> {
    let odd =
        vec!["0", "64", "255", "0xffffffffffffffff", "-1", "é", "\"", "\"\"", "{", "}", "i1", "i128", "f64", "\n"];
    prop_oneof![
        2 => Just(Damage::Remove),
        12 => any::<Index>().prop_map(Damage::Replace),
        2 => any::<Index>().prop_map(Damage::Insert),
        6 => proptest::sample::select(odd).prop_map(Damage::Put),
        1 => Just(Damage::Cut),
    ]
}

/// Runs of word characters, and single others.
fn pieces(text: &str) -> Vec<&str> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    text.as_bytes().chunk_by(|a, b| is_word(a) && is_word(b)).map(|run| str::from_utf8(run).unwrap()).collect()
}

fn damaged(text: &str, edits: &[(Index, Damage)]) -> String {
    let mut pieces = pieces(text);
    let is_word = |piece: &str| piece.starts_with(|c: char| c.is_ascii_alphanumeric());
    let places = |wanted: &dyn Fn(&str) -> bool| (0..pieces.len()).filter(|&at| wanted(pieces[at])).collect::<Vec<_>>();
    let (words, all, original) = (places(&is_word), places(&|piece| piece != " "), pieces.clone());
    // Putting a word for a word mostly gets past the parser, and so reaches the checker.
    for (at, damage) in edits {
        match *damage {
            Damage::Remove => pieces[*at.get(&all)] = "",
            Damage::Replace(from) => pieces[*at.get(&words)] = original[*from.get(&words)],
            Damage::Insert(from) => pieces[*at.get(&all)] = original[*from.get(&all)],
            Damage::Put(odd) => pieces[*at.get(&words)] = odd,
            Damage::Cut => pieces[*at.get(&all)..].fill(""),
        }
    }
    pieces.concat()
}

#[test]
fn the_tour_is_right() {
    assert_eq!(narrow(TOUR).rules.len(), 3);
}

fn survives(file: usize, edits: &[(Index, Damage)]) {
    let mut folder = toy(TOUR);
    let file = match file {
        0 => &mut folder.manifest,
        1 | 2 => &mut folder.files[0],
        _ => &mut folder.files[1],
    };
    file.text = damaged(&file.text, edits);
    match check(&folder) {
        Err(messages) => assert!(messages.starts_with("error: ") && messages.contains("--> "), "{messages}"),
        Ok(target) => {
            for model in &target.modes {
                assert!(model.instructions.iter().all(|it| model.show_meaning(it).is_empty() == it.meaning.is_empty()));
            }
        }
    }
}

#[test]
fn damage_gives_a_model_or_a_placed_message() {
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() };
    let edits = prop::collection::vec((any::<Index>(), damage()), 1..3);
    proptest!(config, |(file in 0..6usize, edits in edits)| survives(file, &edits));
}

#[test]
fn oversized_specs_are_refused_by_their_limit() {
    let doubling: String = (1..40).map(|n| format!("fn f{n}(x) = f{0}(x) + f{0}(x + 1);", n - 1)).collect();
    let chain: String = (1..1000).map(|n| format!("const C{} = C{n};", n - 1)).collect();
    let cases = [
        (format!("const A = {}1;", "(".repeat(10_000)), "nested more than 64"),
        (format!("const A = {}1;", "-".repeat(10_000)), "nested more than 64"),
        (format!("const A = 1{};", "+1".repeat(10_000)), "nested more than 64"),
        (format!("fn f(x) = {};", "{ let y = f(".repeat(1000)), "nested more than 64"),
        ("if wide {".repeat(1000), "nested more than 64"),
        (chain + "const C999 = 1;", "more than 200 levels"),
        (doubling + "fn f0(x) = x; inst x: Three(1) { d = f39(a) }", "more than 20000 operations"),
        ("inst x: Three(1) { let s = a; for i in 0..999 { s = s + b; } d = s }".to_owned(), "chain of more than 512"),
        ("for a in 0..4000 { for b in 0..4000 { for c in 0..4000 {} } }".to_owned(), "steps to expand"),
        ("for n in 0..70 { feature x{n}; }".to_owned(), "at most 64 features"),
        ("for n in 0..300 { operand x{n} = signed(2); }".to_owned(), "at most 256 operand kinds"),
    ];
    for (text, limit) in cases {
        let messages = check(&toy(&text)).map(drop).unwrap_err();
        assert!(messages.lines().any(|line| line.starts_with("error") && line.contains(limit)), "{limit}: {messages}");
    }
}

#[test]
fn nested_calls_share_their_arguments() {
    let calls = format!("{}a{}", "twice(".repeat(50), ")".repeat(50));
    let model = narrow(&format!("fn twice(x) = x + x; inst x: Three(1) {{ d = {calls} }}"));
    assert!(model.show_meaning(instruction(&model, "x")).len() < 2000);
}

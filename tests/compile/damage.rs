//! Damaged IR is compiled or refused, and never makes any phase panic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use dagsmith::Format;
use fastrand::Rng;

use crate::{RV32I, RV64GCB, compile, compiler};

const SAMPLE: &str = include_str!("sample.ll");
const TRIES: u64 = 3000;

/// Words that can often stand for each other, so that many damaged modules get past the verifier.
const KINDS: [&[&str]; 6] = [
    &[
        "i1",
        "i4",
        "i8",
        "i16",
        "i17",
        "i32",
        "i64",
        "i65",
        "i128",
        "i300",
        "ptr",
        "{}",
        "<3 x i1>",
        "<2 x i64>",
        "<2 x ptr>",
    ],
    &["float", "double", "fp128", "half", "<2 x float>", "%pair", "[0 x i8]", "void", "token"],
    &["sdiv", "urem", "shl", "ashr", "add", "mul", "srem", "udiv"],
    &["zeroext", "signext", "volatile", "exact", "tail", "musttail", "nest", "inreg", "internal", ""],
    &[
        "0",
        "1",
        "2",
        "3",
        "4",
        "7",
        "8",
        "24",
        "64",
        "70",
        "300",
        "4096",
        "-1",
        "2147483648",
        "4294967296",
        "-9223372036854775808",
    ],
    &["%x", "%n", "%p", "%v", "%w", "%a", "%b", "%c", "undef", "poison", "null", "zeroinitializer", "@data", "@print"],
];

/// The sample's declarations, and one of its functions with a few words replaced or a line dropped.
fn damaged(rng: &mut Rng) -> String {
    let parts: Vec<_> = SAMPLE.split("\n\n").collect();
    let function = parts[rng.usize(1..parts.len())];
    let declarations = parts[0].lines().filter(|line| !line.contains("@jumps") || function.contains("@jumps"));
    let mut lines: Vec<_> = declarations.chain(function.lines()).collect();
    if rng.u32(..8) == 0 {
        lines.remove(rng.usize(..lines.len()));
    }
    let text = lines.join("\n");
    let mut words: Vec<_> = text
        .split_inclusive([' ', ',', '(', ')', '\n'])
        .flat_map(|word| <[_; 2]>::from(word.split_at(word.len() - 1)))
        .collect();
    for _ in 0..rng.u32(1..4) {
        let kind = KINDS[rng.usize(..KINDS.len())];
        let places: Vec<_> =
            (0..words.len()).filter(|&place| !words[place].is_empty() && kind.contains(&words[place])).collect();
        let Some(place) = rng.choice(places) else { continue };
        let (old, new, everywhere) = (words[place], kind[rng.usize(..kind.len())], rng.bool());
        words[place] = new;
        words.iter_mut().filter(|word| everywhere && **word == old).for_each(|word| *word = new);
    }
    words.concat()
}

#[test]
fn damaged_modules_never_panic() {
    let compilers = [compiler(RV64GCB, Format::Object), compiler(RV32I, Format::Assembly)];
    compilers.iter().for_each(|compiler| drop(compile(compiler, SAMPLE).unwrap()));
    let mut compiled = 0;
    for seed in 0..TRIES {
        let ir = damaged(&mut Rng::with_seed(seed));
        let outcome = catch_unwind(AssertUnwindSafe(|| compile(&compilers[seed as usize % 2], &ir[..])));
        match outcome.unwrap_or_else(|_| panic!("seed {seed} panics:\n{ir}")) {
            Ok(_) => compiled += 1,
            Err(error) => assert!(error.position.is_some(), "seed {seed}: `{error}` has no place:\n{ir}"),
        }
    }
    assert!(compiled > TRIES / 10, "only {compiled} modules reach the last phase");
}

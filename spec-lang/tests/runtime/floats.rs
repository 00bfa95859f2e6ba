//! The routines on floats, against `rustc_apfloat`, with which Rust evaluates constants.

use std::cmp::Ordering;

use rustc_apfloat::ieee::{Double, Quad, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

use crate::interpreter::Interpreter;
use crate::{Random, integers, interpreters, mask, signed};

/// A format's letters in the names of routines, and C's suffix.
fn letters<F: Float>() -> (&'static str, &'static str) {
    match F::BITS {
        32 => ("sf", "f"),
        64 => ("df", ""),
        _ => ("tf", "l"),
    }
}

fn boundaries<F: Float>() -> Vec<F> {
    let (one, normal) = (F::from_u128(1).value, F::smallest_normalized());
    let special = [F::ZERO, F::INFINITY, F::NAN, F::snan(None)];
    let ends = [F::SMALLEST, normal.next_down().value, normal, F::largest()];
    let near_one = [one.scalbn(-1), one.next_down().value, one, F::from_u128(5).value.scalbn(-1)];
    [special, ends, near_one].into_iter().flatten().flat_map(|x| [x, -x]).collect()
}

/// A number whose exponent is often near one, near that of `other`, or at an end of the range.
fn sample<F: Float>(random: &mut Random, other: F) -> F {
    let (fraction, bias) = (F::PRECISION as u32 - 1, F::MAX_EXP.cast_unsigned());
    let near = (other.abs().to_bits() >> fraction) as u32;
    let exponent = match random.below(8) {
        0 => random.below(3),
        1 => 2 * bias - random.below(3),
        2 => near + random.below(2),
        3 => near + random.below(fraction + 4),
        4 => bias - random.below(fraction + 4),
        5 => bias + random.below(fraction + 4),
        6 => bias + random.below(130),
        _ => random.below(2 * bias),
    };
    let head = random.below(2) * 2 * (bias + 1) + exponent.min(2 * bias);
    F::from_bits(u128::from(head) << fraction | random.bits(fraction))
}

fn singles<F: Float>(count: usize) -> Vec<F> {
    let mut random = Random::new();
    boundaries().into_iter().chain((0..count).map(|_| sample(&mut random, F::ZERO))).collect()
}

fn pairs<F: Float>(count: usize) -> Vec<[F; 2]> {
    let (mut random, boundaries) = (Random::new(), boundaries());
    let seeded = (0..count).map(|_| {
        let first = sample(&mut random, F::ZERO);
        [first, sample(&mut random, first)]
    });
    boundaries.iter().flat_map(|&a| boundaries.iter().map(move |&b| [a, b])).chain(seeded).collect()
}

fn call<F: Float>(library: &mut Interpreter, name: &str, args: &[F]) -> u128 {
    library.call(name, &args.iter().map(|arg| arg.to_bits()).collect::<Vec<_>>())
}

/// Any quiet NaN will do for a NaN.
fn expect<F: Float, G: Float>(library: &mut Interpreter, name: &str, args: &[F], expected: G) {
    let found = G::from_bits(call(library, name, args));
    let agrees = if expected.is_nan() { found.is_nan() && !found.is_signaling() } else { found.bitwise_eq(expected) };
    let args = || args.iter().map(|arg| arg.to_bits()).collect::<Vec<_>>();
    assert!(agrees, "{name}{:x?} is {:x}, not {:x}", args(), found.to_bits(), expected.to_bits());
}

fn arithmetic<F: Float>(library: &mut Interpreter) {
    let (mode, _) = letters::<F>();
    for [a, b] in pairs::<F>(300) {
        for (stem, expected) in [("add", a + b), ("sub", a - b), ("mul", a * b), ("div", a / b)] {
            expect(library, &format!("__{stem}{mode}3"), &[a, b], expected.value);
        }
    }
}

fn comparisons<F: Float>(library: &mut Interpreter) {
    let (mode, c) = letters::<F>();
    for [a, b] in pairs::<F>(20) {
        let mut order = |test: &str| signed(call(library, &format!("__{test}{mode}2"), &[a, b]), 32);
        let found = [order("eq") == 0, order("ne") != 0, order("lt") < 0, order("le") <= 0];
        assert_eq!(found, [a == b, a != b, a < b, a <= b], "{a} and {b}");
        let found = [order("gt") > 0, order("ge") >= 0, order("unord") != 0];
        assert_eq!(found, [a > b, a >= b, a.partial_cmp(&b).is_none()], "{a} and {b}");
        let [x, y] = [if a.is_nan() { b } else { a }, if b.is_nan() { a } else { b }];
        expect(library, &format!("fmin{c}"), &[a, b], x.minimum(y));
        expect(library, &format!("fmax{c}"), &[a, b], x.maximum(y));
        assert_eq!(call(library, &format!("copysign{c}"), &[a, b]), a.copy_sign(b).to_bits());
    }
}

fn fused_products_and_remainders<F: Float>(library: &mut Interpreter) {
    let (mut random, (_, c), boundaries) = (Random::new(), letters::<F>(), boundaries::<F>());
    for ([a, b], &boundary) in pairs::<F>(200).into_iter().zip(boundaries[1..].iter().cycle()) {
        let product = (a * b).value;
        for addend in [-product, sample(&mut random, product), boundary] {
            expect(library, &format!("fma{c}"), &[a, b, addend], a.mul_add(b, addend).value);
        }
        // It takes a step for each power of two between the operands.
        if !a.is_finite()
            || !b.is_finite_non_zero()
            || a.abs().partial_cmp(&b.abs().scalbn(300)) == Some(Ordering::Less)
        {
            expect(library, &format!("fmod{c}"), &[a, b], a.c_fmod(b).value);
        }
    }
}

fn whole_numbers<F: Float>(library: &mut Interpreter) {
    use Round::*;
    let (mode, c) = letters::<F>();
    let even = ["roundeven", "rint", "nearbyint"].map(|stem| (stem, NearestTiesToEven));
    let others =
        [("trunc", TowardZero), ("floor", TowardNegative), ("ceil", TowardPositive), ("round", NearestTiesToAway)];
    for a in singles::<F>(200) {
        for (stem, way) in even.into_iter().chain(others) {
            expect(library, &format!("{stem}{c}"), &[a], a.round_to_integral(way).value);
        }
        assert_eq!(call(library, &format!("fabs{c}"), &[a]), a.abs().to_bits());
        for (width, int) in integers(library).into_iter().filter(|_| !a.is_nan()) {
            let found = signed(call(library, &format!("__fix{mode}{int}"), &[a]), width);
            assert_eq!(found, a.to_i128(width as usize).value, "{a} to i{width}");
            let found = call(library, &format!("__fixuns{mode}{int}"), &[a]);
            assert_eq!(found, a.to_u128(width as usize).value & mask(width), "{a} to u{width}");
        }
    }
    for (width, int) in integers(library) {
        for n in Random::new().integers(width, 200) {
            let expected = [F::from_i128(signed(n, width)), F::from_u128(n)].map(|float| float.value.to_bits());
            assert_eq!(["", "un"].map(|un| library.call(&format!("__float{un}{int}{mode}"), &[n])), expected, "{n:#x}");
        }
    }
}

fn parts<F: Float>(library: &mut Interpreter) {
    let (mut random, (mode, c), word) = (Random::new(), letters::<F>(), library.word().width());
    library.memory = vec![0; 16];
    let stored = |library: &Interpreter| u128::from_le_bytes(library.memory[..].try_into().unwrap());
    for a in singles::<F>(100).into_iter().filter(|a| !a.is_nan()) {
        let mut with = |stem: &str, n: i32| library.call(&format!("{stem}{c}"), &[a.to_bits(), n as u128]);
        for places in [i32::MIN, i32::MAX, -1, random.below(4 * F::MAX_EXP.cast_unsigned()) as i32 - 2 * F::MAX_EXP] {
            assert_eq!(with("ldexp", places), a.scalbn(places).to_bits(), "{a} by {places}");
        }
        let (mut power, whole) = (0, a.round_to_integral(Round::TowardZero).value);
        assert_eq!(with("frexp", 0), a.frexp(&mut power).to_bits(), "{a}");
        assert_eq!(stored(library) as i32, if a.is_finite() { power } else { 0 }, "{a}");
        let rest = if a.is_finite() { (a - whole).value } else { F::ZERO };
        expect(library, &format!("modf{c}"), &[a, F::ZERO], rest.copy_sign(a));
        assert_eq!(stored(library) & mask(F::BITS as u32), whole.to_bits());
        for (stem, way) in [("round", Round::NearestTiesToAway), ("rint", Round::NearestTiesToEven)] {
            for (long, width) in [("l", word), ("ll", 64)] {
                let found = signed(call(library, &format!("{long}{stem}{c}"), &[a]), width);
                assert_eq!(found, a.to_i128_r(width as usize, way, &mut false).value, "{long}{stem} of {a}");
            }
        }
    }
    let number = |n| F::from_i128(n).value;
    let powers = [(-3, 5, number(-243)), (7, 0, number(1)), (2, -10, number(1).scalbn(-10)), (2, i32::MIN, F::ZERO)];
    for (base, n, expected) in powers {
        let found = library.call(&format!("__powi{mode}2"), &[number(base).to_bits(), n as u128]);
        assert_eq!(found, expected.to_bits(), "{base} to the power {n}");
    }
}

fn conversions<Narrow: FloatConvert<Wide>, Wide: FloatConvert<Narrow>>(library: &mut Interpreter) {
    let (narrow, wide, mut random) = (letters::<Narrow>().0, letters::<Wide>().0, Random::new());
    for (a, far) in singles::<Narrow>(300).into_iter().zip(singles::<Wide>(300)) {
        let exact: Wide = a.convert(&mut false).value;
        expect(library, &format!("__extend{narrow}{wide}2"), &[a], exact);
        let near = Wide::from_bits(exact.to_bits() ^ random.bits((Wide::PRECISION - Narrow::PRECISION) as u32));
        for b in [near, far] {
            expect::<Wide, Narrow>(library, &format!("__trunc{wide}{narrow}2"), &[b], b.convert(&mut false).value);
        }
    }
}

macro_rules! in_each_format {
    ($($test:ident: $check:ident,)*) => {$(
        #[test]
        fn $test() {
            for mut library in interpreters() {
                $check::<Single>(&mut library);
                $check::<Double>(&mut library);
                $check::<Quad>(&mut library);
            }
        }
    )*};
}

in_each_format! {
    arithmetic_is_correctly_rounded: arithmetic,
    comparisons_order_numbers_and_not_nans: comparisons,
    fma_rounds_once_and_fmod_is_exact: fused_products_and_remainders,
    floats_round_to_whole_numbers_and_back: whole_numbers,
    floats_are_scaled_and_taken_apart: parts,
}

#[test]
fn formats_convert_to_each_other() {
    for mut library in interpreters() {
        conversions::<Single, Double>(&mut library);
        conversions::<Single, Quad>(&mut library);
        conversions::<Double, Quad>(&mut library);
    }
}

/// Rust's own square root is the reference. It has none for quads, but a double's square is an exact quad.
#[test]
fn square_roots_are_correctly_rounded() {
    for mut library in interpreters() {
        for a in singles::<Single>(200) {
            let root = f32::from_bits(a.to_bits() as u32).sqrt();
            expect(&mut library, "sqrtf", &[a], Single::from_bits(root.to_bits().into()));
        }
        for a in singles::<Double>(200) {
            let root = f64::from_bits(a.to_bits() as u64).sqrt();
            expect(&mut library, "sqrt", &[a], Double::from_bits(root.to_bits().into()));
            let root: Quad = a.abs().convert(&mut false).value;
            expect(&mut library, "sqrtl", &[(root * root).value], root);
        }
    }
}

//! The runtime library, and the part of the language that it is written in.

mod floats;
mod integers;
mod interpreter;
mod language;

use std::sync::LazyLock;

use dagsmith_spec_lang::Sources;
use dagsmith_spec_lang::model::routine::Library;

use crate::interpreter::Interpreter;

/// An interpreter of the built-in library for each width of word.
fn interpreters() -> impl Iterator<Item = Interpreter<'static>> {
    static LIBRARIES: LazyLock<Vec<Library>> = LazyLock::new(|| {
        let mut sources = Sources::default();
        dagsmith_spec_lang::runtime(&mut sources).unwrap_or_else(|errors| panic!("{}", sources.render(&errors)))
    });
    LIBRARIES.iter().map(Interpreter::new)
}

/// The widths of the integers that a library has routines for, with their letters.
fn integers(interpreter: &Interpreter) -> Vec<(u32, &'static str)> {
    [(32, "si"), (64, "di"), (128, "ti")].into_iter().filter(|it| it.0 <= 2 * interpreter.word().width()).collect()
}

fn mask(width: u32) -> u128 {
    u128::MAX >> (128 - width)
}

fn signed(bits: u128, width: u32) -> i128 {
    (bits << (128 - width)).cast_signed() >> (128 - width)
}

/// Seeded numbers.
struct Random(fastrand::Rng);

impl Random {
    fn new() -> Random {
        Random(fastrand::Rng::with_seed(1))
    }

    fn below(&mut self, end: u32) -> u32 {
        self.0.u32(..end)
    }

    /// Bits that often have long runs of ones or zeros, as carries and ties need.
    fn bits(&mut self, width: u32) -> u128 {
        let noise = self.0.u128(..=mask(width));
        let (first, second) = (self.below(width), self.below(width));
        let bits = match self.below(6) {
            0 => noise << first,
            1 => noise >> first,
            2 => u128::MAX << first ^ u128::MAX << second,
            3 => 1 << first | 1 << second,
            4 => !(noise >> first),
            _ => noise,
        };
        bits & mask(width)
    }

    /// The integers at the ends of the signed and unsigned ranges, and `count` others.
    fn integers(&mut self, width: u32, count: usize) -> Vec<u128> {
        let edges = [0, 1, 2, 3, mask(width / 2), 1 << (width / 2), mask(width - 1), 1 << (width - 1), mask(width)];
        edges.into_iter().chain((0..count).map(|_| self.bits(width))).collect()
    }
}

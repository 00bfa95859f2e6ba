//! The types of random values, and constants of them that lie near boundaries.

use std::fmt;

use fastrand::Rng;

/// An integer or a float, or a vector of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Type {
    pub is_float: bool,
    pub width: u32,
    pub lanes: Option<u32>,
}

/// A constant, or the name of a result. It prints with its type.
#[derive(Clone)]
pub struct Value {
    pub ty: Type,
    pub text: String,
}

pub const I8: Type = Type::int(8);
pub const I32: Type = Type::int(32);
pub const I64: Type = Type::int(64);

impl Type {
    pub const fn int(width: u32) -> Type {
        Type { is_float: false, width, lanes: None }
    }

    pub const fn float(width: u32) -> Type {
        Type { is_float: true, width, lanes: None }
    }

    /// Each class of widths that legalization treats differently is likely.
    pub fn random_int(rng: &mut Rng) -> Type {
        Type::int(match rng.u32(..20) {
            0 => 1,
            1 => rng.u32(2..8),
            2 | 3 => 8,
            4 | 5 => 16,
            6 => rng.u32(9..32),
            7..=11 => 32,
            12 => rng.u32(33..64),
            13..=16 => 64,
            17 => rng.u32(65..128),
            18 => 128,
            _ => [24, 48, 96, 200][rng.usize(..4)],
        })
    }

    pub fn random_float(rng: &mut Rng) -> Type {
        Type::float([32, 32, 64, 64, 128][rng.usize(..5)])
    }

    pub fn scalar(self) -> Type {
        Type { lanes: None, ..self }
    }

    /// Integers of `width` bits, in as many lanes as this type has.
    pub fn ints(self, width: u32) -> Type {
        Type { is_float: false, width, ..self }
    }

    pub fn bits(self) -> u32 {
        self.width * self.lanes.unwrap_or(1)
    }

    /// As it is spelled in an intrinsic's name.
    pub fn suffix(self) -> String {
        let lanes = self.lanes.map(|lanes| format!("v{lanes}")).unwrap_or_default();
        format!("{lanes}{}{}", if self.is_float { 'f' } else { 'i' }, self.width)
    }

    /// A whole number in every lane. An integer wraps.
    pub fn of(self, number: i128) -> Value {
        if self.is_float {
            let exponent = number.unsigned_abs().checked_ilog2();
            let fraction = number.unsigned_abs().unbounded_shl(128 - exponent.unwrap_or(0));
            let biased = exponent.map_or(0, |exponent| self.bias() + exponent);
            return self.splat(self.float_text(number < 0, biased, fraction));
        }
        let spare = 128u32.saturating_sub(self.width);
        self.splat((number << spare >> spare).to_string())
    }

    /// The quiet NaN, in every lane.
    pub fn nan(self) -> Value {
        self.splat(self.float_text(false, 2 * self.bias() + 1, 1 << 127))
    }

    fn splat(self, lane: String) -> Value {
        Value { ty: self, text: if self.lanes.is_some() { format!("splat ({} {lane})", self.scalar()) } else { lane } }
    }

    pub fn random_constant(self, rng: &mut Rng) -> Value {
        let is_splat = self.lanes.is_none() || rng.bool();
        let mut lane = || if self.is_float { self.random_float_text(rng) } else { self.random_int_text(rng) };
        if is_splat {
            return self.splat(lane());
        }
        let lanes: Vec<_> = (0..self.lanes.unwrap_or(1)).map(|_| format!("{} {}", self.scalar(), lane())).collect();
        Value { ty: self, text: format!("<{}>", lanes.join(", ")) }
    }

    fn random_int_text(self, rng: &mut Rng) -> String {
        let width = self.width;
        let edge = [rng.u32(..width), width - 1, 8, 11, 12, 16, 31, 32, 63][rng.usize(..9)].min(126);
        let number = match rng.u32(..10) {
            0 | 1 => rng.i128(-2..3),
            2 => rng.i128(-40..130),
            3 | 4 => (1 << edge) + rng.i128(-1..2),
            5 => rng.i128(-1..2) - (1 << edge),
            6 => rng.i128(..) >> rng.u32(128u32.saturating_sub(width)..128),
            kind => {
                let (low, high, inverts) = (rng.u32(..width), rng.u32(..=width), rng.bool());
                let run = if rng.bool() { low.min(high)..low.max(high) } else { width - 1..width };
                let mut bit =
                    |index| index < width && if kind == 7 { run.contains(&index) != inverts } else { rng.bool() };
                let digit = |digit: u32| (0..4).map(|index| u32::from(bit(4 * digit + index)) << index).sum();
                let digits = (0..width.div_ceil(4)).rev().map(digit).filter_map(|digit| char::from_digit(digit, 16));
                return "u0x".chars().chain(digits).collect();
            }
        };
        self.scalar().of(number).text
    }

    fn bias(self) -> u32 {
        match self.width {
            32 => 127,
            64 => 1023,
            _ => 16383,
        }
    }

    /// Never a signalling NaN, whose treatment the IR leaves open.
    fn random_float_text(self, rng: &mut Rng) -> String {
        let (bias, infinite) = (self.bias(), 2 * self.bias() + 1);
        let fraction = [0, rng.u128(..16) << 124, u128::MAX, rng.u128(..)][rng.usize(..4)];
        let (exponent, fraction) = match rng.u32(..16) {
            0 => (0, 0),
            1 => (infinite, u128::from(rng.bool()) << 127),
            2 => ([0, 1, infinite - 1][rng.usize(..3)], fraction),
            3..=6 => (bias + [7, 15, 23, 31, 52, 63, 126][rng.usize(..7)] + rng.u32(..3) - 1, fraction),
            _ => (bias - 3 + rng.u32(..10), fraction),
        };
        self.float_text(rng.bool(), exponent, fraction)
    }

    /// `fraction` starts at its top bit.
    fn float_text(self, is_negative: bool, exponent: u32, fraction: u128) -> String {
        let exponent_bits = self.bias().count_ones() + 1;
        let top = u128::from(is_negative) << exponent_bits | u128::from(exponent);
        let bits = top << (127 - exponent_bits) | fraction >> (exponent_bits + 1);
        match self.width {
            32 => format!("0x{:016X}", f64::from(f32::from_bits((bits >> 96) as u32)).to_bits()),
            64 => format!("0x{:016X}", bits >> 64),
            _ => format!("0xL{:032X}", bits.rotate_left(64)),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.lanes, self.is_float, self.width) {
            (Some(lanes), ..) => write!(f, "<{lanes} x {}>", self.scalar()),
            (_, false, width) => write!(f, "i{width}"),
            (_, _, 32) => f.write_str("float"),
            (_, _, 64) => f.write_str("double"),
            _ => f.write_str("fp128"),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ty, self.text)
    }
}

/// The items with commas between them.
pub fn list<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

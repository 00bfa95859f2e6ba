//! Value types: integers of any width, floats, and fixed vectors of either.

use std::fmt;

/// The type of a value. Pointers are integers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct Type(u32);

const WIDTH: u32 = 0xffff;
const LANE_SHIFT: u32 = 16;
const LANES: u32 = 0x3fff << LANE_SHIFT;
const FLOAT: u32 = 1 << 31;
const BRAIN: u32 = 1 << 30;

const NAMED_FLOATS: [(&str, Type); 6] = [
    ("f16", Type::F16),
    ("bf16", Type::BF16),
    ("f32", Type::F32),
    ("f64", Type::F64),
    ("f80", Type::F80),
    ("f128", Type::F128),
];

impl Type {
    /// The widest integer, in bits.
    pub const MAX_WIDTH: u32 = WIDTH;
    /// The most lanes of a vector.
    pub const MAX_LANES: u32 = LANES >> LANE_SHIFT;

    /// The type of an operation that gives no value.
    pub const NONE: Type = Type(0);
    /// A truth value.
    pub const I1: Type = Type(1);
    /// An 8-bit integer.
    pub const I8: Type = Type(8);
    /// A 16-bit integer.
    pub const I16: Type = Type(16);
    /// A 32-bit integer.
    pub const I32: Type = Type(32);
    /// A 64-bit integer.
    pub const I64: Type = Type(64);
    /// A 128-bit integer.
    pub const I128: Type = Type(128);
    /// IEEE binary16.
    pub const F16: Type = Type(FLOAT | 16);
    /// The upper half of a binary32.
    pub const BF16: Type = Type(FLOAT | BRAIN | 16);
    /// IEEE binary32.
    pub const F32: Type = Type(FLOAT | 32);
    /// IEEE binary64.
    pub const F64: Type = Type(FLOAT | 64);
    /// The 80-bit extended format.
    pub const F80: Type = Type(FLOAT | 80);
    /// IEEE binary128.
    pub const F128: Type = Type(FLOAT | 128);

    /// The integer of `width` bits, at most [`Type::MAX_WIDTH`].
    #[inline]
    pub const fn int(width: u32) -> Type {
        debug_assert!(width <= WIDTH);
        Type(width)
    }

    /// A vector of `lanes` of this scalar, at most [`Type::MAX_LANES`].
    pub const fn vector(self, lanes: u32) -> Type {
        debug_assert!(lanes <= Self::MAX_LANES);
        Type(self.element().0 | lanes << LANE_SHIFT)
    }

    /// The type of one lane; a scalar is its own element.
    #[inline]
    pub const fn element(self) -> Type {
        Type(self.0 & !LANES)
    }

    /// The number of lanes, or `None` for a scalar.
    pub const fn lanes(self) -> Option<u32> {
        match (self.0 & LANES) >> LANE_SHIFT {
            0 => None,
            lanes => Some(lanes),
        }
    }

    /// The bits of a scalar, or of one lane.
    #[inline]
    pub const fn width(self) -> u32 {
        self.0 & WIDTH
    }

    /// The bytes that a store of a scalar, or of one lane, writes.
    #[inline]
    pub const fn bytes(self) -> u32 {
        self.width().div_ceil(8)
    }

    /// Whether this is a scalar integer.
    #[inline]
    pub const fn is_int(self) -> bool {
        self.0.wrapping_sub(1) < WIDTH
    }

    /// Whether this is a scalar integer that [`eval`](crate::eval) can compute with.
    #[inline]
    pub const fn is_small_int(self) -> bool {
        self.0.wrapping_sub(1) < 64
    }

    /// Whether this is a scalar float.
    #[inline]
    pub const fn is_float(self) -> bool {
        self.0 & (FLOAT | LANES) == FLOAT
    }

    /// The integer type with the same lanes and widths.
    #[inline]
    pub const fn as_int(self) -> Type {
        Type(self.0 & !(FLOAT | BRAIN))
    }

    /// The packed form, for tables and hashing.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The inverse of [`Type::to_bits`].
    #[inline]
    pub const fn from_bits(bits: u32) -> Type {
        Type(bits)
    }

    /// Reads a name such as `i32`, `f64` or `v4i32`.
    pub fn from_name(name: &str) -> Option<Type> {
        let number = |digits: &str, most: u32| {
            let plain = digits.starts_with(|first: char| ('1'..='9').contains(&first));
            digits.parse::<u32>().ok().filter(|&n| plain && n <= most)
        };
        let scalar = |name: &str| match name.strip_prefix('i') {
            Some(width) => number(width, WIDTH).map(Type),
            None => NAMED_FLOATS.iter().find(|(known, _)| *known == name).map(|&(_, ty)| ty),
        };
        match name.strip_prefix('v') {
            Some(rest) => {
                let (lanes, element) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
                Some(scalar(element)?.vector(number(lanes, Self::MAX_LANES)?))
            }
            None => scalar(name),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(lanes) = self.lanes() {
            write!(f, "v{lanes}")?;
        }
        match NAMED_FLOATS.iter().find(|(_, ty)| *ty == self.element()) {
            Some((name, _)) => f.write_str(name),
            None if *self == Type::NONE => f.write_str("none"),
            None => write!(f, "i{}", self.width()),
        }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_round_trip() {
        for name in ["i1", "i59", "i65535", "f32", "bf16", "v4i32", "v16f16"] {
            assert_eq!(Type::from_name(name).map(|ty| ty.to_string()).as_deref(), Some(name));
        }
        for name in ["i0", "i08", "i+8", "i65536", "f31", "v0i8", "v4", "v2v2i8", "imm", ""] {
            assert_eq!(Type::from_name(name), None, "{name}");
        }
    }
}

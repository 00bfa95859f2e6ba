//! Integer and floating-point literals.

use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert};
use smallvec::{SmallVec, smallvec};

use super::{Parsed, Reader, fail};
use crate::{Const, ConstKind, FloatFormat, Type, TypeKind};

const RECENT_INTS: usize = 512;

/// A cache in front of the module's table of constants, which most literals need not reach.
pub(super) struct RecentInts([Option<(Type, u64, Const)>; RECENT_INTS]);

impl Default for RecentInts {
    fn default() -> Self {
        Self([None; RECENT_INTS])
    }
}

impl Reader<'_> {
    /// A literal of an integer or floating-point type. Integers wrap to the type's width.
    #[inline]
    pub(super) fn number(&mut self, ty: Type) -> Parsed<Const> {
        let (offset, negative) = (self.lexer.offset(), self.lexer.peek() == b'-');
        match (self.module.types.kind(ty), self.lexer.digits(negative.into())) {
            (TypeKind::Int(bits @ 1..=64), Some((magnitude, len))) => {
                self.lexer.advance(len);
                let value = if negative { magnitude.wrapping_neg() } else { magnitude };
                Ok(self.recent_int(ty, bits, value, offset))
            }
            (TypeKind::Int(bits), _) => self.long_integer(ty, bits),
            (TypeKind::Float(format), _) => self.float(ty, format),
            _ => self.expected_value(ty),
        }
    }

    #[inline]
    fn recent_int(&mut self, ty: Type, bits: u32, value: u64, offset: u32) -> Const {
        let slot = (value.wrapping_add(u64::from(ty.as_u32()) * 149) % RECENT_INTS as u64) as usize;
        match self.recent_ints.0[slot] {
            Some((known_type, known, constant)) if (known_type, known) == (ty, value) => constant,
            _ => {
                let constant = self.module.int_from_words(ty, bits, &mut [value], offset);
                self.recent_ints.0[slot] = Some((ty, value, constant));
                constant
            }
        }
    }

    #[inline(never)]
    fn long_integer(&mut self, ty: Type, bits: u32) -> Parsed<Const> {
        let offset = self.lexer.offset();
        let Some(mut words) = self.lexer.keyword(|word| integer_words(word, bits)) else {
            return self.expected_value(ty);
        };
        Ok(self.module.int_from_words(ty, bits, &mut words, offset))
    }

    #[inline(never)]
    fn float(&mut self, ty: Type, format: FloatFormat) -> Parsed<Const> {
        let (offset, rest) = (self.lexer.offset(), self.lexer.rest());
        let len = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte)).count();
        let Some(bits) = str::from_utf8(&rest[..len]).ok().and_then(|text| float_bits(text, format)) else {
            return fail(
                offset,
                format_args!("'{}' is not exactly a value of type '{format}'", rest[..len].escape_ascii()),
            );
        };
        self.lexer.advance(len);
        Ok(self.module.consts.intern_at(ty, ConstKind::Float(bits), offset))
    }
}

/// The words of a decimal or `u0x` literal, modulo a power of two at least `bits` wide.
fn integer_words(literal: &[u8], bits: u32) -> Option<SmallVec<[u64; 2]>> {
    let (digits, radix, negative) = match literal {
        [b'u', b'0', b'x', digits @ ..] => (digits, 16, false),
        [b'-', digits @ ..] => (digits, 10, true),
        digits => (digits, 10, false),
    };
    let mut words: SmallVec<[u64; 2]> = smallvec![0; bits.div_ceil(64) as usize];
    for chunk in digits.chunks(15) {
        let value = u64::from_str_radix(str::from_utf8(chunk).ok()?, radix).ok()?;
        multiply_add(&mut words, u64::from(radix).pow(chunk.len() as u32), value);
    }
    if negative {
        words.iter_mut().for_each(|word| *word = !*word);
        multiply_add(&mut words, 1, 1);
    }
    (!digits.is_empty()).then_some(words)
}

fn multiply_add(words: &mut [u64], factor: u64, mut carry: u64) {
    for word in words {
        (*word, carry) = word.carrying_mul(factor, carry);
    }
}

fn float_bits(literal: &str, format: FloatFormat) -> Option<u128> {
    let hex = |digits: &str, len: usize| u128::from_str_radix(digits, 16).ok().filter(|_| digits.len() == len);
    let double = match (format, literal.split_at_checked(3)) {
        (FloatFormat::Half, Some(("0xH", digits))) | (FloatFormat::BFloat, Some(("0xR", digits))) => {
            return hex(digits, 4);
        }
        (FloatFormat::Extended, Some(("0xK", digits))) => return hex(digits, 20),
        // These two write the low word first.
        (FloatFormat::Quad, Some(("0xL", digits))) | (FloatFormat::DoubleDouble, Some(("0xM", digits))) => {
            return Some(hex(digits, 32)?.rotate_left(64));
        }
        _ if let Some(digits) = literal.strip_prefix("0x") => u64::from_str_radix(digits, 16).ok()?,
        _ => literal.parse::<f64>().ok().filter(|_| literal.contains('.'))?.to_bits(),
    };
    match format {
        FloatFormat::Double => Some(double.into()),
        FloatFormat::Single => narrow::<Single>(double),
        FloatFormat::Half => narrow::<Half>(double),
        FloatFormat::BFloat => narrow::<BFloat>(double),
        _ => None,
    }
}

/// The bits of a double in a narrower format, if that loses nothing.
fn narrow<F: Float>(bits: u64) -> Option<u128>
where
    Double: FloatConvert<F>,
{
    let double = Double::from_bits(bits.into());
    if double.is_nan() {
        // A conversion would make a signaling NaN quiet.
        let dropped = Double::PRECISION - F::PRECISION;
        let payload = u128::from(bits << 12 >> 12 >> dropped);
        let sign = u128::from(bits >> 63) << (F::BITS - 1);
        return (bits.trailing_zeros() as usize >= dropped).then(|| sign | F::INFINITY.to_bits() | payload);
    }
    let mut inexact = false;
    let narrowed = double.convert(&mut inexact).value;
    (!inexact).then(|| narrowed.to_bits())
}

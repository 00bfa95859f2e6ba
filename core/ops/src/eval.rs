//! What the integer operations compute. A value is held sign-extended from its width, so a true `i1` is -1.

use crate::{Op, Type};

/// Ones in the low `width` bits, for widths from 1 to 64.
#[inline]
pub const fn mask(width: u32) -> u64 {
    u64::MAX >> (64 - width)
}

/// The low `width` bits of `value` as a signed number, for widths from 1 to 64.
#[inline]
pub const fn sign_extend(value: i64, width: u32) -> i64 {
    value << (64 - width) >> (64 - width)
}

/// The low `width` bits of `value` as an unsigned number, for widths from 1 to 64.
#[inline]
pub const fn zero_extend(value: i64, width: u32) -> u64 {
    value as u64 & mask(width)
}

/// Computes an operation on integers of up to 64 bits. Unused operands are ignored.
///
/// `from` is the operands' type in tests and conversions, and [`Type::NONE`] otherwise.
/// Gives `None` where the result is undefined, and for other operations and types.
#[inline(always)]
pub fn eval(op: Op, ty: Type, from: Type, [a, b, c]: [i64; 3]) -> Option<i64> {
    let input = if from == Type::NONE { ty } else { from };
    if !ty.is_small_int() || !input.is_small_int() {
        return None;
    }
    let width = input.width();
    let (sa, sb) = (i128::from(sign_extend(a, width)), i128::from(sign_extend(b, width)));
    let (ua, ub) = (u128::from(zero_extend(a, width)), u128::from(zero_extend(b, width)));
    let (least, greatest, ones) = (-1i128 << (width - 1), (1i128 << (width - 1)) - 1, u128::from(mask(width)));
    let shift = || (ub < u128::from(width)).then_some(ub as u32);
    let turn = |amount: i64| (zero_extend(amount, width) % u64::from(width)) as u32;
    let wraps = |exact: i128| i64::from(exact < least || exact > greatest);
    let value = match op {
        Op::Add => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::MulHigh => ((sa * sb) >> width) as i64,
        Op::UMulHigh => ((ua * ub) >> width) as i64,
        Op::SDiv => sa.checked_div(sb)? as i64,
        Op::UDiv => ua.checked_div(ub)? as i64,
        Op::SRem => sa.checked_rem(sb)? as i64,
        Op::URem => ua.checked_rem(ub)? as i64,
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Shl => a << shift()?,
        Op::LShr => (ua >> shift()?) as i64,
        Op::AShr => (sa >> shift()?) as i64,
        Op::RotateLeft => ((ua << width | ua) << turn(b) >> width) as i64,
        Op::RotateRight => ((ua << width | ua) >> turn(b)) as i64,
        Op::FunnelLeft => ((ua << width | ub) << turn(c) >> width) as i64,
        Op::FunnelRight => ((ua << width | ub) >> turn(c)) as i64,
        Op::SMin => sa.min(sb) as i64,
        Op::SMax => sa.max(sb) as i64,
        Op::UMin => ua.min(ub) as i64,
        Op::UMax => ua.max(ub) as i64,
        Op::Abs => sa.abs() as i64,
        Op::LeadingZeros => i64::from(ua.leading_zeros() - (128 - width)),
        Op::TrailingZeros => i64::from(ua.trailing_zeros().min(width)),
        Op::CountOnes => i64::from(ua.count_ones()),
        Op::ByteSwap if width.is_multiple_of(8) => a.swap_bytes() >> (64 - width),
        Op::BitReverse => a.reverse_bits() >> (64 - width),
        Op::SAddSat => (sa + sb).clamp(least, greatest) as i64,
        Op::UAddSat => (ua + ub).min(ones) as i64,
        Op::SSubSat => (sa - sb).clamp(least, greatest) as i64,
        Op::USubSat => ua.saturating_sub(ub) as i64,
        Op::Eq => i64::from(ua == ub),
        Op::Ne => i64::from(ua != ub),
        Op::Lt => i64::from(sa < sb),
        Op::Ge => i64::from(sa >= sb),
        Op::ULt => i64::from(ua < ub),
        Op::UGe => i64::from(ua >= ub),
        Op::SAddOverflows => wraps(sa + sb),
        Op::UAddOverflows => i64::from(ua + ub > ones),
        Op::SSubOverflows => wraps(sa - sb),
        Op::SMulOverflows => wraps(sa * sb),
        Op::UMulOverflows => i64::from(ua * ub > ones),
        Op::Select => [c, b][(a & 1) as usize],
        Op::Trunc | Op::SExt => sa as i64,
        Op::ZExt => ua as i64,
        _ => return None,
    };
    Some(sign_extend(value, ty.width()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rust's own 8-bit arithmetic is the reference, on every pair of operands.
    #[test]
    fn agrees_with_native_bytes() {
        for (a, b) in (i8::MIN..=i8::MAX).flat_map(|a| (i8::MIN..=i8::MAX).map(move |b| (a, b))) {
            let (ua, ub) = (a as u8, b as u8);
            let values = [
                (Op::Mul, Some(a.wrapping_mul(b))),
                (Op::MulHigh, Some(((i16::from(a) * i16::from(b)) >> 8) as i8)),
                (Op::SDiv, (b != 0).then(|| a.wrapping_div(b))),
                (Op::URem, ua.checked_rem(ub).map(|v| v as i8)),
                (Op::LShr, ua.checked_shr(ub.into()).map(|v| v as i8)),
                (Op::AShr, a.checked_shr(ub.into())),
                (Op::RotateLeft, Some(a.rotate_left(ub.into()))),
                (Op::RotateRight, Some(a.rotate_right(ub.into()))),
                (Op::UMax, Some(ua.max(ub) as i8)),
                (Op::Abs, Some(a.wrapping_abs())),
                (Op::LeadingZeros, Some(a.leading_zeros() as i8)),
                (Op::TrailingZeros, Some(a.trailing_zeros() as i8)),
                (Op::BitReverse, Some(a.reverse_bits())),
                (Op::SAddSat, Some(a.saturating_add(b))),
                (Op::USubSat, Some(ua.saturating_sub(ub) as i8)),
            ];
            let tests = [
                (Op::ULt, ua < ub),
                (Op::Ge, a >= b),
                (Op::SSubOverflows, a.checked_sub(b).is_none()),
                (Op::UMulOverflows, ua.checked_mul(ub).is_none()),
            ];
            let args = [a.into(), b.into(), 0];
            for (op, expected) in values {
                assert_eq!(eval(op, Type::I8, Type::NONE, args), expected.map(i64::from), "{op:?} {a} {b}");
            }
            for (op, expected) in tests {
                assert_eq!(eval(op, Type::I1, Type::I8, args), Some(-i64::from(expected)), "{op:?} {a} {b}");
            }
        }
    }

    #[test]
    fn handles_the_full_width_and_conversions() {
        assert_eq!(eval(Op::UMulHigh, Type::I64, Type::NONE, [-1, -1, 0]), Some(-2));
        assert_eq!(eval(Op::FunnelLeft, Type::I64, Type::NONE, [1, i64::MIN, 65]), Some(3));
        assert_eq!(eval(Op::ZExt, Type::I32, Type::I8, [-1, 0, 0]), Some(255));
        assert_eq!(eval(Op::Trunc, Type::I8, Type::I32, [0x180, 0, 0]), Some(-128));
        assert_eq!(eval(Op::Add, Type::I128, Type::NONE, [1, 1, 0]), None);
    }
}

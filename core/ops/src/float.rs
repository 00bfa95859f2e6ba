//! What the operations on `f32` and `f64` compute. A value is held as its bits, sign-extended as an integer's are.

use rustc_apfloat::ieee::{Double, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

use crate::{Op, Type, mask, sign_extend, zero_extend};

/// Where an inexact result goes.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub enum Rounding {
    /// To the nearest, and a tie to the even one.
    #[default]
    Nearest,
    /// To the nearest, and a tie away from zero.
    TiesAway,
    /// Toward zero.
    TowardZero,
    /// Toward negative infinity.
    Down,
    /// Toward positive infinity.
    Up,
}

/// The choices that IEEE 754 leaves to a processor.
#[derive(Clone, Copy, Default, Debug)]
pub struct Environment {
    /// How results are rounded.
    pub rounding: Rounding,
    /// Whether every NaN result is [`default_nan`]. If not, it is the first NaN operand, made quiet.
    pub default_nan: bool,
}

const fn fraction_bits(ty: Type) -> u32 {
    if ty.width() == 32 { 23 } else { 52 }
}

/// The positive quiet NaN with no payload, for `f32` or `f64`.
#[inline]
pub const fn default_nan(ty: Type) -> i64 {
    (mask(ty.width() - 1) & !mask(fraction_bits(ty) - 1)) as i64
}

/// Exact, since every `f32` is an `f64`.
#[inline(always)]
fn widened(ty: Type, bits: i64) -> f64 {
    if ty == Type::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) }
}

/// Computes an operation that has an `f32` or `f64` operand or result, typed as for [`eval`](crate::eval).
///
/// Gives `None` where the result is undefined, and for other operations and types.
#[inline(always)]
pub fn eval_float(op: Op, ty: Type, from: Type, args: [i64; 3], environment: Environment) -> Option<i64> {
    let input = if from == Type::NONE { ty } else { from };
    let is_known = |ty: Type| ty == Type::F32 || ty == Type::F64 || ty.is_small_int();
    if !is_known(ty) || !is_known(input) {
        return None;
    }
    let ([a, b, c], sign) = (args, -1i64 << (input.width() - 1));
    let (x, y) = (widened(input, a), widened(input, b));
    let bits = match op {
        Op::Bitcast => a,
        Op::Select => [c, b][(a & 1) as usize],
        Op::FNeg => a ^ sign,
        Op::FAbs => a & !sign,
        Op::CopySign => a & !sign | b & sign,
        Op::FEq => (x == y).into(),
        Op::FLt => (x < y).into(),
        Op::FLe => (x <= y).into(),
        Op::Unordered => (x.is_nan() || y.is_nan()).into(),
        Op::FloatToSSat => (x as i64).clamp(-1 << (ty.width() - 1), !(-1 << (ty.width() - 1))),
        Op::FloatToUSat => (x as u64).min(mask(ty.width())) as i64,
        Op::FloatToS | Op::FloatToU => {
            let least = if op == Op::FloatToS { -1i128 << (ty.width() - 1) } else { 0 };
            let fits = !x.is_nan() && (least..least + (1 << ty.width())).contains(&(x as i128));
            fits.then_some(x as i128 as i64)?
        }
        _ => {
            let bits = match environment.rounding {
                Rounding::Nearest => nearest(op, ty, input, args),
                rounding => directed(op, ty, input, args, rounding),
            }?;
            if widened(ty, bits).is_nan() { nan(op, ty, input, args, environment) } else { bits }
        }
    };
    Some(sign_extend(bits, ty.width()))
}

/// Rounding twice is harmless for one basic operation on `f32` done in `f64`. The others are done at their own width.
#[inline(always)]
fn nearest(op: Op, ty: Type, input: Type, [a, b, c]: [i64; 3]) -> Option<i64> {
    let (x, y, z, is_single) = (widened(input, a), widened(input, b), widened(input, c), ty == Type::F32);
    let value = match op {
        Op::FAdd => x + y,
        Op::FSub => x - y,
        Op::FMul => x * y,
        Op::FDiv => x / y,
        Op::FRem => x % y,
        Op::Sqrt => x.sqrt(),
        Op::Fma if is_single => (x as f32).mul_add(y as f32, z as f32).into(),
        Op::Fma => x.mul_add(y, z),
        Op::FMin | Op::FMax if x.is_nan() => y,
        Op::FMin | Op::FMax if y.is_nan() || x.total_cmp(&y).is_lt() == (op == Op::FMin) => x,
        Op::FMin | Op::FMax => y,
        Op::Floor => x.floor(),
        Op::Ceil => x.ceil(),
        Op::Chop => x.trunc(),
        Op::Round => x.round(),
        Op::RoundEven => x.round_ties_even(),
        Op::FloatExtend | Op::FloatNarrow => x,
        Op::SToFloat if is_single => (sign_extend(a, input.width()) as f32).into(),
        Op::UToFloat if is_single => (zero_extend(a, input.width()) as f32).into(),
        Op::SToFloat => sign_extend(a, input.width()) as f64,
        Op::UToFloat => zero_extend(a, input.width()) as f64,
        _ => return None,
    };
    Some(if is_single { (value as f32).to_bits().into() } else { value.to_bits() as i64 })
}

#[cold]
fn directed(op: Op, ty: Type, input: Type, args: [i64; 3], rounding: Rounding) -> Option<i64> {
    let round = match rounding {
        Rounding::Nearest => Round::NearestTiesToEven,
        Rounding::TiesAway => Round::NearestTiesToAway,
        Rounding::TowardZero => Round::TowardZero,
        Rounding::Down => Round::TowardNegative,
        Rounding::Up => Round::TowardPositive,
    };
    let x = widened(input, args[0]);
    let double = match op {
        Op::Sqrt => directed_root(x, rounding),
        Op::FloatNarrow => x,
        _ if ty == Type::F32 => return in_software::<Single>(op, ty, input, args, round),
        _ => return in_software::<Double>(op, ty, input, args, round),
    };
    let single: Single = Double::from_bits(double.to_bits().into()).convert_r(round, &mut false).value;
    Some(if ty == Type::F32 { single.to_bits() as i64 } else { double.to_bits() as i64 })
}

fn in_software<F: Float>(op: Op, ty: Type, input: Type, args: [i64; 3], round: Round) -> Option<i64> {
    let [x, y, z] = args.map(|bits| F::from_bits(zero_extend(bits, ty.width()).into()));
    let result = match op {
        Op::FAdd => x.add_r(y, round),
        Op::FSub => x.sub_r(y, round),
        Op::FMul => x.mul_r(y, round),
        Op::FDiv => x.div_r(y, round),
        Op::Fma => x.mul_add_r(y, z, round),
        Op::SToFloat => F::from_i128_r(sign_extend(args[0], input.width()).into(), round),
        Op::UToFloat => F::from_u128_r(zero_extend(args[0], input.width()).into(), round),
        _ => return nearest(op, ty, input, args),
    };
    Some(result.value.to_bits() as i64)
}

/// The nearest root, moved by one place if it lies on the wrong side. A root is never a tie.
fn directed_root(x: f64, rounding: Rounding) -> f64 {
    // Small values are scaled up, so that the residual does not underflow.
    let (root, scale) = (x.sqrt(), if x < 1.0 { (1u128 << 100) as f64 } else { 1.0 });
    let excess = (root * scale).mul_add(root * scale, -x * scale * scale);
    match rounding {
        Rounding::Up if excess < 0.0 => root.next_up(),
        Rounding::Down | Rounding::TowardZero if excess > 0.0 => root.next_down(),
        _ => root,
    }
}

/// A NaN result, which must not depend on the host.
#[cold]
fn nan(op: Op, ty: Type, input: Type, args: [i64; 3], environment: Environment) -> i64 {
    let first = args[..op.arity()].iter().find(|&&bits| widened(input, bits).is_nan());
    let Some(&bits) = first.filter(|_| !environment.default_nan) else { return default_nan(ty) };
    let payload = (bits as u64) << (64 - fraction_bits(input)) >> (64 - fraction_bits(ty));
    (bits >> (input.width() - 1) & 1) << (ty.width() - 1) | default_nan(ty) | payload as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn single(op: Op, args: [f32; 2], rounding: Rounding, default_nan: bool) -> u32 {
        let args = [args[0].to_bits().into(), args[1].to_bits().into(), 0];
        eval_float(op, Type::F32, Type::NONE, args, Environment { rounding, default_nan }).unwrap() as u32
    }

    #[test]
    fn rounds_each_way() {
        let ways = [Rounding::Nearest, Rounding::TiesAway, Rounding::TowardZero, Rounding::Down, Rounding::Up];
        let each = |op, args| ways.map(|rounding| single(op, args, rounding, true) & 0xf);
        assert_eq!(each(Op::FAdd, [-1.0, -f32::EPSILON / 2.0]), [0, 1, 0, 1, 0]);
        assert_eq!(each(Op::Sqrt, [2.0, 0.0]), [3, 3, 3, 3, 4]);
        assert_eq!(each(Op::Sqrt, [4.0, 0.0]), [0; 5]);
    }

    #[test]
    fn settles_nans_and_zeros() {
        let signalling = f32::from_bits(0xff80_0001);
        assert_eq!(single(Op::FAdd, [1.0, signalling], Rounding::Nearest, true), 0x7fc0_0000);
        assert_eq!(single(Op::FAdd, [1.0, signalling], Rounding::Nearest, false), 0xffc0_0001);
        assert_eq!(single(Op::FDiv, [0.0, 0.0], Rounding::Nearest, false), 0x7fc0_0000);
        assert_eq!(single(Op::FMin, [0.0, -0.0], Rounding::Nearest, true), 0x8000_0000);
        assert_eq!(single(Op::FMax, [signalling, 1.0], Rounding::Nearest, true), 0x3f80_0000);
    }
}

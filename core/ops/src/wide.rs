//! Integers of up to 128 bits, for the intermediate values of meanings.

use crate::{Op, Type, eval};

/// Like [`eval`], with types of up to 128 bits. Above 64 it has arithmetic, logic, shifts, comparisons and conversions.
#[inline]
pub fn eval_wide(op: Op, ty: Type, from: Type, [a, b, c]: [i128; 3]) -> Option<i128> {
    let input = if from == Type::NONE { ty } else { from };
    if ty.is_small_int() && input.is_small_int() {
        return eval(op, ty, from, [a as i64, b as i64, c as i64]).map(i128::from);
    }
    if !ty.is_int() || !input.is_int() || ty.width().max(input.width()) > 128 {
        return None;
    }
    let spare = 128 - input.width();
    let (sa, sb) = (a << spare >> spare, b << spare >> spare);
    let (ua, ub) = ((a as u128) << spare >> spare, (b as u128) << spare >> spare);
    let shift = || (ub < u128::from(input.width())).then_some(ub as u32);
    let value = match op {
        Op::Add => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::SDiv => (sb != 0).then(|| sa.wrapping_div(sb))?,
        Op::UDiv => ua.checked_div(ub)? as i128,
        Op::SRem => (sb != 0).then(|| sa.wrapping_rem(sb))?,
        Op::URem => ua.checked_rem(ub)? as i128,
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Shl => a << shift()?,
        Op::LShr => (ua >> shift()?) as i128,
        Op::AShr => sa >> shift()?,
        Op::SMin => sa.min(sb),
        Op::SMax => sa.max(sb),
        Op::UMin => ua.min(ub) as i128,
        Op::UMax => ua.max(ub) as i128,
        Op::Eq => i128::from(ua == ub),
        Op::Ne => i128::from(ua != ub),
        Op::Lt => i128::from(sa < sb),
        Op::Ge => i128::from(sa >= sb),
        Op::ULt => i128::from(ua < ub),
        Op::UGe => i128::from(ua >= ub),
        Op::Select => [c, b][(a & 1) as usize],
        Op::Trunc | Op::SExt => sa,
        Op::ZExt => ua as i128,
        _ => return None,
    };
    let spare = 128 - ty.width();
    Some(value << spare >> spare)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_at_the_width() {
        let i65 = Type::int(65);
        assert_eq!(eval_wide(Op::ZExt, i65, Type::I64, [-1, 0, 0]), Some(u64::MAX.into()));
        assert_eq!(eval_wide(Op::Add, i65, Type::NONE, [u64::MAX.into(), 1, 0]), Some(-1 << 64));
        assert_eq!(eval_wide(Op::LShr, i65, Type::NONE, [-1 << 64, 64, 0]), Some(1));
        assert_eq!(eval_wide(Op::Shl, i65, Type::NONE, [1, 65, 0]), None);
        assert_eq!(eval_wide(Op::Trunc, Type::I8, Type::I128, [0x180, 0, 0]), Some(-128));
        assert_eq!(eval_wide(Op::SDiv, Type::I128, Type::NONE, [i128::MIN, -1, 0]), Some(i128::MIN));
    }
}

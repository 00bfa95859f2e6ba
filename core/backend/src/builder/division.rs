//! Multiplication and division by constants.

use dagsmith_machine::Extension;
use dagsmith_ops::{Op, Type, zero_extend};

use super::Builder;
use crate::NodeId;

/// A fraction `multiplier / 2^shift` just above the reciprocal of a divisor.
#[derive(Clone, Copy, Debug)]
struct Reciprocal {
    multiplier: u128,
    shift: u32,
}

impl Reciprocal {
    /// The one with the least shift from `least_shift` up whose error stays below one step of the quotient for
    /// magnitudes up to `2^bits`. The divisor is no power of two and is below `2^63`.
    fn of(divisor: u64, bits: u32, least_shift: u32) -> Reciprocal {
        let divisor = u128::from(divisor);
        let mut shift = least_shift.max(bits);
        loop {
            let multiplier = (1u128 << shift) / divisor + 1;
            if multiplier * divisor - (1 << shift) <= 1 << (shift - bits) {
                return Reciprocal { multiplier, shift };
            }
            shift += 1;
        }
    }

    fn multiplier_bits(self) -> u32 {
        128 - self.multiplier.leading_zeros()
    }
}

impl Builder {
    /// A shift and an addition, where that is no longer than loading the constant and multiplying.
    pub(super) fn multiply_by_constant(&mut self, ty: Type, x: NodeId, k: i64) -> Option<NodeId> {
        if k == 0 || k & 1 == 0 && self.profile.has(Op::Mul, self.word) {
            return None;
        }
        let scale = k.trailing_zeros();
        let odd = k >> scale;
        let power = |n: i64| (n > 0 && n.count_ones() == 1 && n.ilog2() < ty.width()).then(|| i64::from(n.ilog2()));
        let (op, amount) = match (power(odd.wrapping_sub(1)), power(odd.wrapping_add(1))) {
            (Some(amount), _) => (Op::Add, amount),
            (_, Some(amount)) => (Op::Sub, amount),
            _ => return None,
        };
        let shifted = self.binary_imm(Op::Shl, ty, x, amount);
        let product = self.binary(op, ty, shifted, x);
        Some(self.binary_imm(Op::Shl, ty, product, scale.into()))
    }

    /// A quotient or a remainder with no division.
    pub(super) fn divide_by_constant(&mut self, op: Op, ty: Type, x: NodeId, k: i64) -> Option<NodeId> {
        let quotient = match op {
            _ if k == 0 => return None,
            Op::UDiv | Op::URem => self.unsigned_quotient(ty, x, zero_extend(k, ty.width()))?,
            _ => {
                let magnitude = self.signed_quotient(ty, x, k.unsigned_abs())?;
                if k < 0 { self.negate(ty, magnitude) } else { magnitude }
            }
        };
        if matches!(op, Op::UDiv | Op::SDiv) {
            return Some(quotient);
        }
        let whole = self.binary_imm(Op::Mul, ty, quotient, k);
        Some(self.binary(Op::Sub, ty, x, whole))
    }

    fn can_multiply_by_reciprocal(&self, high_product: Op) -> bool {
        self.optimizes && self.profile.has(Op::Mul, self.word) && self.profile.has(high_product, self.word)
    }

    fn unsigned_quotient(&mut self, ty: Type, x: NodeId, divisor: u64) -> Option<NodeId> {
        if divisor.is_power_of_two() {
            return Some(self.binary_imm(Op::LShr, ty, x, divisor.ilog2().into()));
        }
        if divisor >> (ty.width() - 1) != 0 {
            let reaches = self.test_imm(Op::UGe, ty, x, divisor as i64);
            return Some(self.extend(reaches, Type::I1, Extension::Zero));
        }
        if !self.can_multiply_by_reciprocal(Op::UMulHigh) {
            return None;
        }
        let (word, width) = (self.word, self.word.width());
        let bits = ty.width() - self.known(x, ty).leading_zeros();
        let short = Reciprocal::of(divisor, bits, ty.width());
        if ty.width() * 2 == width && !self.is_extended(x, ty, Extension::Zero) && short.shift < width + ty.width() {
            // One shift clears the upper half, where an extension may take two.
            let raised = self.binary_imm(Op::Shl, word, x, ty.width().into());
            let high = self.binary_imm(Op::UMulHigh, word, raised, short.multiplier as i64);
            return Some(self.binary_imm(Op::LShr, word, high, (short.shift - ty.width()).into()));
        }
        let (x, short) = (self.extend(x, ty, Extension::Zero), Reciprocal::of(divisor, bits, 0));
        if short.multiplier_bits() + bits <= width && short.shift < width {
            let product = self.binary_imm(Op::Mul, word, x, short.multiplier as i64);
            return Some(self.binary_imm(Op::LShr, word, product, short.shift.into()));
        }
        let long = Reciprocal::of(divisor, bits, width);
        let high = self.binary_imm(Op::UMulHigh, word, x, long.multiplier as i64);
        let shift = i64::from(long.shift - width);
        if long.multiplier_bits() <= width {
            return Some(self.binary_imm(Op::LShr, word, high, shift));
        }
        // The multiplier's top bit stands for `x` itself, which is added by halves so that the sum cannot wrap.
        let rest = self.binary(Op::Sub, word, x, high);
        let half = self.binary_imm(Op::LShr, word, rest, 1);
        let sum = self.binary(Op::Add, word, half, high);
        Some(self.binary_imm(Op::LShr, word, sum, shift - 1))
    }

    fn signed_quotient(&mut self, ty: Type, x: NodeId, divisor: u64) -> Option<NodeId> {
        if divisor == 1 {
            return Some(x);
        }
        if divisor.is_power_of_two() {
            // A shift rounds down, so a negative value is first raised by all but one of the divisor.
            let (amount, width) = (i64::from(divisor.ilog2()), i64::from(ty.width()));
            let sign = if amount == 1 { x } else { self.binary_imm(Op::AShr, ty, x, width - 1) };
            let bias = self.binary_imm(Op::LShr, ty, sign, width - amount);
            let biased = self.binary(Op::Add, ty, x, bias);
            return Some(self.binary_imm(Op::AShr, ty, biased, amount));
        }
        if !self.can_multiply_by_reciprocal(Op::MulHigh) {
            return None;
        }
        let (word, width) = (self.word, self.word.width());
        let x = self.extend(x, ty, Extension::Sign);
        let bits = width - self.known(x, word).sign_bits;
        let short = Reciprocal::of(divisor, bits, 0);
        let floor = if short.multiplier_bits() + bits < width && short.shift < width {
            let product = self.binary_imm(Op::Mul, word, x, short.multiplier as i64);
            self.binary_imm(Op::AShr, word, product, short.shift.into())
        } else {
            let long = Reciprocal::of(divisor, bits, width);
            let mut high = self.binary_imm(Op::MulHigh, word, x, long.multiplier as i64);
            if long.multiplier_bits() == width {
                high = self.binary(Op::Add, word, high, x);
            }
            self.binary_imm(Op::AShr, word, high, (long.shift - width).into())
        };
        let is_negative = self.binary_imm(Op::LShr, word, x, i64::from(width) - 1);
        Some(self.binary(Op::Add, word, floor, is_negative))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reciprocals_give_exact_quotients() {
        for divisor in (3..300u64).filter(|divisor| !divisor.is_power_of_two()) {
            let Reciprocal { multiplier, shift } = Reciprocal::of(divisor, 10, 0);
            for x in -1024..1024i128 {
                let quotient = ((x * multiplier as i128) >> shift) + i128::from(x < 0);
                assert_eq!(quotient, x / i128::from(divisor), "{x} / {divisor}");
            }
        }
    }

    #[test]
    fn the_widest_reciprocals_need_one_extra_bit_at_most() {
        for divisor in [3, 7, 10, 1_000_000_007, (1 << 63) - 1, (1 << 62) + 1] {
            assert!(Reciprocal::of(divisor, 64, 64).multiplier_bits() <= 65);
            assert!(Reciprocal::of(divisor, 63, 64).multiplier_bits() <= 64);
        }
    }
}

//! Counting zeros by a multiplication and a table, on a target that cannot count ones either.

use dagsmith_machine::Extension;
use dagsmith_machine::code::Symbol;
use dagsmith_ops::{Op, Type};

use super::known_bits::Known;
use super::{Access, Builder};
use crate::NodeId;

/// A de Bruijn sequence, whose top bits differ after every left shift, and the table from those bits to the shift.
struct Scan<const ENTRIES: usize> {
    multiplier: u64,
    shifts: [u8; ENTRIES],
}

impl<const ENTRIES: usize> Scan<ENTRIES> {
    /// With twice as many entries as bits, no shift gives zero, so that entry is left for a value of zero.
    const fn new(multiplier: u64) -> Self {
        let width = ENTRIES as u32 / 2;
        let (mut shifts, mut shift) = ([width as u8; ENTRIES], 0);
        while shift < width {
            shifts[(multiplier << (64 - width + shift) >> (64 - ENTRIES.ilog2())) as usize] = shift as u8;
            shift += 1;
        }
        Scan { multiplier, shifts }
    }
}

static SCAN_32: Scan<64> = Scan::new(0x077c_b531);
static SCAN_64: Scan<128> = Scan::new(0x03f7_9d71_b4cb_0a89);

impl Builder {
    /// Counts leading or trailing zeros, if a table is the best way.
    pub(super) fn scan_bits(&mut self, op: Op, ty: Type, x: NodeId) -> Option<NodeId> {
        let (word, width) = (self.word, i64::from(ty.width()));
        let (name, multiplier, bytes) = match ty {
            _ if !self.profile.has(Op::Mul, word) || self.profile.has(Op::CountOnes, word) => return None,
            Type::I32 => ("cttz32", SCAN_32.multiplier, &SCAN_32.shifts[..]),
            Type::I64 => ("cttz64", SCAN_64.multiplier, &SCAN_64.shifts[..]),
            _ => return None,
        };
        let single_bit = if op == Op::TrailingZeros {
            let negated = self.negate(ty, x);
            self.binary(Op::And, ty, x, negated)
        } else {
            let smeared = (0..width.ilog2()).fold(x, |x, step| {
                let shifted = self.binary_imm(Op::LShr, ty, x, 1 << step);
                self.binary(Op::Or, ty, x, shifted)
            });
            self.binary_imm(Op::Add, ty, smeared, 1)
        };
        let product = self.binary_imm(Op::Mul, ty, single_bit, multiplier as i64);
        let index = self.binary_imm(Op::LShr, ty, product, width - i64::from(bytes.len().ilog2()));
        let (index, table) =
            (self.extend(index, ty, Extension::Zero), self.symbol(Op::Symbol, Symbol::Table { name, bytes }));
        let entry = Access::new(self.binary(Op::Add, word, table, index), 1);
        let count = self.load_legal(Type::I8, entry, Extension::Zero);
        self.assume(count, Known::at_most(word, ty.width()));
        let all = self.int(word, width);
        Some(if op == Op::TrailingZeros { count } else { self.binary(Op::Sub, word, all, count) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_single_bit_has_its_own_entry() {
        for bit in 0..=64 {
            let product = SCAN_64.multiplier.unbounded_shl(bit);
            assert_eq!(u32::from(SCAN_64.shifts[(product >> 57) as usize]), bit);
            let product = (SCAN_32.multiplier as u32).unbounded_shl(bit);
            assert_eq!(u32::from(SCAN_32.shifts[(product >> 26) as usize]), bit.min(32));
        }
    }
}

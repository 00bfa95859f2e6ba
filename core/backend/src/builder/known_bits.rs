//! What is known of the bits in a legal node's register. It is worked out once, when the node is made.

use dagsmith_machine::Extension;
use dagsmith_ops::{Op, Shape, Type, mask};

use super::Builder;
use crate::{Node, NodeId};

/// What is known of an integer of some width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Known {
    width: u32,
    /// The bits that are zero.
    pub zeros: u64,
    /// How many of the top bits are equal: at least one.
    pub sign_bits: u32,
}

impl Known {
    #[inline]
    fn new(width: u32, zeros: u64, sign_bits: u32) -> Known {
        let zeros = zeros & mask(width);
        Known { width, zeros, sign_bits: sign_bits.max((zeros << (64 - width)).leading_ones()).clamp(1, width) }
    }

    /// What a node records of its whole register.
    #[inline]
    pub fn of_register(node: &Node, word: Type) -> Known {
        Known { width: word.width(), zeros: node.zeros, sign_bits: node.sign_bits.into() }
    }

    #[inline]
    pub fn write_to(self, node: &mut Node) {
        (node.zeros, node.sign_bits) = (self.zeros, self.sign_bits as u8);
    }

    fn nothing(width: u32) -> Known {
        Known { width, zeros: 0, sign_bits: 1 }
    }

    #[inline]
    fn constant(width: u32, value: i64) -> Known {
        Known::new(width, !value as u64, (value << (64 - width)).leading_ones())
    }

    /// A count of up to `most`, which is positive.
    pub fn at_most(ty: Type, most: u32) -> Known {
        Known::new(ty.width(), !mask(most.ilog2() + 1), 1)
    }

    /// A value with at least this many zeros at the top and at the bottom.
    fn with_zeros(width: u32, leading: u32, trailing: u32, sign_bits: u32) -> Known {
        let possible = mask(width).unbounded_shr(leading) & u64::MAX.unbounded_shl(trailing);
        Known::new(width, !possible, sign_bits)
    }

    #[inline]
    pub fn leading_zeros(self) -> u32 {
        (self.zeros << (64 - self.width)).leading_ones()
    }

    /// The bits that may be one.
    #[inline]
    pub fn possible(self) -> u64 {
        !self.zeros & mask(self.width)
    }

    /// What holds of a value that is one of two.
    #[inline]
    pub fn either(self, other: Known) -> Known {
        Known { width: self.width, zeros: self.zeros & other.zeros, sign_bits: self.sign_bits.min(other.sign_bits) }
    }

    #[inline]
    fn truncate(self, width: u32) -> Known {
        Known::new(width, self.zeros, self.sign_bits.saturating_sub(self.width - width))
    }

    #[inline]
    pub fn extend(self, width: u32, extension: Extension) -> Known {
        let upper = !mask(self.width);
        match extension {
            _ if width == self.width => self,
            Extension::Any => Known::new(width, self.zeros, 1),
            Extension::Sign if self.leading_zeros() == 0 => {
                Known::new(width, self.zeros, self.sign_bits + width - self.width)
            }
            Extension::Zero | Extension::Sign => Known::new(width, self.zeros | upper, 1),
        }
    }

    /// What is known of `op` on these operands. `amount` is the second one, if it is a constant below the width.
    #[inline]
    fn of_binary(op: Op, a: Known, b: Known, amount: Option<u32>) -> Known {
        let width = a.width;
        let (lead_a, lead_b) = (a.leading_zeros(), b.leading_zeros());
        let (trail_a, trail_b) = (a.zeros.trailing_ones(), b.zeros.trailing_ones());
        let signs = a.sign_bits.min(b.sign_bits);
        match (op, amount) {
            (Op::And, _) => Known::new(width, a.zeros | b.zeros, signs),
            (Op::Or | Op::Xor | Op::SMin | Op::SMax | Op::UMax, _) => a.either(b),
            (Op::UMin, _) => Known::with_zeros(width, lead_a.max(lead_b), 0, signs),
            (Op::Add, _) => {
                Known::with_zeros(width, lead_a.min(lead_b).saturating_sub(1), trail_a.min(trail_b), signs - 1)
            }
            (Op::Sub, _) => Known::with_zeros(width, 0, trail_a.min(trail_b), signs - 1),
            (Op::Mul, _) => {
                let signs = (a.sign_bits + b.sign_bits).saturating_sub(width + 1);
                Known::with_zeros(width, (lead_a + lead_b).saturating_sub(width), trail_a + trail_b, signs)
            }
            (Op::UMulHigh, _) => Known::with_zeros(width, lead_a + lead_b, 0, 1),
            (Op::Shl, Some(n)) => Known::new(width, !(a.possible() << n), a.sign_bits.saturating_sub(n)),
            (Op::LShr, Some(n)) => Known::new(width, !(a.possible() >> n), 1),
            (Op::AShr, Some(n)) if lead_a > 0 => Known::new(width, !(a.possible() >> n), 1),
            (Op::AShr, _) => Known::with_zeros(width, lead_a, 0, a.sign_bits + amount.unwrap_or(0)),
            (Op::LShr | Op::UDiv, _) => Known::with_zeros(width, lead_a, 0, 1),
            (Op::URem, _) => Known::with_zeros(width, lead_a.max(lead_b), 0, 1),
            _ => Known::nothing(width),
        }
    }
}

impl Builder {
    /// What is known of a legal node's low bits.
    #[inline]
    pub(crate) fn known(&self, id: NodeId, ty: Type) -> Known {
        let whole = Known::of_register(self.node(id), self.word);
        if ty == self.word { whole } else { whole.truncate(ty.width()) }
    }

    /// Whether the register of a legal node already holds its low `ty` extended.
    #[inline]
    pub(crate) fn is_extended(&self, id: NodeId, ty: Type, extension: Extension) -> bool {
        let (known, spare) = (self.known(id, self.word), self.word.width() - ty.width());
        match extension {
            Extension::Any => true,
            Extension::Zero => known.leading_zeros() >= spare,
            Extension::Sign => known.sign_bits > spare,
        }
    }

    /// Records a promise about a node's register, such as one that the calling convention makes.
    pub(crate) fn assume(&mut self, id: NodeId, known: Known) {
        known.write_to(&mut self.dag.nodes[id]);
    }

    /// Records that a node's register holds a `ty`, extended.
    pub(crate) fn assume_extended(&mut self, id: NodeId, ty: Type, extension: Extension) {
        if self.profile.is_narrow(ty) {
            self.assume(id, Known::nothing(ty.width()).extend(self.word.width(), extension));
        }
    }

    #[inline]
    pub(super) fn learn_constant(&self, node: &mut Node) {
        Known::constant(self.word.width(), node.data).write_to(node);
    }

    /// Works out the known bits of a pure operation.
    #[inline]
    pub(super) fn learn(&self, node: &mut Node) {
        if !node.ty.is_int() {
            return;
        }
        let (ty, width, [a, b, c]) = (node.ty, node.ty.width(), node.args);
        let mut known = match (node.op, node.op.shape()) {
            (_, Shape::Int(2)) => {
                let amount = self.constant(b, ty).and_then(|n| u32::try_from(n).ok()).filter(|&n| n < width);
                Known::of_binary(node.op, self.known(a, ty), self.known(b, ty), amount)
            }
            (Op::Select, _) => self.known(b, ty).either(self.known(c, ty)),
            (Op::SExt, _) => self.known(a, node.from).extend(width, Extension::Sign),
            (Op::LeadingZeros | Op::TrailingZeros | Op::CountOnes, _) => Known::at_most(ty, width),
            _ => Known::nothing(width),
        };
        if ty != self.word {
            known = known.extend(self.word.width(), self.profile.promotion(ty));
        }
        known.write_to(node);
    }
}

#[cfg(test)]
mod tests {
    use dagsmith_ops::{eval, sign_extend};

    use super::*;

    const WIDTH: u32 = 4;

    fn admits(known: Known, value: i64) -> bool {
        let exact = Known::constant(known.width, value);
        known.zeros & !exact.zeros == 0 && known.sign_bits <= exact.sign_bits
    }

    /// Every state of knowledge about a four-bit value, with the values that it admits.
    fn states() -> Vec<(Known, Vec<i64>)> {
        let all = (0..16).flat_map(|zeros| (1..=WIDTH).map(move |signs| Known::new(WIDTH, zeros, signs)));
        all.map(|known| (known, (-8..8).filter(|&value| admits(known, value)).collect())).collect()
    }

    #[test]
    fn binary_facts_hold_for_all_operands() {
        let states = states();
        for &op in Op::ALL.iter().filter(|op| op.shape() == Shape::Int(2)) {
            for ((a, values_a), (b, values_b)) in states.iter().flat_map(|a| states.iter().map(move |b| (a, b))) {
                for (&x, &y) in values_a.iter().flat_map(|x| values_b.iter().map(move |y| (x, y))) {
                    let Some(result) = eval(op, Type::int(WIDTH), Type::NONE, [x, y, 0]) else { continue };
                    for amount in [None, u32::try_from(y).ok().filter(|&n| n < WIDTH)] {
                        assert!(admits(Known::of_binary(op, *a, *b, amount), result), "{op:?} {x} {y} {a:?} {b:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn resizing_keeps_facts_true() {
        for (known, values) in states() {
            for value in values {
                assert!(admits(known.truncate(2), sign_extend(value, 2)));
                assert!(admits(known.extend(9, Extension::Sign), value));
                assert!(admits(known.extend(9, Extension::Zero), value & 15));
                assert!(admits(known.extend(9, Extension::Any), value & 15 | 0xa0));
            }
        }
    }
}

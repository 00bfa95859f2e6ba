//! Shifts of integers of several words.

use dagsmith_machine::Extension;
use dagsmith_ops::Op;

use super::Legalizer;
use crate::builder::Parts;
use crate::{Node, NodeId};

/// The word that lands at `index` when whole words move `distance` places.
fn moved(op: Op, parts: &[NodeId], fill: NodeId, index: usize, distance: usize) -> NodeId {
    let source = if op == Op::Shl { index.checked_sub(distance) } else { index.checked_add(distance) };
    source.and_then(|source| parts.get(source)).copied().unwrap_or(fill)
}

impl Legalizer<'_> {
    pub(super) fn shift(&mut self, node: &Node) -> Parts {
        let (op, word) = (node.op, self.b.word);
        let extension = match op {
            Op::Shl => Extension::Any,
            Op::LShr => Extension::Zero,
            _ => Extension::Sign,
        };
        let (parts, amount) = (self.extended_parts(node.args[0], extension), self.parts(node.args[1])[0]);
        let fill = self.fill(&parts, extension);
        if let Some(amount) = self.b.constant(amount, word) {
            return self.shift_by_constant(op, &parts, fill, amount as u64 % u64::from(node.ty.width()));
        }
        // First the bits within words, and then whole words by each bit of the amount in turn.
        let within = self.b.binary_imm(Op::And, word, amount, i64::from(word.width()) - 1);
        let mut parts = self.shift_within_words(op, &parts, fill, within);
        for distance in (0..parts.len().next_power_of_two().ilog2()).map(|step| 1usize << step) {
            let bit = self.b.binary_imm(Op::And, word, amount, distance as i64 * i64::from(word.width()));
            let moves = self.b.test_imm(Op::Ne, word, bit, 0);
            let shifted: Parts = (0..parts.len()).map(|index| moved(op, &parts, fill, index, distance)).collect();
            parts = self.select_parts(moves, &shifted, &parts);
        }
        parts
    }

    pub(super) fn shift_by_constant(&mut self, op: Op, parts: &[NodeId], fill: NodeId, amount: u64) -> Parts {
        let width = u64::from(self.b.word.width());
        let within = self.b.int(self.b.word, (amount % width) as i64);
        let parts = self.shift_within_words(op, parts, fill, within);
        (0..parts.len()).map(|index| moved(op, &parts, fill, index, (amount / width) as usize)).collect()
    }

    /// Shifts by less than a word.
    fn shift_within_words(&mut self, op: Op, parts: &[NodeId], fill: NodeId, amount: NodeId) -> Parts {
        let (word, none) = (self.b.word, dagsmith_ops::Type::NONE);
        let is_zero = self.b.constant(amount, word) == Some(0);
        let end = if op == Op::Shl { 0 } else { parts.len() - 1 };
        let shift = |(index, &part)| {
            let neighbour = moved(op, parts, fill, index, 1);
            match op {
                _ if index == end || is_zero => self.b.binary(op, word, part, amount),
                Op::Shl => self.b.make(Op::FunnelLeft, word, none, &[part, neighbour, amount]),
                _ => self.b.make(Op::FunnelRight, word, none, &[neighbour, part, amount]),
            }
        };
        parts.iter().enumerate().map(shift).collect()
    }
}

//! Integers wider than a word, before legalization: each operation is reduced to those that can be split by words.

use dagsmith_machine::Extension;
use dagsmith_machine::code::{Block, Exit, Span};
use dagsmith_ops::{Op, Type};

use super::Builder;
use crate::dag::Edge;
use crate::{Node, NodeId};

impl Builder {
    /// A constant, given in chunks of 64 bits from the least significant.
    pub(crate) fn wide_int(&mut self, ty: Type, chunks: &[u64]) -> NodeId {
        let place = Span::append(&mut self.dag.words, chunks.iter().copied());
        self.leaf(Node::address(Op::WideConst, ty, place.start, place.len() as i32))
    }

    /// Gives `None` for an operation that legalization can split.
    pub(super) fn expand_wide(&mut self, node: &Node) -> Option<NodeId> {
        use Op::*;
        match node.op {
            Add | Sub | Mul | And | Or | Xor | Shl | LShr | AShr | Select | Trunc | ZExt | SExt => None,
            Eq | Ne | Lt | Ge | ULt | UGe | LeadingZeros | TrailingZeros | CountOnes | ByteSwap | BitReverse => None,
            MulHigh | UMulHigh => Some(self.wide_high_product(node)),
            SDiv | UDiv | SRem | URem => Some(self.wide_division(node)),
            _ => self.wide_rotation(node).or_else(|| (self.profile.target.prelude.expand)(self, node)),
        }
    }

    /// Reduces the amount in a word first, since the prelude's remainder would be a wide division.
    fn wide_rotation(&mut self, node: &Node) -> Option<NodeId> {
        let (ty, word, width) = (node.ty, self.word, i64::from(node.ty.width()));
        let [high, low, amount] = match (node.op, node.args) {
            (Op::RotateLeft | Op::RotateRight, [x, amount, _]) => [x, x, amount],
            (Op::FunnelLeft | Op::FunnelRight, args) => args,
            _ => return None,
        };
        let amount = if ty.width().is_power_of_two() {
            self.binary_imm(Op::And, ty, amount, width - 1)
        } else {
            self.binary_imm(Op::URem, ty, amount, width)
        };
        let amount = self.resize(amount, ty, word, Extension::Zero);
        let last = self.int(word, width - 1);
        let rest = self.binary(Op::Sub, word, last, amount);
        let [amount, rest] = [amount, rest].map(|n| self.resize(n, word, ty, Extension::Zero));
        let leftward = matches!(node.op, Op::RotateLeft | Op::FunnelLeft);
        let (main, with, other, against) =
            if leftward { (high, Op::Shl, low, Op::LShr) } else { (low, Op::LShr, high, Op::Shl) };
        let main = self.binary(with, ty, main, amount);
        let other = self.binary_imm(against, ty, other, 1);
        let other = self.binary(against, ty, other, rest);
        Some(self.binary(Op::Or, ty, main, other))
    }

    fn wide_high_product(&mut self, node: &Node) -> NodeId {
        let ty = node.ty;
        if ty.width() * 2 > Type::MAX_WIDTH {
            return self.refuse(ty, format!("a checked product of `{ty}` is not supported"));
        }
        let double = Type::int(ty.width() * 2);
        let extension = if node.op == Op::MulHigh { Extension::Sign } else { Extension::Zero };
        let [a, b] = [node.args[0], node.args[1]].map(|operand| self.resize(operand, ty, double, extension));
        let product = self.binary(Op::Mul, double, a, b);
        let high = self.binary_imm(Op::LShr, double, product, ty.width().into());
        self.resize(high, double, ty, Extension::Any)
    }

    /// The library divides up to two words.
    fn wide_division(&mut self, node: &Node) -> NodeId {
        let (op, ty, [a, b, _]) = (node.op, node.ty, node.args);
        let (pair, signed) = (Type::int(self.word.width() * 2), matches!(op, Op::SDiv | Op::SRem));
        if ty.width() <= pair.width() {
            let extension = if signed { Extension::Sign } else { Extension::Zero };
            let args = [a, b].map(|operand| self.resize(operand, ty, pair, extension));
            let result = self.call_runtime_for(&Node::new(op, pair, Type::NONE, &args));
            return self.resize(result, pair, ty, Extension::Any);
        }
        let [dividend, divisor] = [a, b].map(|operand| if signed { self.unary(Op::Abs, ty, operand) } else { operand });
        let [quotient, remainder] = self.long_division(ty, dividend, divisor);
        let (magnitude, sign_source) = match op {
            Op::UDiv => return quotient,
            Op::URem => return remainder,
            Op::SDiv => (quotient, self.binary(Op::Xor, ty, a, b)),
            _ => (remainder, a),
        };
        let (is_negative, negated) = (self.test_imm(Op::Lt, ty, sign_source, 0), self.negate(ty, magnitude));
        self.select(ty, is_negative, negated, magnitude)
    }

    /// A loop that finds one bit of the quotient at a time, shifting it in as the dividend shifts out.
    fn long_division(&mut self, ty: Type, dividend: NodeId, divisor: NodeId) -> [NodeId; 2] {
        let (word, top) = (self.word, i64::from(ty.width()) - 1);
        let start = [dividend, self.int(ty, 0), self.int(word, ty.width().into())];
        let (head, [bits, remainder, left]) = self.start_loop(start, [ty, ty, word]);
        let overflows = self.test_imm(Op::Lt, ty, remainder, 0);
        let (doubled, next_bit) =
            (self.binary_imm(Op::Shl, ty, remainder, 1), self.binary_imm(Op::LShr, ty, bits, top));
        let partial = self.binary(Op::Or, ty, doubled, next_bit);
        let reaches = self.test(Op::UGe, ty, partial, divisor);
        let fits = self.binary(Op::Or, Type::I1, overflows, reaches);
        let reduced = self.binary(Op::Sub, ty, partial, divisor);
        let remainder = self.select(ty, fits, reduced, partial);
        let (shifted, digit) =
            (self.binary_imm(Op::Shl, ty, bits, 1), self.resize(fits, Type::I1, ty, Extension::Zero));
        let bits = self.binary(Op::Or, ty, shifted, digit);
        let left = self.offset(left, -1);
        let again = self.test_imm(Op::Ne, word, left, 0);
        self.end_loop(head, again, &[bits, remainder, left]);
        [bits, remainder]
    }

    /// Ends the current block and starts a loop, whose variables begin as `start`.
    pub(crate) fn start_loop<const N: usize>(&mut self, start: [NodeId; N], types: [Type; N]) -> (Block, [NodeId; N]) {
        let head = self.new_block();
        let args = Span::append(&mut self.dag.lists, start);
        self.end_block(Exit::Jump, [Edge { to: head, args, probability: 1.0 }]);
        self.start_block(head);
        (head, types.map(|ty| self.param(ty)))
    }

    /// Goes round with the variables `next` while `again` holds, and starts the block after the loop.
    pub(crate) fn end_loop(&mut self, head: Block, again: NodeId, next: &[NodeId]) {
        let after = self.new_block();
        let args = Span::append(&mut self.dag.lists, next.iter().copied());
        self.effect(Op::Branch, &[again]);
        let edges = [(head, args), (after, Span::default())].map(|(to, args)| Edge { to, args, probability: 0.5 });
        self.end_block(Exit::Branch, edges);
        self.start_block(after);
    }
}

//! Legal integer operations: those on words, and narrow ones done in a word.

use dagsmith_machine::Extension::{self, Any, Sign, Zero};
use dagsmith_ops::{Op, Shape, Type, mask};

use super::Builder;
use crate::{Node, NodeId};

impl Builder {
    /// Makes an integer operation of at most a word from what the target has.
    pub(crate) fn make_legal(&mut self, node: Node) -> NodeId {
        let [a, b, c] = node.args;
        match node.op {
            Op::Trunc => a,
            Op::ZExt => self.extend(a, node.from, Zero),
            Op::SExt => self.extend(a, node.from, Sign),
            Op::Eq | Op::Ne | Op::Lt | Op::Ge | Op::ULt | Op::UGe => self.make_comparison(node),
            Op::Select if node.ty != self.word => {
                let [yes, no] =
                    [b, c].map(|arm| self.extend_constant(arm, node.ty, self.profile.usual_extension(node.ty)));
                self.select(self.word, a, yes, no)
            }
            Op::Select => {
                let condition = self.extend(a, Type::I1, Zero);
                self.native_or_expanded(Node { args: [condition, b, c], ..node })
            }
            _ if node.op.shape() == Shape::IntTest => self.make_overflow_test(node),
            _ => self.simplify(&node).unwrap_or_else(|| self.native_or_expanded(node)),
        }
    }

    /// The word that holds the low `ty` of `value`, extended.
    #[inline]
    pub(crate) fn extend(&mut self, value: NodeId, ty: Type, extension: Extension) -> NodeId {
        if !self.profile.is_narrow(ty) || self.is_extended(value, ty, extension) {
            return value;
        }
        self.make_extension(value, ty, extension)
    }

    fn make_extension(&mut self, value: NodeId, ty: Type, extension: Extension) -> NodeId {
        let (word, node) = (self.word, *self.node(value));
        match node.op {
            Op::Undef => self.int(word, 0),
            Op::Const => self.extend_constant(value, ty, extension),
            Op::Add | Op::Sub | Op::Mul | Op::Shl
                if node.ty == word
                    && (node.op != Op::Shl || self.known(node.args[1], word).possible() < ty.width().into())
                    && self.profile.promotion(ty) == extension
                    && self.profile.has(node.op, ty)
                    && self.sees(value) =>
            {
                self.numbered(Node::new(node.op, ty, Type::NONE, &node.args))
            }
            _ if extension == Zero => self.binary_imm(Op::And, word, value, mask(ty.width()) as i64),
            _ if self.profile.is_legal(Op::SExt, word, ty) => self.numbered(Node::new(Op::SExt, word, ty, &[value])),
            _ if ty == Type::I1 && self.is_extended(value, ty, Zero) => self.negate(word, value),
            _ => {
                let spare = i64::from(word.width() - ty.width());
                let raised = self.binary_imm(Op::Shl, word, value, spare);
                self.binary_imm(Op::AShr, word, raised, spare)
            }
        }
    }

    /// Extends `value` only if that is free because it is a constant.
    fn extend_constant(&mut self, value: NodeId, ty: Type, extension: Extension) -> NodeId {
        match self.constant(value, ty) {
            Some(k) if !self.is_extended(value, ty, extension) => {
                self.int(self.word, if extension == Zero { k & mask(ty.width()) as i64 } else { k })
            }
            _ => value,
        }
    }

    /// For an operation that works with either extension, the one that takes fewer instructions.
    fn cheaper_extension(&self, ty: Type, operands: [NodeId; 2]) -> Extension {
        let cost = |extension| {
            let needs = |&&id: &&NodeId| self.node(id).op != Op::Const && !self.is_extended(id, ty, extension);
            operands.iter().filter(needs).count()
        };
        match cost(Sign).cmp(&cost(Zero)) {
            std::cmp::Ordering::Less => Sign,
            std::cmp::Ordering::Equal => self.profile.usual_extension(ty),
            std::cmp::Ordering::Greater => Zero,
        }
    }

    /// A comparison of words is always legal, since a branch may take it whole.
    fn make_comparison(&mut self, node: Node) -> NodeId {
        let [a, b, _] = node.args;
        if node.from == self.word || self.profile.is_legal(node.op, node.ty, node.from) {
            return self.numbered(node);
        }
        let signed = matches!(node.op, Op::Lt | Op::Ge);
        let extension = if signed { Sign } else { self.cheaper_extension(node.from, [a, b]) };
        let [a, b] = [a, b].map(|operand| self.extend(operand, node.from, extension));
        self.test(node.op, self.word, a, b)
    }

    /// With room for the exact result, an operation overflows if that differs from its own extension.
    fn make_overflow_test(&mut self, node: Node) -> NodeId {
        let (ty, word) = (node.from, self.word);
        let (op, extension, exact_width) = match node.op {
            Op::SAddOverflows => (Op::Add, Sign, ty.width() + 1),
            Op::SSubOverflows => (Op::Sub, Sign, ty.width() + 1),
            Op::SMulOverflows => (Op::Mul, Sign, ty.width() * 2),
            Op::UMulOverflows => (Op::Mul, Zero, ty.width() * 2),
            _ => return self.native_or_expanded(node),
        };
        if exact_width > word.width() {
            return self.native_or_expanded(node);
        }
        let [a, b] = [node.args[0], node.args[1]].map(|operand| self.extend(operand, ty, extension));
        let exact = self.binary(op, word, a, b);
        let wrapped = self.extend(exact, ty, extension);
        self.test(Op::Ne, word, exact, wrapped)
    }

    #[inline]
    fn native_or_expanded(&mut self, node: Node) -> NodeId {
        if self.profile.is_legal(node.op, node.ty, node.from) { self.numbered(node) } else { self.replace(node) }
    }

    /// Makes an operation that the target lacks from others, or by a library call.
    fn replace(&mut self, node: Node) -> NodeId {
        if self.profile.is_narrow(node.ty)
            && let Some(promoted) = self.promote(&node)
        {
            return promoted;
        }
        if matches!(node.op, Op::LeadingZeros | Op::TrailingZeros)
            && let Some(count) = self.scan_bits(node.op, node.ty, node.args[0])
        {
            return count;
        }
        (self.profile.target.prelude.expand)(self, &node).unwrap_or_else(|| self.call_runtime_for(&node))
    }

    /// Does a narrow operation in a word, unless expanding it at its own width is better.
    fn promote(&mut self, node: &Node) -> Option<NodeId> {
        let (op, ty, word, [a, b, _]) = (node.op, node.ty, self.word, node.args);
        let extensions = match op {
            Op::And | Op::Or | Op::Xor => {
                // A byte's constants are short either way, and zeros keep a loaded byte extended.
                let b = self.extend_constant(b, ty, if ty.width() <= 8 { Zero } else { Sign });
                return Some(self.binary(op, word, a, b));
            }
            Op::Add | Op::Sub | Op::Mul => [Any, Any],
            Op::Shl => [Any, Zero],
            Op::LShr | Op::UDiv | Op::URem => [Zero, Zero],
            Op::AShr => [Sign, Zero],
            Op::SDiv | Op::SRem | Op::SMin | Op::SMax => [Sign, Sign],
            Op::UMin | Op::UMax => [self.cheaper_extension(ty, [a, b]); 2],
            Op::MulHigh | Op::UMulHigh => return Some(self.promote_high_product(node)),
            _ => return self.promote_bit_operation(op, ty, a),
        };
        let (a, b) = (self.extend(a, ty, extensions[0]), self.extend(b, ty, extensions[1]));
        Some(self.binary(op, word, a, b))
    }

    fn promote_high_product(&mut self, node: &Node) -> NodeId {
        let (ty, word, [a, b, _]) = (node.ty, self.word, node.args);
        let raised = self.binary_imm(Op::Shl, word, a, (word.width() - ty.width()).into());
        let b = self.extend(b, ty, if node.op == Op::MulHigh { Sign } else { Zero });
        self.binary(node.op, word, raised, b)
    }

    /// The prelude's expansions of these work on 8, 16 and 32 bits, where their constants are cheaper.
    fn promote_bit_operation(&mut self, op: Op, ty: Type, a: NodeId) -> Option<NodeId> {
        let word = self.word;
        if !self.profile.has(op, word) && ty.width() >= 8 && ty.width().is_power_of_two() {
            return None;
        }
        let spare = i64::from(word.width() - ty.width());
        Some(match op {
            Op::CountOnes | Op::LeadingZeros => {
                let a = self.extend(a, ty, Zero);
                let count = self.unary(op, word, a);
                self.offset(count, if op == Op::CountOnes { 0 } else { -spare })
            }
            Op::TrailingZeros => {
                let stopped = self.binary_imm(Op::Or, word, a, 1 << ty.width());
                self.unary(op, word, stopped)
            }
            Op::ByteSwap | Op::BitReverse => {
                let reversed = self.unary(op, word, a);
                self.binary_imm(Op::LShr, word, reversed, spare)
            }
            _ => return None,
        })
    }
}

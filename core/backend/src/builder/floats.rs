//! Float operations. Those that the target lacks become integer operations or library calls as the DAG is built.

use dagsmith_machine::Extension;
use dagsmith_ops::{Op, Type};

use super::{Builder, Phase};
use crate::{Node, NodeId};

/// The integers that the runtime library converts to and from.
const LIBRARY_INTS: [Type; 3] = [Type::I32, Type::I64, Type::I128];

impl Builder {
    /// Makes an operation that has a float operand or result.
    pub(super) fn make_float(&mut self, node: Node) -> NodeId {
        let Node { op, ty, from, args: [a, b, c], .. } = node;
        let is_legal = self.profile.is_legal(op, ty, from);
        match op {
            Op::Bitcast if self.profile.carrier(ty) == self.profile.carrier(from) => a,
            Op::Bitcast => match self.constant(a, from) {
                Some(bits) => self.int(ty, bits),
                None if self.phase == Phase::Build => self.push(node),
                None if ty.is_float() => self.float_from_bits(ty, &[a]),
                None => self.float_to_bits(from, a)[0],
            },
            Op::Select if is_legal && self.phase != Phase::Build => {
                let condition = self.extend(a, Type::I1, Extension::Zero);
                self.numbered(Node { args: [condition, b, c], ..node })
            }
            _ if is_legal && self.phase == Phase::Build => self.push(node),
            _ if is_legal => self.numbered(node),
            Op::Select => {
                let [yes, no] = [b, c].map(|arm| self.bitcast(arm, ty, ty.as_int()));
                let bits = self.select(ty.as_int(), a, yes, no);
                self.bitcast(bits, ty.as_int(), ty)
            }
            Op::FNeg | Op::FAbs | Op::CopySign => self.change_sign(&node),
            Op::FloatToS | Op::FloatToU => self.float_to_int(&node),
            Op::SToFloat | Op::UToFloat => self.int_to_float(&node),
            Op::FloatToSSat | Op::FloatToUSat => self.float_to_clamped_int(&node),
            _ => self.call_runtime_for(&node),
        }
    }

    /// A float constant, given as its bits.
    pub(crate) fn float(&mut self, ty: Type, bits: u128) -> NodeId {
        let carrier = self.profile.carrier(ty);
        if ty.width() <= 64 {
            self.int(carrier, bits as i64)
        } else {
            self.wide_int(carrier, &[bits as u64, (bits >> 64) as u64])
        }
    }

    /// Two to the power of `exponent`, or infinity if that is too large.
    fn power_of_two(&mut self, ty: Type, exponent: u32, negative: bool) -> NodeId {
        let fraction = Builder::fraction_bits(ty);
        let infinite = (1u128 << (ty.width() - 1 - fraction)) - 1;
        let biased = (infinite / 2 + u128::from(exponent)).min(infinite);
        self.float(ty, u128::from(negative) << (ty.width() - 1) | biased << fraction)
    }

    /// The bits below the exponent of an IEEE float.
    pub(crate) fn fraction_bits(ty: Type) -> u32 {
        match ty {
            Type::F32 => 23,
            Type::F64 => 52,
            _ => 112,
        }
    }

    fn change_sign(&mut self, node: &Node) -> NodeId {
        let (ty, int) = (node.ty, node.ty.as_int());
        let (bits, sign) = (self.bitcast(node.args[0], ty, int), self.sign_bit(int));
        let changed = if node.op == Op::FNeg {
            self.binary(Op::Xor, int, bits, sign)
        } else {
            let others = self.not(int, sign);
            let magnitude = self.binary(Op::And, int, bits, others);
            if node.op == Op::FAbs {
                magnitude
            } else {
                let donor = self.bitcast(node.args[1], ty, int);
                let sign = self.binary(Op::And, int, donor, sign);
                self.binary(Op::Or, int, magnitude, sign)
            }
        };
        self.bitcast(changed, int, ty)
    }

    /// The conversion that serves for the integer `int`: an instruction if there is one, or else a library call.
    fn conversion_for(&self, int: Type, op: Op, signed: Op, is_legal: impl Fn(Op, Type) -> bool) -> Option<(Op, Type)> {
        let wide_enough = || LIBRARY_INTS.into_iter().filter(|via| via.width() >= int.width());
        // A wider signed integer holds every unsigned value.
        let ways = || wide_enough().flat_map(|via| [(via != int).then_some((signed, via)), Some((op, via))]).flatten();
        ways().find(|&(op, via)| is_legal(op, via)).or_else(|| ways().next())
    }

    fn float_to_int(&mut self, node: &Node) -> NodeId {
        let is_legal = |op, via| self.profile.is_legal(op, via, node.from);
        match self.conversion_for(node.ty, node.op, Op::FloatToS, is_legal) {
            Some((op, via)) if via != node.ty => {
                let wide = self.make(op, via, node.from, &node.args);
                self.resize(wide, via, node.ty, Extension::Any)
            }
            _ => self.call_runtime_for(node),
        }
    }

    fn int_to_float(&mut self, node: &Node) -> NodeId {
        let is_legal = |op, via| self.profile.is_legal(op, node.ty, via);
        match self.conversion_for(node.from, node.op, Op::SToFloat, is_legal) {
            Some((op, via)) if via != node.from => {
                let extension = if node.op == Op::SToFloat { Extension::Sign } else { Extension::Zero };
                let wide = self.resize(node.args[0], node.from, via, extension);
                self.make(op, node.ty, via, &[wide])
            }
            _ => self.call_runtime_for(node),
        }
    }

    fn float_to_clamped_int(&mut self, node: &Node) -> NodeId {
        let (ty, from, x, signed) = (node.ty, node.from, node.args[0], node.op == Op::FloatToSSat);
        let zero = self.int(ty, 0);
        let (op, least, floor) = match signed {
            true => (Op::FloatToS, self.sign_bit(ty), self.power_of_two(from, ty.width() - 1, true)),
            false => (Op::FloatToU, zero, self.float(from, 0)),
        };
        let (greatest, ceiling) = (self.not(ty, least), self.power_of_two(from, ty.width() - u32::from(signed), false));
        let mut result = self.make(op, ty, from, &[x]);
        for (test, a, b, clamped) in
            [(Op::FLe, x, floor, least), (Op::FLe, ceiling, x, greatest), (Op::Unordered, x, x, zero)]
        {
            let beyond = self.test(test, from, a, b);
            result = self.select(ty, beyond, clamped, result);
        }
        result
    }
}

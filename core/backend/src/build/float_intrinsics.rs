//! The floating-point intrinsics that are not one operation of the DAG.

use dagsmith_ir::{Call, Intrinsic, Value};
use dagsmith_machine::Extension;
use dagsmith_ops::{Op, Type};
use smallvec::{SmallVec, smallvec};

use super::Translator;
use crate::builder::{Parts, mode_of};
use crate::{Builder, NodeId};

impl Translator<'_> {
    pub(super) fn float_intrinsic(&mut self, intrinsic: Intrinsic, ty: Type, args: &[Value]) -> Option<NodeId> {
        use Intrinsic::*;
        if intrinsic == Other
            || args.iter().any(|&arg| self.lane.is_none() && self.is_compound(self.module.value_type(self.body, arg)))
        {
            return None;
        }
        let typed: SmallVec<[_; 3]> = args.iter().map(|&arg| (self.scalar(arg), self.type_of(arg))).collect();
        let &(x, from) = typed.first()?;
        Some(match intrinsic {
            FMulAdd if self.b.profile.has(Op::Fma, ty) => {
                self.b.make(Op::Fma, ty, Type::NONE, &[x, typed[1].0, typed[2].0])
            }
            FMulAdd => {
                let product = self.b.binary(Op::FMul, ty, x, typed[1].0);
                self.b.binary(Op::FAdd, ty, product, typed[2].0)
            }
            Sin | Cos | Tan | Asin | Acos | Atan | Sinh | Cosh | Tanh | Exp | Exp2 | Exp10 | Log | Log2 | Log10
            | Pow | Atan2 | Rint | NearbyInt => self.b.call_math(intrinsic.keyword(), ty, &typed, ty),
            Ldexp if typed[1].1 == Type::I32 => self.b.call_math("ldexp", ty, &typed, ty),
            Powi if typed[1].1 == Type::I32 => self.b.call_runtime(format!("__powi{}2", mode_of(ty)?), &typed, ty),
            LRound | LRint | LLRound | LLRint => {
                let returned = if matches!(intrinsic, LRound | LRint) { self.b.word } else { Type::I64 };
                let whole = self.b.call_math(intrinsic.keyword(), from, &typed, returned);
                self.b.resize(whole, returned, ty, Extension::Sign)
            }
            FPToSISat => self.b.make(Op::FloatToSSat, ty, from, &[x]),
            FPToUISat => self.b.make(Op::FloatToUSat, ty, from, &[x]),
            Minimum => self.strict_extreme(Op::FMin, ty, x, typed[1].0),
            Maximum => self.strict_extreme(Op::FMax, ty, x, typed[1].0),
            MinimumNum => self.numeric_extreme(Op::FMin, ty, x, typed[1].0),
            MaximumNum => self.numeric_extreme(Op::FMax, ty, x, typed[1].0),
            Canonicalize => self.b.binary(Op::FMin, ty, x, x),
            IsFpClass => self.is_of_class(from, x, self.module.int_value(args[1])?),
            _ => return None,
        })
    }

    /// The intrinsics that give two scalars, of which C returns the second through a pointer.
    pub(super) fn float_pair(&mut self, intrinsic: Intrinsic, call: &Call<'_>) -> Option<Parts> {
        let &arg = call.args.first().filter(|&&arg| !self.is_compound(self.module.value_type(self.body, arg)))?;
        let (ty, x, word) = (self.type_of(arg), self.scalar(arg), self.b.word);
        let second = self.layout(call.signature().result).get(1)?.0;
        match intrinsic {
            Intrinsic::SinCos => {
                Some(["sin", "cos"].map(|name| self.b.call_math(name, ty, &[(x, ty)], ty)).into_iter().collect())
            }
            Intrinsic::Frexp if second != Type::I32 => None,
            Intrinsic::Frexp | Intrinsic::Modf => {
                let place = self.b.temporary(second.bytes());
                let first = self.b.call_math(intrinsic.keyword(), ty, &[(x, ty), (place.address, word)], ty);
                Some(smallvec![first, self.b.load(second, place)])
            }
            _ => None,
        }
    }

    /// A minimum or maximum in which a NaN wins, and negative zero is below positive zero.
    pub(super) fn strict_extreme(&mut self, op: Op, ty: Type, x: NodeId, y: NodeId) -> NodeId {
        let (b, int) = (&mut *self.b, ty.as_int());
        let carrier = b.profile.carrier(ty);
        let [x_bits, y_bits] = [x, y].map(|value| b.bitcast(value, ty, int));
        let tie = b.binary(if op == Op::FMin { Op::Or } else { Op::And }, int, x_bits, y_bits);
        let (tie, nan) = (b.bitcast(tie, int, ty), b.binary(Op::FAdd, ty, x, y));
        let x_wins = if op == Op::FMin { b.test(Op::FLt, ty, x, y) } else { b.test(Op::FLt, ty, y, x) };
        let (is_tie, has_nan) = (b.test(Op::FEq, ty, x, y), b.test(Op::Unordered, ty, x, y));
        let winner = b.select(carrier, x_wins, x, y);
        let ordered = b.select(carrier, is_tie, tie, winner);
        b.select(carrier, has_nan, nan, ordered)
    }

    /// A minimum or maximum in which a NaN loses, and negative zero is below positive zero. C's need not order zeros.
    fn numeric_extreme(&mut self, op: Op, ty: Type, x: NodeId, y: NodeId) -> NodeId {
        if self.b.profile.has(op, ty) {
            return self.b.binary(op, ty, x, y);
        }
        let [x, y] = [(x, y), (y, x)].map(|(own, other)| {
            let is_nan = self.b.test(Op::Unordered, ty, own, own);
            self.b.select(self.b.profile.carrier(ty), is_nan, other, own)
        });
        self.strict_extreme(op, ty, x, y)
    }

    /// Each class of floats is a range of magnitudes, with a bit of `classes` for each sign.
    fn is_of_class(&mut self, ty: Type, x: NodeId, classes: u64) -> NodeId {
        let (b, int) = (&mut *self.b, ty.as_int());
        let normal = 1u128 << Builder::fraction_bits(ty);
        let end = 1u128 << (ty.width() - 1);
        let (infinite, quiet) = (end - normal, end - normal / 2);
        let ranges = [
            (infinite + 1, quiet, 0, 0),
            (quiet, end, 1, 1),
            (infinite, infinite + 1, 2, 9),
            (normal, infinite, 3, 8),
            (1, normal, 4, 7),
            (0, 1, 5, 6),
        ];
        let bits = b.bitcast(x, ty, int);
        let others = b.float(int, end - 1);
        let (magnitude, mut result) = (b.binary(Op::And, int, bits, others), b.int(Type::I1, 0));
        for (low, high, negative, positive) in ranges {
            let (subject, low, len) = match (classes >> negative & 1, classes >> positive & 1) {
                (0, 0) => continue,
                (0, _) => (bits, low, high - low),
                (_, 0) => (bits, low | end, high - low),
                _ => (magnitude, low, high - low),
            };
            let [low, len] = [low, len].map(|number| b.float(int, number));
            let index = b.binary(Op::Sub, int, subject, low);
            let is_inside = b.test(Op::ULt, int, index, len);
            result = b.binary(Op::Or, Type::I1, is_inside, result);
        }
        result
    }
}

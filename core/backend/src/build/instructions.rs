//! The IR's instructions, apart from calls and terminators.

use std::ops::ControlFlow;

use dagsmith_ir::{self as ir, BinaryOp, CastOp, Flags, FloatPredicate, Inst, IntPredicate, TypeKind, Value};
use dagsmith_machine::Extension;
use dagsmith_ops::{Op, Type, sign_extend};

use super::Translator;
use crate::NodeId;
use crate::builder::{Access, Parts};

fn binary_op(op: BinaryOp) -> Op {
    match op {
        BinaryOp::Add => Op::Add,
        BinaryOp::Sub => Op::Sub,
        BinaryOp::Mul => Op::Mul,
        BinaryOp::UDiv => Op::UDiv,
        BinaryOp::SDiv => Op::SDiv,
        BinaryOp::URem => Op::URem,
        BinaryOp::SRem => Op::SRem,
        BinaryOp::Shl => Op::Shl,
        BinaryOp::LShr => Op::LShr,
        BinaryOp::AShr => Op::AShr,
        BinaryOp::And => Op::And,
        BinaryOp::Or => Op::Or,
        BinaryOp::Xor => Op::Xor,
        BinaryOp::FAdd => Op::FAdd,
        BinaryOp::FSub => Op::FSub,
        BinaryOp::FMul => Op::FMul,
        BinaryOp::FDiv => Op::FDiv,
        BinaryOp::FRem => Op::FRem,
    }
}

/// The number that multiplies an odd one to give one, modulo `2^64`. Each of Newton's steps doubles the right bits.
fn inverse_of_odd(odd: i64) -> i64 {
    (0..5).fold(odd, |inverse, _| inverse.wrapping_mul(2i64.wrapping_sub(odd.wrapping_mul(inverse))))
}

impl Translator<'_> {
    /// Breaks if the instruction has ended the block.
    #[inline]
    pub(super) fn instruction(&mut self, inst: Inst) -> ControlFlow<()> {
        use ir::Op::*;
        let (data, operands) = (&self.body[inst], self.body.operands(inst));
        match data.op {
            Call(_) => return self.call(inst),
            Phi(_) => self.phi(inst),
            Store(access) => self.store(operands[0], operands[1], access),
            Fence(ordering, scope) => self.fence(ordering, scope),
            op if op.is_terminator() => {
                self.terminator(inst);
                return ControlFlow::Break(());
            }
            _ if self.is_compound(data.ty) => {
                let members = self.compound(inst);
                self.define(inst, &members);
            }
            _ => self.state.values[inst.as_u32() as usize] = self.scalar_result(inst),
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn scalar_result(&mut self, inst: Inst) -> NodeId {
        use ir::Op::*;
        let (data, operands) = (&self.body[inst], self.body.operands(inst));
        match data.op {
            Load(access) => {
                let (ty, place) = (self.carrier_type(data.ty), self.access(operands[0], access));
                if access.ordering.is_some() { self.atomic_load(ty, place, access) } else { self.b.load(ty, place) }
            }
            Cast(CastOp::Bitcast) | ExtractElement | ExtractValue(_) => {
                self.compound(inst).first().copied().unwrap_or(NodeId::NONE)
            }
            Alloca(ty, align) => self.alloca(inst, ty, align.bytes()),
            AtomicRmw(op, access) => self.atomic_update(op, operands, access),
            VaArg => self.next_variadic(operands[0], data.ty)[0],
            op => {
                let ty = self.scalar_type(data.ty);
                self.operation(op, data.flags, ty, operands)
            }
        }
    }

    /// An instruction that may have an aggregate or a vector as its operand or its result.
    fn compound(&mut self, inst: Inst) -> Parts {
        use ir::Op::*;
        let (data, operands) = (&self.body[inst], self.body.operands(inst));
        match data.op {
            ExtractValue(_) | InsertValue(_) | ExtractElement | InsertElement | ShuffleVector => self.rearrange(inst),
            Load(access) if access.ordering.is_none() => {
                let place = self.access(operands[0], access);
                self.load_members(data.ty, place)
            }
            Cast(CastOp::Bitcast) => self.bitcast(operands[0], data.ty),
            CmpXchg { access, .. } => self.compare_exchange(operands, access),
            VaArg => self.next_variadic(operands[0], data.ty),
            Freeze => self.members(operands[0]).into_iter().map(|member| self.freeze(member)).collect(),
            Select if self.module.types.is_aggregate(data.ty) => {
                let (condition, yes, no) =
                    (self.scalar(operands[0]), self.members(operands[1]), self.members(operands[2]));
                let arms = self.layout(data.ty).into_iter().zip(yes.into_iter().zip(no));
                arms.map(|((ty, _), (yes, no))| self.b.select(ty, condition, yes, no)).collect()
            }
            op => self.each_lane(data.ty, |this| {
                let ty = if this.module.types.is_aggregate(data.ty) { this.b.word } else { this.scalar_type(data.ty) };
                this.operation(op, data.flags, ty, operands)
            }),
        }
    }

    #[inline]
    pub(super) fn access(&mut self, address: Value, access: ir::Access) -> Access {
        let is_volatile = access.volatile || access.ordering.is_some();
        Access { address: self.scalar(address), align: access.align.bytes(), is_volatile }
    }

    #[inline]
    fn store(&mut self, value: Value, address: Value, access: ir::Access) {
        let (ty, place) = (self.module.value_type(self.body, value), self.access(address, access));
        if self.is_compound(ty) {
            if access.ordering.is_some() {
                self.refuse("an atomic store of a vector");
            }
            return self.store_members(value, place);
        }
        let (ty, value) = (self.carrier_type(ty), self.scalar(value));
        if access.ordering.is_some() {
            self.atomic_store(ty, place, value, access)
        } else {
            self.b.store(ty, place, value)
        }
    }

    /// A pure operation on scalars, from an instruction or a constant expression.
    #[inline]
    pub(super) fn operation(&mut self, op: ir::Op, flags: Flags, ty: Type, operands: &[Value]) -> NodeId {
        let Some(&first) = operands.first() else { return self.refuse(format!("`{}`", op.keyword())) };
        let a = self.scalar(first);
        match op {
            ir::Op::GetElementPtr(element) => self.element_address(a, element, &operands[1..]),
            ir::Op::Binary(op) => {
                let b = self.scalar(operands[1]);
                self.binary(binary_op(op), flags, ty, a, b)
            }
            ir::Op::ICmp(predicate) => {
                let (ty, b) = (self.type_of(first), self.scalar(operands[1]));
                self.compare_ints(predicate, ty, a, b)
            }
            ir::Op::FCmp(predicate) => {
                let (ty, b) = (self.type_of(first), self.scalar(operands[1]));
                self.compare_floats(predicate, ty, a, b)
            }
            ir::Op::Cast(op) => {
                let from = self.type_of(first);
                self.cast(op, flags, ty, from, a)
            }
            ir::Op::Select => {
                let (yes, no) = (self.scalar(operands[1]), self.scalar(operands[2]));
                self.b.select(self.b.profile.carrier(ty), a, yes, no)
            }
            ir::Op::FNeg => self.b.unary(Op::FNeg, ty, a),
            ir::Op::Freeze => self.freeze(a),
            _ => self.refuse(format!("this `{}`", op.keyword())),
        }
    }

    /// Every value in a register is fixed already.
    fn freeze(&mut self, value: NodeId) -> NodeId {
        let node = self.b.node(value);
        if node.op == Op::Undef { self.b.int(node.ty, 0) } else { value }
    }

    #[inline]
    fn binary(&mut self, op: Op, flags: Flags, ty: Type, a: NodeId, b: NodeId) -> NodeId {
        match (op, self.b.constant(b, ty)) {
            // An addressing mode can take a sum.
            (Op::Or, Some(_)) if flags.contains(Flags::DISJOINT) && ty == self.b.word => {
                self.b.binary(Op::Add, ty, a, b)
            }
            (Op::SDiv | Op::UDiv, Some(k)) if flags.contains(Flags::EXACT) && k > 0 => {
                let shift = if op == Op::SDiv { Op::AShr } else { Op::LShr };
                let odd_multiple = self.b.binary_imm(shift, ty, a, k.trailing_zeros().into());
                self.b.binary_imm(Op::Mul, ty, odd_multiple, inverse_of_odd(k >> k.trailing_zeros()))
            }
            _ => self.b.binary(op, ty, a, b),
        }
    }

    #[inline]
    fn compare_ints(&mut self, predicate: IntPredicate, ty: Type, a: NodeId, b: NodeId) -> NodeId {
        let (op, a, b) = match predicate {
            IntPredicate::Eq => (Op::Eq, a, b),
            IntPredicate::Ne => (Op::Ne, a, b),
            IntPredicate::Slt => (Op::Lt, a, b),
            IntPredicate::Sge => (Op::Ge, a, b),
            IntPredicate::Sgt => (Op::Lt, b, a),
            IntPredicate::Sle => (Op::Ge, b, a),
            IntPredicate::Ult => (Op::ULt, a, b),
            IntPredicate::Uge => (Op::UGe, a, b),
            IntPredicate::Ugt => (Op::ULt, b, a),
            IntPredicate::Ule => (Op::UGe, b, a),
        };
        self.b.test(op, ty, a, b)
    }

    /// A predicate that accepts a NaN is the negation of one that does not.
    fn compare_floats(&mut self, predicate: FloatPredicate, ty: Type, a: NodeId, b: NodeId) -> NodeId {
        use FloatPredicate::*;
        let test = match predicate {
            False | True => self.b.int(Type::I1, 0),
            Oeq | Une => self.b.test(Op::FEq, ty, a, b),
            Olt | Uge => self.b.test(Op::FLt, ty, a, b),
            Ole | Ugt => self.b.test(Op::FLe, ty, a, b),
            Ogt | Ule => self.b.test(Op::FLt, ty, b, a),
            Oge | Ult => self.b.test(Op::FLe, ty, b, a),
            One | Ueq => {
                let (less, greater) = (self.b.test(Op::FLt, ty, a, b), self.b.test(Op::FLt, ty, b, a));
                self.b.binary(Op::Or, Type::I1, less, greater)
            }
            // The IR asks whether one value is a NaN by comparing it with zero.
            Uno | Ord => self.b.test(Op::Unordered, ty, a, if self.b.constant(b, ty) == Some(0) { a } else { b }),
        };
        if matches!(predicate, True | Une | Uge | Ugt | Ule | Ult | Ueq | Ord) {
            self.b.not(Type::I1, test)
        } else {
            test
        }
    }

    #[inline]
    fn cast(&mut self, op: CastOp, flags: Flags, ty: Type, from: Type, a: NodeId) -> NodeId {
        let op = match op {
            CastOp::ZExt if flags.contains(Flags::NNEG) && self.b.profile.promotion(from) == Extension::Sign => {
                Op::SExt
            }
            CastOp::ZExt => Op::ZExt,
            CastOp::SExt => Op::SExt,
            CastOp::Trunc => Op::Trunc,
            CastOp::Bitcast => Op::Bitcast,
            CastOp::FPTrunc => Op::FloatNarrow,
            CastOp::FPExt => Op::FloatExtend,
            CastOp::FPToUI => Op::FloatToU,
            CastOp::FPToSI => Op::FloatToS,
            CastOp::UIToFP => Op::UToFloat,
            CastOp::SIToFP => Op::SToFloat,
            CastOp::PtrToInt | CastOp::PtrToAddr | CastOp::IntToPtr | CastOp::AddrSpaceCast => {
                return self.b.resize(a, from, ty, Extension::Zero);
            }
        };
        self.b.make(op, ty, from, &[a])
    }

    /// The constant part is added last, where an addressing mode can take it.
    #[inline]
    fn element_address(&mut self, mut address: NodeId, mut ty: ir::Type, indices: &[Value]) -> NodeId {
        let (types, word, mut offset) = (&self.module.types, self.b.word, 0i64);
        for (position, &index) in indices.iter().enumerate() {
            let known = index.as_const().and_then(|constant| self.module.consts.as_splat_int(constant));
            match types.kind(ty) {
                _ if position == 0 => {}
                TypeKind::Struct { fields, .. } => {
                    let field = known.unwrap_or(0) as usize;
                    offset = offset.wrapping_add(types.field_offsets(ty)[field] as i64);
                    ty = fields[field];
                    continue;
                }
                TypeKind::Array(element, _) | TypeKind::Vector(element, _) => ty = element,
                _ => {}
            }
            let (size, index_type) = (types.size(ty) as i64, self.type_of(index));
            if let Some(known) = known {
                offset = offset.wrapping_add(sign_extend(known as i64, index_type.width().min(64)).wrapping_mul(size));
                continue;
            }
            let index = self.scalar(index);
            let index = self.b.resize(index, index_type, word, Extension::Sign);
            let scaled = if size == 1 { index } else { self.b.binary_imm(Op::Mul, word, index, size) };
            address = self.b.binary(Op::Add, word, address, scaled);
        }
        self.b.offset(address, offset)
    }
}

#[cfg(test)]
mod tests {
    use super::inverse_of_odd;

    #[test]
    fn odd_numbers_have_inverses() {
        for odd in [1, 3, 5, 7, 12_345, i64::MAX] {
            assert_eq!(odd.wrapping_mul(inverse_of_odd(odd)), 1);
        }
    }
}

//! The nodes of scalar operands: results, arguments and constants.

use cranelift_entity::packed_option::ReservedValue;
use dagsmith_ir::{
    self as ir, Const, ConstExpr, ConstKind, FloatFormat, Global, Linkage, TlsModel, TypeKind, Value, ValueKind,
};
use dagsmith_machine::Features;
use dagsmith_machine::code::{Block, Symbol};
use dagsmith_ops::{Op, Type};
use smallvec::{SmallVec, smallvec};

use super::Translator;
use crate::NodeId;
use crate::builder::Parts;

impl Translator<'_> {
    /// The type of a scalar or of a vector's lanes. A float stays a float, whatever holds it.
    #[inline]
    pub(super) fn scalar_type(&mut self, ty: ir::Type) -> Type {
        match self.module.types.kind(ty) {
            TypeKind::Int(width) if width <= Type::MAX_WIDTH => Type::int(width),
            TypeKind::Ptr(0) => self.b.word,
            other => self.unusual_type(other),
        }
    }

    fn unusual_type(&mut self, kind: TypeKind<'_>) -> Type {
        let what = match kind {
            TypeKind::Float(FloatFormat::Single) => return Type::F32,
            TypeKind::Float(FloatFormat::Double) => return Type::F64,
            TypeKind::Float(FloatFormat::Quad) => return Type::F128,
            TypeKind::Vector(element, _) => return self.scalar_type(element),
            TypeKind::Ptr(space) if self.module.data_layout().pointer_bits(space) == self.b.word.width() => {
                return self.b.word;
            }
            TypeKind::Ptr(space) => format!("a pointer into address space {space}"),
            TypeKind::Float(format) => format!("the type `{}`", format.keyword()),
            TypeKind::Int(width) => format!("the type `i{width}`"),
            _ => "a value of this type".to_owned(),
        };
        self.refuse(what);
        self.b.word
    }

    #[inline]
    pub(super) fn type_of(&mut self, value: Value) -> Type {
        self.scalar_type(self.module.value_type(self.body, value))
    }

    /// The type of the nodes that hold a scalar.
    #[inline]
    pub(super) fn carrier_type(&mut self, ty: ir::Type) -> Type {
        let ty = self.scalar_type(ty);
        self.b.profile.carrier(ty)
    }

    /// Where the node of a result or an argument is kept.
    #[inline]
    pub(super) fn index_of(&self, value: Value) -> Result<usize, Const> {
        match value.kind() {
            ValueKind::Inst(inst) => Ok(inst.as_u32() as usize),
            ValueKind::Arg(index) => Ok(self.body.inst_count() + index as usize),
            ValueKind::Const(constant) => Err(constant),
        }
    }

    /// The node of a scalar, or of the current lane of a vector.
    #[inline]
    pub(super) fn scalar(&mut self, value: Value) -> NodeId {
        if let Some(lane) = self.lane
            && self.module.types.lanes(self.module.value_type(self.body, value)).is_some()
        {
            return self.lane_of(value, lane);
        }
        match self.index_of(value) {
            Ok(index) => self.state.values[index],
            Err(constant) => self.constant(constant),
        }
    }

    /// A scalar constant.
    pub(super) fn constant(&mut self, constant: Const) -> NodeId {
        let ty = self.scalar_type(self.module.consts.ty(constant));
        match self.module.consts.kind(constant) {
            ConstKind::Int(value) => self.b.int(ty, value as i64),
            ConstKind::Null | ConstKind::Zero => self.b.int(ty, 0),
            ConstKind::WideInt(&[low, ref rest @ ..]) if low as i64 >= 0 && rest.iter().all(|&word| word == 0) => {
                self.b.int(ty, low as i64)
            }
            ConstKind::WideInt(words) => self.b.wide_int(ty, words),
            ConstKind::Float(bits) => self.b.float(ty, bits),
            ConstKind::Undef | ConstKind::Poison => self.b.undef(self.b.profile.carrier(ty)),
            ConstKind::Global(global) | ConstKind::NoCfi(global) | ConstKind::DsoLocalEquivalent(global) => {
                self.address_of(global)
            }
            ConstKind::BlockAddress(function, block) => {
                self.b.symbol(Op::Symbol, Symbol::Block { function: function.as_u32(), block: block.as_u32() })
            }
            ConstKind::Expr(expr) => self.constant_expression(expr, self.module.consts.ty(constant))[0],
            _ => self.refuse("this constant as an operand"),
        }
    }

    /// Its nodes belong to no block, so that a phi can use them on any edge.
    pub(super) fn constant_expression(&mut self, expr: ConstExpr<'_>, ty: ir::Type) -> Parts {
        let operands: SmallVec<[Value; 4]> = expr.operands.iter().map(|&operand| operand.into()).collect();
        let is_plain = |ty| matches!(self.module.types.kind(ty), TypeKind::Int(_) | TypeKind::Ptr(_));
        let is_on_scalars =
            is_plain(ty) && expr.operands.iter().all(|&operand| is_plain(self.module.consts.ty(operand)));
        let (block, lane) = (std::mem::replace(&mut self.b.block, Block::reserved_value()), self.lane.take());
        let members = match expr.op {
            ir::Op::Cast(ir::CastOp::Bitcast) => self.bitcast(operands[0], ty),
            op if is_on_scalars => {
                let ty = self.scalar_type(ty);
                smallvec![self.operation(op, expr.flags, ty, &operands)]
            }
            op => smallvec![self.refuse(format!("a constant `{}` of floats or vectors", op.keyword()))],
        };
        (self.b.block, self.lane) = (block, lane);
        members
    }

    fn address_of(&mut self, global: Global) -> NodeId {
        let data = &self.module[global];
        let is_pic = self.b.profile.subtarget.features.contains(Features::PIC);
        let is_near = data.linkage != Linkage::ExternWeak && (data.dso_local || !is_pic);
        let op = match data.tls {
            None if is_near => Op::Symbol,
            None => Op::GotSymbol,
            Some(TlsModel::LocalExec) => Op::ThreadSymbol,
            Some(_) if self.linking.is_executable && data.dso_local => Op::ThreadSymbol,
            Some(_) => Op::GotThreadSymbol,
        };
        self.b.symbol(op, Symbol::Global(global.as_u32()))
    }
}

//! The rules for constants.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use super::operations::{Operation, check_flags};
use super::{Check, require};
use crate::{Block, Const, ConstExpr, ConstKind, Error, Md, Module, Result, Type, TypeKind, Value, limits};

impl Module {
    pub(super) fn check_constants(&self) -> Result<()> {
        let mut depths: Vec<u32> = Vec::with_capacity(self.consts.count());
        for constant in self.consts.iter() {
            let mut depth = 0;
            self.check_parts(constant, |part| depth = depth.max(depths[part.index()] + 1))
                .and(require(depth <= limits::NESTING, "it nests too deeply"))
                .and_then(|()| self.check_constant(constant))
                .map_err(|why| {
                    let ty = self.show_type(self.consts.ty(constant));
                    Error::new(self.consts.offset(constant), format!("invalid constant of type '{ty}': {why}"))
                })?;
            depths.push(depth);
        }
        Ok(())
    }

    fn check_parts(&self, constant: Const, mut visit: impl FnMut(Const)) -> Check {
        self.consts.parts(constant).iter().try_for_each(|&part| {
            visit(part);
            self.check_is_data(part)
        })
    }

    /// Refuses the constants that only a call can use.
    #[inline]
    pub(super) fn check_is_data(&self, constant: Const) -> Check {
        match self.consts.kind(constant) {
            ConstKind::InlineAsm(_) => Err("inline assembly can only be called"),
            ConstKind::Global(global) => {
                let is_intrinsic = self[global].as_function().is_some_and(|function| function.intrinsic.is_some());
                require(!is_intrinsic, "an intrinsic can only be called")
            }
            _ => Ok(()),
        }
    }

    #[inline]
    pub(super) fn check_metadata(&self, node: Md) -> Check {
        require(self.md_table.text(node).is_some(), "it uses undefined metadata")
    }

    fn check_constant(&self, constant: Const) -> Check {
        let (t, ty) = (&self.types, self.consts.ty(constant));
        let fits = match (self.consts.kind(constant), t.kind(ty)) {
            (ConstKind::Int(value), TypeKind::Int(bits @ ..=64)) => u128::from(value) >> bits == 0,
            (ConstKind::WideInt(words @ [_, .., top]), TypeKind::Int(bits)) => {
                words.len() == bits.div_ceil(64) as usize && top.leading_zeros() >= bits.wrapping_neg() % 64
            }
            (ConstKind::Float(bits), TypeKind::Float(format)) => bits.leading_zeros() >= 128 - format.bits(),
            (ConstKind::Null, TypeKind::Ptr(_) | TypeKind::Token) => true,
            (ConstKind::Undef | ConstKind::Poison, _) => t.is_value(ty),
            (ConstKind::Zero, _) => t.is_sized(ty) && (t.is_aggregate(ty) || t.lanes(ty).is_some()),
            (ConstKind::Bytes(bytes), TypeKind::Array(Type::I8, len)) => bytes.len() as u64 == len,
            (ConstKind::Aggregate(members), TypeKind::Struct { .. } | TypeKind::Array(..) | TypeKind::Vector(..)) => {
                require(members.len() as u64 == t.member_count(ty), "it has the wrong number of members")?;
                let mut typed = members.iter().zip(0..);
                t.is_sized(ty) && typed.all(|(&member, index)| t.member(ty, index) == Some(self.consts.ty(member)))
            }
            (ConstKind::Splat(lane), TypeKind::Vector(element, _)) => self.consts.ty(lane) == element,
            (ConstKind::Global(global), TypeKind::Ptr(space)) => self[global].address_space == space,
            (ConstKind::DsoLocalEquivalent(global) | ConstKind::NoCfi(global), TypeKind::Ptr(_)) => {
                return require(self[global].as_variable().is_none(), "it must name a function")
                    .and(self.check_is_data(self[global].address));
            }
            (ConstKind::BlockAddress(function, block), TypeKind::Ptr(_)) => {
                let exists = self.body(function).is_some_and(|body| block.index() < body.block_count());
                return require(exists && block != Block::ENTRY, "it must name a block other than the entry");
            }
            (ConstKind::Expr(expr), _) => return self.check_expression(expr, ty),
            (ConstKind::InlineAsm(_), TypeKind::Ptr(_)) => true,
            (ConstKind::Metadata(node), TypeKind::Metadata) => return self.check_metadata(node),
            _ => false,
        };
        require(fits, "its value does not have this type")
    }

    fn check_expression(&self, expr: ConstExpr<'_>, ty: Type) -> Check {
        let operands: SmallVec<[Value; 4]> = expr.operands.iter().map(|&operand| operand.into()).collect();
        let types: SmallVec<[Type; 4]> = expr.operands.iter().map(|&operand| self.consts.ty(operand)).collect();
        check_flags(expr.op, expr.flags)?;
        require(expr.in_range.is_none() || matches!(expr.op, crate::Op::GetElementPtr(_)), "it cannot have a range")?;
        self.check_pure(&Operation { op: expr.op, ty, operands: &operands, types: &types })
    }
}

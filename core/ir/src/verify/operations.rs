//! The typing rules of the operations that need no context, for instructions and constant expressions alike.

use super::{Check, require};
use crate::{Access, CastOp, ConstKind, Flags, Module, Op, Ordering, RmwOp, Type, TypeKind, Types, Value};

pub(super) const OPERAND_COUNT: &str = "it has the wrong number of operands";
const RESULT: &str = "its result has the wrong type";
const ADDRESS: &str = "the address must be a pointer";

/// An operation with its operands and their types.
pub(super) struct Operation<'a> {
    pub op: Op,
    pub ty: Type,
    pub operands: &'a [Value],
    pub types: &'a [Type],
}

#[inline]
pub(super) fn check_flags(op: Op, flags: Flags) -> Check {
    require(flags == Flags::NONE || op.allowed_flags().contains(flags), "it cannot have these flags")
}

impl Module {
    /// Checks an operation that a constant expression can have too.
    #[inline]
    pub(super) fn check_pure(&self, operation: &Operation<'_>) -> Check {
        let (t, ty) = (&self.types, operation.ty);
        match (operation.op, operation.types) {
            (Op::Binary(op), &[left, right]) => {
                require(left == right && left == ty, "its operands and result must have one type")?;
                if op.is_float() { floats(t, ty) } else { require(t.is_ints(ty), "it needs integer operands") }
            }
            (Op::Cast(op), &[from]) => require(can_cast(t, op, from, ty), "it cannot convert between these types"),
            (Op::ICmp(_) | Op::FCmp(_), &[left, right]) => {
                require(left == right, "its operands must have one type")?;
                require(t.is_mask_for(ty, left), RESULT)?;
                let Op::ICmp(_) = operation.op else { return floats(t, left) };
                require(t.is_ints(left) || t.is_ptrs(left), "it needs integer or pointer operands")
            }
            (Op::Select, &[condition, yes, no]) => {
                require(
                    condition == Type::I1 || t.is_mask_for(condition, ty),
                    "its condition must be i1, or one a lane",
                )?;
                require(yes == ty && no == ty && t.is_sized(ty), "both of its values must have one type")
            }
            (Op::GetElementPtr(source), [_, ..]) => self.check_address(source, operation),
            (Op::ExtractElement, &[vector, index]) => check_lane(t, vector, ty, index),
            (Op::InsertElement, &[vector, element, index]) => {
                check_lane(t, vector, element, index).and(require(ty == vector, RESULT))
            }
            (Op::ShuffleVector, &[left, right, mask]) => {
                require(left == right && t.lanes(left).is_some(), "it needs two vectors of one type")?;
                require(t.lanes(mask).is_some() && t.scalar(mask) == Type::I32, "its mask must be a vector of i32")?;
                require(t.same_shape(ty, mask) && t.scalar(ty) == t.scalar(left), RESULT)?;
                let in_range = self.is_shuffle_mask(operation.operands[2], 2 * t.member_count(left));
                require(in_range, "its mask must be constant, and pick lanes that exist")
            }
            _ => Err(OPERAND_COUNT),
        }
    }

    fn is_shuffle_mask(&self, mask: Value, lanes: u64) -> bool {
        let picks = |lane| match self.consts.kind(lane) {
            ConstKind::Int(index) => index < lanes,
            kind => matches!(kind, ConstKind::Undef | ConstKind::Poison | ConstKind::Zero),
        };
        mask.as_const().is_some_and(|mask| match self.consts.kind(mask) {
            ConstKind::Aggregate(members) => members.iter().copied().all(picks),
            ConstKind::Splat(lane) => picks(lane),
            _ => picks(mask),
        })
    }

    fn check_address(&self, source: Type, operation: &Operation<'_>) -> Check {
        let (t, base) = (&self.types, operation.types[0]);
        require(t.is_ptrs(base), "its base must be a pointer")?;
        require(t.is_sized(source), "the type that it steps over has no size")?;
        let (mut lanes, mut reached) = (t.lanes(base), source);
        for (position, (&index, &ty)) in operation.operands.iter().zip(operation.types).skip(1).enumerate() {
            require(t.is_ints(ty), "its indices must be integers")?;
            lanes = lanes.or(t.lanes(ty));
            require(t.lanes(ty).is_none() || t.lanes(ty) == lanes, "its vector operands differ in length")?;
            if position > 0 {
                let field = index.as_const().and_then(|index| self.consts.as_splat_int(index));
                let field = field.filter(|_| t.scalar(ty) == Type::I32).unwrap_or(u64::MAX);
                reached = t.member(reached, field).ok_or("an index picks no element, or no field by a constant i32")?;
            }
        }
        require(t.lanes(operation.ty) == lanes && t.scalar(operation.ty) == t.scalar(base), RESULT)
    }

    /// Checks an operation on memory.
    #[inline]
    pub(super) fn check_memory(&self, operation: &Operation<'_>) -> Check {
        use Ordering::{AcqRel, Acquire, Monotonic, Release, Unordered};
        let (t, ty) = (&self.types, operation.ty);
        match (operation.op, operation.types) {
            (Op::Alloca(object, _), &[count]) => {
                require(t.is_sized(object), "its type has no size")?;
                require(t.is_int(count), "its count must be an integer").and(require(t.is_ptr(ty), RESULT))
            }
            (Op::Load(access), &[address]) => check_access(t, access, address, ty, &[Some(Release), Some(AcqRel)]),
            (Op::Store(access), &[value, address]) => {
                check_access(t, access, address, value, &[Some(Acquire), Some(AcqRel)])?;
                require(ty == Type::VOID, RESULT)
            }
            (Op::AtomicRmw(op, access), &[address, value]) => {
                check_access(t, access, address, value, &[None, Some(Unordered)])?;
                let suits = op == RmwOp::Xchg || if op.is_float() { t.is_floats(value) } else { t.is_int(value) };
                require(suits, "its operation does not apply to this type").and(require(ty == value, RESULT))
            }
            (Op::CmpXchg { access, failure, .. }, &[address, expected, new]) => {
                check_access(t, access, address, new, &[None, Some(Unordered)])?;
                require(!matches!(failure, Unordered | Release | AcqRel), "it cannot fail with this ordering")?;
                require(expected == new && (t.is_int(new) || t.is_ptr(new)), "it needs two like integers or pointers")?;
                require(t.fields(ty) == Some(&[new, Type::I1]), RESULT)
            }
            (Op::Fence(ordering, _), []) => {
                require(!matches!(ordering, Unordered | Monotonic), ORDERING).and(require(ty == Type::VOID, RESULT))
            }
            (Op::VaArg, &[list]) => require(t.is_ptr(list), ADDRESS).and(require(t.is_sized(ty), RESULT)),
            _ => Err(OPERAND_COUNT),
        }
    }

    /// Checks `fneg`, `freeze`, `extractvalue` or `insertvalue`.
    pub(super) fn check_unary(&self, operation: &Operation<'_>, indices: &[u32]) -> Check {
        let (t, ty) = (&self.types, operation.ty);
        let reaches = |aggregate, member| {
            let fits = !indices.is_empty() && t.member_at(aggregate, indices) == Some(member);
            require(fits, "its indices do not reach a member of this type")
        };
        match (operation.op, operation.types) {
            (Op::FNeg, &[value]) => floats(t, value).and(require(value == ty, RESULT)),
            (Op::Freeze, &[value]) => require(value == ty && t.is_sized(ty), RESULT),
            (Op::ExtractValue(_), &[aggregate]) => reaches(aggregate, ty),
            (Op::InsertValue(_), &[aggregate, member]) => {
                reaches(aggregate, member).and(require(aggregate == ty, RESULT))
            }
            _ => Err(OPERAND_COUNT),
        }
    }
}

const ORDERING: &str = "it cannot have this ordering";

fn floats(t: &Types, ty: Type) -> Check {
    require(t.is_floats(ty), "it needs floating-point operands")
}

fn check_lane(t: &Types, vector: Type, element: Type, index: Type) -> Check {
    require(t.lanes(vector).is_some() && t.scalar(vector) == element, "it needs a vector and its element type")?;
    require(t.is_int(index), "its index must be an integer")
}

#[inline]
fn check_access(t: &Types, access: Access, address: Type, ty: Type, barred: &[Option<Ordering>]) -> Check {
    require(t.is_ptr(address), ADDRESS)?;
    require(t.is_sized(ty), "its type has no size")?;
    require(!barred.contains(&access.ordering), ORDERING)?;
    let is_atomic_type = || !t.is_aggregate(ty) && t.bits(ty) >= 8 && t.bits(ty).is_power_of_two();
    require(access.ordering.is_none() || is_atomic_type(), "an atomic access needs a scalar of a power of two of bytes")
}

fn can_cast(t: &Types, op: CastOp, from: Type, to: Type) -> bool {
    use TypeKind::{Float, Int, Ptr};
    let scalars = (t.kind(t.scalar(from)), t.kind(t.scalar(to)));
    if op == CastOp::Bitcast {
        let is_number = |kind| matches!(kind, Int(_) | Float(_));
        let same_pointer = matches!(scalars, (Ptr(a), Ptr(b)) if a == b);
        return t.bits(from) == t.bits(to) && (same_pointer || is_number(scalars.0) && is_number(scalars.1));
    }
    let converts = match (op, scalars) {
        (CastOp::Trunc, (Int(from), Int(to))) => from > to,
        (CastOp::ZExt | CastOp::SExt, (Int(from), Int(to))) => from < to,
        (CastOp::FPTrunc, (Float(from), Float(to))) => from.bits() > to.bits(),
        (CastOp::FPExt, (Float(from), Float(to))) => from.bits() < to.bits(),
        (CastOp::FPToUI | CastOp::FPToSI, (Float(_), Int(_))) => true,
        (CastOp::UIToFP | CastOp::SIToFP, (Int(_), Float(_))) => true,
        (CastOp::PtrToInt, (Ptr(_), Int(_))) | (CastOp::IntToPtr, (Int(_), Ptr(_))) => true,
        (CastOp::PtrToAddr, (Ptr(space), Int(bits))) => bits == t.data_layout().index_bits(space),
        (CastOp::AddrSpaceCast, (Ptr(from), Ptr(to))) => from != to,
        _ => false,
    };
    converts && t.same_shape(from, to)
}

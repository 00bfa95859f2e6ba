//! Aggregates and vectors, each of which is a list of scalars.

use dagsmith_ir::{self as ir, Const, ConstKind, Inst, TypeKind, Value};
use dagsmith_machine::Extension;
use dagsmith_machine::code::Span;
use dagsmith_ops::{Op, Type};
use smallvec::{SmallVec, smallvec};

use super::Translator;
use crate::NodeId;
use crate::builder::{Access, Parts};

/// The most scalars in one value.
const MAX_MEMBERS: u64 = 1 << 14;

/// Each scalar's carrier type and byte offset.
pub(super) type Layout = SmallVec<[(Type, u64); 4]>;

impl Translator<'_> {
    #[inline]
    pub(super) fn is_compound(&self, ty: ir::Type) -> bool {
        matches!(self.module.types.kind(ty), TypeKind::Vector(..) | TypeKind::Array(..) | TypeKind::Struct { .. })
    }

    /// Counts an empty member as one, and stops counting past the limit, so that no type takes long.
    fn fits_limit(&self, ty: ir::Type, room: &mut u64) -> bool {
        let Some(left) = room.checked_sub(1) else { return false };
        *room = left;
        let types = &self.module.types;
        (0..types.member_count(ty))
            .all(|index| types.member(ty, index).is_some_and(|member| self.fits_limit(member, room)))
    }

    /// The scalars of a value of any type.
    pub(super) fn layout(&mut self, ty: ir::Type) -> Layout {
        let mut layout = Layout::new();
        if !self.is_compound(ty) || self.fits_limit(ty, &mut (MAX_MEMBERS + 1)) {
            self.append_layout(ty, 0, &mut layout);
        } else {
            self.refuse(format!("a value with more than {MAX_MEMBERS} members"));
        }
        layout
    }

    fn append_layout(&mut self, ty: ir::Type, offset: u64, layout: &mut Layout) {
        let types = &self.module.types;
        match types.kind(ty) {
            TypeKind::Void => {}
            TypeKind::Struct { fields, .. } => {
                for (&field, &at) in fields.iter().zip(types.field_offsets(ty)) {
                    self.append_layout(field, offset + at, layout);
                }
            }
            TypeKind::Array(element, len) => {
                (0..len).for_each(|n| self.append_layout(element, offset + n * types.size(element), layout))
            }
            TypeKind::Vector(element, lanes) => {
                let lane = self.carrier_type(element);
                layout.extend((0..u64::from(lanes)).map(|n| (lane, offset + n * u64::from(lane.bytes()))));
            }
            _ => layout.push((self.carrier_type(ty), offset)),
        }
    }

    /// The nodes of a value of any type.
    pub(super) fn members(&mut self, value: Value) -> Parts {
        let ty = self.module.value_type(self.body, value);
        if !self.is_compound(ty) {
            return smallvec![self.scalar(value)];
        }
        let layout = self.layout(ty);
        let mut members = Parts::new();
        match self.index_of(value) {
            _ if self.b.error.is_some() => {}
            Ok(index) => members
                .extend_from_slice(&self.state.members[self.state.values[index].as_u32() as usize..][..layout.len()]),
            Err(constant) => self.append_constant(constant, &mut members),
        }
        members.resize(layout.len(), self.b.undef(self.b.word));
        members
    }

    fn append_constant(&mut self, constant: Const, members: &mut Parts) {
        let ty = self.module.consts.ty(constant);
        match self.module.consts.kind(constant) {
            _ if !self.is_compound(ty) => members.push(self.constant(constant)),
            ConstKind::Aggregate(parts) => parts.iter().for_each(|&part| self.append_constant(part, members)),
            ConstKind::Bytes(bytes) => members.extend(bytes.iter().map(|&byte| self.b.int(Type::I8, byte.into()))),
            ConstKind::Splat(lane) => {
                (0..self.module.types.member_count(ty)).for_each(|_| self.append_constant(lane, members))
            }
            ConstKind::Zero => members.extend(self.layout(ty).into_iter().map(|(ty, _)| self.b.int(ty, 0))),
            ConstKind::Undef | ConstKind::Poison => {
                members.extend(self.layout(ty).into_iter().map(|(ty, _)| self.b.undef(ty)))
            }
            ConstKind::Expr(expr) => members.extend(self.constant_expression(expr, ty)),
            _ => members.push(self.refuse("this constant as an operand")),
        }
    }

    pub(super) fn lane_of(&mut self, vector: Value, lane: usize) -> NodeId {
        let constant = match self.index_of(vector) {
            Ok(index) => return self.state.members[self.state.values[index].as_u32() as usize + lane],
            Err(constant) => constant,
        };
        match self.module.consts.kind(constant) {
            ConstKind::Aggregate(lanes) => self.constant(lanes[lane]),
            ConstKind::Splat(each) => self.constant(each),
            ConstKind::Expr(_) => self.members(vector)[lane],
            _ => {
                let ty = self.carrier_type(self.module.consts.ty(constant));
                self.b.int(ty, 0)
            }
        }
    }

    /// Records the nodes of a result or an argument.
    pub(super) fn define(&mut self, value: impl Into<Value>, members: &[NodeId]) {
        let value = value.into();
        let node = match self.is_compound(self.module.value_type(self.body, value)) {
            true => NodeId::from_u32(Span::append(&mut self.state.members, members.iter().copied()).start),
            false => members.first().copied().unwrap_or(NodeId::NONE),
        };
        if let Ok(index) = self.index_of(value) {
            self.state.values[index] = node;
        }
    }

    /// Computes a scalar once, or a vector a lane at a time.
    pub(super) fn each_lane(&mut self, ty: ir::Type, mut compute: impl FnMut(&mut Self) -> NodeId) -> Parts {
        if self.module.types.lanes(ty).is_none() {
            return smallvec![compute(self)];
        }
        let lanes = (0..self.layout(ty).len()).map(|lane| {
            self.lane = Some(lane);
            compute(self)
        });
        let lanes = lanes.collect();
        self.lane = None;
        lanes
    }

    /// The place among an aggregate's scalars where the member at `indices` starts.
    fn member_start(&mut self, mut ty: ir::Type, indices: &[u32]) -> usize {
        let mut start = 0;
        for &index in indices {
            for earlier in (0..index).filter_map(|earlier| self.module.types.member(ty, earlier.into())) {
                start += self.layout(earlier).len();
            }
            ty = self.module.types.member(ty, index.into()).unwrap_or(ty);
        }
        start
    }

    /// The instructions that only move members about.
    pub(super) fn rearrange(&mut self, inst: Inst) -> Parts {
        let (data, operands) = (&self.body[inst], self.body.operands(inst));
        let (mut members, count) = (self.members(operands[0]), self.layout(data.ty).len());
        if self.b.error.is_some() {
            return members;
        }
        let start = self.member_start(self.module.value_type(self.body, operands[0]), self.body.indices(inst));
        match data.op {
            ir::Op::ExtractValue(_) => return Parts::from_slice(&members[start..][..count]),
            ir::Op::InsertValue(_) => {
                let inserted = self.members(operands[1]);
                members[start..][..inserted.len()].copy_from_slice(&inserted);
            }
            ir::Op::ExtractElement => {
                let (ty, mut chosen) = (self.carrier_type(data.ty), members[0]);
                for (lane, &member) in members.iter().enumerate().skip(1) {
                    chosen = self.choose_at(operands[1], lane, ty, member, chosen);
                }
                return smallvec![chosen];
            }
            ir::Op::InsertElement => {
                let (ty, inserted) = (self.carrier_type(data.ty), self.scalar(operands[1]));
                for (lane, member) in members.iter_mut().enumerate() {
                    *member = self.choose_at(operands[2], lane, ty, inserted, *member);
                }
            }
            _ => {
                members.extend(self.members(operands[1]));
                let (ty, mask) = (self.carrier_type(data.ty), operands[2].as_const());
                let picks = mask.into_iter().flat_map(|mask| self.module.shuffle_mask(mask));
                return picks
                    .map(|pick| pick.map_or_else(|| self.b.undef(ty), |lane| members[lane as usize]))
                    .collect();
            }
        }
        members
    }

    /// `hit` if `index` is `lane`, and otherwise `miss`.
    fn choose_at(&mut self, index: Value, lane: usize, ty: Type, hit: NodeId, miss: NodeId) -> NodeId {
        if let Some(known) = self.module.int_value(index) {
            return if known == lane as u64 { hit } else { miss };
        }
        let index = self.unsigned_word(index);
        let is_hit = self.b.test_imm(Op::Eq, self.b.word, index, lane as i64);
        self.b.select(ty, is_hit, hit, miss)
    }

    pub(super) fn unsigned_word(&mut self, value: Value) -> NodeId {
        let (ty, node) = (self.type_of(value), self.scalar(value));
        self.b.resize(node, ty, self.b.word, Extension::Zero)
    }

    pub(super) fn bitcast(&mut self, value: Value, ty: ir::Type) -> Parts {
        let (from, to, count) = (self.type_of(value), self.scalar_type(ty), self.layout(ty).len());
        let lanes = self.members(value);
        if self.b.error.is_some() { lanes } else { self.reinterpret(&lanes, from, to, count) }
    }

    /// Reads the bits of `lanes`, in the order of memory, as `count` lanes of type `to`.
    fn reinterpret(&mut self, lanes: &[NodeId], from: Type, to: Type, count: usize) -> Parts {
        let (from_width, to_width) = (from.width() as usize, to.width() as usize);
        let is_big = self.module.data_layout().big_endian;
        let significance = |index: usize, total: usize| if is_big { total - 1 - index } else { index };
        let lane = |index| {
            let start = significance(index, count) * to_width;
            let mut bits = self.b.int(to.as_int(), 0);
            for source in start / from_width..(start + to_width).div_ceil(from_width) {
                let (piece, at) = (
                    self.b.bitcast(lanes[significance(source, lanes.len())], from, from.as_int()),
                    source * from_width,
                );
                let piece = self.b.binary_imm(Op::LShr, from.as_int(), piece, start.saturating_sub(at) as i64);
                let piece = self.b.resize(piece, from.as_int(), to.as_int(), Extension::Zero);
                let piece = self.b.binary_imm(Op::Shl, to.as_int(), piece, at.saturating_sub(start) as i64);
                bits = self.b.binary(Op::Or, to.as_int(), piece, bits);
            }
            self.b.bitcast(bits, to.as_int(), to)
        };
        (0..count).map(lane).collect()
    }

    /// For a vector whose lanes are not whole bytes, the integer that holds them in memory.
    fn packed_type(&mut self, ty: ir::Type) -> Option<Type> {
        let types = &self.module.types;
        let is_packed = |ty| types.lanes(ty).is_some() && !types.bits(types.scalar(ty)).is_multiple_of(8);
        let mut inner = vec![ty];
        while let Some(member) = inner.pop() {
            match types.kind(member) {
                TypeKind::Struct { fields, .. } => inner.extend(fields),
                TypeKind::Array(element, _) => inner.push(element),
                _ if !is_packed(member) => {}
                _ if member == ty && types.bits(ty) <= Type::MAX_WIDTH.into() => {
                    return Some(Type::int(types.bits(ty) as u32));
                }
                _ => drop(self.refuse("this vector of partial bytes in memory")),
            }
        }
        None
    }

    pub(super) fn load_members(&mut self, ty: ir::Type, access: Access) -> Parts {
        let layout = self.layout(ty);
        if let Some(&(lane, _)) = layout.first()
            && let Some(packed) = self.packed_type(ty)
        {
            let bits = self.b.load(packed, access);
            return self.reinterpret(&[bits], packed, lane, layout.len());
        }
        let load = |(ty, offset)| {
            let place = self.b.advance(access, offset);
            self.b.load(ty, place)
        };
        layout.into_iter().map(load).collect()
    }

    pub(super) fn store_members(&mut self, value: Value, access: Access) {
        let ty = self.module.value_type(self.body, value);
        let (layout, members) = (self.layout(ty), self.members(value));
        if let Some(&(lane, _)) = layout.first()
            && let Some(packed) = self.packed_type(ty)
        {
            let bits = self.reinterpret(&members, lane, packed, 1)[0];
            return self.b.store(packed, access, bits);
        }
        for ((ty, offset), member) in layout.into_iter().zip(members) {
            let place = self.b.advance(access, offset);
            self.b.store(ty, place, member);
        }
    }
}

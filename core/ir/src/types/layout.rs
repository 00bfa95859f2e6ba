//! The size, alignment and field offsets of each type, computed once.

use smallvec::SmallVec;

use super::{Type, TypeKind, Types};
use crate::data_layout::Aligns;
use crate::{Align, DataLayout, limits};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    /// Waits for a struct that may yet be defined.
    #[default]
    Pending,
    Sized,
    Unsized,
    Invalid(Fault),
}

/// Why a type is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("an integer type must have 1 to {} bits", limits::INT_BITS)]
    IntWidth,
    #[error("a vector must have 1 to {} elements", limits::VECTOR_LEN)]
    VectorLength,
    #[error("a vector's elements must be integers, floats or pointers")]
    VectorElement,
    #[error("invalid type for an element, field, parameter or result")]
    Member,
    #[error("the type is larger than {} bytes", limits::TYPE_SIZE)]
    Size,
    #[error("the type contains itself, or nests more than {} deep", limits::NESTING)]
    Nesting,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    state: State,
    aligns: Aligns,
    depth: u16,
    bits: u64,
    size: u64,
}

impl Layout {
    pub(super) fn is_settled(&self) -> bool {
        self.state != State::Pending
    }

    fn sized(bits: u64, aligns: Aligns) -> Self {
        Self { state: State::Sized, aligns, depth: 0, bits, size: aligns.abi.round_up(bits.div_ceil(8)) }
    }

    fn of_bytes(bytes: Option<u64>, aligns: Aligns) -> Result<Self, Fault> {
        let bytes = bytes.filter(|&bytes| bytes <= limits::TYPE_SIZE).ok_or(Fault::Size)?;
        Ok(Self::sized(aligns.abi.round_up(bytes) * 8, aligns))
    }

    fn without_size(state: State) -> Self {
        Self { state, ..Self::default() }
    }
}

impl Types {
    /// The layout that sizes and alignments come from.
    #[inline]
    pub fn data_layout(&self) -> &DataLayout {
        &self.data_layout
    }

    /// Whether values of this type can be in memory. The other queries give zero and [`Align::ONE`] if not.
    #[inline]
    pub fn is_sized(&self, ty: Type) -> bool {
        self.data[ty].layout.state == State::Sized
    }

    /// The bytes from one array element to the next, padding included.
    #[inline]
    pub fn size(&self, ty: Type) -> u64 {
        self.data[ty].layout.size
    }

    /// The bytes that a store may write: 3 for `i17`.
    #[inline]
    pub fn store_size(&self, ty: Type) -> u64 {
        self.bits(ty).div_ceil(8)
    }

    /// The exact width: 17 for `i17`, 4 for `<4 x i1>`.
    #[inline]
    pub fn bits(&self, ty: Type) -> u64 {
        self.data[ty].layout.bits
    }

    /// The alignment that the ABI demands.
    #[inline]
    pub fn align(&self, ty: Type) -> Align {
        self.data[ty].layout.aligns.abi
    }

    /// The alignment to give an object when there is a choice.
    #[inline]
    pub fn preferred_align(&self, ty: Type) -> Align {
        self.data[ty].layout.aligns.preferred
    }

    /// The byte offset of each field of a struct.
    #[inline]
    pub fn field_offsets(&self, ty: Type) -> &[u64] {
        &self.offsets[self.data[ty].members.range()]
    }

    /// The alignment of an access that states none. An atomic one is aligned to its size.
    pub(crate) fn default_access_align(&self, ty: Type, atomic: bool) -> Align {
        Align::from_bytes(self.store_size(ty)).filter(|_| atomic).unwrap_or(self.align(ty))
    }

    /// Lays out every type anew.
    pub(crate) fn set_data_layout(&mut self, data_layout: DataLayout) {
        self.data_layout = data_layout;
        self.data.values_mut().for_each(|data| data.layout = Layout::default());
        self.iter().for_each(|ty| self.settle(ty));
    }

    pub(crate) fn is_settled(&self, ty: Type) -> bool {
        self.data[ty].layout.is_settled()
    }

    pub(crate) fn fault(&self, ty: Type) -> Option<Fault> {
        if let State::Invalid(fault) = self.data[ty].layout.state { Some(fault) } else { None }
    }

    /// Fixes the layout of a type, taking the structs in it that have no body yet to be opaque.
    #[inline]
    pub(crate) fn settle(&mut self, ty: Type) {
        if !self.data[ty].layout.is_settled() {
            self.settle_parts_first(ty, 0);
        }
    }

    fn settle_parts_first(&mut self, ty: Type, depth: u32) {
        if self.data[ty].layout.is_settled() {
            return;
        }
        // A cycle that comes back here meets this mark, and inherits it.
        self.data[ty].layout.state = State::Invalid(Fault::Nesting);
        if depth <= limits::NESTING {
            for part in self.parts(ty).collect::<SmallVec<[Type; 8]>>() {
                self.settle_parts_first(part, depth + 1);
            }
            self.lay_out(ty);
        }
    }

    /// Lays out a type whose parts are settled.
    pub(super) fn lay_out(&mut self, ty: Type) {
        self.data[ty].layout = self.compute(ty).unwrap_or_else(|fault| Layout::without_size(State::Invalid(fault)));
    }

    fn compute(&mut self, ty: Type) -> Result<Layout, Fault> {
        if let Some(fault) = self.parts(ty).find_map(|part| self.fault(part)) {
            return Err(fault);
        }
        let depth = self.parts(ty).map(|part| self.data[part].layout.depth + 1).max().unwrap_or(0);
        if u32::from(depth) > limits::NESTING {
            return Err(Fault::Nesting);
        }
        self.check_parts(ty)?;
        let rules = &self.data_layout;
        let layout = match self.data[ty].kind {
            _ if !self.parts(ty).all(|part| self.is_sized(part)) => Layout::without_size(State::Unsized),
            TypeKind::Int(bits) => Layout::sized(bits.into(), rules.int_aligns(bits)),
            TypeKind::Float(format) => Layout::sized(format.bits().into(), rules.float_aligns(format.bits())),
            TypeKind::Ptr(space) => Layout::sized(rules.pointer_bits(space).into(), rules.pointer_aligns(space)),
            TypeKind::Vector(element, lanes) => {
                let bits = self.bits(element) * u64::from(lanes);
                Layout::sized(bits, rules.vector_aligns(bits))
            }
            TypeKind::Array(element, len) => {
                Layout::of_bytes(self.size(element).checked_mul(len), self.data[element].layout.aligns)?
            }
            TypeKind::Struct { packed, .. } => self.place_fields(ty, packed)?,
            _ => Layout::without_size(State::Unsized),
        };
        Ok(Layout { depth, ..layout })
    }

    fn check_parts(&self, ty: Type) -> Result<(), Fault> {
        let is_function = |ty| matches!(self.kind(ty), TypeKind::Function(_));
        let is_value = |ty| ty != Type::VOID && !is_function(ty);
        let is_member = |ty| is_value(ty) && ty != Type::METADATA && ty != Type::TOKEN;
        let is_scalar = |ty| matches!(self.kind(ty), TypeKind::Int(_) | TypeKind::Float(_) | TypeKind::Ptr(_));
        let (valid, fault) = match self.kind(ty) {
            TypeKind::Int(bits) => ((1..=limits::INT_BITS).contains(&bits), Fault::IntWidth),
            TypeKind::Vector(element, _) if !is_scalar(element) => (false, Fault::VectorElement),
            TypeKind::Vector(_, lanes) => ((1..=limits::VECTOR_LEN).contains(&lanes), Fault::VectorLength),
            TypeKind::Function(signature) => {
                let returns = !is_function(signature.result) && signature.result != Type::METADATA;
                (returns && signature.params.iter().all(|&param| is_value(param)), Fault::Member)
            }
            _ => (self.parts(ty).all(is_member), Fault::Member),
        };
        if valid { Ok(()) } else { Err(fault) }
    }

    fn place_fields(&mut self, ty: Type, packed: bool) -> Result<Layout, Fault> {
        let (mut end, mut widest) = (0, Align::ONE);
        for slot in self.data[ty].members.range() {
            let field = self.members[slot];
            let align = if packed { Align::ONE } else { self.align(field) };
            widest = widest.max(align);
            self.offsets[slot] = align.round_up(end);
            end = self.offsets[slot] + self.size(field);
            if end > limits::TYPE_SIZE {
                return Err(Fault::Size);
            }
        }
        let least = self.data_layout.aggregate;
        let abi = if packed { Align::ONE } else { widest.max(least.abi) };
        Ok(Layout::sized(widest.round_up(end) * 8, Aligns { abi, preferred: widest.max(least.preferred) }))
    }
}

//! Interned types.

mod layout;

use cranelift_entity::{PrimaryMap, entity_impl};

use crate::keyword::keywords;
use crate::pool::{IdTable, KeyHash};
use crate::{DataLayout, Name, Op, Run};
use layout::Layout;

/// A type. Types are equal exactly when their ids are, and the common ones have fixed ids.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Type(u32);
entity_impl!(Type, "type");

macro_rules! fixed_types {
    ($($name:ident = $id:literal, $text:literal, $kind:expr;)*) => {
        impl Type {
            $(#[doc = concat!("`", $text, "`")] pub const $name: Self = Self($id);)*
        }
        const FIXED: &[TypeKind<'static>] = &[$($kind),*];
    };
}

fixed_types! {
    VOID = 0, "void", TypeKind::Void;
    I1 = 1, "i1", TypeKind::Int(1);
    I8 = 2, "i8", TypeKind::Int(8);
    I16 = 3, "i16", TypeKind::Int(16);
    I32 = 4, "i32", TypeKind::Int(32);
    I64 = 5, "i64", TypeKind::Int(64);
    I128 = 6, "i128", TypeKind::Int(128);
    PTR = 7, "ptr", TypeKind::Ptr(0);
    HALF = 8, "half", TypeKind::Float(FloatFormat::Half);
    FLOAT = 9, "float", TypeKind::Float(FloatFormat::Single);
    DOUBLE = 10, "double", TypeKind::Float(FloatFormat::Double);
    FP128 = 11, "fp128", TypeKind::Float(FloatFormat::Quad);
    METADATA = 12, "metadata", TypeKind::Metadata;
    TOKEN = 13, "token", TypeKind::Token;
}

keywords! {
    /// A floating-point format.
    pub enum FloatFormat {
        Half = "half",
        BFloat = "bfloat",
        Single = "float",
        Double = "double",
        Extended = "x86_fp80",
        Quad = "fp128",
        DoubleDouble = "ppc_fp128",
    }
}

impl FloatFormat {
    /// The width of a value.
    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::BFloat => 16,
            Self::Single => 32,
            Self::Double => 64,
            Self::Extended => 80,
            Self::Quad | Self::DoubleDouble => 128,
        }
    }
}

/// The parts of a function type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Signature<'a> {
    /// What it returns.
    pub result: Type,
    /// The fixed parameters.
    pub params: &'a [Type],
    /// Whether more arguments may follow.
    pub variadic: bool,
}

/// The structure of a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind<'a> {
    /// No value.
    Void,
    /// An integer of this many bits.
    Int(u32),
    /// A floating-point number.
    Float(FloatFormat),
    /// A pointer into this address space.
    Ptr(u32),
    /// A vector of integers, floats or pointers: the element type and the length.
    Vector(Type, u32),
    /// An array: the element type and the length.
    Array(Type, u64),
    /// A struct, named or not.
    Struct {
        /// The types of its fields.
        fields: &'a [Type],
        /// Whether the fields follow each other without padding.
        packed: bool,
    },
    /// A named struct without a body.
    Opaque,
    /// A function.
    Function(Signature<'a>),
    /// The type of a metadata argument of an intrinsic.
    Metadata,
    /// An opaque value that ties intrinsics together.
    Token,
}

#[derive(Clone)]
struct TypeData {
    /// The kind, with its list of types left empty.
    kind: TypeKind<'static>,
    members: Run,
    name: Option<Name>,
    layout: Layout,
}

/// The types of a module, each with its layout.
#[derive(Clone)]
pub struct Types {
    data: PrimaryMap<Type, TypeData>,
    members: Vec<Type>,
    /// The offsets of struct fields, parallel to `members`.
    offsets: Vec<u64>,
    interned: IdTable<Type>,
    data_layout: DataLayout,
}

impl Types {
    pub(crate) fn new() -> Self {
        let mut types = Self {
            data: PrimaryMap::new(),
            members: Vec::new(),
            offsets: Vec::new(),
            interned: IdTable::default(),
            data_layout: DataLayout::default(),
        };
        for &kind in FIXED {
            types.intern(kind);
        }
        types
    }

    /// How many types there are; ids are below this.
    pub fn count(&self) -> usize {
        self.data.len()
    }

    /// Every type.
    pub fn iter(&self) -> impl Iterator<Item = Type> + use<> {
        self.data.keys()
    }

    /// The structure of a type.
    #[inline]
    pub fn kind(&self, ty: Type) -> TypeKind<'_> {
        let data = &self.data[ty];
        match data.kind {
            TypeKind::Struct { packed, .. } => TypeKind::Struct { fields: &self.members[data.members.range()], packed },
            TypeKind::Function(signature) => {
                TypeKind::Function(Signature { params: &self.members[data.members.range()], ..signature })
            }
            kind => kind,
        }
    }

    /// The name of a named struct.
    pub fn name(&self, ty: Type) -> Option<Name> {
        self.data[ty].name
    }

    /// The parts of a function type.
    ///
    /// # Panics
    /// If `ty` is not a function type.
    #[inline]
    pub fn signature(&self, ty: Type) -> Signature<'_> {
        match self.kind(ty) {
            TypeKind::Function(signature) => signature,
            kind => panic!("{kind:?} is not a function type"),
        }
    }

    /// The width, if this is an integer type.
    #[inline]
    pub fn int_bits(&self, ty: Type) -> Option<u32> {
        if let TypeKind::Int(bits) = self.data[ty].kind { Some(bits) } else { None }
    }

    /// The address space, if this is a pointer type.
    #[inline]
    pub fn address_space(&self, ty: Type) -> Option<u32> {
        if let TypeKind::Ptr(space) = self.data[ty].kind { Some(space) } else { None }
    }

    /// The length, if this is a vector type.
    #[inline]
    pub fn lanes(&self, ty: Type) -> Option<u32> {
        if let TypeKind::Vector(_, lanes) = self.data[ty].kind { Some(lanes) } else { None }
    }

    /// The element type of a vector; any other type itself.
    #[inline]
    pub fn scalar(&self, ty: Type) -> Type {
        if let TypeKind::Vector(element, _) = self.data[ty].kind { element } else { ty }
    }

    /// Whether this is a struct or an array.
    #[inline]
    pub fn is_aggregate(&self, ty: Type) -> bool {
        matches!(self.data[ty].kind, TypeKind::Struct { .. } | TypeKind::Array(..))
    }

    /// How many fields or elements a struct, array or vector has; zero for other types.
    pub fn member_count(&self, ty: Type) -> u64 {
        match self.kind(ty) {
            TypeKind::Struct { fields, .. } => fields.len() as u64,
            TypeKind::Array(_, len) => len,
            TypeKind::Vector(_, lanes) => lanes.into(),
            _ => 0,
        }
    }

    /// The type of a struct's field at `index`, or of any element of an array or vector.
    #[inline]
    pub fn member(&self, ty: Type, index: u64) -> Option<Type> {
        match self.kind(ty) {
            TypeKind::Struct { fields, .. } => fields.get(usize::try_from(index).ok()?).copied(),
            TypeKind::Array(element, _) | TypeKind::Vector(element, _) => Some(element),
            _ => None,
        }
    }

    /// The type that the indices of an `extractvalue` or `insertvalue` reach, if they are in range.
    pub fn member_at(&self, ty: Type, indices: &[u32]) -> Option<Type> {
        indices.iter().try_fold(ty, |ty, &index| {
            self.member(ty, index.into()).filter(|_| self.is_aggregate(ty) && u64::from(index) < self.member_count(ty))
        })
    }

    /// The one unnamed type of this structure.
    pub fn intern(&mut self, kind: TypeKind<'_>) -> Type {
        let hash = KeyHash::of(kind);
        if let Some(ty) = self.interned.find(hash, |ty| self.kind(ty) == kind) {
            return ty;
        }
        let ty = self.add(None, kind);
        self.interned.insert(hash, ty);
        ty
    }

    /// The integer type of this width.
    #[inline]
    pub fn int(&mut self, bits: u32) -> Type {
        match bits {
            1 => Type::I1,
            8 => Type::I8,
            16 => Type::I16,
            32 => Type::I32,
            64 => Type::I64,
            _ => self.intern(TypeKind::Int(bits)),
        }
    }

    /// The pointer type of an address space.
    #[inline]
    pub fn ptr(&mut self, space: u32) -> Type {
        if space == 0 { Type::PTR } else { self.intern(TypeKind::Ptr(space)) }
    }

    /// `<lanes x element>`.
    pub fn vector(&mut self, element: Type, lanes: u32) -> Type {
        self.intern(TypeKind::Vector(element, lanes))
    }

    /// `[len x element]`.
    pub fn array(&mut self, element: Type, len: u64) -> Type {
        self.intern(TypeKind::Array(element, len))
    }

    /// An unnamed struct with the usual padding.
    pub fn structure(&mut self, fields: &[Type]) -> Type {
        self.intern(TypeKind::Struct { fields, packed: false })
    }

    /// A function type that is not variadic.
    pub fn function(&mut self, result: Type, params: &[Type]) -> Type {
        self.intern(TypeKind::Function(Signature { result, params, variadic: false }))
    }

    /// `element`, or a vector of it with as many lanes as `shape` if that is a vector.
    #[inline]
    pub fn shaped_like(&mut self, shape: Type, element: Type) -> Type {
        self.lanes(shape).map_or(element, |lanes| self.vector(element, lanes))
    }

    /// The result type of an operation whose operands alone decide it. Wrong operands give some type, and are left
    /// to the verifier.
    #[inline]
    pub(crate) fn result_of(&mut self, op: Op, operands: impl IntoIterator<Item = Type>) -> Type {
        let mut rest = operands.into_iter();
        let first = rest.next().unwrap_or(Type::I1);
        let (shape, element) = match op {
            Op::ICmp(_) | Op::FCmp(_) => (first, Type::I1),
            Op::GetElementPtr(_) => (rest.find(|&ty| self.lanes(ty).is_some()).unwrap_or(first), self.scalar(first)),
            Op::ShuffleVector => (rest.last().unwrap_or(first), self.scalar(first)),
            Op::ExtractElement => return self.scalar(first),
            Op::Select => return rest.next().unwrap_or(first),
            _ => return first,
        };
        self.shaped_like(shape, element)
    }

    /// A type that is distinct from all others.
    pub(crate) fn add(&mut self, name: Option<Name>, kind: TypeKind<'_>) -> Type {
        let data = TypeData { kind: TypeKind::Opaque, members: Run::default(), name, layout: Layout::default() };
        let ty = self.data.push(data);
        self.define(ty, kind);
        ty
    }

    /// Gives a type its structure, and its layout unless that waits for a struct that is defined later.
    pub(crate) fn define(&mut self, ty: Type, kind: TypeKind<'_>) {
        let (kind, members): (_, &[Type]) = match kind {
            TypeKind::Struct { fields, packed } => (TypeKind::Struct { fields: &[], packed }, fields),
            TypeKind::Function(Signature { result, params, variadic }) => {
                (TypeKind::Function(Signature { result, params: &[], variadic }), params)
            }
            TypeKind::Void => (TypeKind::Void, &[]),
            TypeKind::Int(bits) => (TypeKind::Int(bits), &[]),
            TypeKind::Float(format) => (TypeKind::Float(format), &[]),
            TypeKind::Ptr(space) => (TypeKind::Ptr(space), &[]),
            TypeKind::Vector(element, lanes) => (TypeKind::Vector(element, lanes), &[]),
            TypeKind::Array(element, len) => (TypeKind::Array(element, len), &[]),
            TypeKind::Opaque => (TypeKind::Opaque, &[]),
            TypeKind::Metadata => (TypeKind::Metadata, &[]),
            TypeKind::Token => (TypeKind::Token, &[]),
        };
        self.data[ty].kind = kind;
        self.data[ty].members = Run::push(&mut self.members, members);
        self.offsets.resize(self.members.len(), 0);
        if kind != TypeKind::Opaque && self.parts(ty).all(|part| self.data[part].layout.is_settled()) {
            self.lay_out(ty);
        }
    }

    /// The types that `ty` is directly made of.
    fn parts(&self, ty: Type) -> impl Iterator<Item = Type> {
        let data = &self.data[ty];
        let single = match data.kind {
            TypeKind::Vector(element, _) | TypeKind::Array(element, _) => Some(element),
            TypeKind::Function(signature) => Some(signature.result),
            _ => None,
        };
        single.into_iter().chain(self.members[data.members.range()].iter().copied())
    }
}

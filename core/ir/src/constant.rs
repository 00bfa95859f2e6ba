//! Interned constants.

use cranelift_entity::{PrimaryMap, entity_impl};

use crate::pool::{IdTable, KeyHash};
use crate::{Block, Flags, Global, Md, Op, Run, Text, Type};

/// A constant of a module. The ids are dense, and the parts of a constant have lower ids than the whole.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Const(u32);
entity_impl!(Const, "const");

/// The value of a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ConstKind<'a> {
    /// An integer of up to 64 bits, zero-extended.
    Int(u64),
    /// A wider integer: all of its words, least significant first, zero-extended.
    WideInt(&'a [u64]),
    /// The bits of a float, as a `bitcast` to an integer gives them.
    Float(u128),
    /// The null pointer, or the token `none`.
    Null,
    /// `undef`
    Undef,
    /// `poison`
    Poison,
    /// `zeroinitializer` of a struct, array or vector. A scalar zero is an `Int`, `WideInt`, `Float` or `Null`.
    Zero,
    /// An array of `i8`.
    Bytes(&'a [u8]),
    /// The members of a struct, array or vector.
    Aggregate(&'a [Const]),
    /// A vector with this in every lane.
    Splat(Const),
    /// The address of a global.
    Global(Global),
    /// The address of a block of a function.
    BlockAddress(Global, Block),
    /// The address of a function, or of a stub for it within this linkage unit.
    DsoLocalEquivalent(Global),
    /// The address of a function itself, past any control-flow integrity table.
    NoCfi(Global),
    /// An operation on constants.
    Expr(ConstExpr<'a>),
    /// Inline assembly, which can only be a callee.
    InlineAsm(InlineAsm),
    /// Metadata, which can only be an argument of an intrinsic.
    Metadata(Md),
}

/// A constant expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConstExpr<'a> {
    /// A binary operation, cast, comparison, `getelementptr`, `select` or vector operation.
    pub op: Op,
    /// Its flags.
    pub flags: Flags,
    /// Its operands, as [`Op`] lists them.
    pub operands: &'a [Const],
    /// For `getelementptr`, the byte offsets from the result outside which no access happens.
    pub in_range: Option<(i64, i64)>,
}

/// A piece of inline assembly. Its type is the signature of the call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct InlineAsm {
    /// The assembly text.
    pub template: Text,
    /// The constraints, separated by commas.
    pub constraints: Text,
    /// `sideeffect`
    pub side_effects: bool,
    /// `alignstack`
    pub align_stack: bool,
    /// `inteldialect`
    pub alternate_dialect: bool,
    /// `unwind`
    pub can_unwind: bool,
}

/// [`ConstKind`] with its lists and its large variants moved to pools.
#[derive(Clone, Copy)]
enum Stored {
    Int(u64),
    WideInt(Run),
    Float(Run),
    Null,
    Undef,
    Poison,
    Zero,
    Bytes(Run),
    Aggregate(Run),
    Splat(Const),
    Global(Global),
    BlockAddress(Global, Block),
    DsoLocalEquivalent(Global),
    NoCfi(Global),
    Expr(u32),
    InlineAsm(u32),
    Metadata(Md),
}

#[derive(Clone)]
struct ConstData {
    stored: Stored,
    ty: Type,
    offset: u32,
}

/// The constants of a module.
#[derive(Clone, Default)]
pub struct Consts {
    data: PrimaryMap<Const, ConstData>,
    words: Vec<u64>,
    bytes: Vec<u8>,
    members: Vec<Const>,
    exprs: Vec<(ConstExpr<'static>, Run)>,
    asms: Vec<InlineAsm>,
    interned: IdTable<Const>,
}

impl Consts {
    /// How many constants there are; ids are below this.
    pub fn count(&self) -> usize {
        self.data.len()
    }

    /// Every constant, parts before wholes.
    pub fn iter(&self) -> impl Iterator<Item = Const> + use<> {
        self.data.keys()
    }

    /// The type of a constant.
    #[inline]
    pub fn ty(&self, constant: Const) -> Type {
        self.data[constant].ty
    }

    /// The byte offset in the source where a constant first appears.
    pub fn offset(&self, constant: Const) -> u32 {
        self.data[constant].offset
    }

    /// The value of a constant.
    #[inline]
    pub fn kind(&self, constant: Const) -> ConstKind<'_> {
        match self.data[constant].stored {
            Stored::Int(value) => ConstKind::Int(value),
            Stored::WideInt(run) => ConstKind::WideInt(&self.words[run.range()]),
            Stored::Float(run) => {
                let words = &self.words[run.range()];
                ConstKind::Float(u128::from(words[1]) << 64 | u128::from(words[0]))
            }
            Stored::Null => ConstKind::Null,
            Stored::Undef => ConstKind::Undef,
            Stored::Poison => ConstKind::Poison,
            Stored::Zero => ConstKind::Zero,
            Stored::Bytes(run) => ConstKind::Bytes(&self.bytes[run.range()]),
            Stored::Aggregate(run) => ConstKind::Aggregate(&self.members[run.range()]),
            Stored::Splat(element) => ConstKind::Splat(element),
            Stored::Global(global) => ConstKind::Global(global),
            Stored::BlockAddress(function, block) => ConstKind::BlockAddress(function, block),
            Stored::DsoLocalEquivalent(global) => ConstKind::DsoLocalEquivalent(global),
            Stored::NoCfi(global) => ConstKind::NoCfi(global),
            Stored::Expr(index) => {
                let (expr, operands) = self.exprs[index as usize];
                ConstKind::Expr(ConstExpr { operands: &self.members[operands.range()], ..expr })
            }
            Stored::InlineAsm(index) => ConstKind::InlineAsm(self.asms[index as usize]),
            Stored::Metadata(node) => ConstKind::Metadata(node),
        }
    }

    /// The zero-extended value of an integer of up to 64 bits.
    #[inline]
    pub fn as_int(&self, constant: Const) -> Option<u64> {
        if let Stored::Int(value) = self.data[constant].stored { Some(value) } else { None }
    }

    /// The global that a constant is the plain address of.
    #[inline]
    pub fn as_global(&self, constant: Const) -> Option<Global> {
        if let Stored::Global(global) = self.data[constant].stored { Some(global) } else { None }
    }

    /// The value of an integer of up to 64 bits, or the one in every lane of a vector of such.
    pub fn as_splat_int(&self, constant: Const) -> Option<u64> {
        match self.kind(constant) {
            ConstKind::Zero => Some(0),
            ConstKind::Splat(element) => self.as_int(element),
            ConstKind::Aggregate([first, rest @ ..]) if rest.iter().all(|lane| lane == first) => self.as_int(*first),
            _ => self.as_int(constant),
        }
    }

    /// The constants that a constant is directly made of.
    pub fn parts(&self, constant: Const) -> &[Const] {
        match &self.data[constant].stored {
            Stored::Aggregate(run) => &self.members[run.range()],
            Stored::Splat(element) => std::slice::from_ref(element),
            Stored::Expr(index) => &self.members[self.exprs[*index as usize].1.range()],
            _ => &[],
        }
    }

    /// Whether every bit of a constant is zero, however it is spelled. `undef` and expressions are not.
    pub fn is_zero(&self, constant: Const) -> bool {
        match self.kind(constant) {
            ConstKind::Int(0) | ConstKind::Float(0) | ConstKind::Null | ConstKind::Zero => true,
            ConstKind::WideInt(words) => words.iter().all(|&word| word == 0),
            ConstKind::Bytes(bytes) => bytes.iter().all(|&byte| byte == 0),
            ConstKind::Aggregate(_) | ConstKind::Splat(_) => {
                self.parts(constant).iter().all(|&part| self.is_zero(part))
            }
            _ => false,
        }
    }

    /// The one constant of this type and value. [`Module::int`](crate::Module::int) and its kin are shorter.
    #[inline]
    pub fn intern(&mut self, ty: Type, kind: ConstKind<'_>) -> Const {
        self.intern_at(ty, kind, 0)
    }

    #[inline]
    pub(crate) fn intern_at(&mut self, ty: Type, kind: ConstKind<'_>, offset: u32) -> Const {
        let hash = KeyHash::of((ty, kind));
        if let Some(constant) = self.interned.find(hash, |id| self.ty(id) == ty && self.kind(id) == kind) {
            return constant;
        }
        let stored = self.store(kind);
        let constant = self.data.push(ConstData { stored, ty, offset });
        self.interned.insert(hash, constant);
        constant
    }

    /// A stand-in for the address of something that is not defined yet.
    pub(crate) fn reserve(&mut self, ty: Type, offset: u32) -> Const {
        self.data.push(ConstData { stored: Stored::Undef, ty, offset })
    }

    /// Gives a stand-in its value, which no other constant may have.
    pub(crate) fn resolve(&mut self, constant: Const, kind: ConstKind<'_>) {
        self.data[constant].stored = self.store(kind);
        self.interned.insert(KeyHash::of((self.ty(constant), kind)), constant);
    }

    fn store(&mut self, kind: ConstKind<'_>) -> Stored {
        match kind {
            ConstKind::Int(value) => Stored::Int(value),
            ConstKind::WideInt(words) => Stored::WideInt(Run::push(&mut self.words, words)),
            ConstKind::Float(bits) => Stored::Float(Run::push(&mut self.words, &[bits as u64, (bits >> 64) as u64])),
            ConstKind::Null => Stored::Null,
            ConstKind::Undef => Stored::Undef,
            ConstKind::Poison => Stored::Poison,
            ConstKind::Zero => Stored::Zero,
            ConstKind::Bytes(bytes) => Stored::Bytes(Run::push(&mut self.bytes, bytes)),
            ConstKind::Aggregate(members) => Stored::Aggregate(Run::push(&mut self.members, members)),
            ConstKind::Splat(element) => Stored::Splat(element),
            ConstKind::Global(global) => Stored::Global(global),
            ConstKind::BlockAddress(function, block) => Stored::BlockAddress(function, block),
            ConstKind::DsoLocalEquivalent(global) => Stored::DsoLocalEquivalent(global),
            ConstKind::NoCfi(global) => Stored::NoCfi(global),
            ConstKind::Expr(ConstExpr { op, flags, operands, in_range }) => {
                let operands = Run::push(&mut self.members, operands);
                self.exprs.push((ConstExpr { op, flags, operands: &[], in_range }, operands));
                Stored::Expr(self.exprs.len() as u32 - 1)
            }
            ConstKind::InlineAsm(asm) => {
                self.asms.push(asm);
                Stored::InlineAsm(self.asms.len() as u32 - 1)
            }
            ConstKind::Metadata(node) => Stored::Metadata(node),
        }
    }
}

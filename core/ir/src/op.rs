//! What instructions and constant expressions do.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use crate::keyword::keywords;
use crate::{Align, Block, CallId, Run, Type};

/// An operation, with all that it needs besides its operands. Each variant lists those, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// `[left, right]`
    Binary(BinaryOp),
    /// `[value]`
    FNeg,
    /// `[value]`, converted to the result type.
    Cast(CastOp),
    /// `[left, right]`
    ICmp(IntPredicate),
    /// `[left, right]`
    FCmp(FloatPredicate),
    /// `[condition, if true, if false]`
    Select,
    /// `[value]`
    Freeze,
    /// One value for each incoming edge; see [`Body::incoming`](crate::Body::incoming).
    Phi(Run),
    /// `[base, indices...]`, where the first index steps over this type.
    GetElementPtr(Type),
    /// `[count]` objects of this type.
    Alloca(Type, Align),
    /// `[address]`
    Load(Access),
    /// `[value, address]`
    Store(Access),
    /// `[address, value]`
    AtomicRmw(RmwOp, Access),
    /// `[address, expected, new]`; the result is `{old, i1 success}`.
    CmpXchg {
        /// Holds the ordering on success.
        access: Access,
        /// The ordering on failure.
        failure: Ordering,
        /// Whether it may fail spuriously.
        weak: bool,
    },
    /// No operands.
    Fence(Ordering, SyncScope),
    /// `[vector, index]`
    ExtractElement,
    /// `[vector, element, index]`
    InsertElement,
    /// `[left, right, constant mask]`; see [`Module::shuffle_mask`](crate::Module::shuffle_mask).
    ShuffleVector,
    /// `[aggregate]`; see [`Body::indices`](crate::Body::indices).
    ExtractValue(Run),
    /// `[aggregate, member]`; see [`Body::indices`](crate::Body::indices).
    InsertValue(Run),
    /// `[address of the list]`
    VaArg,
    /// One constant for each clause: an array is a filter, and a pointer a catch.
    LandingPad {
        /// Whether the pad runs even if no clause matches.
        cleanup: bool,
    },
    /// `[callee, arguments..., bundle operands...]`; see [`Module::call`](crate::Module::call).
    Call(CallId),
    /// Operands as for a call. Successors: `[normal, unwind]`.
    Invoke(CallId),
    /// Operands as for a call. Successors: `[fallthrough, indirect...]`.
    CallBr(CallId),
    /// `[]` or `[value]`
    Ret,
    /// No operands.
    Br(Block),
    /// `[condition]`. Successors: `[if true, if false]`.
    CondBr([Block; 2]),
    /// `[value, case constants...]`. Successors: `[default, cases...]`. See [`Body::cases`](crate::Body::cases).
    Switch(Run),
    /// `[address]`. Successors: the blocks that it may be the address of.
    IndirectBr(Run),
    /// `[exception]`
    Resume,
    /// No operands.
    Unreachable,
}

impl Op {
    /// Whether this ends a block.
    #[inline]
    pub fn is_terminator(self) -> bool {
        use Op::*;
        matches!(
            self,
            Invoke(_) | CallBr(_) | Ret | Br(_) | CondBr(_) | Switch(_) | IndirectBr(_) | Resume | Unreachable
        )
    }

    /// The call site of a `call`, `invoke` or `callbr`.
    #[inline]
    pub fn call_id(self) -> Option<CallId> {
        if let Self::Call(id) | Self::Invoke(id) | Self::CallBr(id) = self { Some(id) } else { None }
    }

    /// The opcode, as IR text spells it.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Binary(op) => op.keyword(),
            Self::Cast(op) => op.keyword(),
            Self::FNeg => "fneg",
            Self::ICmp(_) => "icmp",
            Self::FCmp(_) => "fcmp",
            Self::Select => "select",
            Self::Freeze => "freeze",
            Self::Phi(_) => "phi",
            Self::GetElementPtr(_) => "getelementptr",
            Self::Alloca(..) => "alloca",
            Self::Load(_) => "load",
            Self::Store(_) => "store",
            Self::AtomicRmw(..) => "atomicrmw",
            Self::CmpXchg { .. } => "cmpxchg",
            Self::Fence(..) => "fence",
            Self::ExtractElement => "extractelement",
            Self::InsertElement => "insertelement",
            Self::ShuffleVector => "shufflevector",
            Self::ExtractValue(_) => "extractvalue",
            Self::InsertValue(_) => "insertvalue",
            Self::VaArg => "va_arg",
            Self::LandingPad { .. } => "landingpad",
            Self::Call(_) => "call",
            Self::Invoke(_) => "invoke",
            Self::CallBr(_) => "callbr",
            Self::Ret => "ret",
            Self::Br(_) | Self::CondBr(_) => "br",
            Self::Switch(_) => "switch",
            Self::IndirectBr(_) => "indirectbr",
            Self::Resume => "resume",
            Self::Unreachable => "unreachable",
        }
    }

    /// The flags that this operation may carry.
    #[inline]
    pub fn allowed_flags(self) -> Flags {
        use BinaryOp::*;
        match self {
            Self::Binary(Add | Sub | Mul | Shl) | Self::Cast(CastOp::Trunc) => Flags::NUW | Flags::NSW,
            Self::Binary(UDiv | SDiv | LShr | AShr) => Flags::EXACT,
            Self::Binary(Or) => Flags::DISJOINT,
            Self::Cast(CastOp::ZExt | CastOp::UIToFP) => Flags::NNEG,
            Self::ICmp(_) => Flags::SAMESIGN,
            Self::GetElementPtr(_) => Flags::INBOUNDS | Flags::NUSW | Flags::NUW,
            Self::Binary(FAdd | FSub | FMul | FDiv | FRem) | Self::Cast(CastOp::FPTrunc | CastOp::FPExt) => Flags::FAST,
            Self::FNeg | Self::FCmp(_) | Self::Select | Self::Phi(_) | Self::Call(_) => Flags::FAST,
            _ => Flags::NONE,
        }
    }
}

keywords! {
    /// An operation on two values of one type.
    pub enum BinaryOp {
        Add = "add", Sub = "sub", Mul = "mul", UDiv = "udiv", SDiv = "sdiv", URem = "urem", SRem = "srem",
        Shl = "shl", LShr = "lshr", AShr = "ashr", And = "and", Or = "or", Xor = "xor",
        FAdd = "fadd", FSub = "fsub", FMul = "fmul", FDiv = "fdiv", FRem = "frem",
    }
}

impl BinaryOp {
    /// Whether the operands are floating-point.
    #[inline]
    pub fn is_float(self) -> bool {
        matches!(self, Self::FAdd | Self::FSub | Self::FMul | Self::FDiv | Self::FRem)
    }
}

keywords! {
    /// A conversion.
    pub enum CastOp {
        Trunc = "trunc", ZExt = "zext", SExt = "sext", FPTrunc = "fptrunc", FPExt = "fpext",
        FPToUI = "fptoui", FPToSI = "fptosi", UIToFP = "uitofp", SIToFP = "sitofp",
        PtrToInt = "ptrtoint", PtrToAddr = "ptrtoaddr", IntToPtr = "inttoptr",
        Bitcast = "bitcast", AddrSpaceCast = "addrspacecast",
    }
}

keywords! {
    /// A comparison of integers or pointers.
    pub enum IntPredicate {
        Eq = "eq", Ne = "ne", Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule",
        Sgt = "sgt", Sge = "sge", Slt = "slt", Sle = "sle",
    }
}

keywords! {
    /// A comparison of floats. As a number, its bits 0 to 3 accept equal, greater, less and unordered.
    pub enum FloatPredicate {
        False = "false", Oeq = "oeq", Ogt = "ogt", Oge = "oge", Olt = "olt", Ole = "ole", One = "one", Ord = "ord",
        Uno = "uno", Ueq = "ueq", Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule", Une = "une", True = "true",
    }
}

keywords! {
    /// What `atomicrmw` does to memory.
    pub enum RmwOp {
        Xchg = "xchg", Add = "add", Sub = "sub", And = "and", Nand = "nand", Or = "or", Xor = "xor",
        Max = "max", Min = "min", UMax = "umax", UMin = "umin",
        FAdd = "fadd", FSub = "fsub", FMax = "fmax", FMin = "fmin", FMaximum = "fmaximum", FMinimum = "fminimum",
        UIncWrap = "uinc_wrap", UDecWrap = "udec_wrap", USubCond = "usub_cond", USubSat = "usub_sat",
    }
}

impl RmwOp {
    /// Whether the operand is floating-point.
    pub fn is_float(self) -> bool {
        matches!(self, Self::FAdd | Self::FSub | Self::FMax | Self::FMin | Self::FMaximum | Self::FMinimum)
    }
}

keywords! {
    /// The ordering of an atomic operation.
    pub enum Ordering {
        Unordered = "unordered", Monotonic = "monotonic", Acquire = "acquire", Release = "release",
        AcqRel = "acq_rel", SeqCst = "seq_cst",
    }
}

/// The threads that an atomic operation synchronizes with; see [`Module::scope_name`](crate::Module::scope_name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SyncScope(pub(crate) u8);

impl SyncScope {
    /// All threads: the default.
    pub const SYSTEM: Self = Self(0);
    /// Only the signal handlers of the same thread.
    pub const SINGLE_THREAD: Self = Self(1);
    pub(crate) const FIXED: &[&str] = &["", "singlethread"];
}

/// How an instruction touches memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Access {
    /// The alignment of the address.
    pub align: Align,
    /// Whether the access must happen exactly as written.
    pub volatile: bool,
    /// The ordering, if the access is atomic.
    pub ordering: Option<Ordering>,
    /// Whom an atomic access synchronizes with.
    pub scope: SyncScope,
}

/// The promises and fast-math permissions of an operation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flags(u16);

macro_rules! flags {
    ($($name:ident = $bits:literal, $text:literal;)*) => {
        impl Flags {
            $(#[doc = concat!("`", $text, "`")] pub const $name: Self = Self($bits);)*

            /// The flags that IR text spells as `word`.
            #[inline]
            pub fn from_keyword(word: &[u8]) -> Option<Self> {
                $(const $name: &[u8] = $text.as_bytes();)*
                match word {
                    $($name => Some(Self::$name),)*
                    _ => None,
                }
            }

            /// A keyword that stands for several flags comes before theirs.
            const KEYWORDS: &[(Self, &'static str)] = &[$((Self::$name, $text)),*];
        }
    };
}

flags! {
    INBOUNDS = 0x3, "inbounds";
    NUSW = 0x2, "nusw";
    NUW = 0x4, "nuw";
    NSW = 0x8, "nsw";
    EXACT = 0x10, "exact";
    DISJOINT = 0x20, "disjoint";
    NNEG = 0x40, "nneg";
    SAMESIGN = 0x80, "samesign";
    FAST = 0x7f00, "fast";
    REASSOC = 0x100, "reassoc";
    NNAN = 0x200, "nnan";
    NINF = 0x400, "ninf";
    NSZ = 0x800, "nsz";
    ARCP = 0x1000, "arcp";
    CONTRACT = 0x2000, "contract";
    AFN = 0x4000, "afn";
}

impl Flags {
    /// No flag.
    pub const NONE: Self = Self(0);

    /// Whether all of `flags` are set. `INBOUNDS` includes `NUSW`, and `FAST` every fast-math flag.
    #[inline]
    pub fn contains(self, flags: Self) -> bool {
        self.0 & flags.0 == flags.0
    }

    /// The fewest keywords that spell these flags.
    pub fn keywords(mut self) -> impl Iterator<Item = &'static str> {
        std::iter::from_fn(move || {
            let &(flags, text) = Self::KEYWORDS.iter().find(|entry| self.contains(entry.0))?;
            self.0 &= !flags.0;
            Some(text)
        })
    }
}

impl BitOr for Flags {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Flags {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Flags {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

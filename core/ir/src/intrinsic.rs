//! The functions named `llvm.*`.

use crate::keyword::keywords;

keywords! {
    /// An intrinsic, by its name less `llvm.` and any type suffixes. The verifier checks the signature of each.
    pub enum Intrinsic {
        /// Any other, such as a target's own. See [`Intrinsic::base_name`].
        Other = "*",
        Memcpy = "memcpy", MemcpyInline = "memcpy.inline", Memmove = "memmove",
        Memset = "memset", MemsetInline = "memset.inline",
        Abs = "abs", SMax = "smax", SMin = "smin", UMax = "umax", UMin = "umin", SCmp = "scmp", UCmp = "ucmp",
        Bitreverse = "bitreverse", Bswap = "bswap", Ctpop = "ctpop", Ctlz = "ctlz", Cttz = "cttz",
        Fshl = "fshl", Fshr = "fshr",
        SAddWithOverflow = "sadd.with.overflow", UAddWithOverflow = "uadd.with.overflow",
        SSubWithOverflow = "ssub.with.overflow", USubWithOverflow = "usub.with.overflow",
        SMulWithOverflow = "smul.with.overflow", UMulWithOverflow = "umul.with.overflow",
        SAddSat = "sadd.sat", UAddSat = "uadd.sat", SSubSat = "ssub.sat", USubSat = "usub.sat",
        SShlSat = "sshl.sat", UShlSat = "ushl.sat",
        Sqrt = "sqrt", Fabs = "fabs", Floor = "floor", Ceil = "ceil", Trunc = "trunc", Rint = "rint",
        NearbyInt = "nearbyint", Round = "round", RoundEven = "roundeven", Canonicalize = "canonicalize",
        Sin = "sin", Cos = "cos", Tan = "tan", Asin = "asin", Acos = "acos", Atan = "atan",
        Sinh = "sinh", Cosh = "cosh", Tanh = "tanh",
        Exp = "exp", Exp2 = "exp2", Exp10 = "exp10", Log = "log", Log2 = "log2", Log10 = "log10",
        Pow = "pow", Atan2 = "atan2", CopySign = "copysign", MinNum = "minnum", MaxNum = "maxnum",
        Minimum = "minimum", Maximum = "maximum", MinimumNum = "minimumnum", MaximumNum = "maximumnum",
        Fma = "fma", FMulAdd = "fmuladd", Powi = "powi", Ldexp = "ldexp", Frexp = "frexp",
        Modf = "modf", SinCos = "sincos",
        LRound = "lround", LLRound = "llround", LRint = "lrint", LLRint = "llrint",
        FPToSISat = "fptosi.sat", FPToUISat = "fptoui.sat", IsFpClass = "is.fpclass",
        ArithmeticFence = "arithmetic.fence", GetRounding = "get.rounding", SetRounding = "set.rounding",
        ReduceAdd = "vector.reduce.add", ReduceMul = "vector.reduce.mul", ReduceAnd = "vector.reduce.and",
        ReduceOr = "vector.reduce.or", ReduceXor = "vector.reduce.xor",
        ReduceSMax = "vector.reduce.smax", ReduceSMin = "vector.reduce.smin",
        ReduceUMax = "vector.reduce.umax", ReduceUMin = "vector.reduce.umin",
        ReduceFAdd = "vector.reduce.fadd", ReduceFMul = "vector.reduce.fmul",
        ReduceFMax = "vector.reduce.fmax", ReduceFMin = "vector.reduce.fmin",
        ReduceFMaximum = "vector.reduce.fmaximum", ReduceFMinimum = "vector.reduce.fminimum",
        /// Before LLVM 22, this and the next three take the alignment as an argument before the mask.
        MaskedLoad = "masked.load",
        MaskedStore = "masked.store", MaskedGather = "masked.gather", MaskedScatter = "masked.scatter",
        MaskedExpandLoad = "masked.expandload", MaskedCompressStore = "masked.compressstore",
        VaStart = "va_start", VaEnd = "va_end", VaCopy = "va_copy",
        StackSave = "stacksave", StackRestore = "stackrestore",
        ReturnAddress = "returnaddress", FrameAddress = "frameaddress",
        ThreadPointer = "thread.pointer", ThreadLocalAddress = "threadlocal.address",
        Prefetch = "prefetch", ClearCache = "clear_cache", PtrMask = "ptrmask",
        ReadCycleCounter = "readcyclecounter", ReadRegister = "read_register", WriteRegister = "write_register",
        Trap = "trap", DebugTrap = "debugtrap", UbsanTrap = "ubsantrap", EhTypeIdFor = "eh.typeid.for",
        Expect = "expect", ExpectWithProbability = "expect.with.probability",
        IsConstant = "is.constant", ObjectSize = "objectsize",
        LaunderInvariantGroup = "launder.invariant.group", StripInvariantGroup = "strip.invariant.group",
        Annotation = "annotation", PtrAnnotation = "ptr.annotation", VarAnnotation = "var.annotation",
        /// Before LLVM 22, this and the next take a size before the pointer.
        LifetimeStart = "lifetime.start",
        LifetimeEnd = "lifetime.end", InvariantStart = "invariant.start", InvariantEnd = "invariant.end",
        Assume = "assume", DoNothing = "donothing", SideEffect = "sideeffect", FakeUse = "fake.use",
        NoAliasScopeDecl = "experimental.noalias.scope.decl", LoadRelative = "load.relative",
    }
}

impl Intrinsic {
    /// The intrinsic that a function of this name is, if it starts with `llvm.`.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(Self::from_keyword(Self::base_name(name)?).unwrap_or(Self::Other))
    }

    /// The name less `llvm.` and the trailing parts that spell types: `memcpy` for `llvm.memcpy.p0.p0.i64`.
    ///
    /// A target's intrinsic may have such a part in its own name, so look those up by their full name first.
    pub fn base_name(name: &[u8]) -> Option<&[u8]> {
        let mut base = name.strip_prefix(b"llvm.")?;
        while let Some(dot) = memchr::memrchr(b'.', base).filter(|dot| is_type_suffix(&base[dot + 1..])) {
            base = &base[..dot];
        }
        Some(base)
    }

    /// Whether a call only informs the optimizer, so that it needs no code and its result has no meaningful use.
    pub fn is_hint(self) -> bool {
        use Intrinsic::*;
        matches!(self, LifetimeStart | LifetimeEnd | InvariantStart | InvariantEnd | VarAnnotation)
            || matches!(self, Assume | DoNothing | SideEffect | FakeUse | NoAliasScopeDecl)
    }
}

fn is_type_suffix(part: &[u8]) -> bool {
    let numbered = |prefix: &str| part.strip_prefix(prefix.as_bytes()).and_then(<[u8]>::first);
    let prefixes = ["i", "f", "bf", "ppcf", "p", "v", "a"];
    part.starts_with(b"sl_") || prefixes.into_iter().filter_map(numbered).any(u8::is_ascii_digit)
}

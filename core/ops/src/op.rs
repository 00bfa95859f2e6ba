//! The operations of the DAG, with the names that specs call them by.

/// How an operation's operands and result are typed.
///
/// A node records its result type `ty` and, where the shape names one, a second type `from`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Shape {
    /// No operands: a constant or an address. Specs capture these, as in `c: const`.
    Leaf,
    /// Integer operands of the result's type.
    Int(u8),
    /// Float operands of the result's type.
    Float(u8),
    /// Two integers of type `from` give an `i1`.
    IntTest,
    /// Two floats of type `from` give an `i1`.
    FloatTest,
    /// One operand of type `from`.
    Convert,
    /// An `i1`, then two operands of the result's type.
    Select,
    /// An address; `from` is the type in memory.
    Load,
    /// An address and a value; `from` is the type in memory.
    Store,
    /// An address and this many values; `from` is the type in memory. Gives what memory held before.
    Atomic(u8),
    /// This many pointer-sized operands, and no result.
    Effect(u8),
    /// An `i1`, and no result.
    Branch,
    /// Made and consumed by the core, with this many operands. Specs cannot name it.
    Internal(u8),
}

impl Shape {
    /// The number of operands.
    pub const fn arity(self) -> usize {
        match self {
            Shape::Leaf => 0,
            Shape::Convert | Shape::Load | Shape::Branch => 1,
            Shape::IntTest | Shape::FloatTest | Shape::Store => 2,
            Shape::Select => 3,
            Shape::Atomic(values) => 1 + values as usize,
            Shape::Int(n) | Shape::Float(n) | Shape::Effect(n) | Shape::Internal(n) => n as usize,
        }
    }
}

macro_rules! operations {
    ($($op:ident $name:literal $shape:expr, $doc:literal;)*) => {
        /// What a node computes or does.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        #[repr(u8)]
        pub enum Op {
            $(#[doc = $doc] $op,)*
        }

        impl Op {
            /// Every operation, in the order of their numbers.
            pub const ALL: &[Op] = &[$(Op::$op),*];

            /// The name in specs and listings.
            pub const fn name(self) -> &'static str {
                match self { $(Op::$op => $name,)* }
            }

            /// How the operands and the result are typed.
            #[inline]
            pub const fn shape(self) -> Shape {
                use Shape::*;
                match self { $(Op::$op => $shape,)* }
            }

            /// The number of operands.
            #[inline]
            pub const fn arity(self) -> usize {
                const ARITIES: &[u8] = &[$(Op::$op.shape().arity() as u8),*];
                ARITIES[self as usize] as usize
            }

            /// One sentence on the meaning, in Markdown.
            pub const fn summary(self) -> &'static str {
                match self { $(Op::$op => $doc,)* }
            }
        }
    };
}

operations! {
    Const "const" Leaf, "An integer, or the bits of a float.";
    Symbol "symbol" Leaf, "An address that the static linker knows, plus an offset.";
    GotSymbol "got_symbol" Leaf, "An address that may be known only at load time.";
    ThreadSymbol "thread_symbol" Leaf, "A thread-local's address, whose offset the static linker knows.";
    GotThreadSymbol "got_thread_symbol" Leaf, "A thread-local's address, whose offset is known at load time.";
    Slot "slot" Internal(0), "The address of a stack slot.";
    Undef "undef" Internal(0), "Any value.";
    WideConst "wide_const" Internal(0), "A constant that does not fit 64 bits.";

    Add "add" Int(2), "`a + b`, wrapping.";
    Sub "sub" Int(2), "`a - b`, wrapping.";
    Mul "mul" Int(2), "`a * b`, wrapping.";
    MulHigh "mul_high" Int(2), "The upper half of the signed product.";
    UMulHigh "umul_high" Int(2), "The upper half of the unsigned product.";
    And "and" Int(2), "`a & b`.";
    Or "or" Int(2), "`a | b`.";
    Xor "xor" Int(2), "`a ^ b`.";
    Shl "shl" Int(2), "`a << b`; undefined unless `b` is below the width.";
    LShr "lshr" Int(2), "`a >>u b`; undefined unless `b` is below the width.";
    AShr "ashr" Int(2), "`a >> b`; undefined unless `b` is below the width.";
    RotateLeft "rotl" Int(2), "Rotates left by `b` modulo the width.";
    RotateRight "rotr" Int(2), "Rotates right by `b` modulo the width.";
    FunnelLeft "fshl" Int(3), "The upper half of `a ++ b` shifted left by `c` modulo the width.";
    FunnelRight "fshr" Int(3), "The lower half of `a ++ b` shifted right by `c` modulo the width.";
    SMin "smin" Int(2), "The signed minimum.";
    SMax "smax" Int(2), "The signed maximum.";
    UMin "umin" Int(2), "The unsigned minimum.";
    UMax "umax" Int(2), "The unsigned maximum.";
    Abs "abs" Int(1), "The absolute value; the least integer is its own.";
    LeadingZeros "ctlz" Int(1), "Counts leading zeros; zero gives the width.";
    TrailingZeros "cttz" Int(1), "Counts trailing zeros; zero gives the width.";
    CountOnes "ctpop" Int(1), "Counts ones.";
    ByteSwap "bswap" Int(1), "Reverses the bytes.";
    BitReverse "bitreverse" Int(1), "Reverses the bits.";
    SAddSat "sadd_sat" Int(2), "The signed sum, clamped.";
    UAddSat "uadd_sat" Int(2), "The unsigned sum, clamped.";
    SSubSat "ssub_sat" Int(2), "The signed difference, clamped.";
    USubSat "usub_sat" Int(2), "The unsigned difference, clamped.";

    Eq "eq" IntTest, "`a == b`.";
    Ne "ne" IntTest, "`a != b`.";
    Lt "lt" IntTest, "`a < b`, signed.";
    Ge "ge" IntTest, "`a >= b`, signed.";
    ULt "ult" IntTest, "`a <u b`.";
    UGe "uge" IntTest, "`a >=u b`.";
    SAddOverflows "sadd_overflows" IntTest, "Whether the signed sum wraps.";
    UAddOverflows "uadd_overflows" IntTest, "Whether the unsigned sum wraps.";
    SSubOverflows "ssub_overflows" IntTest, "Whether the signed difference wraps.";
    SMulOverflows "smul_overflows" IntTest, "Whether the signed product wraps.";
    UMulOverflows "umul_overflows" IntTest, "Whether the unsigned product wraps.";
    Select "select" Select, "`a ? b : c`.";

    FAdd "fadd" Float(2), "`a + b`, rounded to nearest.";
    FSub "fsub" Float(2), "`a - b`, rounded to nearest.";
    FMul "fmul" Float(2), "`a * b`, rounded to nearest.";
    FDiv "fdiv" Float(2), "`a / b`, rounded to nearest.";
    FRem "frem" Float(2), "C's `fmod`.";
    Fma "fma" Float(3), "`a * b + c`, rounded once.";
    FNeg "fneg" Float(1), "`-a`: flips the sign bit.";
    FAbs "fabs" Float(1), "Clears the sign bit.";
    CopySign "copysign" Float(2), "`a` with the sign bit of `b`.";
    Sqrt "sqrt" Float(1), "The square root.";
    FMin "fmin" Float(2), "The minimum; a NaN loses to a number.";
    FMax "fmax" Float(2), "The maximum; a NaN loses to a number.";
    Floor "floor" Float(1), "Rounds down to a whole number.";
    Ceil "ceil" Float(1), "Rounds up to a whole number.";
    Chop "chop" Float(1), "Rounds toward zero to a whole number.";
    Round "round" Float(1), "Rounds to the nearest whole number, ties away from zero.";
    RoundEven "round_even" Float(1), "Rounds to the nearest whole number, ties to even.";
    FEq "feq" FloatTest, "`a == b`; false with a NaN.";
    FLt "flt" FloatTest, "`a < b`; false with a NaN.";
    FLe "fle" FloatTest, "`a <= b`; false with a NaN.";
    Unordered "unordered" FloatTest, "Whether either is a NaN.";

    Trunc "trunc" Convert, "The low bits.";
    ZExt "zext" Convert, "Widens with zeros.";
    SExt "sext" Convert, "Widens with the sign bit.";
    Bitcast "bitcast" Convert, "The same bits as another type.";
    FloatExtend "fpext" Convert, "A wider float.";
    FloatNarrow "fptrunc" Convert, "A narrower float, rounded to nearest.";
    SToFloat "sitofp" Convert, "A signed integer as a float, rounded to nearest.";
    UToFloat "uitofp" Convert, "An unsigned integer as a float, rounded to nearest.";
    FloatToS "fptosi" Convert, "Chops to a signed integer; undefined out of range.";
    FloatToU "fptoui" Convert, "Chops to an unsigned integer; undefined out of range.";
    FloatToSSat "fptosi_sat" Convert, "Chops and clamps to a signed integer; a NaN gives zero.";
    FloatToUSat "fptoui_sat" Convert, "Chops and clamps to an unsigned integer; a NaN gives zero.";

    SDiv "sdiv" Int(2), "`a / b`, signed and wrapping; undefined if `b` is zero.";
    UDiv "udiv" Int(2), "`a /u b`; undefined if `b` is zero.";
    SRem "srem" Int(2), "`a % b`, with the sign of `a`; undefined if `b` is zero.";
    URem "urem" Int(2), "`a %u b`; undefined if `b` is zero.";

    Load "load" Load, "Reads memory.";
    LoadSigned "load_signed" Load, "`sext(load(a))`.";
    LoadUnsigned "load_unsigned" Load, "`zext(load(a))`.";
    Param "param" Internal(0), "A value that a block receives from its predecessors.";
    Result "result" Internal(0), "One result of a call, of inline assembly or of `enter`.";
    End "end" Internal(0), "The place just before the jump that leaves a block.";
    OutgoingBytes "outgoing_bytes" Internal(0), "The room that the frame keeps for the arguments of calls.";
    ReadRegister "read_register" Internal(0), "The contents of a reserved register.";

    Store "store" Store, "Writes `b` to memory.";
    AtomicSwap "atomic_swap" Atomic(1), "Atomically replaces memory. Every atomic is sequentially consistent.";
    AtomicAdd "atomic_add" Atomic(1), "Atomically adds to memory.";
    AtomicAnd "atomic_and" Atomic(1), "Atomically ands memory.";
    AtomicOr "atomic_or" Atomic(1), "Atomically ors memory.";
    AtomicXor "atomic_xor" Atomic(1), "Atomically xors memory.";
    AtomicSMin "atomic_smin" Atomic(1), "Atomically keeps the signed minimum in memory.";
    AtomicSMax "atomic_smax" Atomic(1), "Atomically keeps the signed maximum in memory.";
    AtomicUMin "atomic_umin" Atomic(1), "Atomically keeps the unsigned minimum in memory.";
    AtomicUMax "atomic_umax" Atomic(1), "Atomically keeps the unsigned maximum in memory.";
    CompareSwap "compare_swap" Atomic(2), "Atomically writes `c` if memory holds `b`.";
    Barrier "barrier" Effect(1), "Orders memory accesses by `acquire`, `release`, `acq_rel` or `seq_cst`.";
    Trap "trap" Effect(0), "Stops the program.";
    Breakpoint "breakpoint" Effect(0), "Hands control to a debugger.";
    Call "call" Effect(1), "Calls an address.";
    Enter "enter" Internal(0), "Receives the function's arguments.";
    WriteRegister "write_register" Internal(1), "Sets a reserved register.";
    InlineAsm "inline_asm" Internal(0), "Inline assembly.";

    Branch "branch" Branch, "`if a { goto target }`.";
    Goto "goto" Effect(1), "Jumps to an address.";
    Return "return" Effect(0), "Returns to the caller.";
    TailCall "tail_call" Effect(1), "Leaves the function by jumping to another.";
}

impl Op {
    /// The operation that a spec calls `name`.
    pub fn from_name(name: &str) -> Option<Op> {
        Op::ALL.iter().copied().find(|op| op.name() == name && !matches!(op.shape(), Shape::Internal(_)))
    }

    /// Whether this is a constant or an address, which belongs to no block.
    #[inline]
    pub const fn is_leaf(self) -> bool {
        self as u8 <= Op::WideConst as u8
    }

    /// Whether the result depends on the operands alone.
    #[inline]
    pub const fn is_pure(self) -> bool {
        self as u8 <= Op::URem as u8
    }

    /// Whether this may also run where the program would not have run it. Division can trap.
    #[inline]
    pub const fn is_speculatable(self) -> bool {
        (self as u8) < Op::SDiv as u8
    }

    /// Whether this must run even when nothing uses its result.
    #[inline]
    pub const fn has_effect(self) -> bool {
        self as u8 >= Op::Store as u8
    }

    /// Whether the first two operands can be swapped.
    #[inline]
    pub const fn commutes(self) -> bool {
        use Op::*;
        matches!(self, Add | Mul | MulHigh | UMulHigh | And | Or | Xor | SMin | SMax | UMin | UMax)
            || matches!(self, SAddSat | UAddSat | SAddOverflows | UAddOverflows | SMulOverflows | UMulOverflows)
            || matches!(self, Eq | Ne | FAdd | FMul | Fma | FMin | FMax | FEq | Unordered)
    }

    /// The integer comparison that holds exactly when this one does not.
    #[inline]
    pub const fn inverse(self) -> Option<Op> {
        Some(match self {
            Op::Eq => Op::Ne,
            Op::Ne => Op::Eq,
            Op::Lt => Op::Ge,
            Op::Ge => Op::Lt,
            Op::ULt => Op::UGe,
            Op::UGe => Op::ULt,
            _ => return None,
        })
    }
}

/// The constant operand of [`Op::Barrier`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Ordering {
    /// Later accesses stay after earlier loads.
    Acquire = 1,
    /// Earlier accesses stay before later stores.
    Release = 2,
    /// Both of those.
    AcquireRelease = 3,
    /// No access crosses.
    Sequential = 4,
}

impl Ordering {
    /// Each ordering with its name in specs.
    pub const NAMED: [(&str, Ordering); 4] = [
        ("acquire", Ordering::Acquire),
        ("release", Ordering::Release),
        ("acq_rel", Ordering::AcquireRelease),
        ("seq_cst", Ordering::Sequential),
    ];
}

//! The signatures of the target-independent intrinsics.

use crate::{Intrinsic, Signature, Type, Types};

/// What a result or a parameter must be. Most are relative to one type `T`, that of the form's first `T`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slot {
    T,
    Is(Type),
    /// An argument that must be a literal.
    Literal(Type),
    Ptr,
    Int,
    /// The element type of `T`.
    Element,
    /// These have as many lanes as `T`.
    Mask,
    Ints,
    Ptrs,
    /// A struct of `T` and something more.
    Pair(&'static Slot),
}

/// The result, and then the parameters.
type Form = &'static [Slot];
/// What `T` must be.
type Class = fn(&Types, Type) -> bool;

const VOID: Slot = Slot::Is(Type::VOID);
const BOOL: Slot = Slot::Is(Type::I1);
const I32: Slot = Slot::Is(Type::I32);
const METADATA: Slot = Slot::Is(Type::METADATA);
const FLAG: Slot = Slot::Literal(Type::I1);
const SMALL: Slot = Slot::Literal(Type::I32);
const SIZE: Slot = Slot::Literal(Type::I64);

/// The forms that LLVM 17 to 22 give an intrinsic.
fn forms(intrinsic: Intrinsic) -> (Class, &'static [Form]) {
    use Intrinsic::*;
    use Slot::*;
    let (ints, floats, any): (Class, Class, Class) = (Types::is_ints, Types::is_floats, |_, _| true);
    let vector: Class = |t, ty| t.lanes(ty).is_some();
    let int_vector: Class = |t, ty| t.lanes(ty).is_some() && t.is_ints(ty);
    let float_vector: Class = |t, ty| t.lanes(ty).is_some() && t.is_floats(ty);
    match intrinsic {
        Other | FakeUse => (any, &[]),
        Memcpy | MemcpyInline | Memmove => (any, &[&[VOID, Ptr, Ptr, Int, FLAG]]),
        Memset | MemsetInline => (any, &[&[VOID, Ptr, Is(Type::I8), Int, FLAG]]),
        Abs | Ctlz | Cttz => (ints, &[&[T, T, FLAG]]),
        Bitreverse | Ctpop => (ints, &[&[T, T]]),
        Bswap => (|t, ty| t.is_ints(ty) && t.bits(t.scalar(ty)).is_multiple_of(16), &[&[T, T]]),
        SMax | SMin | UMax | UMin | SAddSat | UAddSat | SSubSat | USubSat | SShlSat | UShlSat | Expect => {
            (ints, &[&[T, T, T]])
        }
        SCmp | UCmp => (ints, &[&[Ints, T, T]]),
        Fshl | Fshr => (ints, &[&[T, T, T, T]]),
        SAddWithOverflow | UAddWithOverflow | SSubWithOverflow | USubWithOverflow | SMulWithOverflow
        | UMulWithOverflow => (ints, &[&[Pair(&Mask), T, T]]),
        Sqrt | Fabs | Floor | Ceil | Trunc | Rint | NearbyInt | Round | RoundEven | Canonicalize | Sin | Cos | Tan
        | Asin | Acos | Atan | Sinh | Cosh | Tanh | Exp | Exp2 | Exp10 | Log | Log2 | Log10 | ArithmeticFence => {
            (floats, &[&[T, T]])
        }
        Pow | Atan2 | CopySign | MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum => {
            (floats, &[&[T, T, T]])
        }
        Fma | FMulAdd => (floats, &[&[T, T, T, T]]),
        Powi => (floats, &[&[T, T, Int]]),
        Ldexp => (floats, &[&[T, T, Ints]]),
        Frexp => (floats, &[&[Pair(&Ints), T]]),
        Modf | SinCos => (floats, &[&[Pair(&T), T]]),
        LRound | LLRound | LRint | LLRint | FPToSISat | FPToUISat => (floats, &[&[Ints, T]]),
        IsFpClass => (floats, &[&[Mask, T, SMALL]]),
        GetRounding => (any, &[&[Int]]),
        SetRounding => (any, &[&[VOID, I32]]),
        ReduceAdd | ReduceMul | ReduceAnd | ReduceOr | ReduceXor | ReduceSMax | ReduceSMin | ReduceUMax
        | ReduceUMin => (int_vector, &[&[Element, T]]),
        ReduceFAdd | ReduceFMul => (float_vector, &[&[Element, Element, T]]),
        ReduceFMax | ReduceFMin | ReduceFMaximum | ReduceFMinimum => (float_vector, &[&[Element, T]]),
        MaskedLoad => (vector, &[&[T, Ptr, Mask, T], &[T, Ptr, SMALL, Mask, T]]),
        MaskedStore => (vector, &[&[VOID, T, Ptr, Mask], &[VOID, T, Ptr, SMALL, Mask]]),
        MaskedGather => (vector, &[&[T, Ptrs, Mask, T], &[T, Ptrs, SMALL, Mask, T]]),
        MaskedScatter => (vector, &[&[VOID, T, Ptrs, Mask], &[VOID, T, Ptrs, SMALL, Mask]]),
        MaskedExpandLoad => (vector, &[&[T, Ptr, Mask, T]]),
        MaskedCompressStore => (vector, &[&[VOID, T, Ptr, Mask]]),
        VaStart | VaEnd | StackRestore => (any, &[&[VOID, Ptr]]),
        VaCopy | ClearCache => (any, &[&[VOID, Ptr, Ptr]]),
        StackSave | ThreadPointer => (any, &[&[Ptr]]),
        ReturnAddress | FrameAddress => (any, &[&[Ptr, SMALL]]),
        ThreadLocalAddress | LaunderInvariantGroup | StripInvariantGroup => (Types::is_ptr, &[&[T, T]]),
        Prefetch => (any, &[&[VOID, Ptr, SMALL, SMALL, SMALL]]),
        PtrMask => (Types::is_ptrs, &[&[T, T, Ints]]),
        ReadCycleCounter => (any, &[&[Is(Type::I64)]]),
        ReadRegister => (any, &[&[Int, METADATA]]),
        WriteRegister => (any, &[&[VOID, METADATA, Int]]),
        Trap | DebugTrap | DoNothing | SideEffect => (any, &[&[VOID]]),
        UbsanTrap => (any, &[&[VOID, Literal(Type::I8)]]),
        EhTypeIdFor => (any, &[&[I32, Ptr]]),
        ExpectWithProbability => (ints, &[&[T, T, T, Literal(Type::DOUBLE)]]),
        IsConstant => (Types::is_sized, &[&[BOOL, T]]),
        ObjectSize => (any, &[&[Int, Ptr, FLAG, FLAG, FLAG]]),
        Annotation => (ints, &[&[T, T, Ptr, Ptr, I32]]),
        PtrAnnotation => (Types::is_ptr, &[&[T, T, Ptr, Ptr, I32, Ptr]]),
        VarAnnotation => (any, &[&[VOID, Ptr, Ptr, Ptr, I32, Ptr]]),
        LifetimeStart | LifetimeEnd => (any, &[&[VOID, Ptr], &[VOID, SIZE, Ptr]]),
        InvariantStart => (any, &[&[Ptr, SIZE, Ptr]]),
        InvariantEnd => (any, &[&[VOID, Ptr, SIZE, Ptr]]),
        Assume => (any, &[&[VOID, BOOL]]),
        NoAliasScopeDecl => (any, &[&[VOID, METADATA]]),
        LoadRelative => (any, &[&[Ptr, Ptr, Int]]),
    }
}

impl Types {
    /// The parameters of the form that a signature has, if it has one. Empty where any signature will do.
    pub(super) fn intrinsic_form(&self, intrinsic: Intrinsic, signature: Signature<'_>) -> Option<Form> {
        let (class, forms) = forms(intrinsic);
        if forms.is_empty() {
            return Some(&[]);
        }
        let form = forms.iter().find(|form| form.len() == signature.params.len() + 1 && !signature.variadic)?;
        let slots =
            || form.iter().copied().zip(std::iter::once(signature.result).chain(signature.params.iter().copied()));
        let subject = slots().find(|&(slot, _)| slot == Slot::T).map_or(Type::VOID, |(_, ty)| ty);
        (class(self, subject) && slots().all(|(slot, ty)| self.fills(slot, ty, subject))).then(|| &form[1..])
    }

    fn fills(&self, slot: Slot, ty: Type, subject: Type) -> bool {
        match slot {
            Slot::T => ty == subject,
            Slot::Is(wanted) | Slot::Literal(wanted) => ty == wanted,
            Slot::Ptr => self.is_ptr(ty),
            Slot::Int => self.is_int(ty),
            Slot::Element => ty == self.scalar(subject),
            Slot::Mask => self.is_mask_for(ty, subject),
            Slot::Ints => self.is_ints(ty) && self.same_shape(ty, subject),
            Slot::Ptrs => self.is_ptrs(ty) && self.same_shape(ty, subject),
            Slot::Pair(&more) => {
                let Some(&[first, second]) = self.fields(ty) else { return false };
                first == subject && self.fills(more, second, subject)
            }
        }
    }
}

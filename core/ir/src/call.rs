//! Call sites and calling conventions.

use std::fmt;

use cranelift_entity::entity_impl;

use crate::keyword::keywords;
use crate::{
    AttrList, Attrs, Body, ConstKind, Global, InlineAsm, Inst, Intrinsic, Module, Run, Signature, Text, Type, Value,
};

/// A calling convention, by LLVM's number for it. Displays as IR text spells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CallConv(pub u16);

/// The conventions that the IR's grammar has a keyword for.
#[rustfmt::skip]
const CONVENTIONS: &[(u16, &str)] = &[
    (0, "ccc"), (8, "fastcc"), (9, "coldcc"), (10, "ghccc"), (13, "anyregcc"), (14, "preserve_mostcc"),
    (15, "preserve_allcc"), (16, "swiftcc"), (17, "cxx_fast_tlscc"), (18, "tailcc"), (19, "cfguard_checkcc"),
    (20, "swifttailcc"), (21, "preserve_nonecc"), (64, "x86_stdcallcc"), (65, "x86_fastcallcc"), (66, "arm_apcscc"),
    (67, "arm_aapcscc"), (68, "arm_aapcs_vfpcc"), (69, "msp430_intrcc"), (70, "x86_thiscallcc"), (71, "ptx_kernel"),
    (72, "ptx_device"), (75, "spir_func"), (76, "spir_kernel"), (77, "intel_ocl_bicc"), (78, "x86_64_sysvcc"),
    (79, "win64cc"), (80, "x86_vectorcallcc"), (83, "x86_intrcc"), (84, "avr_intrcc"), (85, "avr_signalcc"),
    (87, "amdgpu_vs"), (88, "amdgpu_gs"), (89, "amdgpu_ps"), (90, "amdgpu_cs"), (91, "amdgpu_kernel"),
    (92, "x86_regcallcc"), (93, "amdgpu_hs"), (95, "amdgpu_ls"), (96, "amdgpu_es"), (97, "aarch64_vector_pcs"),
    (98, "aarch64_sve_vector_pcs"), (100, "amdgpu_gfx"), (104, "amdgpu_cs_chain"), (105, "amdgpu_cs_chain_preserve"),
    (106, "m68k_rtdcc"), (107, "graalcc"), (110, "riscv_vector_cc"),
];

impl CallConv {
    /// `ccc`, the default.
    pub const C: Self = Self(0);
    /// `fastcc`
    pub const FAST: Self = Self(8);
    /// `coldcc`
    pub const COLD: Self = Self(9);
    /// `tailcc`
    pub const TAIL: Self = Self(18);

    /// The convention that IR text spells as `word`.
    pub fn from_keyword(word: &[u8]) -> Option<Self> {
        CONVENTIONS.iter().find(|entry| entry.1.as_bytes() == word).map(|entry| Self(entry.0))
    }

    /// Its keyword, unless it has only a number.
    pub fn keyword(self) -> Option<&'static str> {
        CONVENTIONS.iter().find(|entry| entry.0 == self.0).map(|entry| entry.1)
    }
}

impl fmt::Display for CallConv {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.keyword() {
            Some(keyword) => f.write_str(keyword),
            None => write!(f, "cc {}", self.0),
        }
    }
}

keywords! {
    /// Whether a call may, must or must not reuse its caller's frame.
    pub enum TailKind { Tail = "tail", MustTail = "musttail", NoTail = "notail", }
}

/// A call site of one [`Body`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CallId(u32);
entity_impl!(CallId, "call");

/// What a `call`, `invoke` or `callbr` has besides its operands.
#[derive(Clone, Copy, Debug)]
pub struct CallSite {
    /// The function type that it calls with, which need not be the callee's own.
    pub function_type: Type,
    /// The calling convention.
    pub conv: CallConv,
    /// The tail-call marker.
    pub tail: Option<TailKind>,
    /// The attributes written at the call.
    pub attrs: AttrList,
    pub(crate) bundles: Run,
    pub(crate) targets: Run,
}

impl CallSite {
    /// A plain call with the C convention.
    pub fn new(function_type: Type) -> Self {
        let (bundles, targets, attrs) = Default::default();
        Self { function_type, conv: CallConv::C, tail: None, attrs, bundles, targets }
    }
}

/// An operand bundle.
#[derive(Clone, Copy, Debug)]
pub struct Bundle {
    /// Its tag.
    pub tag: Text,
    /// How many operands it has.
    pub len: u32,
}

/// A call, with its callee looked up.
#[derive(Clone, Copy)]
pub struct Call<'m> {
    /// The call site.
    pub site: &'m CallSite,
    /// What is called.
    pub callee: Value,
    /// The arguments, fixed and variadic.
    pub args: &'m [Value],
    /// The global that is called, if the callee is the plain address of one.
    pub direct: Option<Global>,
    /// The intrinsic that is called.
    pub intrinsic: Option<Intrinsic>,
    module: &'m Module,
    /// Empty unless the callee is a function of the type that it is called with.
    callee_attrs: AttrList,
    bundles: &'m [Bundle],
    bundle_operands: &'m [Value],
}

impl<'m> Call<'m> {
    /// The signature that it calls with.
    #[inline]
    pub fn signature(&self) -> Signature<'m> {
        self.module.types.signature(self.site.function_type)
    }

    /// The function attributes of the call site and the callee together.
    #[inline]
    pub fn attrs(&self) -> Attrs<'m> {
        self.module.joined_attrs(self.site.attrs.function, self.callee_attrs.function)
    }

    /// The attributes of the result, from the call site and the callee together.
    #[inline]
    pub fn result_attrs(&self) -> Attrs<'m> {
        self.module.joined_attrs(self.site.attrs.result, self.callee_attrs.result)
    }

    /// The attributes of an argument, from the call site and the callee together.
    #[inline]
    pub fn arg_attrs(&self, index: usize) -> Attrs<'m> {
        let module = self.module;
        module.joined_attrs(module.param_set(self.site.attrs, index), module.param_set(self.callee_attrs, index))
    }

    /// The assembly, if the callee is inline assembly.
    #[inline]
    pub fn inline_asm(&self) -> Option<InlineAsm> {
        if let ConstKind::InlineAsm(asm) = self.module.consts.kind(self.callee.as_const()?) { Some(asm) } else { None }
    }

    /// The tag and the operands of each operand bundle.
    pub fn bundles(&self) -> impl ExactSizeIterator<Item = (&'m [u8], &'m [Value])> + use<'m> {
        let (module, mut rest) = (self.module, self.bundle_operands);
        self.bundles.iter().map(move |bundle| {
            let operands;
            (operands, rest) = rest.split_at(bundle.len as usize);
            (module.text(bundle.tag), operands)
        })
    }
}

impl Module {
    /// The call that `inst` makes, if it is a `call`, `invoke` or `callbr`.
    #[inline]
    pub fn call<'m>(&'m self, body: &'m Body, inst: Inst) -> Option<Call<'m>> {
        let site = &body[body[inst].op.call_id()?];
        let (&callee, rest) = body.operands(inst).split_first()?;
        let bundles = &body.bundles[site.bundles.range()];
        let in_bundles: usize = bundles.iter().map(|bundle| bundle.len as usize).sum();
        let (args, bundle_operands) = rest.split_at(rest.len().checked_sub(in_bundles)?);
        let direct = callee.as_const().and_then(|constant| self.consts.as_global(constant));
        let declared = direct.map(|global| &self[global]).filter(|data| data.value_type == site.function_type);
        let function = declared.and_then(|data| data.as_function());
        let (callee_attrs, intrinsic) = function.map(|callee| (callee.attrs, callee.intrinsic)).unwrap_or_default();
        Some(Call { site, callee, args, direct, intrinsic, module: self, callee_attrs, bundles, bundle_operands })
    }
}

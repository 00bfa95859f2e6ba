//! The attributes of functions, calls, parameters and results.

use cranelift_entity::{PrimaryMap, entity_impl};

use crate::keyword::keywords;
use crate::{Align, Module, Run, Text, Type};

keywords! {
    /// An attribute that is a keyword.
    pub enum Attr {
        Align = "align", AlignStack = "alignstack", AllocAlign = "allocalign", AllocKind = "allockind",
        AllocPtr = "allocptr", AllocSize = "allocsize", AlwaysInline = "alwaysinline", Builtin = "builtin",
        ByRef = "byref", ByVal = "byval", Captures = "captures", Cold = "cold", Convergent = "convergent",
        CoroElideSafe = "coro_elide_safe", CoroOnlyDestroyWhenComplete = "coro_only_destroy_when_complete",
        DeadOnReturn = "dead_on_return", DeadOnUnwind = "dead_on_unwind", Dereferenceable = "dereferenceable",
        DereferenceableOrNull = "dereferenceable_or_null",
        DisableSanitizerInstrumentation = "disable_sanitizer_instrumentation", ElementType = "elementtype",
        FnRetThunkExtern = "fn_ret_thunk_extern", Hot = "hot", HybridPatchable = "hybrid_patchable",
        ImmArg = "immarg", InAlloca = "inalloca", Initializes = "initializes", InlineHint = "inlinehint",
        InReg = "inreg", JumpTable = "jumptable", Memory = "memory", MinSize = "minsize",
        MustProgress = "mustprogress", Naked = "naked", Nest = "nest", NoAlias = "noalias", NoBuiltin = "nobuiltin",
        NoCallback = "nocallback", NoCapture = "nocapture", NoCfCheck = "nocf_check",
        NoCreateUndefOrPoison = "nocreateundeforpoison", NoDivergenceSource = "nodivergencesource",
        NoDuplicate = "noduplicate", NoExt = "noext", NoFpClass = "nofpclass", NoFree = "nofree",
        NoImplicitFloat = "noimplicitfloat", NoInline = "noinline", NoMerge = "nomerge", NonLazyBind = "nonlazybind",
        NonNull = "nonnull", NoProfile = "noprofile", NoRecurse = "norecurse", NoRedZone = "noredzone",
        NoReturn = "noreturn", NoSanitizeBounds = "nosanitize_bounds", NoSanitizeCoverage = "nosanitize_coverage",
        NoSync = "nosync", NoUndef = "noundef", NoUnwind = "nounwind", NullPointerIsValid = "null_pointer_is_valid",
        OptDebug = "optdebug", OptForFuzzing = "optforfuzzing", OptNone = "optnone", OptSize = "optsize",
        Preallocated = "preallocated", PresplitCoroutine = "presplitcoroutine", Range = "range",
        ReadNone = "readnone", ReadOnly = "readonly", Returned = "returned", ReturnsTwice = "returns_twice",
        SafeStack = "safestack", SanitizeAddress = "sanitize_address", SanitizeAllocToken = "sanitize_alloc_token",
        SanitizeHwAddress = "sanitize_hwaddress", SanitizeMemory = "sanitize_memory",
        SanitizeMemTag = "sanitize_memtag", SanitizeNumericalStability = "sanitize_numerical_stability",
        SanitizeRealtime = "sanitize_realtime", SanitizeRealtimeBlocking = "sanitize_realtime_blocking",
        SanitizeThread = "sanitize_thread", SanitizeType = "sanitize_type", ShadowCallStack = "shadowcallstack",
        SignExt = "signext", SkipProfile = "skipprofile", Speculatable = "speculatable",
        SpeculativeLoadHardening = "speculative_load_hardening", SRet = "sret", Ssp = "ssp", SspReq = "sspreq",
        SspStrong = "sspstrong", StrictFp = "strictfp", SwiftAsync = "swiftasync", SwiftError = "swifterror",
        SwiftSelf = "swiftself", UwTable = "uwtable", VScaleRange = "vscale_range", WillReturn = "willreturn",
        Writable = "writable", WriteOnly = "writeonly", ZeroExt = "zeroext",
    }
}

/// An attribute with its argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    /// A bare keyword, such as `zeroext`.
    Plain(Attr),
    /// `align`, `alignstack`, `dereferenceable` or `dereferenceable_or_null`, with its bytes.
    Int(Attr, u64),
    /// `byval`, `byref`, `sret`, `elementtype`, `inalloca` or `preallocated`, with its type.
    Type(Attr, Type),
    /// A keyword and the text between its parentheses, such as `memory(read)`.
    Raw(Attr, Text),
    /// `"key"="value"`
    String(Text, Text),
}

impl Attribute {
    /// The keyword, unless this is a string attribute.
    pub fn attr(self) -> Option<Attr> {
        match self {
            Self::Plain(attr) | Self::Int(attr, _) | Self::Type(attr, _) | Self::Raw(attr, _) => Some(attr),
            Self::String(..) => None,
        }
    }
}

/// A set of attributes. The ids are dense, and sets that the source spells alike share one, so they make good
/// cache keys.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AttrSet(u32);
entity_impl!(AttrSet, "attrs");

impl AttrSet {
    /// No attributes.
    pub const EMPTY: Self = Self(0);
}

/// The attribute sets of a function or a call.
#[derive(Clone, Copy, Debug, Default)]
pub struct AttrList {
    /// Those of the function as a whole.
    pub function: AttrSet,
    /// Those of its result.
    pub result: AttrSet,
    pub(crate) params: Run,
}

#[derive(Clone, Default)]
struct SetData {
    present: u128,
    list: Box<[Attribute]>,
}

#[inline]
fn bits(attrs: impl Iterator<Item = Attr>) -> u128 {
    attrs.fold(0, |bits, attr| bits | 1 << attr as u8)
}

#[derive(Clone)]
pub(crate) struct AttrTable {
    sets: PrimaryMap<AttrSet, SetData>,
    params: Vec<AttrSet>,
}

impl AttrTable {
    pub(crate) fn new() -> Self {
        Self { sets: [SetData::default()].into_iter().collect(), params: Vec::new() }
    }

    pub(crate) fn define(&mut self, set: AttrSet, list: &[Attribute]) {
        let present = bits(list.iter().filter_map(|attribute| attribute.attr()));
        self.sets[set] = SetData { present, list: list.into() };
    }
}

/// Answers questions about attributes. For a call it joins those of the call site and those of the callee.
#[derive(Clone, Copy)]
pub struct Attrs<'m> {
    module: &'m Module,
    sets: [AttrSet; 2],
}

impl<'m> Attrs<'m> {
    /// Whether the attribute is there, with any argument.
    #[inline]
    pub fn has(self, attr: Attr) -> bool {
        self.has_any(&[attr])
    }

    /// Whether any of these attributes is there.
    #[inline]
    pub fn has_any(self, attrs: &[Attr]) -> bool {
        let sets = &self.module.attr_table.sets;
        (sets[self.sets[0]].present | sets[self.sets[1]].present) & bits(attrs.iter().copied()) != 0
    }

    /// The attribute with its argument.
    #[inline]
    pub fn get(self, attr: Attr) -> Option<Attribute> {
        if self.has(attr) { self.iter().find(|attribute| attribute.attr() == Some(attr)) } else { None }
    }

    /// The argument of an attribute such as `dereferenceable`.
    #[inline]
    pub fn int(self, attr: Attr) -> Option<u64> {
        if let Attribute::Int(_, value) = self.get(attr)? { Some(value) } else { None }
    }

    /// The argument of an attribute such as `byval` or `sret`.
    #[inline]
    pub fn ty(self, attr: Attr) -> Option<Type> {
        if let Attribute::Type(_, ty) = self.get(attr)? { Some(ty) } else { None }
    }

    /// The text between the parentheses of an attribute such as `memory` or `uwtable`.
    pub fn raw(self, attr: Attr) -> Option<&'m [u8]> {
        if let Attribute::Raw(_, text) = self.get(attr)? { Some(self.module.text(text)) } else { None }
    }

    /// The argument of `align`.
    #[inline]
    pub fn align(self) -> Option<Align> {
        self.int(Attr::Align).and_then(Align::from_bytes)
    }

    /// The value of a string attribute such as `"target-features"`. This searches, so cache it by [`AttrSet`].
    pub fn string(self, key: &str) -> Option<&'m [u8]> {
        self.iter().find_map(|attribute| match attribute {
            Attribute::String(name, value) if self.module.text(name) == key.as_bytes() => Some(self.module.text(value)),
            _ => None,
        })
    }

    /// Every attribute; those of a call site come first.
    pub fn iter(self) -> impl Iterator<Item = Attribute> + 'm {
        self.sets.into_iter().flat_map(move |set| self.module.attr_table.sets[set].list.iter().copied())
    }
}

impl Module {
    /// The attributes in a set.
    #[inline]
    pub fn attrs(&self, set: AttrSet) -> Attrs<'_> {
        self.joined_attrs(set, AttrSet::EMPTY)
    }

    #[inline]
    pub(crate) fn joined_attrs(&self, site: AttrSet, callee: AttrSet) -> Attrs<'_> {
        Attrs { module: self, sets: [site, callee] }
    }

    /// The set of the parameter or argument at `index`.
    #[inline]
    pub fn param_set(&self, list: AttrList, index: usize) -> AttrSet {
        self.attr_table.params[list.params.range()].get(index).copied().unwrap_or_default()
    }

    /// The attributes of the parameter or argument at `index`.
    #[inline]
    pub fn param_attrs(&self, list: AttrList, index: usize) -> Attrs<'_> {
        self.attrs(self.param_set(list, index))
    }

    /// How many attribute sets there are; ids are below this.
    pub fn attr_set_count(&self) -> usize {
        self.attr_table.sets.len()
    }

    /// Makes a new set.
    pub fn add_attr_set(&mut self, attributes: &[Attribute]) -> AttrSet {
        let set = self.attr_table.sets.push(SetData::default());
        self.attr_table.define(set, attributes);
        set
    }

    /// Makes the attributes of a function or a call. Parameters past the end of `params` have none.
    pub fn add_attr_list(&mut self, function: AttrSet, result: AttrSet, params: &[AttrSet]) -> AttrList {
        AttrList { function, result, params: Run::push(&mut self.attr_table.params, params) }
    }
}

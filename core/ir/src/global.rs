//! Variables, functions, aliases and ifuncs.

use cranelift_entity::entity_impl;

use crate::keyword::keywords;
use crate::{Align, AttrList, AttrSet, Body, CallConv, Const, Intrinsic, Md, MdKind, Text, Type};

/// A variable, function, alias or ifunc. The ids are dense, in the order of the source.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Global(u32);
entity_impl!(Global, "global");

/// A COMDAT group of a module.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Comdat(u32);
entity_impl!(Comdat, "comdat");

/// What the source calls a global or a struct type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Name {
    /// A name, with its escapes decoded.
    Text(Text),
    /// No name, but a number such as `@0`.
    Number(u32),
}

keywords! {
    /// How a symbol links.
    #[derive(Default)]
    pub enum Linkage {
        #[default]
        External = "external",
        Private = "private", Internal = "internal", AvailableExternally = "available_externally",
        LinkOnce = "linkonce", LinkOnceOdr = "linkonce_odr", Weak = "weak", WeakOdr = "weak_odr",
        Common = "common", Appending = "appending", ExternWeak = "extern_weak",
    }
}

impl Linkage {
    /// Whether other modules cannot name the symbol.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Private | Self::Internal)
    }
}

keywords! {
    /// Which linkage units see a symbol.
    #[derive(Default)]
    pub enum Visibility {
        #[default]
        Default = "default",
        Hidden = "hidden", Protected = "protected",
    }
}

keywords! {
    /// How a symbol crosses a DLL's boundary.
    pub enum DllStorage { Import = "dllimport", Export = "dllexport", }
}

keywords! {
    /// Where a global's address is insignificant: everywhere, or within the module.
    pub enum UnnamedAddr { Global = "unnamed_addr", Local = "local_unnamed_addr", }
}

keywords! {
    /// How a thread-local variable is reached.
    pub enum TlsModel {
        /// IR text leaves this one unsaid.
        GeneralDynamic = "generaldynamic",
        LocalDynamic = "localdynamic", InitialExec = "initialexec", LocalExec = "localexec",
    }
}

keywords! {
    /// Which copy of a COMDAT group the linker keeps.
    pub enum ComdatKind {
        Any = "any", ExactMatch = "exactmatch", Largest = "largest", NoDeduplicate = "nodeduplicate",
        SameSize = "samesize",
    }
}

keywords! {
    /// An instruction to a sanitizer about a variable.
    pub enum Sanitizer {
        NoAddress = "no_sanitize_address", NoHwAddress = "no_sanitize_hwaddress", MemTag = "sanitize_memtag",
        AddressDynInit = "sanitize_address_dyninit",
    }
}

/// A COMDAT group.
#[derive(Clone, Copy, Debug)]
pub struct ComdatData {
    /// Its signature.
    pub name: Text,
    /// Its selection rule.
    pub kind: ComdatKind,
}

/// What every global has.
#[derive(Clone)]
pub struct GlobalData {
    pub(crate) name: Name,
    pub(crate) address: Const,
    /// The type of a variable's contents, or a function's type.
    pub value_type: Type,
    /// What only this kind of global has.
    pub kind: GlobalKind,
    /// How it links.
    pub linkage: Linkage,
    /// Which linkage units see it.
    pub visibility: Visibility,
    /// How it crosses a DLL's boundary.
    pub dll_storage: Option<DllStorage>,
    /// Whether it resolves within this linkage unit. The reader also sets it where linkage or visibility imply it.
    pub dso_local: bool,
    /// Whether its address is insignificant.
    pub unnamed_addr: Option<UnnamedAddr>,
    /// The access model, if it is thread-local.
    pub tls: Option<TlsModel>,
    /// The address space that it lives in.
    pub address_space: u32,
    /// The section, if stated.
    pub section: Option<Text>,
    /// The loadable partition, if stated.
    pub partition: Option<Text>,
    /// The alignment, if stated.
    pub align: Option<Align>,
    /// Its COMDAT group.
    pub comdat: Option<Comdat>,
    /// Its metadata, such as `!dbg`.
    pub attachments: Vec<(MdKind, Md)>,
    /// Its byte offset in the source.
    pub offset: u32,
}

/// The kinds of global.
#[derive(Clone)]
pub enum GlobalKind {
    /// Data.
    Variable(Variable),
    /// Code.
    Function(Function),
    /// Another name for this address.
    Alias(Const),
    /// A function whose address this resolver gives at load time.
    IFunc(Const),
}

/// What only a variable has.
#[derive(Clone, Default)]
pub struct Variable {
    /// Its first contents; `None` in a declaration.
    pub initializer: Option<Const>,
    /// Whether it is never written.
    pub constant: bool,
    /// Whether something may change it before the program starts.
    pub externally_initialized: bool,
    /// The code model for reaching it, if stated.
    pub code_model: Option<Text>,
    /// Instructions to sanitizers.
    pub sanitizers: Vec<Sanitizer>,
    /// Its attributes.
    pub attrs: AttrSet,
}

/// What only a function has.
#[derive(Clone, Default)]
pub struct Function {
    /// Its code; `None` in a declaration.
    pub body: Option<Box<Body>>,
    /// Its calling convention.
    pub conv: CallConv,
    /// Its attributes.
    pub attrs: AttrList,
    /// Which intrinsic it is, if its name starts with `llvm.`.
    pub intrinsic: Option<Intrinsic>,
    /// The routine that unwinds through it.
    pub personality: Option<Const>,
    /// Data to put just before its entry.
    pub prefix: Option<Const>,
    /// Data to put at its entry.
    pub prologue: Option<Const>,
    /// The name of its garbage collector.
    pub gc: Option<Text>,
}

impl GlobalData {
    /// Its name or number. [`Module::name`](crate::Module::name) gives the bytes.
    pub fn name(&self) -> Name {
        self.name
    }

    /// The constant that is its address.
    #[inline]
    pub fn address(&self) -> Const {
        self.address
    }

    /// The function, if this is one.
    #[inline]
    pub fn as_function(&self) -> Option<&Function> {
        if let GlobalKind::Function(function) = &self.kind { Some(function) } else { None }
    }

    /// The function, if this is one.
    pub fn as_function_mut(&mut self) -> Option<&mut Function> {
        if let GlobalKind::Function(function) = &mut self.kind { Some(function) } else { None }
    }

    /// The variable, if this is one.
    #[inline]
    pub fn as_variable(&self) -> Option<&Variable> {
        if let GlobalKind::Variable(variable) = &self.kind { Some(variable) } else { None }
    }

    /// Whether this is a function without a body or a variable without an initializer.
    pub fn is_declaration(&self) -> bool {
        match &self.kind {
            GlobalKind::Variable(variable) => variable.initializer.is_none(),
            GlobalKind::Function(function) => function.body.is_none(),
            GlobalKind::Alias(_) | GlobalKind::IFunc(_) => false,
        }
    }
}

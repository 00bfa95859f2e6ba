//! LLVM IR in memory, with its reader, verifier, printer, builder and control-flow analyses.
//!
//! Everything is flat and named by a 32-bit id:
//!
//! | Id | Owner | Look it up with |
//! |---|---|---|
//! | [`Type`] | [`Module::types`] | [`Types::kind`], [`Types::size`], [`Types::field_offsets`] |
//! | [`Const`] | [`Module::consts`] | [`Consts::kind`], [`Consts::ty`] |
//! | [`Global`] | [`Module`] | `module[global]`, [`Module::name`], [`Module::body`] |
//! | [`Block`], [`Inst`] | [`Body`] | [`Body::insts`], `body[inst]`, [`Body::operands`] |
//! | [`Value`] | either | [`Value::kind`], [`Module::value_type`] |
//! | [`AttrSet`] | [`Module`] | [`Module::attrs`], [`Module::call`] |
//! | [`Md`] | [`Module`] | [`Body::attachment`], [`Module::node`] |
//!
//! [`Op`] lists the operands of each instruction. Accessors index without checks of their own, so verify a module
//! before walking it. [`read`] makes a module from text, a [`Builder`] makes one from calls, and a module displays as
//! text again.

mod attribute;
mod body;
mod build;
mod call;
pub mod cfg;
mod constant;
mod data_layout;
mod debug_record;
mod edit;
mod global;
mod intrinsic;
mod keyword;
pub mod limits;
mod metadata;
mod module;
mod op;
mod pool;
mod print;
mod read;
mod source;
mod types;
mod value;
mod verify;

pub use attribute::{Attr, AttrList, AttrSet, Attribute, Attrs};
pub use body::{Body, InstData, Insts};
pub use build::Builder;
pub use call::{Bundle, Call, CallConv, CallId, CallSite, TailKind};
pub use constant::{Const, ConstExpr, ConstKind, Consts, InlineAsm};
pub use cranelift_entity::EntityRef;
pub use data_layout::{Align, DataLayout};
pub use debug_record::{DebugArg, DebugKind, DebugRecord};
pub use global::{
    Comdat, ComdatData, ComdatKind, DllStorage, Function, Global, GlobalData, GlobalKind, Linkage, Name, Sanitizer,
    TlsModel, UnnamedAddr, Variable, Visibility,
};
pub use intrinsic::Intrinsic;
pub use metadata::{Md, MdKind, MdNode, MdValue};
pub use module::Module;
pub use op::{Access, BinaryOp, CastOp, Flags, FloatPredicate, IntPredicate, Op, Ordering, RmwOp, SyncScope};
pub use pool::{Run, Text};
pub use print::BodyPrinter;
pub use read::{read, read_unverified};
pub use source::{Error, Position, Result, Source};
pub use types::{FloatFormat, Signature, Type, TypeKind, Types};
pub use value::{Block, Inst, Value, ValueKind};
pub use verify::BodyVerifier;

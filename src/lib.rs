//! A compiler back end that is generated from short processor specs. It compiles LLVM IR to ELF objects or assembly.
//!
//! A [`Compiler`] holds the [`Options`] and its working memory. Give it IR text:
//!
//! ```
//! use dagsmith::{Compiler, Format, Options};
//!
//! let triple = Some("riscv64-unknown-linux-gnu".into());
//! let compiler = Compiler::new(Options { triple, format: Format::Assembly, ..Options::default() });
//! let module = compiler.read("define i64 @next(i64 %x) { %y = add i64 %x, 1  ret i64 %y }")?;
//! let assembly = compiler.compile(&module)?.to_bytes()?;
//! assert!(String::from_utf8(assembly)?.contains("addi a0, a0, 1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Or build a module in memory, and take each function's bytes and relocations as its [`Code`]:
//!
//! ```
//! use dagsmith::ir::{BinaryOp, Type};
//! use dagsmith::{Compiler, Options};
//!
//! let compiler = Compiler::new(Options { triple: Some("riscv64".into()), ..Options::default() });
//! let mut module = compiler.new_module()?;
//! let signature = module.types.function(Type::I64, &[Type::I64, Type::I64]);
//! let sum = module.declare_function("sum", signature);
//! let mut builder = module.build(sum);
//! let result = builder.binary(BinaryOp::Add, builder.arg(0), builder.arg(1));
//! builder.ret(Some(result));
//!
//! let compiled = compiler.compile(&module)?;
//! let code = compiled.function(sum).unwrap();
//! assert_eq!(code.bytes, [0x33, 0x05, 0xb5, 0x00, 0x67, 0x80, 0x00, 0x00]); // add a0, a0, a1; ret
//! assert!(code.relocations.is_empty());
//! # Ok::<(), dagsmith::Error>(())
//! ```

mod assemble;
pub mod cli;
mod compiler;
mod disassemble;
mod error;
mod explain;
pub mod link;
mod options;
mod run;
pub mod runtime;
mod setup;
mod timing;
mod worker;

pub use dagsmith_backend as backend;
pub use dagsmith_backend::Target;
pub use dagsmith_emit as emit;
pub use dagsmith_emit::Code;
pub use dagsmith_ir as ir;
pub use dagsmith_machine as machine;
pub use dagsmith_ops as ops;
pub use dagsmith_simulator as simulator;

pub use crate::compiler::{Compiled, Compiler, File};
pub use crate::error::Error;
pub use crate::explain::{Explanation, RuleCounts};
pub use crate::options::{CodeModel, Format, Options};
pub use crate::run::Run;
pub use crate::targets::BUILT_IN;
pub use crate::timing::Timings;

/// The built-in targets, generated from their specs.
pub mod targets {
    include!(concat!(env!("OUT_DIR"), "/targets.rs"));
}

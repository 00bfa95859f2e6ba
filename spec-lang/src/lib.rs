//! The language in which processors are described: from text to a checked model.
//!
//! [`load`] reads a target's folder, [`check`] elaborates it once for each mode, and [`prelude`] gives the rules
//! that hold on every target. Mistakes come back as [`Diagnostic`]s, which [`Sources::render`] shows.

mod audit;
mod check;
pub mod derive;
mod diagnostic;
mod manifest;
pub mod model;
mod runtime;
mod source;
mod spec;
mod syntax;
mod target;

pub use audit::unreached;
pub use diagnostic::{Diagnostic, Label, Severity};
pub use runtime::{check_runtime, runtime};
pub use source::{FileId, Folder, SourceFile, Sources, Span};
pub use spec::Spec;
pub use target::{check, check_prelude, load, prelude};

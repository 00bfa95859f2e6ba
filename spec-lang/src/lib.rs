//! The language in which processors are described: from text to a checked model.
//!
//! [`load`] reads a target's folder, [`check`] elaborates it once for each mode, and [`prelude`] gives the rules
//! that hold on every target. Mistakes come back as [`Diagnostic`]s, which [`Sources::render`] shows.

pub mod derive;
mod diagnostic;
pub mod model;
mod source;

pub use diagnostic::{Diagnostic, Label, Severity};
pub use source::{FileId, Folder, SourceFile, Sources, Span};

/// Reads `target.toml` and every `*.isa` file below `directory`.
pub fn load(_directory: &std::path::Path) -> Result<Folder, Diagnostic> {
    Err(Diagnostic::unplaced("loading is not written yet"))
}

/// Checks a target. `resolve` gives the folder that an `import` names. Every file read is added to `sources`.
pub fn check(
    _folder: &Folder,
    _resolve: &dyn Fn(&str) -> Option<Folder>,
    _sources: &mut Sources,
) -> Result<model::Target, Vec<Diagnostic>> {
    Err(vec![Diagnostic::unplaced("checking is not written yet")])
}

/// Checks the built-in prelude, whose files are added to `sources`.
pub fn prelude(_sources: &mut Sources) -> Result<model::Prelude, Vec<Diagnostic>> {
    Err(vec![Diagnostic::unplaced("checking is not written yet")])
}

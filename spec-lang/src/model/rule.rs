//! Rules, which replace what a pattern matches.

use super::{Condition, Expr, KindId, SymbolKind, Ty};
use crate::Span;

/// The rules that hold on every target.
#[derive(Clone, Debug)]
pub struct Prelude {
    /// Simplifications.
    pub rewrites: Vec<Rule>,
    /// What operations become where no instruction does them.
    pub expansions: Vec<Rule>,
}

/// A `rule`, a `rewrite` or an `expand`.
#[derive(Clone, Debug)]
pub struct Rule {
    /// Its `///` comment.
    pub doc: String,
    /// The whole declaration.
    pub span: Span,
    /// How many imports away it was declared: zero in the target's own files.
    pub import_depth: u8,
    /// The features that it and its instructions need.
    pub condition: Condition,
    /// The names that the pattern binds, in the order in which they first occur.
    pub captures: Vec<Capture>,
    /// How many type variables it has. A target's rules have none.
    pub type_vars: u8,
    /// Operations, constants and captures, as written. A capture that occurs twice matches one value.
    pub pattern: Expr,
    /// An `i1` over the constant captures.
    pub guard: Option<Expr>,
    /// The replacement. A part that has only constants and constant captures is a number to compute at once.
    pub result: Expr,
}

/// A name that a pattern binds.
#[derive(Clone, Debug)]
pub struct Capture {
    /// The name.
    pub name: String,
    /// Where it first occurs.
    pub span: Span,
    /// The type of what it matches.
    pub ty: Ty,
    /// What it matches.
    pub kind: CaptureKind,
}

/// What a [`Capture`] matches.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum CaptureKind {
    /// Any value.
    Value,
    /// A constant, which must fit the kind if one is given.
    Constant(Option<KindId>),
    /// An address of this kind.
    Symbol(SymbolKind),
}

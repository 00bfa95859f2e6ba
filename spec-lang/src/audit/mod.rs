//! What must hold of a whole mode before it is built: that it is complete, and that its encodings can be told apart.

mod complete;
mod encodings;
mod reach;

pub use reach::unreached;

use crate::Diagnostic;
use crate::derive::Derived;
use crate::model::Model;

/// Every mistake that only the whole mode shows.
pub(crate) fn audit(model: &Model, derived: &Derived) -> Vec<Diagnostic> {
    let mut errors = complete::gaps(model, derived);
    errors.extend(encodings::overlaps(model));
    errors
}

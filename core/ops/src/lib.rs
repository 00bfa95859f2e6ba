//! The types and operations that specs and the back end share, and the one definition of what they compute.

mod eval;
mod op;
mod types;

pub use eval::{eval, mask, sign_extend, zero_extend};
pub use op::{Op, Ordering, Shape};
pub use types::Type;

//! The types and operations that specs and the back end share, and the one definition of what they compute.

mod eval;
mod float;
mod op;
mod types;
mod wide;

pub use eval::{eval, mask, sign_extend, zero_extend};
pub use float::{Environment, Rounding, default_nan, eval_float};
pub use op::{Op, Ordering, Shape};
pub use types::Type;
pub use wide::eval_wide;

//! Turns checked specs into Rust and into reference pages.
//!
//! [`Specs::check`] checks targets and derives their rules. [`Specs::rust`] gives the [`Files`] to compile.

mod files;
pub mod matcher;
#[cfg(feature = "reference")]
mod reference;
mod runtime;
mod simulator;
mod specs;
pub mod tables;

pub use files::Files;
pub use runtime::runtime;
pub use specs::{Mistakes, Specs};

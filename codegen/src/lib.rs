//! Turns a checked spec into Rust and into a reference page.

pub mod matcher;

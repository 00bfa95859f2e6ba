//! Decodes and runs machine code, for any processor's tables.
//!
//! | To | Use |
//! |---|---|
//! | read an ELF file | [`Image::parse`] |
//! | turn bytes into instructions, and those into text | [`Decoder`] |
//! | run an executable | [`Simulator`] |
//!
//! What each instruction does is generated from its meaning, against the interface in [`step`].

mod blocks;
mod decode;
mod host;
mod image;
mod memory;
mod report;
mod simulator;
mod spell;
pub mod step;

pub use decode::{Decoded, Decoder, MOST_OPERANDS};
pub use image::{Image, Relocation, Section, Segment, Symbol};
pub use report::{Cause, Counts, Fault, Profile};
pub use simulator::{Simulator, Streams};

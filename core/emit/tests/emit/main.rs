//! Tests of the public interface, on a made-up processor.

mod assembler;
mod function;
mod layout;
mod module;
mod toy;

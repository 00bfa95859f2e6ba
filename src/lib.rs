//! Turns a description of a processor into an optimizing compiler back end.

pub use {dagsmith_backend as backend, dagsmith_machine as machine, dagsmith_ops as ops};

/// The built-in targets, generated from their specs.
pub mod targets {
    include!(concat!(env!("OUT_DIR"), "/targets.rs"));
}

//! From LLVM IR to machine code in SSA form: build a DAG, legalize it, and select instructions.
#![allow(dead_code, unused_imports)]

mod builder;
mod dag;
mod flow;
mod profile;
mod select;
mod target;

pub use builder::Builder;
pub use dag::{Node, NodeId};
pub use profile::Profile;
pub use select::{Input, Selector};
pub use target::{Legal, Prelude, RuleSource, Rules, Target};

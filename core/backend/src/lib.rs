//! From LLVM IR to machine code in SSA form: build a DAG, legalize it, and select instructions.

mod build;
mod builder;
mod dag;
mod flow;
mod legalize;
mod listing;
mod lowering;
mod profile;
mod select;
mod target;

pub use build::Linking;
pub use builder::Builder;
pub use dag::{Node, NodeId};
pub use listing::{ListedBlock, ListedNode};
pub use lowering::Lowering;
pub use profile::Profile;
pub use select::{Input, Selector};
pub use target::{Legal, Prelude, RuleSource, Rules, Target};

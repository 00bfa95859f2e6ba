//! What the generator makes from a spec, as the back end sees it.

use dagsmith_machine::{Condition, Machine};
use dagsmith_ops::{Op, Type};

use crate::{Builder, Node, NodeId, Selector};

/// One mode of a target: all that is needed to compile for it.
#[derive(Debug)]
pub struct Target {
    /// Its registers, instructions and conventions.
    pub machine: &'static Machine,
    /// Its selection rules.
    pub rules: &'static Rules,
    /// The rules that all targets share.
    pub prelude: &'static Prelude,
    /// How to simulate each opcode.
    pub steps: &'static [dagsmith_simulator::step::Step],
}

/// A target's selection rules.
#[derive(Debug)]
pub struct Rules {
    /// Applies the best rule for a node, and tells whether there was one.
    pub select: fn(&mut Selector<'_>, NodeId) -> bool,
    /// The operations that can be selected whatever their operands are.
    pub legal: &'static [Legal],
    /// Each rule's place, by the number that `select` reports.
    pub sources: &'static [RuleSource],
}

/// The rewrites and expansions that all targets share. Each function is given a node that is not yet in the DAG.
#[derive(Debug)]
pub struct Prelude {
    /// Makes something simpler with the same value, if a rule applies.
    pub rewrite: fn(&mut Builder, &Node) -> Option<NodeId>,
    /// Makes the same value from other operations, if a rule applies.
    pub expand: fn(&mut Builder, &Node) -> Option<NodeId>,
    /// Each rule's place, by the number that those two report.
    pub sources: &'static [RuleSource],
}

/// An operation that a target has, typed as [`Node`] is.
#[derive(Clone, Copy, Debug)]
pub struct Legal {
    /// The operation.
    pub op: Op,
    /// Its result type.
    pub ty: Type,
    /// Its second type, or [`Type::NONE`].
    pub from: Type,
    /// The features that it needs.
    pub condition: Condition,
}

/// Where a rule is written, or the instruction that it is derived from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct RuleSource {
    /// The file, within its target's folder.
    pub file: &'static str,
    /// The line, from 1.
    pub line: u32,
    /// The rule, in the spec language.
    pub text: &'static str,
}

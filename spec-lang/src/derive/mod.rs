//! What follows from a spec: selection rules in the DAG's own form and order, legality, and facts about instructions.
//!
//! A meaning or a hand-written rule is made canonical by the prelude's rewrites, lowered to the legal DAG, varied,
//! and solved for its constants. The rules are then priced, ranked, and checked for ties.

mod canonical;
mod cost;
mod facts;
mod lower;
mod matching;
mod meaning;
mod overlap;
mod program;
mod rank;
mod roles;
mod samples;
mod show;
mod solve;
pub mod term;
#[cfg(test)]
mod tests;
mod variants;

pub use cost::Cost;
pub use dagsmith_machine::RoleKind;
pub use program::Program;
pub use rank::ranked_rewrites;
pub use samples::Samples;
pub use show::show_rule;

use crate::Diagnostic;
use crate::model::{Condition, Model, Op, Opcode, Prelude, Rule, Type, Use};
use canonical::Canonical;

/// All that follows from one mode of a target.
#[derive(Clone, Debug)]
pub struct Derived {
    /// An entry for each opcode.
    pub facts: Vec<Facts>,
    /// Instructions for the core's own jobs, the cheapest first.
    pub roles: Vec<Role>,
    /// Every rule that can win, by root operation. Of two that match one node, the earlier wins.
    pub selections: Vec<Selection>,
    /// What can be selected whatever its operands are, in order.
    pub legal: Vec<Legal>,
}

/// What an instruction's meaning says about it. The fields are those of [`dagsmith_machine::Instruction`].
#[derive(Clone, Default, Debug)]
pub struct Facts {
    /// Two operands that can be swapped.
    pub commutes: Option<(u8, u8)>,
    /// A register operand and an immediate one that are used only as their sum.
    pub base_and_offset: Option<(u8, u8)>,
    /// For a conditional branch, the one that is taken exactly when this is not.
    pub inverse: Option<Use>,
    /// Whether a pattern from its meaning can win.
    pub yields_pattern: bool,
}

/// An instruction that can do one of the core's jobs.
#[derive(Clone, Debug)]
pub struct Role {
    /// The job.
    pub kind: RoleKind,
    /// The instruction, in terms of the job's operands.
    pub by: Use,
}

/// One form of a selection rule.
#[derive(Clone, Debug)]
pub struct Selection {
    /// The rule over the legal DAG. A constant in its pattern has the type at which it is read, and is a number or a
    /// capture that occurs once. The guard also says that each immediate fits. A symbol is of one operation.
    pub rule: Rule,
    /// Where it comes from.
    pub source: Source,
    /// How many steps it is from the form that was written: commuted, inverted, solved for an operand.
    pub departures: u32,
    /// What its right side costs.
    pub cost: Cost,
    /// Whether it may cover inner nodes that have other users, because it costs no more than the root alone.
    pub shares: bool,
}

/// Where a [`Selection`] comes from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Source {
    /// An entry of [`Model::rules`].
    Rule(usize),
    /// An instruction's meaning.
    Meaning(Opcode),
}

/// An operation and its types.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Signature {
    /// The operation.
    pub op: Op,
    /// The result's type.
    pub ty: Type,
    /// The second type, if the operation has one.
    pub from: Type,
}

/// A node that can be selected whatever its operands are.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Legal {
    /// The node.
    pub signature: Signature,
    /// The features that this needs. A signature may have several entries.
    pub condition: Condition,
}

/// Derives a mode's rules and facts, or finds the rules that tie, cannot match or cannot win.
pub fn derive(model: &Model, prelude: &Prelude) -> Result<Derived, Vec<Diagnostic>> {
    let canonical = Canonical::new(model, prelude);
    let mut errors = Vec::new();
    let mut selections = Vec::new();
    for (index, rule) in model.rules.iter().enumerate() {
        match forms(&canonical, rule, Source::Rule(index)) {
            Ok(forms) => selections.extend(forms),
            Err(why) => errors.push(Diagnostic::error(rule.span, format!("this rule cannot be used: {why}"))),
        }
    }
    for (opcode, _) in model.opcodes() {
        let rule = meaning::rule_of(model, opcode);
        selections
            .extend(rule.and_then(|rule| forms(&canonical, &rule, Source::Meaning(opcode)).ok()).into_iter().flatten());
    }
    let priced = cost::price(model, selections, &mut errors);
    let selections = rank::rank(&canonical, priced, &mut errors);
    if !errors.is_empty() {
        errors.sort_by_key(|error| error.labels[0].span);
        errors.dedup();
        return Err(errors);
    }
    let mut facts: Vec<_> = model.opcodes().map(|(opcode, _)| facts::facts(model, opcode)).collect();
    for selection in &selections {
        if let Source::Meaning(opcode) = selection.source {
            facts[usize::from(opcode.0)].yields_pattern = true;
        }
    }
    Ok(Derived { facts, roles: roles::roles(&canonical), legal: legal(model, &selections), selections })
}

/// The most nodes in a pattern. Variants multiply with its size.
const MAX_PATTERN: usize = 24;

/// Every form in which a rule matches the legal DAG, or why there is none.
fn forms(canonical: &Canonical, rule: &Rule, source: Source) -> Result<Vec<Selection>, String> {
    if term::tree_size(&rule.pattern) > MAX_PATTERN {
        return Err(format!("its pattern has more than {MAX_PATTERN} nodes"));
    }
    let mut forms: Vec<Selection> = Vec::new();
    for lowered in lower::lower(canonical.model, &canonical.rule(rule))? {
        for (variant, departures) in variants::variants(canonical.model, &lowered) {
            let (rule, solved) = solve::solve(canonical, &variant)?;
            let departures = departures + u32::from(solved);
            if !forms.iter().any(|known| matching::same_match(&known.rule, &rule)) {
                forms.push(Selection { rule, source, departures, cost: Cost::FREE, shares: false });
            }
        }
    }
    Ok(forms)
}

fn legal(model: &Model, selections: &[Selection]) -> Vec<Legal> {
    let general = selections.iter().map(|selection| &selection.rule).filter(|rule| term::is_general(rule));
    let mut all: Vec<_> =
        general.map(|rule| Legal { signature: term::root(rule), condition: rule.condition }).collect();
    let strictness = |condition: Condition| (term::closure(model, condition).all | condition.none).count_ones();
    all.sort_by_key(|legal| (legal.signature, strictness(legal.condition), legal.condition.all, legal.condition.none));
    let mut needed: Vec<Legal> = Vec::new();
    for legal in all {
        let covers = |known: &Legal| {
            known.signature == legal.signature && term::implies(model, legal.condition, known.condition)
        };
        if !needed.iter().any(covers) {
            needed.push(legal);
        }
    }
    needed
}

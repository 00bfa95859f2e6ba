//! Orders rules by merit, and finds those that tie or never win.

use std::cell::OnceCell;
use std::cmp::{Ordering, Reverse};

use super::canonical::Canonical;
use super::matching::{Match, same_match, subsumes};
use super::overlap::{Witness, samples};
use super::show::show;
use super::term::{both, capture_kind, closure, implies, is_constant, nodes, root};
use super::variants::commutations;
use super::{Cost, Samples, Selection, Source};
use crate::Diagnostic;
use crate::model::{CaptureKind, Condition, Expr, ExprKind, Model, Op, Opcode, OperandKind, Origin, Rule};

/// How much a pattern demands: its nodes and constants, the constants that are numbers, and repeated captures.
fn specificity(rule: &Rule) -> Reverse<(usize, usize, usize)> {
    let nodes = nodes(&rule.pattern);
    let free = nodes.iter().filter(|node| capture_kind(node, &rule.captures) == Some(CaptureKind::Value)).count();
    let named = rule.captures.iter().filter(|capture| capture.kind == CaptureKind::Value).count();
    Reverse((nodes.len() - free, nodes.iter().filter(|node| node.as_const().is_some()).count(), free - named))
}

/// Rewrites or expansions with their commuted forms, by operation. Those that save the most nodes come first.
pub fn ranked_rewrites(rules: &[Rule]) -> Vec<Rule> {
    let mut rewrites: Vec<_> = rules.iter().flat_map(commutations).collect();
    rewrites.sort_by_cached_key(|(rule, departures)| {
        let is_node = |part: &&Expr| part.as_op().is_some() && !is_constant(part, &rule.captures);
        let count = |expr: &Expr| expr.parts().into_iter().filter(is_node).count() as i64;
        let text: Vec<_> = [&rule.pattern, &rule.result].into_iter().chain(&rule.guard).map(structure).collect();
        let made = count(&rule.result);
        (rule.pattern.as_op(), made - count(&rule.pattern), made, specificity(rule), *departures, text)
    });
    rewrites.into_iter().map(|(rule, _)| rule).collect()
}

/// A last means of ordering, which does not depend on where a rule is written.
fn structure(expr: &Expr) -> Vec<(Option<Op>, Option<i64>)> {
    expr.parts().into_iter().map(|part| (part.as_op(), part.as_const())).collect()
}

/// What decides between two rules, the weightiest first. The least wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    net_cost: Cost,
    specificity: Reverse<(usize, usize, usize)>,
    import_depth: u8,
    departures: u32,
    features: Reverse<u32>,
}

struct Entry {
    selection: Selection,
    merit: Merit,
    /// How many samples pass the guard.
    breadth: OnceCell<usize>,
}

struct Ranking<'a> {
    model: &'a Model,
    canonical: &'a Canonical<'a>,
    samples: Samples,
}

/// The rules that can win, by root and then by merit. Each comes with its cost less what it saves.
pub(super) fn rank(
    canonical: &Canonical,
    priced: Vec<(Selection, Cost)>,
    errors: &mut Vec<Diagnostic>,
) -> Vec<Selection> {
    let model = canonical.model;
    let samples = samples(model, priced.iter().map(|(selection, _)| &selection.rule));
    let ranking = Ranking { model, canonical, samples };
    let mut entries: Vec<_> = priced.into_iter().map(|(selection, net)| ranking.entry(selection, net)).collect();
    entries.sort_by(|a, b| ranking.compare(a, b));
    let (mut winners, mut verdicts) = (Vec::new(), Vec::new());
    for group in entries.chunk_by(|a, b| root(&a.selection.rule) == root(&b.selection.rule)) {
        for (index, entry) in group.iter().enumerate() {
            let (selection, known_errors) = (&entry.selection, errors.len());
            errors.extend((0..index).filter_map(|rival| ranking.tie(&group[..rival], &group[rival], entry)));
            let rivals = ranking.always_before(&group[..index], selection);
            verdicts.push((selection, ranking.beaten_by(&rivals, selection).filter(|_| errors.len() == known_errors)));
            // Samples are evidence enough for a complaint, but not for dropping a rule.
            if !rivals.iter().any(|rival| subsumes(&rival.rule, &selection.rule)) {
                winners.push(selection.clone());
            }
        }
    }
    verdicts.sort_by_key(|(selection, _)| selection.source);
    errors.extend(verdicts.chunk_by(|a, b| a.0.source == b.0.source).filter_map(|forms| never_wins(model, forms)));
    winners
}

/// The error, if each form of one of the target's own rules comes with the rules that beat it.
fn never_wins(model: &Model, forms: &[(&Selection, Option<Vec<&Selection>>)]) -> Option<Diagnostic> {
    let rule = Some(&forms[0].0.rule).filter(|rule| rule.import_depth == 0)?;
    let rivals: Vec<_> = forms.iter().map(|(_, rivals)| rivals.as_deref()).collect::<Option<_>>()?;
    let error = Diagnostic::error(rule.span, format!("this rule can never win in mode `{}`", model.mode));
    Some(rivals.concat().iter().fold(error, |error, rival| error.label(rival.rule.span, "this is chosen instead")))
}

impl Ranking<'_> {
    fn compare(&self, a: &Entry, b: &Entry) -> Ordering {
        let by_merit = (root(&a.selection.rule), &a.merit).cmp(&(root(&b.selection.rule), &b.merit));
        by_merit
            .then_with(|| self.breadth(a).cmp(&self.breadth(b)))
            .then_with(|| self.preference(&a.selection).cmp(&self.preference(&b.selection)))
    }

    fn entry(&self, selection: Selection, net_cost: Cost) -> Entry {
        let Condition { all, none } = closure(self.model, selection.rule.condition);
        let merit = Merit {
            net_cost,
            specificity: specificity(&selection.rule),
            import_depth: selection.rule.import_depth,
            departures: selection.departures,
            features: Reverse((all | none).count_ones()),
        };
        Entry { selection, merit, breadth: OnceCell::new() }
    }

    fn breadth(&self, entry: &Entry) -> usize {
        let rule = &entry.selection.rule;
        *entry.breadth.get_or_init(|| {
            let witness = Witness::all(rule, rule).next().filter(|_| rule.guard.is_some());
            let tested = witness.and_then(|witness| Some((witness.test(self.model, rule)?, witness)));
            tested.map_or(usize::MAX, |(mut test, witness)| {
                witness.trials(&self.samples).filter(|trial| test.holds(trial)).count()
            })
        })
    }

    /// Orders rules of equal merit: a rule before a meaning, an instruction before its alias, wide classes first.
    fn preference(&self, selection: &Selection) -> impl Ord + use<> {
        let rule = &selection.rule;
        let meaning = match selection.source {
            Source::Rule(_) => None,
            Source::Meaning(opcode) => {
                let instruction = self.model.instruction(opcode);
                let narrow =
                    |kind| matches!(kind, OperandKind::Register(class) if self.model.class(class).widest != class);
                Some((
                    instruction.operands.iter().filter(|operand| narrow(operand.kind)).count(),
                    instruction.origin == Origin::Alias,
                ))
            }
        };
        (
            meaning,
            [&rule.result, &rule.pattern].map(|expr| show(self.model, &rule.captures, expr)),
            rule.condition.all,
            rule.condition.none,
        )
    }

    /// Those of `better` that are tried, and may cover what they need, whenever `selection` is and may.
    fn always_before<'a>(&self, better: &'a [Entry], selection: &Selection) -> Vec<&'a Selection> {
        let rivals = better.iter().map(|entry| &entry.selection);
        let covers = |rival: &Selection| rival.shares || !selection.shares || rival.rule.pattern.depth() <= 2;
        rivals
            .filter(|rival| covers(rival) && implies(self.model, selection.rule.condition, rival.rule.condition))
            .collect()
    }

    /// The rivals that between them take every sample that a hand-written rule matches, if they do.
    fn beaten_by<'a>(&self, rivals: &[&'a Selection], selection: &Selection) -> Option<Vec<&'a Selection>> {
        let (rule, Source::Rule(_)) = (&selection.rule, selection.source) else { return None };
        let witness = Witness::all(rule, rule).next()?;
        let mut own = witness.test(self.model, rule)?;
        let mut tests: Vec<_> =
            rivals.iter().filter_map(|rival| Some((*rival, witness.test(self.model, &rival.rule)?, false))).collect();
        for trial in witness.trials(&self.samples).filter(|trial| own.holds(trial)) {
            let winner = tests.iter_mut().position(|(_, test, _)| test.holds(&trial))?;
            tests[winner].2 = true;
        }
        let winners: Vec<_> = tests.into_iter().filter(|&(.., won)| won).map(|(rival, ..)| rival).collect();
        (!winners.is_empty()).then_some(winners)
    }

    /// The error, if two rules of equal merit give different code for a node that no `better` one takes.
    fn tie(&self, better: &[Entry], first: &Entry, second: &Entry) -> Option<Diagnostic> {
        let (a, b) = (&first.selection.rule, &second.selection.rule);
        if first.merit != second.merit || first.selection.source == second.selection.source || self.same_code(a, b) {
            return None;
        }
        let condition = both(self.model, a.condition, b.condition)?;
        let example = Witness::all(a, b).find_map(|witness| {
            let (mut in_a, mut in_b) = (witness.test(self.model, a)?, witness.test(self.model, b)?);
            let better = better.iter().map(|entry| &entry.selection.rule);
            let present = better.filter(|rule| implies(self.model, condition, rule.condition));
            let mut others: Vec<_> = present.filter_map(|rule| witness.test(self.model, rule)).collect();
            let undecided = |trial: &Vec<i64>| {
                in_a.holds(trial) && in_b.holds(trial) && !others.iter_mut().any(|test| test.holds(trial))
            };
            witness.trials(&self.samples).filter(undecided).find_map(|trial| witness.example(self.canonical, &trial))
        })?;
        (!self.is_special_case(first, second)).then(|| {
            Diagnostic::error(b.span, format!("two rules tie for `{example}` in mode `{}`", self.model.mode))
                .label(a.span, "this costs the same, and is no more specific")
                .help("narrow one of them with a guard, or write a rule for the case that they share")
        })
    }

    /// Whether `wide` takes every sample that `narrow` does, and more.
    fn is_special_case(&self, narrow: &Entry, wide: &Entry) -> bool {
        let (a, b) = (&narrow.selection.rule, &wide.selection.rule);
        let within = |witness: Witness| {
            let (mut in_a, mut in_b) = (witness.test(self.model, a)?, witness.test(self.model, b)?);
            Some(witness.trials(&self.samples).all(|trial| !in_a.holds(&trial) || in_b.holds(&trial)))
        };
        self.breadth(narrow) < self.breadth(wide) && Witness::all(a, a).next().and_then(within) == Some(true)
    }

    /// Whether two rules give the same code, or one instruction under two names.
    fn same_code(&self, a: &Rule, b: &Rule) -> bool {
        let base = |rule: &Rule| match *rule.result.kind() {
            ExprKind::Inst(opcode) if rule.result.depth() <= 2 => Some(self.unaliased(opcode)),
            _ => None,
        };
        let restated =
            a.result.kind() != b.result.kind() && base(a).is_some() && base(a) == base(b) && same_match(a, b);
        restated
            || Match::new(a, &b.pattern, &b.captures)
                .is_some_and(|found| found.fill(&a.result, |node| node) == b.result)
    }

    fn unaliased(&self, opcode: Opcode) -> Opcode {
        let instruction = self.model.instruction(opcode);
        let base = instruction.uses().next().filter(|_| instruction.origin == Origin::Alias);
        base.map_or(opcode, |base| self.unaliased(base.opcode))
    }
}

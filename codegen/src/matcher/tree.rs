//! Arranges rules' tests as a decision tree.
//!
//! A choice that fails falls through to the next, so no rule appears twice and the tree is no larger than the rules.

/// Something that a rule needs to be true.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Test<S, C> {
    /// What is looked at.
    pub subject: S,
    /// What it must be. Different cases of one subject exclude each other.
    pub case: C,
    /// Of a rule's tests, those of a lower stage are made first.
    pub stage: usize,
}

/// A rule, with the tests that are still to be made.
#[derive(Debug)]
pub struct Row<S, C, R> {
    /// The tests.
    pub tests: Vec<Test<S, C>>,
    /// The rule.
    pub rule: R,
}

/// What follows in each case.
pub type Arms<C, T> = Vec<(C, Vec<T>)>;

/// One step of a tree. A list of them is tried in order.
#[derive(PartialEq, Eq, Debug)]
pub enum Choice<S, C, R> {
    /// The rule applies.
    Take(R),
    /// Goes on by the subject's value.
    Switch(S, Arms<C, Choice<S, C, R>>),
}

impl<S: PartialEq, C: PartialEq, R> Row<S, C, R> {
    /// The tests that may be made next.
    fn ready(&self) -> impl Iterator<Item = &Test<S, C>> {
        let stage = self.tests.iter().map(|test| test.stage).min();
        self.tests.iter().filter(move |test| Some(test.stage) == stage)
    }

    fn excludes(&self, other: &Self) -> bool {
        self.tests.iter().any(|a| other.tests.iter().any(|b| a.subject == b.subject && a.case != b.case))
    }
}

/// Builds a tree that takes the first of `rows` whose tests all pass.
pub fn build<S: PartialEq + Clone, C: PartialEq, R>(mut rows: Vec<Row<S, C, R>>) -> Vec<Choice<S, C, R>> {
    let mut choices = Vec::new();
    while let Some(first) = rows.first() {
        let groups = first.ready().map(|test| (test.subject.clone(), sharing(&rows, &test.subject)));
        let Some((subject, members)) = groups.min_by_key(|(_, members)| members.iter().filter(|&&m| !m).count()) else {
            choices.push(Choice::Take(rows.swap_remove(0).rule));
            break;
        };
        let mut members = members.into_iter();
        let group = rows.extract_if(.., |_| members.next() == Some(true)).collect();
        let arms = split(group, &subject).into_iter().map(|(case, rows)| (case, build(rows))).collect();
        choices.push(Choice::Switch(subject, arms));
    }
    choices
}

/// Which rows can join a switch on `subject`. A row may pass only those that never match together with it.
fn sharing<S: PartialEq, C: PartialEq, R>(rows: &[Row<S, C, R>], subject: &S) -> Vec<bool> {
    let mut passed = Vec::new();
    let joins = |row: &Row<S, C, R>, passed: &[&Row<S, C, R>]| {
        row.ready().any(|test| test.subject == *subject) && passed.iter().all(|other| row.excludes(other))
    };
    let mut members = Vec::new();
    for row in rows {
        let member = joins(row, &passed);
        if !member {
            passed.push(row);
        }
        members.push(member);
    }
    members
}

/// Groups rows by their case of `subject`, and removes that test.
fn split<S: PartialEq, C: PartialEq, R>(rows: Vec<Row<S, C, R>>, subject: &S) -> Arms<C, Row<S, C, R>> {
    let mut arms: Arms<C, Row<S, C, R>> = Vec::new();
    for mut row in rows {
        let position = row.tests.iter().position(|test| test.subject == *subject).expect("each member has the test");
        let case = row.tests.remove(position).case;
        match arms.iter_mut().find(|(known, _)| *known == case) {
            Some((_, rows)) => rows.push(row),
            None => arms.push((case, vec![row])),
        }
    }
    arms
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn walk(choices: &[Choice<usize, u8, usize>], input: &[u8]) -> Option<usize> {
        choices.iter().find_map(|choice| match choice {
            Choice::Take(rule) => Some(*rule),
            Choice::Switch(subject, arms) => walk(&arms.iter().find(|(case, _)| *case == input[*subject])?.1, input),
        })
    }

    fn tree(rules: &[[Option<u8>; 4]]) -> Vec<Choice<usize, u8, usize>> {
        let test = |(subject, case): (usize, &Option<u8>)| Some(Test { subject, case: (*case)?, stage: subject / 2 });
        let row = |(rule, cases): (usize, &[Option<u8>; 4])| Row {
            tests: cases.iter().enumerate().filter_map(test).collect(),
            rule,
        };
        build(rules.iter().enumerate().map(row).collect())
    }

    #[test]
    fn rules_share_a_switch() {
        let choices =
            tree(&[[Some(0), Some(0), None, None], [None, Some(1), None, None], [Some(1), Some(0), None, None]]);
        assert!(matches!(&choices[..], [Choice::Switch(1, arms)] if arms.len() == 2));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn takes_the_first_rule_that_matches(
            rules in prop::collection::vec(prop::array::uniform4(prop::option::of(0..3u8)), 0..12),
        ) {
            let choices = tree(&rules);
            for number in 0..81 {
                let input = [1, 3, 9, 27].map(|place| number / place % 3);
                let passes = |(case, value): (&Option<u8>, u8)| case.is_none_or(|case| case == value);
                let matches = |cases: &[Option<u8>; 4]| cases.iter().zip(input).all(passes);
                prop_assert_eq!(walk(&choices, &input), rules.iter().position(matches));
            }
        }
    }
}

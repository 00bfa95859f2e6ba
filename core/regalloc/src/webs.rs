//! Coalescing: values that are copied to each other and never live together form a web, with one register and slot.

use std::{iter, mem};

use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::PackedOption;
use dagsmith_machine::code::Value;

use crate::cost;
use crate::flow::Segment;
use crate::liveness::{Liveness, overlaps};
use crate::survey::{Affinity, Kind, Survey};

/// Merges that cost fewer steps than this are made even when the budget is spent.
const CHEAP_STEPS: usize = 32;
const STEPS_PER_SEGMENT: usize = 64;
/// Shifting this many segments counts as one step.
const SHIFTS_PER_STEP: usize = 16;

/// The webs. Each is known by one of its values, the leader.
#[derive(Default)]
pub struct Webs {
    members: Vec<Member>,
    /// The ranges of webs with several values. Those past `range_count` are spare.
    ranges: Vec<Vec<Segment>>,
    range_count: usize,
    smaller: Vec<Segment>,
    budget: usize,
}

#[derive(Clone, Copy)]
struct Member {
    leader: Value,
    next: PackedOption<Value>,
    /// For a leader with other members, its index in `ranges`.
    range: u32,
}

impl Webs {
    /// Merges along the heaviest affinities first. The rest become wishes.
    pub fn compute(&mut self, survey: &mut Survey, liveness: &Liveness, may_merge: bool) {
        self.members.clear();
        let alone = |index| Member { leader: Value::new(index), next: None.into(), range: 0 };
        self.members.extend((0..survey.value_count()).map(alone));
        self.range_count = 0;
        self.budget = STEPS_PER_SEGMENT * liveness.segments.len();
        let mut affinities = mem::take(&mut survey.affinities);
        affinities
            .sort_unstable_by_key(|it| (u64::from(!it.weight.to_bits()) << 32) | u64::from(it.values[1].as_u32()));
        for &Affinity { values: [to, from], weight } in &affinities {
            let (a, b) = (&survey[to], &survey[from]);
            if !a.is_used() {
                continue;
            }
            let are_alike = a.kind == Kind::Plain && b.kind == Kind::Plain && a.class == b.class;
            if !(may_merge && are_alike && self.merge(liveness, self.leader(to), self.leader(from))) {
                survey.attract([to, from], cost::copy(weight));
                survey[to].reloads += weight;
                survey[from].reloads += weight;
            }
        }
        survey.affinities = affinities;
    }

    pub fn leader(&self, value: Value) -> Value {
        self.members[value.index()].leader
    }

    pub fn members(&self, leader: Value) -> impl Iterator<Item = Value> {
        iter::successors(Some(leader), |member| self.members[member.index()].next.expand())
    }

    /// Whether a value is the only one of its web.
    pub fn is_alone(&self, value: Value) -> bool {
        let member = &self.members[value.index()];
        member.leader == value && member.next.is_none()
    }

    /// The gaps in which some value of a web lives, in order.
    pub fn range<'a>(&'a self, liveness: &'a Liveness, leader: Value) -> &'a [Segment] {
        match self.members[leader.index()] {
            Member { next, range, .. } if next.is_some() => &self.ranges[range as usize],
            _ => liveness.range(leader),
        }
    }

    fn merge(&mut self, liveness: &Liveness, a: Value, b: Value) -> bool {
        if a == b {
            return true;
        }
        let size = |leader| self.range(liveness, leader).len();
        let (large, small) = if size(a) >= size(b) { (a, b) } else { (b, a) };
        let (large_range, small_range) = (self.range(liveness, large), self.range(liveness, small));
        let shifted = large_range.len() - large_range.partition_point(|it| it.last < small_range[0].first);
        let steps = small_range.len() + shifted / SHIFTS_PER_STEP;
        if steps > self.budget.max(CHEAP_STEPS) {
            return false;
        }
        let interfere = small_range.iter().any(|&segment| overlaps(large_range, segment));
        self.budget = self.budget.saturating_sub(steps);
        if !interfere {
            self.merge_ranges(liveness, large, small);
            self.merge_members(large, small);
        }
        !interfere
    }

    fn merge_ranges(&mut self, liveness: &Liveness, large: Value, small: Value) {
        let mut smaller = mem::take(&mut self.smaller);
        self.range(liveness, small).clone_into(&mut smaller);
        if self.is_alone(large) {
            if self.range_count == self.ranges.len() {
                self.ranges.push(Vec::new());
            }
            liveness.range(large).clone_into(&mut self.ranges[self.range_count]);
            self.members[large.index()].range = self.range_count as u32;
            self.range_count += 1;
        }
        let range = &mut self.ranges[self.members[large.index()].range as usize];
        let mut unmoved = range.len();
        range.extend_from_slice(&smaller);
        for (before, &segment) in smaller.iter().enumerate().rev() {
            let at = range[..unmoved].partition_point(|it| it.last < segment.first);
            range.copy_within(at..unmoved, at + before + 1);
            range[at + before] = segment;
            unmoved = at;
        }
        self.smaller = smaller;
    }

    fn merge_members(&mut self, large: Value, small: Value) {
        let rest = self.members[large.index()].next;
        self.members[large.index()].next = small.into();
        let mut member = &mut self.members[small.index()];
        member.leader = large;
        while let Some(next) = member.next.expand() {
            member = &mut self.members[next.index()];
            member.leader = large;
        }
        member.next = rest;
    }
}

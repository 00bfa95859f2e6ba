//! A switch becomes a binary search over ranges of cases, jump tables and bit tests.

use dagsmith_ir::{self as ir, Inst};
use dagsmith_machine::Extension;
use dagsmith_machine::code::{Exit, JumpTable, Symbol};
use dagsmith_ops::{Op, Type, mask, sign_extend};
use rustc_hash::FxHashMap;

use super::Translator;
use super::control::Destination;
use crate::NodeId;
use crate::builder::Access;

/// Fewer ranges than this are quicker to search than to look up.
const TABLE_MIN_RANGES: usize = 5;
/// The most entries of a table for each range in it.
const TABLE_MAX_SPREAD: u64 = 10;
/// The most clusters that are tried one after another.
const CHAIN_MAX: usize = 3;
const TABLE_ENTRY: Type = Type::I32;

/// Consecutive values that go to one block.
#[derive(Clone, Copy)]
struct Range {
    low: i64,
    high: i64,
    to: ir::Block,
    weight: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Compare,
    Table,
    Bits,
}

/// Neighbouring ranges that one method tells apart.
#[derive(Clone, Copy)]
struct Cluster<'a> {
    ranges: &'a [Range],
    method: Method,
}

impl Cluster<'_> {
    fn bounds(&self) -> (i64, i64) {
        (self.ranges[0].low, self.ranges[self.ranges.len() - 1].high)
    }

    fn weight(&self) -> f32 {
        self.ranges.iter().map(|range| range.weight).sum()
    }
}

#[derive(Clone, Copy)]
struct Search {
    value: NodeId,
    ty: Type,
    default: ir::Block,
    default_is_unreachable: bool,
    /// The default's share of the weight, for each cluster.
    miss_weight: f32,
}

/// The distinct targets of some ranges, in order.
fn targets_of(ranges: &[Range]) -> Vec<ir::Block> {
    let mut targets: Vec<_> = ranges.iter().map(|range| range.to).collect();
    targets.sort_unstable();
    targets.dedup();
    targets
}

/// The cluster that starts with the first range.
fn first_cluster(ranges: &[Range], word: Type) -> Cluster<'_> {
    let span = |range: &Range| range.high.abs_diff(ranges[0].low);
    let dense =
        ranges.iter().zip(1..).take_while(|&(range, count)| span(range) < (count + 2) * TABLE_MAX_SPREAD).count();
    let near = &ranges[..ranges.iter().take_while(|range| span(range) < word.width().into()).count()];
    let (count, method) = match () {
        _ if near.len() >= dense.max(3) && near.len() > 2 * targets_of(near).len() && targets_of(near).len() <= 3 => {
            (near.len(), Method::Bits)
        }
        _ if dense >= TABLE_MIN_RANGES => (dense, Method::Table),
        _ => (1, Method::Compare),
    };
    Cluster { ranges: &ranges[..count], method }
}

/// The chance of `part` among `part` and `rest`.
fn share(part: f32, rest: f32) -> f32 {
    if part + rest > 0.0 { part / (part + rest) } else { 0.5 }
}

impl Translator<'_> {
    pub(super) fn switch(&mut self, inst: Inst) {
        let (subject, default) = (self.body.operands(inst)[0], self.body.targets(inst)[0]);
        let (from, value) = (self.type_of(subject), self.scalar(subject));
        if !from.is_small_int() {
            return self.switch_by_equality(inst, from, value);
        }
        let ty = if self.b.profile.is_wide(from) { from } else { self.b.word };
        let extension = if ty == from { Extension::Sign } else { self.b.profile.usual_extension(from) };
        let value = self.b.resize(value, from, ty, extension);
        let ranges =
            self.ranges(inst, |case| if extension == Extension::Sign { sign_extend(case, from.width()) } else { case });

        let (mut clusters, mut rest) = (Vec::new(), &ranges[..]);
        while !rest.is_empty() {
            let cluster = first_cluster(rest, self.b.word);
            rest = &rest[cluster.ranges.len()..];
            clusters.push(cluster);
        }
        let default_is_unreachable =
            self.body.insts(default).next().is_some_and(|first| self.body[first].op == ir::Op::Unreachable);
        let miss_weight = self.edge_probabilities()[0] / clusters.len().max(1) as f32;
        let least = if extension == Extension::Sign { -1i64 << (from.width() - 1) } else { 0 };
        let bounds = (least, least.wrapping_add_unsigned(mask(from.width())));
        self.search(Search { value, ty, default, default_is_unreachable, miss_weight }, &clusters, bounds);
    }

    /// For values too wide to sort.
    fn switch_by_equality(&mut self, inst: Inst, ty: Type, value: NodeId) {
        for (case, to) in self.body.cases(inst) {
            let (case, next) = (self.constant(case), self.b.new_block());
            let is_equal = self.b.test(Op::Eq, ty, value, case);
            self.branch(is_equal, Destination::Ir(to), Destination::Added(next), 0.5);
            self.b.start_block(next);
        }
        self.jump(Destination::Ir(self.body.targets(inst)[0]));
    }

    fn ranges(&self, inst: Inst, key: impl Fn(i64) -> i64) -> Vec<Range> {
        let cases = self.body.cases(inst).zip(&self.edge_probabilities()[1..]);
        let mut ranges: Vec<_> = cases
            .filter(|&((_, to), _)| to != self.body.targets(inst)[0])
            .map(|((case, to), &weight)| {
                let value = key(self.module.consts.as_int(case).unwrap_or(0) as i64);
                Range { low: value, high: value, to, weight }
            })
            .collect();
        ranges.sort_unstable_by_key(|range| range.low);
        ranges.dedup_by(|next, range| {
            let continues = next.to == range.to && range.high.checked_add(1) == Some(next.low);
            if continues {
                (range.high, range.weight) = (next.high, range.weight + next.weight);
            }
            continues
        });
        ranges
    }

    /// Ends the current block, in which the value lies within `bounds`.
    fn search(&mut self, search: Search, clusters: &[Cluster<'_>], bounds: (i64, i64)) {
        let weight =
            |clusters: &[Cluster<'_>]| clusters.iter().map(|cluster| cluster.weight() + search.miss_weight).sum();
        if clusters.len() > CHAIN_MAX {
            let (lower, upper) = clusters.split_at(clusters.len() / 2);
            let (pivot, below, above) = (upper[0].bounds().0, self.b.new_block(), self.b.new_block());
            let is_below = self.b.test_imm(Op::Lt, search.ty, search.value, pivot);
            self.branch(
                is_below,
                Destination::Added(below),
                Destination::Added(above),
                share(weight(lower), weight(upper)),
            );
            self.b.start_block(below);
            self.search(search, lower, (bounds.0, pivot - 1));
            self.b.start_block(above);
            return self.search(search, upper, (pivot, bounds.1));
        }
        let Some((cluster, rest)) = clusters.split_first() else { return self.jump(Destination::Ir(search.default)) };
        let (low, high) = cluster.bounds();
        let next = (!rest.is_empty()).then(|| self.b.new_block());
        let miss = next.map_or(Destination::Ir(search.default), Destination::Added);
        let is_certain = rest.is_empty() && search.default_is_unreachable || (low, high) == bounds;
        let probability = share(cluster.weight(), weight(rest) + search.miss_weight);
        if cluster.method == Method::Compare {
            let is_within =
                if is_certain { self.b.int(Type::I1, -1) } else { self.is_within(search, (low, high), bounds) };
            self.branch(is_within, Destination::Ir(cluster.ranges[0].to), miss, probability);
        } else {
            self.look_up(search, cluster, (!is_certain).then_some((miss, probability)), rest.is_empty());
        }
        if let Some(next) = next {
            self.b.start_block(next);
            let least = if low == bounds.0 { high + 1 } else { bounds.0 };
            self.search(search, rest, (least, bounds.1));
        }
    }

    fn is_within(&mut self, Search { value, ty, .. }: Search, (low, high): (i64, i64), bounds: (i64, i64)) -> NodeId {
        match () {
            _ if low == high => self.b.test_imm(Op::Eq, ty, value, low),
            _ if low == bounds.0 => self.b.test_imm(Op::Lt, ty, value, high + 1),
            _ if high == bounds.1 => self.b.test_imm(Op::Ge, ty, value, low),
            _ => {
                let index = self.b.binary_imm(Op::Sub, ty, value, low);
                self.b.test_imm(Op::ULt, ty, index, high.wrapping_sub(low).wrapping_add(1))
            }
        }
    }

    /// Tests the value against a table's or a mask's range, unless it is known to be inside, and dispatches on it.
    fn look_up(&mut self, search: Search, cluster: &Cluster<'_>, miss: Option<(Destination, f32)>, is_last: bool) {
        let (mut low, high) = cluster.bounds();
        // A few more entries are cheaper than a subtraction, if no other cluster lies among them.
        let spare = if cluster.method == Method::Bits {
            i64::from(self.b.word.width()) - 1
        } else {
            high.saturating_sub(low) + 2
        };
        if is_last && low > 0 && high <= spare {
            low = 0;
        }
        let index = self.b.binary_imm(Op::Sub, search.ty, search.value, low);
        if let Some((miss, probability)) = miss {
            let (is_inside, inside) = (self.b.test_imm(Op::ULt, search.ty, index, high - low + 1), self.b.new_block());
            self.branch(is_inside, Destination::Added(inside), miss, probability);
            self.b.start_block(inside);
        }
        let index = self.b.resize(index, search.ty, self.b.word, Extension::Zero);
        if cluster.method == Method::Bits {
            self.test_bits(search, cluster, index, low)
        } else {
            self.jump_through_table(search, cluster, index, low)
        }
    }

    fn test_bits(&mut self, search: Search, cluster: &Cluster<'_>, index: NodeId, low: i64) {
        let (word, mut remaining) = (self.b.word, cluster.weight() + search.miss_weight);
        for to in targets_of(cluster.ranges) {
            let ranges = || cluster.ranges.iter().filter(|range| range.to == to);
            let bits =
                ranges().fold(0, |bits, range| bits | mask((range.high - range.low + 1) as u32) << (range.low - low));
            let (bits, weight) = (self.b.int(word, bits as i64), ranges().map(|range| range.weight).sum::<f32>());
            let shifted = self.b.binary(Op::LShr, word, bits, index);
            let (is_hit, next) = (self.b.resize(shifted, word, Type::I1, Extension::Any), self.b.new_block());
            remaining = (remaining - weight).max(0.0);
            self.branch(is_hit, Destination::Ir(to), Destination::Added(next), share(weight, remaining));
            self.b.start_block(next);
        }
        self.jump(Destination::Ir(search.default));
    }

    fn jump_through_table(&mut self, search: Search, cluster: &Cluster<'_>, index: NodeId, low: i64) {
        let (mut edges, mut numbers, mut entries) = (Vec::new(), FxHashMap::default(), Vec::new());
        let total = cluster.weight().max(f32::MIN_POSITIVE);
        for range in cluster.ranges {
            // A hole that is never taken may lead anywhere.
            let hole = if search.default_is_unreachable { range.to } else { search.default };
            for (to, end, weight) in [(hole, range.low - low, 0.0), (range.to, range.high - low + 1, range.weight)] {
                if entries.len() < end as usize {
                    let number = *numbers.entry(to).or_insert_with(|| {
                        edges.push(self.edge_to(to, 0.0));
                        edges.len() as u32 - 1
                    });
                    edges[number as usize].probability += weight / total;
                    entries.resize(end as usize, number);
                }
            }
        }
        let word = self.b.word;
        let table = self.b.symbol(Op::Symbol, Symbol::JumpTable(self.b.code.jump_tables.len() as u32));
        self.b.code.jump_tables.push(JumpTable { block: self.b.block, entries });
        let offset = self.b.binary_imm(Op::Mul, word, index, TABLE_ENTRY.bytes().into());
        let entry = self.b.binary(Op::Add, word, table, offset);
        let distance = self.b.load(TABLE_ENTRY, Access::new(entry, TABLE_ENTRY.bytes().into()));
        let distance = self.b.resize(distance, TABLE_ENTRY, word, Extension::Sign);
        let address = self.b.binary(Op::Add, word, table, distance);
        self.b.effect(Op::Goto, &[address]);
        self.b.end_block(Exit::Table, edges);
    }
}

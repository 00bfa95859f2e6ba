//! Random control flow: diamonds, loops, switches, computed jumps, and graphs with no structure at all.

use std::collections::BTreeSet;

use super::case::{Generator, Scope};
use super::types::{I32, Type, Value, list};

const MAX_DEPTH: u32 = 2;

/// A node of a graph, which may become several blocks. The first node is the entry, and the last is the exit.
#[derive(Default)]
struct Node {
    label: String,
    /// The first is a later node, where control goes once the fuel has run out.
    successors: Vec<usize>,
    /// The names of its phis, and the line that they go on.
    phis: Vec<Value>,
    phi_line: usize,
    /// For each edge into it, the block that the edge leaves and the values for the phis.
    incoming: Vec<(String, Vec<Value>)>,
    /// What is visible at its end.
    scope: Scope,
}

/// Each node's immediate dominator, given that every node follows one of its predecessors.
fn dominators(successors: &[Vec<usize>]) -> Vec<usize> {
    let mut sets = vec![u32::MAX; successors.len()];
    sets[0] = 1;
    for _ in successors {
        for (from, targets) in successors.iter().enumerate() {
            targets.iter().for_each(|&to| sets[to] &= sets[from] | 1 << to);
        }
    }
    sets.iter().zip(0..).map(|(set, node)| (set & !(1 << node)).checked_ilog2().unwrap_or(0) as usize).collect()
}

impl Generator {
    /// The successors of each node.
    fn shape(&mut self) -> Vec<Vec<usize>> {
        let exit = self.rng.usize(3..8);
        let mut successors = match self.rng.u32(..8) {
            0 => vec![vec![1, 2], vec![3], vec![3]],
            1 => vec![vec![1, 2], vec![2]],
            2 => vec![vec![1], vec![2, 1]],
            3 => vec![vec![1], vec![2, 3], vec![3], vec![4, 1]],
            4 | 5 => (0..exit)
                .map(|node| if node == 0 { (1..=exit).collect() } else { vec![self.one_of(&[node + 1, exit])] })
                .collect(),
            _ => {
                let mut random = |node: usize| {
                    let others: Vec<_> = (0..self.rng.u32(..3)).map(|_| self.rng.usize(1..=exit)).collect();
                    [vec![node + 1], others].concat()
                };
                (0..exit).map(&mut random).collect()
            }
        };
        successors.push(Vec::new());
        successors
    }

    /// Every node hands a few variables to the next. The first is the fuel, which ends every loop.
    pub fn graph(&mut self) {
        if self.depth >= MAX_DEPTH {
            return;
        }
        let shape = self.shape();
        let (parents, is_computed) = (dominators(&shape), self.one_in(5));
        let types: Vec<_> = [I32].into_iter().chain((0..self.one_of(&[1, 2, 3, 6])).map(|_| self.any_type())).collect();
        let mut nodes: Vec<_> =
            shape.into_iter().map(|successors| Node { label: self.local(), successors, ..Node::default() }).collect();
        let mut fuel = I32.of(self.rng.i128(1..7));
        self.depth += 1;
        for index in 0..nodes.len() {
            let outer = if index == 0 { self.function.scope.clone() } else { nodes[parents[index]].scope.clone() };
            if index > 0 {
                self.function.scope = outer.clone();
                fuel = self.start_node(&mut nodes[index], &types);
            }
            if index + 1 == nodes.len() {
                break;
            }
            let count = self.rng.u32(..4);
            self.statements(count);
            let next_fuel = self.binary("add", &fuel, &I32.of(-1));
            let handed: Vec<_> =
                [next_fuel.clone()].into_iter().chain(types[1..].iter().map(|&ty| self.operand(ty))).collect();
            if self.rng.bool() {
                self.observe_since(&outer);
            }
            for to in self.leave_node(&nodes, index, &next_fuel, is_computed) {
                nodes[to].incoming.push((self.function.block.clone(), handed.clone()));
            }
            nodes[index].scope = self.function.scope.clone();
        }
        self.depth -= 1;
        nodes[1..].iter().for_each(|node| self.write_phis(node));
    }

    fn start_block(&mut self, label: &str) {
        self.function.lines.push(format!("{}:", &label[1..]));
        label.clone_into(&mut self.function.block);
    }

    /// Gives the fuel.
    fn start_node(&mut self, node: &mut Node, types: &[Type]) -> Value {
        self.start_block(&node.label);
        node.phis = types.iter().map(|&ty| Value { ty, text: self.local() }).collect();
        node.phi_line = self.function.lines.len() - 1;
        self.function.scope.values.extend_from_slice(&node.phis[1..]);
        node.phis[0].clone()
    }

    fn write_phis(&mut self, node: &Node) {
        for (index, Value { ty, text }) in node.phis.iter().enumerate() {
            let entries = list(node.incoming.iter().map(|(from, values)| format!("[{}, {from}]", values[index].text)));
            self.function.lines[node.phi_line] += &format!("\n  {text} = phi {ty} {entries}");
        }
    }

    /// Writes a terminator, and gives the target of each of its edges.
    fn leave_node(&mut self, nodes: &[Node], index: usize, fuel: &Value, is_computed: bool) -> Vec<usize> {
        let successors = nodes[index].successors.clone();
        let labels: Vec<_> = successors.iter().map(|&to| &nodes[to].label).collect();
        let is_spent = successors.iter().any(|&to| to <= index).then(|| self.compare("slt", fuel, &I32.of(0)));
        match (&labels[..], is_spent) {
            ([only], _) if !is_computed || self.rng.bool() => self.line(format!("br label {only}")),
            ([yes, no], is_spent) if !is_computed => {
                let mut condition = self.condition(I32);
                if let Some(is_spent) = is_spent {
                    condition = if self.rng.bool() { is_spent } else { self.binary("or", &is_spent, &condition) };
                }
                let weights = self.one_of(&[None, None, Some((1, 2000)), Some((2000, 1))]);
                let hint = weights.map(|(yes, no)| format!(", !prof !{{!\"branch_weights\", i32 {yes}, i32 {no}}}"));
                self.line(format!("br {condition}, label {yes}, label {no}{}", hint.unwrap_or_default()));
            }
            (_, None) if !is_computed => {
                return self.switch(&labels).into_iter().map(|chosen| successors[chosen]).collect();
            }
            (_, is_spent) => self.computed_jump(&labels, is_spent),
        }
        successors
    }

    fn computed_jump(&mut self, labels: &[&String], is_spent: Option<Value>) {
        let addresses: Vec<_> =
            labels.iter().map(|label| format!("ptr blockaddress({}, {label})", self.function.name)).collect();
        let table = self.data(format!("internal constant [{} x ptr] [{}]", labels.len(), list(&addresses)));
        let any = self.variable(I32);
        let index = self.binary("urem", &any, &I32.of(labels.len() as i128));
        let place = self.untyped(format!("getelementptr ptr, ptr {table}, {index}"));
        let mut address = self.untyped(format!("load ptr, ptr {place}"));
        if let Some(is_spent) = is_spent {
            address = self.untyped(format!("select {is_spent}, {}, ptr {address}", addresses[0]));
        }
        self.line(format!("indirectbr ptr {address}, [{}]", list(labels.iter().map(|label| format!("label {label}")))));
    }

    /// Runs of dense and sparse values, which may straddle zero or the ends of the type.
    fn case_values(&mut self, ty: Type, least: usize) -> Vec<i128> {
        let (mut values, spare) = (BTreeSet::new(), 128u32.saturating_sub(ty.width));
        while values.len() < least || self.one_in(3) {
            let (top, any) = (1 << (ty.width.min(126) - 1), self.rng.i128(..) >> 2);
            let mut value = self.one_of(&[0, 0, 3, 40, -6, top - 5, top, any]);
            let widest_step = self.one_of(&[1, 1, 3, 9, 1000]);
            for _ in 0..self.one_of(&[1, 3, 6, 14]) {
                values.insert(value << spare >> spare);
                value += self.rng.i128(1..=widest_step);
            }
        }
        values.into_iter().collect()
    }

    /// Gives the index of the label on each edge. Every label is on one.
    fn switch(&mut self, labels: &[&String]) -> Vec<usize> {
        let ty = Type::int(self.any_type().width.max(labels.len().next_power_of_two().ilog2()));
        let (values, kinds) = (self.case_values(ty, labels.len()), self.rng.usize(1..=labels.len()));
        let mut chosen: Vec<_> =
            (0..values.len()).map(|case| if case < labels.len() { case } else { self.rng.usize(..kinds) }).collect();
        if self.rng.bool() {
            self.rng.shuffle(&mut chosen);
        }
        let cases: String = values
            .iter()
            .zip(&chosen)
            .map(|(&value, &to)| format!(" {}, label {}", ty.of(value), labels[to]))
            .collect();
        let (is_total, stored) = (self.one_in(4), Type::int(ty.width + self.one_of(&[0, 5])));
        let misses: &[i128] = if is_total { &[0] } else { &[0, 0, -1, 1, 64] };
        let subjects: Vec<_> = (0..61).map(|_| stored.of(self.one_of(&values) + self.one_of(misses))).collect();
        let table = self.data(format!("internal constant [{} x {stored}] [{}]", subjects.len(), list(&subjects)));
        let subject = self.entry_of(&table, stored, subjects.len() as u32);
        let subject = self.cast("trunc", &subject, ty);
        if is_total {
            let never = self.local();
            self.line(format!("switch {subject}, label {never} [{cases}]\n{}:\n  unreachable", &never[1..]));
        } else {
            let default = self.rng.usize(..labels.len());
            self.line(format!("switch {subject}, label {} [{cases}]", labels[default]));
            chosen.push(default);
        }
        chosen
    }
}

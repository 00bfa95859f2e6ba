//! What each phase made of a function, and which rules it applied.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use dagsmith_backend::{ListedBlock, ListedNode, RuleSource, Target};

/// How one function was compiled. It displays as text, and [`Explanation::to_dot`] draws it.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// The name of each phase of the DAG, with the DAG after it.
    pub dags: Vec<(&'static str, Vec<ListedBlock>)>,
    /// The name of each phase of the machine code, with a listing of the code after it.
    pub code: Vec<(&'static str, String)>,
}

fn place(rule: &RuleSource) -> String {
    format!("{}:{}", rule.file, rule.line)
}

fn definition(node: &ListedNode) -> String {
    format!("{} = {}{}", node.name, node.text, if node.is_marked { " (made by a rule)" } else { "" })
}

fn edge_text((to, args): &(String, Vec<String>)) -> String {
    if args.is_empty() { to.clone() } else { format!("{to}({})", args.join(", ")) }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (phase, blocks) in &self.dags {
            writeln!(f, "== {phase}")?;
            for block in blocks {
                writeln!(f, "{}:", block.name)?;
                for node in &block.nodes {
                    let rules: String =
                        node.rules.iter().map(|rule| format!("  ; {}  {}", place(rule), rule.text)).collect();
                    writeln!(f, "{}", format!("    {:36}{rules}", definition(node)).trim_end())?;
                }
                if !block.edges.is_empty() {
                    writeln!(f, "    -> {}", block.edges.iter().map(edge_text).collect::<Vec<_>>().join(", "))?;
                }
            }
            writeln!(f)?;
        }
        self.code.iter().try_for_each(|(phase, listing)| writeln!(f, "== machine code: {phase}\n{listing}"))
    }
}

/// A string of the DOT language, in which each of `lines` is plain text.
fn quoted(lines: impl IntoIterator<Item = String>) -> String {
    let escape = |line: String| line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{}\"", lines.into_iter().map(escape).collect::<Vec<_>>().join("\\n"))
}

impl Explanation {
    /// A Graphviz graph with a cluster for each phase of the DAG. Solid arrows carry values, and dashed ones control.
    pub fn to_dot(&self) -> String {
        let mut dot = String::new();
        self.write_dot(&mut dot).map_or_else(|_| String::new(), |()| dot)
    }

    fn write_dot(&self, out: &mut String) -> fmt::Result {
        writeln!(out, "digraph {{\n  node [shape=box, fontname=monospace];")?;
        for (p, (phase, blocks)) in self.dags.iter().enumerate() {
            writeln!(out, "  subgraph cluster_{p} {{\n    label=\"{phase}\";")?;
            for ListedBlock { name, nodes, .. } in blocks {
                writeln!(out, "    subgraph cluster_{p}_{name} {{\n      label=\"\";")?;
                writeln!(out, "      p{p}_{name} [label=\"{name}\", shape=oval];")?;
                for node in nodes {
                    let label = quoted([definition(node)].into_iter().chain(node.rules.iter().map(|rule| place(rule))));
                    writeln!(out, "      p{p}_{} [label={label}];", node.name)?;
                }
                writeln!(out, "    }}")?;
            }
            for ListedBlock { name, nodes, edges } in blocks {
                for (used, node) in nodes.iter().flat_map(|node| node.uses.iter().map(move |used| (used, &node.name))) {
                    writeln!(out, "    p{p}_{used} -> p{p}_{node};")?;
                }
                for edge in edges {
                    writeln!(
                        out,
                        "    p{p}_{name} -> p{p}_{} [style=dashed, label={}];",
                        edge.0,
                        quoted([edge_text(edge)])
                    )?;
                }
            }
            writeln!(out, "  }}")?;
        }
        writeln!(out, "}}")
    }
}

/// How often each rule was applied. It displays as a table, the most applied first.
#[derive(Clone, Debug, Default)]
pub struct RuleCounts(BTreeMap<RuleSource, u64>);

impl RuleCounts {
    /// Makes sure that each of the target's rules is listed, even if it is never applied.
    pub(crate) fn include(&mut self, target: &Target) {
        for &rule in target.rules.sources.iter().chain(target.prelude.sources) {
            self.0.entry(rule).or_default();
        }
    }

    pub(crate) fn add(&mut self, rule: &RuleSource) {
        *self.0.entry(*rule).or_default() += 1;
    }

    /// Each rule with its count, by file and line.
    pub fn iter(&self) -> impl Iterator<Item = (&RuleSource, u64)> {
        self.0.iter().map(|(rule, &count)| (rule, count))
    }
}

impl fmt::Display for RuleCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows: Vec<_> = self.iter().collect();
        rows.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        rows.iter().try_for_each(|(rule, count)| writeln!(f, "{count:9}  {:22}  {}", place(rule), rule.text))
    }
}

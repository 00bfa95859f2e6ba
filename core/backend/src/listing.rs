//! A DAG as text, for people who want to know why they got the code that they got.

use dagsmith_ir::{Global, Module};
use dagsmith_machine::Reg;
use dagsmith_machine::code::{Block, Constraint, Mode, Symbol, SymbolId};
use dagsmith_ops::{Op, Type};
use rustc_hash::FxHashMap;

use crate::builder::Phase;
use crate::dag::{Port, PortKind};
use crate::{Builder, Node, NodeId, RuleSource};

/// A block of a listed DAG.
#[derive(Clone, Debug)]
pub struct ListedBlock {
    /// Its name, such as `b2`. The constants that needed instructions are in a last block named `constants`.
    pub name: String,
    /// Its nodes, operands before users.
    pub nodes: Vec<ListedNode>,
    /// The name of each successor, with the arguments for its parameters.
    pub edges: Vec<(String, Vec<String>)>,
}

/// A node of a listed DAG.
#[derive(Clone, Debug)]
pub struct ListedNode {
    /// Its name, such as `n7`.
    pub name: String,
    /// Its operation, types and operands. Constants and addresses are written in place.
    pub text: String,
    /// The names of the nodes that it uses.
    pub uses: Vec<String>,
    /// The prelude's rules that gave this node or, after selection, the rule that selected it.
    pub rules: Vec<&'static RuleSource>,
    /// Whether a rule made it during selection.
    pub is_marked: bool,
}

struct Lister<'a> {
    builder: &'a Builder,
    module: &'a Module,
    rules: FxHashMap<NodeId, Vec<&'static RuleSource>>,
    /// The number of nodes before selection.
    unmarked: usize,
}

/// Lists the builder's DAG, without the nodes that nothing uses.
pub(crate) fn list(builder: &Builder, module: &Module, unmarked: usize) -> Vec<ListedBlock> {
    let (dag, mut rules) = (&builder.dag, FxHashMap::<_, Vec<_>>::default());
    for &(node, rule) in builder.applied.iter().flatten() {
        rules.entry(node).or_default().push(rule);
    }
    let lister = Lister { builder, module, rules, unmarked };
    let mut blocks: Vec<_> = dag.blocks.keys().map(|block| lister.empty_block(block)).collect();
    let mut constants = ListedBlock { name: "constants".to_owned(), nodes: Vec::new(), edges: Vec::new() };
    let mut uses = Vec::new();
    dag.count_uses(&mut uses);
    for (id, node) in dag.nodes.iter() {
        let is_selected = builder.phase == Phase::Select && lister.rules.contains_key(&id);
        let is_live = uses[id.as_u32() as usize] > 0 || node.must_run() || node.op == Op::Param;
        if is_selected || is_live && !node.op.is_leaf() {
            let block = if node.is_floating() { &mut constants } else { &mut blocks[node.block.as_u32() as usize] };
            block.nodes.push(lister.node(id));
        }
    }
    blocks.push(constants);
    blocks.retain(|block| !block.nodes.is_empty() || !block.edges.is_empty());
    blocks
}

impl Lister<'_> {
    fn empty_block(&self, block: Block) -> ListedBlock {
        let dag = &self.builder.dag;
        let edges = dag.edges_of(block).iter().map(|edge| {
            (edge.to.to_string(), dag.lists[edge.args.range()].iter().map(|&arg| self.operand(arg)).collect())
        });
        ListedBlock { name: block.to_string(), nodes: Vec::new(), edges: edges.collect() }
    }

    fn node(&self, id: NodeId) -> ListedNode {
        let node = self.builder.node(id);
        let ports = if node.has_site() { self.builder.dag.ports_of(node) } else { &[] };
        let mut operands: Vec<_> = node.operands().iter().map(|&operand| self.operand(operand)).collect();
        operands.extend(ports.iter().map(|port| self.port(port)));
        operands.extend(node.op.is_leaf().then(|| self.leaf(node)));
        if matches!(node.op, Op::ReadRegister | Op::WriteRegister) {
            operands.push(self.register(Reg(node.data as u16)).to_owned());
        }
        let mut types = vec![node.ty, node.from];
        types.dedup();
        let types: String = types.iter().filter(|&&ty| ty != Type::NONE).map(|ty| format!(".{ty}")).collect();
        let read =
            node.operands().iter().copied().chain(ports.iter().filter(|port| port.is_read()).map(|port| port.node));
        ListedNode {
            name: id.to_string(),
            text: format!("{}{types} {}", node.op.name(), operands.join(", ")).trim_end().to_owned(),
            uses: read.filter(|&used| !self.builder.node(used).op.is_leaf()).map(|used| used.to_string()).collect(),
            rules: self.rules.get(&id).cloned().unwrap_or_default(),
            is_marked: id.as_u32() as usize >= self.unmarked && !node.op.is_leaf(),
        }
    }

    fn register(&self, reg: Reg) -> &'static str {
        self.builder.profile.target.machine.register(reg).names[0]
    }

    fn port(&self, port: &Port) -> String {
        match port.kind {
            PortKind::Clobber(reg) => format!("clobbers {}", self.register(reg)),
            PortKind::Register(Mode::Use, Constraint::Fixed(reg)) => {
                format!("{} = {}", self.register(reg), self.operand(port.node))
            }
            PortKind::Register(_, Constraint::Fixed(reg)) => format!("{} -> {}", self.register(reg), port.node),
            PortKind::Send(_) | PortKind::Immediate | PortKind::Register(Mode::Use, _) => self.operand(port.node),
            PortKind::Receive(_) | PortKind::VariadicArea | PortKind::Register(..) => format!("-> {}", port.node),
        }
    }

    fn operand(&self, id: NodeId) -> String {
        let node = self.builder.node(id);
        if node.op.is_leaf() { self.leaf(node) } else { id.to_string() }
    }

    fn leaf(&self, node: &Node) -> String {
        let (index, offset) = node.index_and_offset();
        let base = match node.op {
            Op::Const if node.ty.is_float() => {
                return format!("{:#x}", dagsmith_ops::zero_extend(node.data, node.ty.width()));
            }
            Op::Const => return node.data.to_string(),
            Op::Undef => return "undef".to_owned(),
            Op::WideConst => {
                let words = self.builder.dag.words[index as usize..][..offset as usize].iter().rev();
                return words.fold("0x".to_owned(), |text, word| format!("{text}{word:016x}"));
            }
            Op::Slot => format!("slot{index}"),
            _ => self.symbol(&self.builder.code.symbols[SymbolId::from_u32(index)]),
        };
        if offset == 0 { base } else { format!("{base}{offset:+}") }
    }

    fn symbol(&self, symbol: &Symbol) -> String {
        let name = |global: u32| self.module.name(Global::from_u32(global)).escape_ascii();
        match symbol {
            Symbol::Global(global) => format!("@{}", name(*global)),
            Symbol::Runtime(name) => format!("@{name}"),
            Symbol::Literal { bits, .. } => format!("literal({bits:#x})"),
            Symbol::Table { name, .. } => format!("table({name})"),
            Symbol::JumpTable(table) => format!("jump_table{table}"),
            Symbol::Block { function, block } => format!("blockaddress(@{}, b{block})", name(*function)),
        }
    }
}

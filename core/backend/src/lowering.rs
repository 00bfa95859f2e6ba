//! The phases that take one function from IR to machine code.

use std::sync::Arc;

use dagsmith_ir::{Body, Error, Global, Module};
use dagsmith_machine::code;

use crate::build::{Construction, Linking};
use crate::legalize::Legalization;
use crate::select::Selection;
use crate::{Builder, ListedBlock, Profile, RuleSource, listing};

/// Lowers functions one after another, and keeps its memory between them.
///
/// Call [`build`](Self::build), [`legalize`](Self::legalize) and [`select`](Self::select) in turn.
pub struct Lowering {
    builder: Builder,
    construction: Construction,
    legalization: Legalization,
    selection: Selection,
    /// The nodes from this number on were made during selection.
    unmarked: usize,
}

impl Lowering {
    /// Any profile will do to begin with, since each function names its own.
    pub fn new(profile: &Arc<Profile>) -> Lowering {
        Lowering {
            builder: Builder::new(Arc::clone(profile)),
            construction: Construction::default(),
            legalization: Legalization::default(),
            selection: Selection::default(),
            unmarked: usize::MAX,
        }
    }

    /// Builds the DAG of a function of a verified module. `optimizes` spends time on better code.
    pub fn build(
        &mut self,
        module: &Module,
        (function, body): (Global, &Body),
        profile: &Arc<Profile>,
        linking: Linking,
        optimizes: bool,
    ) -> Result<(), Error> {
        self.start_phase(usize::MAX);
        self.builder.start_function(profile);
        self.builder.optimizes = optimizes;
        self.construction.run(&mut self.builder, module, function, body, linking)
    }

    /// Leaves only types and operations that the target has.
    pub fn legalize(&mut self) -> Result<(), Error> {
        self.start_phase(usize::MAX);
        self.legalization.run(&mut self.builder)
    }

    /// Selects instructions, which leaves the function's machine code in SSA form.
    pub fn select(&mut self) -> Result<(), Error> {
        self.start_phase(self.builder.dag.nodes.len());
        self.selection.run(&mut self.builder)
    }

    fn start_phase(&mut self, unmarked: usize) {
        self.unmarked = unmarked;
        self.builder.applied.iter_mut().for_each(Vec::clear);
    }

    /// The machine code.
    pub fn code(&self) -> &code::Function {
        &self.builder.code
    }

    /// The machine code, for the later phases to work on.
    pub fn code_mut(&mut self) -> &mut code::Function {
        &mut self.builder.code
    }

    /// Sets whether phases record the rules that they apply.
    pub fn record_rules(&mut self, records: bool) {
        self.builder.applied = records.then(Vec::new);
    }

    /// The rules that the latest phase applied, if they were recorded.
    pub fn applied_rules(&self) -> impl Iterator<Item = &'static RuleSource> {
        self.builder.applied.iter().flatten().map(|&(_, rule)| rule)
    }

    /// The DAG as the latest phase left it.
    pub fn listing(&self, module: &Module) -> Vec<ListedBlock> {
        listing::list(&self.builder, module, self.unmarked)
    }
}

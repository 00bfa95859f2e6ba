//! The phases that take one function from IR to machine code.

use std::sync::Arc;

use dagsmith_ir::{Body, Error, Global, Module};
use dagsmith_machine::code;

use crate::build::{Construction, Linking};
use crate::legalize::Legalization;
use crate::select::Selection;
use crate::{Builder, Profile};

/// Lowers functions one after another, and keeps its memory between them.
///
/// Call [`build`](Self::build), [`legalize`](Self::legalize) and [`select`](Self::select) in turn.
pub struct Lowering {
    builder: Builder,
    construction: Construction,
    legalization: Legalization,
    selection: Selection,
}

impl Lowering {
    /// Any profile will do to begin with, since each function names its own.
    pub fn new(profile: &Arc<Profile>) -> Lowering {
        Lowering {
            builder: Builder::new(Arc::clone(profile)),
            construction: Construction::default(),
            legalization: Legalization::default(),
            selection: Selection::default(),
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
        self.builder.start_function(profile);
        self.builder.optimizes = optimizes;
        self.construction.run(&mut self.builder, module, function, body, linking)
    }

    /// Leaves only types and operations that the target has.
    pub fn legalize(&mut self) -> Result<(), Error> {
        self.legalization.run(&mut self.builder)
    }

    /// Selects instructions, and gives the function's machine code in SSA form.
    pub fn select(&mut self) -> Result<&mut code::Function, Error> {
        self.selection.run(&mut self.builder)?;
        Ok(&mut self.builder.code)
    }
}

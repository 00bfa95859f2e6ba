//! From syntax trees to the model of one mode.
//!
//! `if` and `for` are unrolled into a list of declarations, which are then checked a kind at a time and in the order
//! of their names, so that the order of files and items means nothing.

/// Returns an error at a span.
macro_rules! bail {
    ($span:expr, $($message:tt)*) => {
        return Err($crate::Diagnostic::error($span, format!($($message)*)).into())
    };
}

/// Picks the declarations of one kind for [`Checker::named`].
macro_rules! of_kind {
    ($kind:ident) => {
        |item| if let $crate::syntax::ast::ItemKind::$kind(it) = item { Some([(&it.name, it)]) } else { None }
    };
}

/// Picks what the items of one kind hold.
macro_rules! holding {
    ($kind:ident) => {
        |item| if let $crate::syntax::ast::ItemKind::$kind(it) = item { Some(it) } else { None }
    };
}

mod conditions;
mod conventions;
mod encoding;
mod floats;
mod immediates;
mod instructions;
mod lower;
mod meanings;
mod names;
mod objects;
mod processors;
mod registers;
mod relocations;
mod routines;
mod rules;
mod scope;
mod steps;
mod system_calls;
mod unroll;

use std::cell::{Cell, RefCell};

use crate::model::{ClassId, Elf, KindId, Model, ModifierId, Opcode, OperandKind, Prelude, Reg, Stack, Type};
use crate::syntax::ast::{Item, Name};
use crate::{Diagnostic, Span};
use names::Table;
pub use routines::library;
use unroll::Decl;

/// The items of one file, and how many imports away it is.
pub struct File {
    pub items: Vec<Item>,
    pub import_depth: u8,
}

/// Why something could not be checked: a new mistake, or `None` for one that has been reported.
pub struct Failure(Option<Box<Diagnostic>>);

impl Failure {
    const REPORTED: Failure = Failure(None);
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Failure {
        Failure(Some(Box::new(diagnostic)))
    }
}

type Result<T> = std::result::Result<T, Failure>;

/// How deeply definitions, calls and operators may nest once they are expanded.
const MAX_DEPTH: u32 = 200;
/// How many steps one mode may take to expand.
const MAX_STEPS: u32 = 2_000_000;

struct Checker<'m> {
    /// What has been checked so far.
    model: Model,
    /// The names of all the target's modes.
    modes: &'m [String],
    features: Table<u8>,
    units: Table<u8>,
    registers: Table<Reg>,
    banks: Table<std::ops::Range<u16>>,
    kinds: Table<OperandKind>,
    modifiers: Table<ModifierId>,
    opcodes: Table<Opcode>,
    routines: Table<routines::Signature>,
    /// Whether a relocation was wrong, so that a missing one is not worth reporting.
    lacks_relocations: bool,
    /// The operands that symbols are put in, if the spec declares no relocations.
    relocated: RefCell<Vec<(KindId, Option<ModifierId>)>>,
    errors: RefCell<Vec<Diagnostic>>,
    depth: Cell<u32>,
    steps: Cell<u32>,
}

/// A model with nothing in it.
pub fn blank_model() -> Model {
    let none = Reg(0);
    Model {
        target: String::new(),
        mode: String::new(),
        span: Span::default(),
        architectures: Vec::new(),
        data_layout: String::new(),
        byte_order: crate::model::ByteOrder::Little,
        word: Type::I64,
        promotions: Vec::new(),
        unaligned_access: None,
        features: Vec::new(),
        cpus: Vec::new(),
        units: Vec::new(),
        registers: Vec::new(),
        classes: Vec::new(),
        stack: Stack { pointer: none, frame_pointer: none, base_pointer: none, link: none, scratch: none },
        conventions: Vec::new(),
        system_call: None,
        floats: Default::default(),
        immediates: Vec::new(),
        instructions: Vec::new(),
        rules: Vec::new(),
        modifiers: Vec::new(),
        relocations: Vec::new(),
        elf: Elf::default(),
        syntax: Default::default(),
        constraints: Vec::new(),
    }
}

/// Fills in `model`, which has only what `target.toml` says.
pub fn mode(model: Model, modes: &[String], files: &[File]) -> std::result::Result<Model, Vec<Diagnostic>> {
    let mut checker = Checker::new(model, modes);
    let decls = checker.unroll(files)?;
    checker.check_processors(&decls);
    checker.add_symbol_kinds();
    checker.check_registers(&decls);
    checker.check_immediates(&decls);
    checker.check_objects(&decls);
    checker.check_conventions(&decls);
    checker.check_instructions(&decls);
    checker.check_system_call(&decls);
    checker.check_floats(&decls);
    checker.model.rules = checker.selection_rules(&decls);
    checker.derive_relocations();
    checker.verdict().map(|()| checker.model)
}

/// Checks the prelude, which has no machine.
pub fn prelude(files: &[File]) -> std::result::Result<Prelude, Vec<Diagnostic>> {
    let checker = Checker::new(blank_model(), &[]);
    let prelude = checker.prelude_rules(&checker.unroll(files)?);
    checker.verdict().map(|()| prelude)
}

impl<'m> Checker<'m> {
    fn new(model: Model, modes: &'m [String]) -> Self {
        Checker {
            model,
            modes,
            features: Table::new("feature"),
            units: Table::new("unit"),
            registers: Table::new("register"),
            banks: Table::new("register bank"),
            kinds: Table::new("class or operand kind"),
            modifiers: Table::new("modifier"),
            opcodes: Table::new("instruction"),
            routines: Table::new("routine"),
            lacks_relocations: false,
            relocated: RefCell::default(),
            errors: RefCell::default(),
            depth: Cell::new(0),
            steps: Cell::new(0),
        }
    }

    fn verdict(&self) -> std::result::Result<(), Vec<Diagnostic>> {
        let errors = self.errors.take();
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    /// Reports a failure to check the item at `context`, and goes on.
    fn attempt<T>(&self, context: Span, result: Result<T>) -> Option<T> {
        let mut error = *match result {
            Ok(value) => return Some(value),
            Err(failure) => failure.0?,
        };
        if !error.labels.iter().any(|label| context.contains(label.span)) {
            error = error.label(context, "while checking this");
        }
        self.errors.borrow_mut().push(error);
        None
    }

    fn report(&self, error: Diagnostic) {
        self.errors.borrow_mut().push(error);
    }

    /// Reports that the mode lacks something that it must have.
    fn missing(&self, what: &str, example: &str) {
        let error = Diagnostic::error(self.model.span, format!("this mode has no {what}"));
        self.report(error.help(format!("add `{example}`")));
    }

    /// Counts steps of expansion. Only the one that crosses the limit is reported.
    fn spend(&self, steps: u32, span: Span) -> Result<()> {
        let before = self.steps.replace(self.steps.get().saturating_add(steps));
        if before > MAX_STEPS {
            return Err(Failure::REPORTED);
        }
        if self.steps.get() > MAX_STEPS {
            let message = format!("the spec takes more than {MAX_STEPS} steps to expand");
            self.report(Diagnostic::error(span, message));
            return Err(Failure::REPORTED);
        }
        Ok(())
    }

    /// Takes one step of expansion, a level further in.
    fn nested<T>(&self, span: Span, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.spend(1, span)?;
        if self.depth.get() == MAX_DEPTH {
            bail!(span, "this expands more than {MAX_DEPTH} levels deep; is it defined in terms of itself?");
        }
        self.depth.set(self.depth.get() + 1);
        let result = work();
        self.depth.set(self.depth.get() - 1);
        result
    }

    /// The declarations that `pick` chooses, with their names spliced, in the order of those.
    fn named<'d, 'a, T, I: IntoIterator<Item = (&'a Name, T)>>(
        &self,
        decls: &'d [Decl<'a>],
        pick: impl Fn(&'a crate::syntax::ast::ItemKind) -> Option<I>,
    ) -> Vec<(Name, &'d Decl<'a>, T)> {
        let mut found = Vec::new();
        for decl in decls {
            for (name, what) in pick(&decl.item.kind).into_iter().flatten() {
                found.extend(self.attempt(name.span, self.splice(name, &decl.scope)).map(|name| (name, decl, what)));
            }
        }
        found.sort_by(|a, b| a.0.text.cmp(&b.0.text));
        found
    }

    /// The declaration of a kind that a mode may have only one of.
    fn single<'d, 'a, T>(
        &self,
        decls: &'d [Decl<'a>],
        keyword: &str,
        pick: impl Fn(&'a crate::syntax::ast::ItemKind) -> Option<T>,
    ) -> Option<(&'d Decl<'a>, T)> {
        let mut all = decls.iter().filter_map(|decl| Some((decl, pick(&decl.item.kind)?)));
        let first = all.next()?;
        for (other, _) in all {
            self.report(names::twice(&format!("`{keyword}`"), other.head(), first.0.head()));
        }
        Some(first)
    }

    fn class_named(&self, name: &Name, scope: &scope::Scope) -> Result<ClassId> {
        match self.kind_named(name, scope)? {
            OperandKind::Register(class) => Ok(class),
            OperandKind::Immediate(_) => bail!(name.span, "`{}` is not a register class", name.text),
        }
    }

    fn immediate_named(&self, name: &Name, scope: &scope::Scope) -> Result<KindId> {
        match self.kind_named(name, scope)? {
            OperandKind::Immediate(kind) => Ok(kind),
            OperandKind::Register(_) => bail!(name.span, "`{}` is a register class, not a kind of number", name.text),
        }
    }

    fn kind_named(&self, name: &Name, scope: &scope::Scope) -> Result<OperandKind> {
        self.kinds.get(&self.word(name, scope)?)
    }

    fn register_named(&self, name: &Name, scope: &scope::Scope) -> Result<Reg> {
        self.registers.get(&self.word(name, scope)?)
    }
}

/// Appends to a table whose indices are bytes.
fn append<T>(table: &mut Vec<T>, entry: T, span: Span, what: &str) -> Result<u8> {
    let Ok(index) = u8::try_from(table.len()) else { bail!(span, "a mode may have at most 256 {what}") };
    table.push(entry);
    Ok(index)
}

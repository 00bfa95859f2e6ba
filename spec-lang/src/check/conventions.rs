//! Checks the stack's registers and the calling conventions.

use super::names::Table;
use super::unroll::Decl;
use super::{Checker, Result};
use crate::Diagnostic;
use crate::model::{Convention, FloatPassing, Reg, Stack};
use crate::syntax::ast::{self, Name, Setting, Value};

type Conventions<'d, 'a> = Table<(&'d Decl<'a>, &'a ast::Convention)>;

impl Checker<'_> {
    pub(super) fn check_conventions(&mut self, decls: &[Decl]) {
        match self.single(decls, "stack", holding!(Stack)) {
            Some((decl, it)) => {
                self.model.stack = self.attempt(decl.item.span, self.stack(decl, it)).unwrap_or(self.model.stack)
            }
            None => self.missing("`stack`", "stack { pointer R; frame R; base R; link R; scratch R; }"),
        }
        let mut table = Conventions::new("convention");
        let mut declared = self.named(decls, of_kind!(Convention));
        declared.retain(|(_, decl, it)| !matches!(self.condition(decl, it.condition.as_ref()), Ok(None)));
        for (name, decl, convention) in &declared {
            self.attempt(name.span, table.declare(name, Some((decl, convention))));
        }
        for (name, decl, written) in &declared {
            let mut convention = self.convention(name, &table);
            if !written.is_abstract {
                convention = convention.and_then(|convention| self.complete(convention, name));
            }
            self.model.conventions.extend(self.attempt(decl.item.span, convention).filter(|_| !written.is_abstract));
        }
        if declared.iter().all(|(_, _, written)| written.is_abstract) {
            self.missing("calling convention", "convention c { int args R..R; int results R; stack align 8; }");
        }
    }

    /// The settings that are in this mode. Only those in `repeatable` may be given twice.
    pub(super) fn settings<'s>(
        &self,
        decl: &Decl,
        all: impl IntoIterator<Item = &'s Setting>,
        repeatable: &[&str],
    ) -> Result<Vec<&'s Setting>> {
        let (mut seen, mut settings) = (Table::<()>::new("setting"), Vec::new());
        for setting in all {
            if setting.condition.as_ref().map_or(Ok(true), |test| self.holds(test, &decl.scope))? {
                if !repeatable.contains(&setting.key) {
                    seen.declare(&Name { text: setting.key.to_owned(), span: setting.span }, None)?;
                }
                settings.push(setting);
            }
        }
        Ok(settings)
    }

    fn stack(&self, decl: &Decl, settings: &[Setting]) -> Result<Stack> {
        self.unconditional(decl)?;
        let settings = self.settings(decl, settings, &[])?;
        let mut placed = Vec::new();
        let mut register = |key: &str, reserved: bool| -> Result<Reg> {
            let value = settings.iter().find(|setting| setting.key == key).map(|setting| &setting.value);
            let Some(Value::Name(name)) = value else { bail!(decl.head(), "the stack has no `{key}` register") };
            let reg = self.register_named(name, &decl.scope)?;
            if reserved && self.model.classes.iter().any(|class| class.allocation_order.contains(&reg)) {
                bail!(name.span, "the `{key}` register must be left out of `allocate`");
            }
            placed.push((reg, name.span));
            Ok(reg)
        };
        let stack = Stack {
            pointer: register("pointer", true)?,
            frame_pointer: register("frame", false)?,
            base_pointer: register("base", false)?,
            link: register("link", false)?,
            scratch: register("scratch", true)?,
        };
        self.distinct(&placed).map(|()| stack)
    }

    fn convention(&self, name: &Name, table: &Conventions) -> Result<Convention> {
        let (decl, written) = table.get(name)?;
        let mut convention = match &written.parent {
            Some(parent) => self.nested(parent.span, || self.convention(&self.word(parent, &decl.scope)?, table))?,
            None => Convention::default(),
        };
        let own = self.condition(decl, written.condition.as_ref())?.unwrap_or_default();
        convention.condition = self.both(convention.condition, own, name.span)?;
        (convention.name, convention.doc) = (name.text.clone(), decl.item.doc.clone());
        for setting in self.settings(decl, &written.settings, &["saved"])? {
            self.apply(&mut convention, setting, decl)?;
        }
        Ok(convention)
    }

    fn apply(&self, convention: &mut Convention, setting: &Setting, decl: &Decl) -> Result<()> {
        fn floats(convention: &mut Convention) -> &mut FloatPassing {
            convention.floats.get_or_insert_default()
        }
        let scope = &decl.scope;
        match (setting.key, &setting.value) {
            ("int args", Value::Registers(list, _)) => convention.int_args = self.register_list(list, scope)?,
            ("int results", Value::Registers(list, _)) => convention.int_results = self.register_list(list, scope)?,
            ("float args", Value::Registers(list, _)) => floats(convention).args = self.register_list(list, scope)?,
            ("float results", Value::Registers(list, _)) => {
                floats(convention).results = self.register_list(list, scope)?
            }
            ("floats up to", Value::Name(name)) => match self.type_named(name, scope)? {
                ty if ty.is_float() => floats(convention).max_width = ty.width(),
                ty => bail!(name.span, "expected a float type, found `{ty}`"),
            },
            ("floats overflow to int", _) => floats(convention).overflow_to_int = true,
            ("variadic floats in int", _) => floats(convention).variadic_in_int = true,
            ("saved", Value::Registers(list, class)) => self.save(convention, list, class.as_ref(), decl)?,
            ("static chain", Value::Name(name)) => convention.static_chain = Some(self.register_named(name, scope)?),
            ("stack align", Value::Number(bytes)) => convention.stack_align = self.power_of_two(bytes, scope)?,
            ("even pairs", _) => convention.even_pairs = true,
            ("even variadic pairs", _) => convention.even_variadic_pairs = true,
            ("split pairs", _) => convention.split_pairs = true,
            ("indirect above", Value::Number(words)) => {
                convention.indirect_above = Some(self.number_in(words, scope, 1..=1024)?)
            }
            ("elf flags", Value::Number(flags)) => convention.elf_flags = self.number_in(flags, scope, 0..=u32::MAX)?,
            (key, _) => unreachable!("the grammar has no `{key}` with such a value"),
        }
        Ok(())
    }

    fn save(
        &self,
        convention: &mut Convention,
        list: &[ast::Registers],
        class: Option<&Name>,
        decl: &Decl,
    ) -> Result<()> {
        let class = class.map(|class| self.class_named(class, &decl.scope)).transpose()?;
        for (reg, span) in self.placed_registers(list, &decl.scope)? {
            let holds = |id: &_| self.model.class(*id).members.contains(&reg);
            let Some(class) = class.or_else(|| self.widest_class_with(reg)).filter(holds) else {
                bail!(span, "`{}` is not in a class that it can be saved as", self.register_name(reg));
            };
            convention.saved.retain(|(known, _)| *known != reg);
            convention.saved.push((reg, class));
        }
        Ok(())
    }

    /// Checks that a convention can be used as it is.
    fn complete(&self, convention: Convention, name: &Name) -> Result<Convention> {
        let floats = convention.floats.as_ref();
        let required = [
            ("int results", convention.int_results.is_empty()),
            ("stack align", convention.stack_align == 0),
            ("float results", floats.is_some_and(|floats| floats.results.is_empty())),
            ("floats up to", floats.is_some_and(|floats| floats.max_width == 0)),
        ];
        if let Some((key, _)) = required.iter().find(|(_, lacking)| *lacking) {
            let error = Diagnostic::error(name.span, format!("the convention `{}` has no `{key}`", name.text));
            return Err(error.help("one that only others inherit from is an `abstract convention`").into());
        }
        let float_results = floats.iter().flat_map(|floats| &floats.results);
        for reg in convention.int_results.iter().chain(float_results) {
            if convention.saved.iter().any(|(saved, _)| saved == reg) {
                bail!(name.span, "`{}` holds a result, so it cannot be saved", self.register_name(*reg));
            }
        }
        Ok(convention)
    }
}

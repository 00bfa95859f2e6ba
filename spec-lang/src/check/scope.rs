//! Names that stand for constants, types, words, lists and functions. They are looked up lazily, in any order.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::names::{twice, unknown};
use super::{Checker, Result, lower};
use crate::model::{self, Type};
use crate::syntax::ast::{Definition, Expr, ExprKind, Item, ItemKind, Name};
use crate::{Diagnostic, Span};

/// The longest name that splicing may make.
const MAX_NAME: usize = 200;

/// What a name is bound to.
#[derive(Clone)]
pub enum Bound<'a> {
    /// A definition, which is read in the scope that holds it.
    Defined(&'a Definition),
    /// A loop variable or a format's argument, with the scope in which it was written.
    Word(&'a Expr, Scope<'a>),
    /// A loop's counter, or a format's argument with its width.
    Number(i64, Option<u32>),
}

struct Binding<'a> {
    span: Span,
    bound: Bound<'a>,
    /// The tests of the `if`s around it, each with the outcome that it needs.
    tests: Vec<(&'a Expr, bool)>,
    exists: Lazy<bool>,
    value: Lazy<model::Expr>,
}

/// Something that is worked out on first use.
struct Lazy<T> {
    busy: Cell<bool>,
    value: OnceCell<T>,
}

impl<T: Clone> Lazy<T> {
    fn new() -> Self {
        Lazy { busy: Cell::new(false), value: OnceCell::new() }
    }

    fn get(&self, name: &str, span: Span, compute: impl FnOnce() -> Result<T>) -> Result<T> {
        if let Some(value) = self.value.get() {
            return Ok(value.clone());
        }
        if self.busy.replace(true) {
            bail!(span, "`{name}` is defined in terms of itself");
        }
        let result = compute();
        self.busy.set(false);
        result.map(|value| self.value.get_or_init(|| value).clone())
    }
}

type Bindings<'a> = BTreeMap<&'a str, Vec<Binding<'a>>>;

/// The bindings of the whole spec, of one turn of a loop, or of one use of a format.
#[derive(Clone)]
pub struct Scope<'a>(Rc<(Option<Scope<'a>>, Bindings<'a>)>);

impl<'a> Scope<'a> {
    /// A scope with `variables` and with what `items` define, even inside `if`s.
    pub fn new(
        parent: Option<&Scope<'a>>,
        variables: impl IntoIterator<Item = (&'a Name, Bound<'a>)>,
        items: impl IntoIterator<Item = &'a Item>,
    ) -> Self {
        let mut bindings = Bindings::new();
        variables.into_iter().for_each(|(name, bound)| bind(&mut bindings, name, bound, &[]));
        items.into_iter().for_each(|item| collect(&mut bindings, item, &[]));
        Scope(Rc::new((parent.cloned(), bindings)))
    }

    fn chain(&self) -> impl Iterator<Item = &Scope<'a>> {
        std::iter::successors(Some(self), |scope| scope.0.0.as_ref())
    }

    /// Every name that may be bound here, for suggestions.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.chain().flat_map(|scope| scope.0.1.keys().copied())
    }
}

fn bind<'a>(bindings: &mut Bindings<'a>, name: &'a Name, bound: Bound<'a>, tests: &[(&'a Expr, bool)]) {
    let binding = Binding { span: name.span, bound, tests: tests.to_vec(), exists: Lazy::new(), value: Lazy::new() };
    bindings.entry(&name.text).or_default().push(binding);
}

fn collect<'a>(bindings: &mut Bindings<'a>, item: &'a Item, tests: &[(&'a Expr, bool)]) {
    match &item.kind {
        ItemKind::Define(all) => all.iter().for_each(|(name, what)| bind(bindings, name, Bound::Defined(what), tests)),
        ItemKind::If(test, then, otherwise) => {
            for (items, outcome) in [(then, true), (otherwise, false)] {
                let tests = [tests, &[(test, outcome)]].concat();
                items.iter().for_each(|item| collect(bindings, item, &tests));
            }
        }
        _ => {}
    }
}

/// What a name means, with `let`s and loop variables made alike.
pub enum Found<'a> {
    Constant(model::Expr),
    Number(i64, Option<u32>),
    Word(&'a Expr, Scope<'a>),
    /// A type, a list or a function.
    Other(&'a Definition, Scope<'a>),
}

/// Where a chain of words ends.
pub enum End<'a> {
    Name(Name, Scope<'a>),
    Expr(&'a Expr, Scope<'a>),
}

impl Checker<'_> {
    fn binding<'s, 'a>(&self, name: &str, scope: &'s Scope<'a>) -> Result<Option<(&'s Binding<'a>, &'s Scope<'a>)>> {
        for scope in scope.chain() {
            let mut found: Option<&Binding> = None;
            for binding in scope.0.1.get(name).into_iter().flatten() {
                if !binding.exists.get(name, binding.span, || self.may_hold(&binding.tests, scope))? {
                    continue;
                }
                if let Some(first) = found.replace(binding) {
                    return Err(twice(&format!("`{name}`"), binding.span, first.span).into());
                }
            }
            if let Some(binding) = found {
                return Ok(Some((binding, scope)));
            }
        }
        Ok(None)
    }

    fn may_hold(&self, tests: &[(&Expr, bool)], scope: &Scope) -> Result<bool> {
        for &(test, outcome) in tests {
            if self.test(test, scope)?.decided() == Some(!outcome) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn find<'a>(&self, name: &str, scope: &Scope<'a>) -> Result<Option<Found<'a>>> {
        let Some((binding, scope)) = self.binding(name, scope)? else { return Ok(None) };
        Ok(Some(match &binding.bound {
            Bound::Defined(Definition::Const(value)) => {
                Found::Constant(binding.value.get(name, binding.span, || lower::constant(self, value, scope))?)
            }
            Bound::Defined(Definition::Word(word)) => Found::Word(word, scope.clone()),
            Bound::Defined(other) => Found::Other(other, scope.clone()),
            Bound::Word(word, written) => Found::Word(word, written.clone()),
            Bound::Number(value, width) => Found::Number(*value, *width),
        }))
    }

    /// Reports the mistakes in a scope's own bindings, whether or not they are used.
    pub(super) fn check_bindings(&self, scope: &Scope) {
        for name in scope.0.1.keys() {
            let checked = self.find(name, scope).and_then(|found| match found {
                Some(Found::Other(Definition::Type(ty), scope)) => self.type_in(ty, &scope).map(drop),
                _ => Ok(()),
            });
            if let Err(super::Failure(Some(error))) = checked {
                self.report(*error);
            }
        }
    }

    /// A name with its `{splices}` filled in.
    pub(super) fn splice(&self, name: &Name, scope: &Scope) -> Result<Name> {
        let mut parts = name.text.split(['{', '}']);
        let mut text = parts.next().unwrap_or_default().to_owned();
        while let (Some(variable), Some(after)) = (parts.next(), parts.next()) {
            text += &self.fragment(&Name { text: variable.to_owned(), span: name.span }, scope)?;
            text += after;
            if text.len() > MAX_NAME {
                bail!(name.span, "this makes a name of more than {MAX_NAME} characters");
            }
        }
        Ok(Name { text, span: name.span })
    }

    /// The text that `{variable}` stands for.
    pub(super) fn fragment(&self, variable: &Name, scope: &Scope) -> Result<String> {
        Ok(match self.find(&variable.text, scope)? {
            Some(Found::Number(value, _)) => value.to_string(),
            Some(Found::Constant(value)) => value.as_const().unwrap_or_default().to_string(),
            Some(Found::Other(Definition::Type(ty), scope)) => self.type_in(ty, &scope)?.to_string(),
            Some(Found::Word(word, scope)) => match self.follow(word, &scope)? {
                End::Name(name, scope) => match self.find(&name.text, &scope)? {
                    Some(Found::Number(value, _)) => value.to_string(),
                    _ => name.text,
                },
                End::Expr(Expr { kind: ExprKind::Text(text), .. }, _) => text.clone(),
                End::Expr(number, scope) => self.number(number, &scope)?.to_string(),
            },
            Some(Found::Other(..)) => bail!(variable.span, "`{}` cannot be spliced into a name", variable.text),
            None => return Err(unknown("loop variable", variable, scope.names()).into()),
        })
    }

    /// Follows words and static choices as far as they go.
    pub(super) fn follow<'a>(&self, expr: &'a Expr, scope: &Scope<'a>) -> Result<End<'a>> {
        self.nested(expr.span, || match &expr.kind {
            ExprKind::Name(name) => self.follow_name(name, scope),
            ExprKind::Select(parts) => self.follow(&parts[if self.holds(&parts[0], scope)? { 1 } else { 2 }], scope),
            _ => Ok(End::Expr(expr, scope.clone())),
        })
    }

    pub(super) fn follow_name<'a>(&self, name: &Name, scope: &Scope<'a>) -> Result<End<'a>> {
        let name = self.splice(name, scope)?;
        match self.binding(&name.text, scope)?.map(|(binding, scope)| (&binding.bound, scope)) {
            Some((&Bound::Defined(Definition::Word(word)), scope)) => self.follow(word, scope),
            Some((Bound::Word(word, written), _)) => self.follow(word, written),
            _ => Ok(End::Name(name, scope.clone())),
        }
    }

    /// The name that `name` stands for, and the scope in which that was written.
    pub(super) fn word_in_scope<'a>(&self, name: &Name, scope: &Scope<'a>) -> Result<(Name, Scope<'a>)> {
        match self.follow_name(name, scope)? {
            End::Name(name, scope) => Ok((name, scope)),
            End::Expr(expr, _) => {
                let error = Diagnostic::error(name.span, format!("`{}` must stand for a name here", name.text));
                Err(error.label(expr.span, "it stands for this").into())
            }
        }
    }

    pub(super) fn word(&self, name: &Name, scope: &Scope) -> Result<Name> {
        Ok(self.word_in_scope(name, scope)?.0)
    }

    /// The type that a name stands for, if it stands for one.
    pub(super) fn find_type(&self, name: &Name, scope: &Scope) -> Result<Option<Type>> {
        let End::Name(word, scope) = self.follow_name(name, scope)? else { return Ok(None) };
        match (self.find(&word.text, &scope)?, Type::from_name(&word.text)) {
            (Some(Found::Other(Definition::Type(ty), scope)), _) => self.type_in(ty, &scope).map(Some),
            (_, Some(ty)) if ty.lanes().is_some() => bail!(word.span, "vector types are not supported yet"),
            (_, ty) => Ok(ty),
        }
    }

    pub(super) fn type_named(&self, name: &Name, scope: &Scope) -> Result<Type> {
        match self.find_type(name, scope)? {
            Some(ty) => Ok(ty),
            None => Err(unknown("type", &self.word(name, scope)?, scope.names()).into()),
        }
    }

    fn type_in(&self, expr: &Expr, scope: &Scope) -> Result<Type> {
        self.nested(expr.span, || match self.follow(expr, scope)? {
            End::Name(name, scope) => self.type_named(&name, &scope),
            End::Expr(expr, _) => bail!(expr.span, "expected a type"),
        })
    }

    /// The value of a constant expression.
    pub(super) fn number(&self, expr: &Expr, scope: &Scope) -> Result<i64> {
        let value = lower::constant(self, expr, scope)?;
        match value.as_const() {
            Some(number) if value.ty() != Type::I1.into() => Ok(number),
            _ => bail!(expr.span, "expected a number, found a truth value"),
        }
    }

    /// The value of a constant expression that must lie in a range.
    pub(super) fn number_in<T>(&self, expr: &Expr, scope: &Scope, range: std::ops::RangeInclusive<T>) -> Result<T>
    where
        T: TryFrom<i64> + PartialOrd + std::fmt::Display,
    {
        let value = self.number(expr, scope)?;
        match T::try_from(value).ok().filter(|value| range.contains(value)) {
            Some(value) => Ok(value),
            None => bail!(expr.span, "expected a number from {} to {}, found {value}", range.start(), range.end()),
        }
    }
}

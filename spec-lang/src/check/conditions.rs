//! Conditions: modes and constants are decided now, and features when a program is compiled.

use super::scope::{End, Found, Scope};
use super::unroll::Decl;
use super::{Checker, Result, lower};
use crate::model::{Condition, Type};
use crate::syntax::ast::{Expr, ExprKind, Name, Unary};
use crate::{Diagnostic, Span};

/// Features, each with whether it must be present. They are not looked up yet.
pub type Needs = Vec<(Name, bool)>;

/// A condition with its static parts decided.
pub enum Test {
    Never,
    /// Always holds if it needs nothing.
    Needs(Needs),
}

impl Test {
    fn of(holds: bool) -> Test {
        if holds { Test::Needs(Needs::new()) } else { Test::Never }
    }

    pub fn decided(&self) -> Option<bool> {
        match self {
            Test::Never => Some(false),
            Test::Needs(needs) => needs.is_empty().then_some(true),
        }
    }

    pub fn opposite(&self, span: Span) -> Result<Test> {
        match self {
            Test::Never => Ok(Test::of(true)),
            Test::Needs(needs) => match &needs[..] {
                [] => Ok(Test::Never),
                [(feature, present)] => Ok(Test::Needs(vec![(feature.clone(), !present)])),
                _ => Err(no_choice(span, "cannot take the opposite of a condition on several features").into()),
            },
        }
    }
}

fn no_choice(span: Span, message: &str) -> Diagnostic {
    Diagnostic::error(span, message).help("features can only be joined by `&&`; declare each case by itself")
}

impl Checker<'_> {
    /// Whether the mode of this name is the one being checked, if there is such a mode.
    pub(super) fn is_mode(&self, name: &str) -> Option<bool> {
        self.modes.iter().any(|mode| mode == name).then(|| self.model.mode == name)
    }

    pub(super) fn test(&self, expr: &Expr, scope: &Scope) -> Result<Test> {
        self.nested(expr.span, || match self.follow(expr, scope)? {
            End::Name(name, scope) => self.named_test(name, &scope),
            End::Expr(expr, scope) => self.compound_test(expr, &scope),
        })
    }

    fn named_test(&self, name: Name, scope: &Scope) -> Result<Test> {
        if let Some(holds) = self.is_mode(&name.text).or(name.text.parse().ok()) {
            return Ok(Test::of(holds));
        }
        match self.find(&name.text, scope)? {
            Some(Found::Constant(value)) if value.ty() == Type::I1.into() => Ok(Test::of(value.as_const() != Some(0))),
            Some(Found::Constant(_) | Found::Number(..)) => bail!(name.span, "expected a condition, found a number"),
            _ => Ok(Test::Needs(vec![(name, true)])),
        }
    }

    fn compound_test(&self, expr: &Expr, scope: &Scope) -> Result<Test> {
        match &expr.kind {
            ExprKind::Unary(Unary::Not, inner) => self.test(inner, scope)?.opposite(expr.span),
            ExprKind::Binary(operator, sides) if operator.is_logical() => {
                let either = operator.text == "||";
                let left = self.test(&sides[0], scope)?;
                if left.decided() == Some(either) {
                    return Ok(left);
                }
                match (left, self.test(&sides[1], scope)?) {
                    (_, right) if right.decided() == Some(either) => Ok(right),
                    (Test::Never, other) | (other, Test::Never) => Ok(other),
                    _ if either => Err(no_choice(expr.span, "cannot choose between features with `||`").into()),
                    (Test::Needs(left), Test::Needs(right)) => Ok(Test::Needs([left, right].concat())),
                }
            }
            _ => match lower::constant(self, expr, scope)? {
                value if value.ty() == Type::I1.into() => Ok(Test::of(value.as_const() != Some(0))),
                _ => bail!(expr.span, "expected a condition, found a number"),
            },
        }
    }

    /// Decides a condition that may not depend on features.
    pub(super) fn holds(&self, expr: &Expr, scope: &Scope) -> Result<bool> {
        match self.test(expr, scope)? {
            Test::Never => Ok(false),
            Test::Needs(needs) => match needs.first() {
                None => Ok(true),
                Some((name, _)) => bail!(name.span, "`{}` is not a mode or a constant, as it must be here", name.text),
            },
        }
    }

    /// What a declaration needs, with an `if` of its own; `None` if it is not in this mode.
    pub(super) fn condition(&self, decl: &Decl, own: Option<&Expr>) -> Result<Option<Condition>> {
        let own = own.map_or(Ok(Test::of(true)), |own| self.test(own, &decl.scope))?;
        let Test::Needs(own) = own else { return Ok(None) };
        let mut condition = Condition::ALWAYS;
        for (name, present) in decl.needs.iter().chain(&own) {
            let known = self.features.names().chain(self.modes.iter().map(String::as_str));
            let unknown = || Err(super::names::unknown("feature or mode", name, known).into());
            let index = self.features.find(&name.text).unwrap_or_else(unknown)?;
            let all = self.model.features[usize::from(index)].implies.0;
            let more = if *present { Condition { all, none: 0 } } else { Condition { all: 0, none: 1 << index } };
            condition = self.both(condition, more, name.span)?;
        }
        Ok(Some(condition))
    }

    /// Refuses a declaration that features could switch off, though it holds for a whole mode.
    pub(super) fn unconditional(&self, decl: &Decl) -> Result<()> {
        self.condition(decl, None)?;
        let Some((name, _)) = decl.needs.first() else { return Ok(()) };
        let error = Diagnostic::error(decl.head(), "this holds for a whole mode, and cannot depend on a feature");
        Err(error.label(name.span, "the feature").into())
    }

    /// Joins two conditions. `span` is what brings in the second.
    pub(super) fn both(&self, first: Condition, second: Condition, span: Span) -> Result<Condition> {
        let both = Condition { all: first.all | second.all, none: first.none | second.none };
        match self.model.features.get((both.all & both.none).trailing_zeros() as usize) {
            Some(feature) => bail!(span, "this needs the feature `{}` to be both present and absent", feature.name),
            None => Ok(both),
        }
    }
}

//! Checks kinds of immediate operand.

use super::names::{Table, unknown};
use super::scope::Scope;
use super::unroll::Decl;
use super::{Checker, Result, append};
use crate::model::{Immediate, KindId, NamedValue, OperandKind, SymbolKind};
use crate::syntax::ast::{self, ExprKind, Name, Values};
use crate::{Diagnostic, Span};

impl Checker<'_> {
    /// Comes before the classes, which share a namespace with the built-in kinds.
    pub(super) fn add_symbol_kinds(&mut self) {
        for (index, (name, symbol)) in (0..).zip(SymbolKind::NAMED) {
            self.kinds.built_in(name, OperandKind::Immediate(KindId(index)));
            let (name, symbol) = (name.to_owned(), Some(symbol));
            self.model.immediates.push(Immediate { name, symbol, min: 1, max: 0, step: 1, ..Immediate::default() });
        }
    }

    pub(super) fn check_immediates(&mut self, decls: &[Decl]) {
        for (name, decl, written) in self.named(decls, of_kind!(Operand)) {
            let doc = decl.item.doc.clone();
            let kind = self.immediate(&name, written, &decl.scope).map(|kind| Immediate { doc, ..kind });
            let index = kind.and_then(|kind| append(&mut self.model.immediates, kind, name.span, "operand kinds"));
            let kind = self.attempt(decl.item.span, index).map(|index| OperandKind::Immediate(KindId(index)));
            let result = self.kinds.declare(&name, kind);
            self.attempt(name.span, result);
        }
    }

    fn immediate(&self, name: &Name, written: &ast::Immediate, scope: &Scope) -> Result<Immediate> {
        let (pc_relative, nonzero) = (written.is_label, written.nonzero);
        let mut kind = Immediate { name: name.text.clone(), pc_relative, nonzero, step: 1, ..Immediate::default() };
        self.set_values(&mut kind, &written.values, scope)?;
        if let Some(step) = &written.step {
            kind.step = self.power_of_two(step, scope)?;
        }
        let low_bits = i64::from(kind.step) - 1;
        (kind.min, kind.max) = (kind.min.saturating_add(low_bits) & !low_bits, kind.max & !low_bits);
        if kind.min > kind.max || !kind.fits(kind.min) && !kind.fits(kind.max) {
            bail!(name.span, "`{}` has no values", name.text);
        }
        kind.shown_unsigned =
            written.shown_unsigned.as_ref().map(|bits| self.number_in(bits, scope, 1..=64)).transpose()?;
        if let Some(default) = &written.default {
            let named = match &default.kind {
                ExprKind::Name(name) => self.value_among(&kind, &self.word(name, scope)?, scope)?,
                _ => None,
            };
            let value = named.map_or_else(|| self.number(default, scope), Ok)?;
            kind.default = Some(fitting(value, &kind, default.span)?);
        }
        Ok(kind)
    }

    fn set_values(&self, kind: &mut Immediate, values: &Values, scope: &Scope) -> Result<()> {
        (kind.min, kind.max) = match values {
            Values::Signed(bits) => {
                let max = i64::MAX >> (64 - self.number_in(bits, scope, 1..=64)?);
                (!max, max)
            }
            Values::Unsigned(bits) => (0, i64::MAX >> (63 - self.number_in(bits, scope, 1..=63)?)),
            Values::Range(min, max) => (self.number(min, scope)?, self.number(max, scope)?),
            Values::Names(names) => {
                let mut seen = Table::<()>::new("value");
                for (name, text, value) in names {
                    let name = self.splice(name, scope)?;
                    seen.declare(&name, None)?;
                    let text = text.as_ref().unwrap_or(&name).text.clone();
                    kind.names.push(NamedValue { name: name.text, text, value: self.number(value, scope)? });
                }
                let values = || kind.names.iter().map(|named| named.value);
                (values().min().unwrap_or(1), values().max().unwrap_or(0))
            }
        };
        Ok(())
    }

    pub(super) fn power_of_two(&self, expr: &ast::Expr, scope: &Scope) -> Result<u32> {
        let value: u32 = self.number_in(expr, scope, 1..=1 << 31)?;
        if !value.is_power_of_two() {
            bail!(expr.span, "expected a power of two, found {value}");
        }
        Ok(value)
    }

    /// The value that an enumerated kind calls `name`; `None` if the name may be something else.
    pub(super) fn named_value(&self, kind: KindId, name: &Name, scope: &Scope) -> Result<Option<i64>> {
        self.value_among(self.model.immediate(kind), name, scope)
    }

    fn value_among(&self, kind: &Immediate, name: &Name, scope: &Scope) -> Result<Option<i64>> {
        let value = kind.names.iter().find(|named| named.name == name.text).map(|named| named.value);
        if value.is_none() && !kind.names.is_empty() && self.find(&name.text, scope)?.is_none() {
            let known = kind.names.iter().map(|named| named.name.as_str());
            return Err(unknown(&format!("`{}` value", kind.name), name, known).into());
        }
        Ok(value)
    }

    pub(super) fn fitting(&self, value: i64, kind: KindId, span: Span) -> Result<i64> {
        fitting(value, self.model.immediate(kind), span)
    }
}

fn fitting(value: i64, kind: &Immediate, span: Span) -> Result<i64> {
    if kind.fits(value) {
        return Ok(value);
    }
    let error = Diagnostic::error(span, format!("{value} does not fit `{}`", kind.name));
    Err(error.help(format!("`{}` is {}", kind.name, kind.values())).into())
}

/// Whether every value of `inner` is one of `outer`.
pub fn includes(outer: &Immediate, inner: &Immediate) -> bool {
    if let Some((outer, inner)) = outer.symbol.zip(inner.symbol) {
        return inner.ops().iter().all(|op| outer.ops().contains(op));
    }
    if outer.symbol != inner.symbol || outer.pc_relative != inner.pc_relative {
        return false;
    }
    if !inner.names.is_empty() {
        return inner.names.iter().all(|named| outer.fits(named.value));
    }
    let within = outer.min <= inner.min && inner.max <= outer.max && (outer.fits(0) || !inner.fits(0));
    within && outer.names.is_empty() && (inner.step >= outer.step || inner.min == inner.max && outer.fits(inner.min))
}

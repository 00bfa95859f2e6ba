//! Checks the `floats` block.

use dagsmith_ops::Rounding;

use super::unroll::Decl;
use super::{Checker, Result};
use crate::model::Floats;
use crate::syntax::ast::{ItemKind, Setting, Value};

const DIRECTIONS: [(&str, Rounding); 4] = [
    ("toward zero", Rounding::TowardZero),
    ("down", Rounding::Down),
    ("up", Rounding::Up),
    ("ties away", Rounding::TiesAway),
];

impl Checker<'_> {
    pub(super) fn check_floats(&mut self, decls: &[Decl]) {
        let found = self.single(decls, "floats", |item| if let ItemKind::Floats(it) = item { Some(it) } else { None });
        let floats = found.and_then(|(decl, it)| self.attempt(decl.item.span, self.floats(decl, it)));
        self.model.floats = floats.unwrap_or_default();
    }

    fn floats(&self, decl: &Decl, settings: &[Setting]) -> Result<Floats> {
        self.unconditional(decl)?;
        let mut floats = Floats::default();
        for setting in self.settings(decl, settings, &[])? {
            match &setting.value {
                Value::Name(kind) => floats.rounding = Some(self.immediate_named(kind, &decl.scope)?),
                Value::Number(written) => {
                    let value = self.number(written, &decl.scope)?;
                    let fits = floats.rounding.is_some_and(|kind| self.model.immediate(kind).fits(value));
                    if !fits || floats.directions.iter().any(|&(other, _)| other == value) {
                        bail!(written.span, "expected an unused value of the kind that an earlier `rounding` names");
                    }
                    let named = DIRECTIONS.iter().find(|(key, _)| *key == setting.key);
                    floats.directions.extend(named.map(|&(_, direction)| (value, direction)));
                }
                _ if setting.key == "default nan" => floats.default_nan = true,
                _ => floats.nan_boxing = true,
            }
        }
        Ok(floats)
    }
}

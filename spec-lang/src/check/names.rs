//! Namespaces, and the messages about names that are unknown or declared twice.

use std::collections::BTreeMap;

use super::{Failure, Result};
use crate::syntax::ast::Name;
use crate::{Diagnostic, Span};

/// One namespace.
pub struct Table<T> {
    what: &'static str,
    /// A built-in name has no span, and one whose declaration is wrong has no value.
    entries: BTreeMap<String, (Option<Span>, Option<T>)>,
    /// Whether a mistake has kept some names from being declared, so that unknown ones are not worth reporting.
    pub forgiving: bool,
}

impl<T: Clone> Table<T> {
    pub fn new(what: &'static str) -> Self {
        Table { what, entries: BTreeMap::new(), forgiving: false }
    }

    pub fn built_in(&mut self, name: &str, value: T) {
        self.entries.insert(name.to_owned(), (None, Some(value)));
    }

    /// Declares a name. Uses of one that is declared without a value fail with no further message.
    pub fn declare(&mut self, name: &Name, value: Option<T>) -> Result<()> {
        match self.entries.get(&name.text) {
            Some(&(Some(first), _)) => Err(twice(&format!("{} `{}`", self.what, name.text), name.span, first).into()),
            Some((None, _)) => bail!(name.span, "`{}` is a built-in {}", name.text, self.what),
            None => {
                self.entries.insert(name.text.clone(), (Some(name.span), value));
                Ok(())
            }
        }
    }

    /// Takes the value from a name whose declaration has turned out to be wrong.
    pub fn spoil(&mut self, name: &str) {
        if let Some((_, value)) = self.entries.get_mut(name) {
            *value = None;
        }
    }

    /// What a name stands for, if it is declared.
    pub fn find(&self, name: &str) -> Option<Result<T>> {
        self.entries.get(name).map(|(_, value)| value.clone().ok_or(Failure::REPORTED))
    }

    pub fn get(&self, name: &Name) -> Result<T> {
        self.find(&name.text).unwrap_or_else(|| {
            Err(if self.forgiving { Failure::REPORTED } else { unknown(self.what, name, self.names()).into() })
        })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }
}

pub fn twice(what: &str, again: Span, first: Span) -> Diagnostic {
    let note = if again == first { "this is in a loop" } else { "first given here" };
    Diagnostic::error(again, format!("{what} is given twice")).label(first, note)
}

pub fn unknown<'a>(what: &str, name: &Name, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    let error = Diagnostic::error(name.span, format!("unknown {what} `{}`", name.text));
    let allowed = name.text.len().div_ceil(3).min(name.text.len().saturating_sub(1));
    let similar = known.into_iter().filter(|other| other.len().abs_diff(name.text.len()) <= allowed);
    let distances =
        similar.map(|other| (strsim::osa_distance(&other.to_lowercase(), &name.text.to_lowercase()), other));
    match distances.filter(|&(distance, other)| distance <= allowed && other != name.text).min() {
        Some((_, other)) => error.help(format!("did you mean `{other}`?")),
        None => error,
    }
}

/// "1 argument", "2 arguments".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

//! The names and numbered labels of a text, or of all the inline assembly in one function.

use dagsmith_machine::code::Symbol;
use rustc_hash::FxHashMap;

use super::expression::Term;
use crate::encode::{LabelId, Stream};
use crate::{Attributes, Binding, Definition, Error};

#[derive(Default)]
pub(super) struct Scope {
    indices: FxHashMap<Vec<u8>, usize>,
    names: Vec<Named>,
    numbered: FxHashMap<Vec<u8>, Numbered>,
}

pub(super) struct Named {
    name: Vec<u8>,
    label: LabelId,
    /// Whether the compiler made the label, and places or links it itself.
    is_given: bool,
    /// What `.set` gave it.
    value: Option<Term>,
    is_used: bool,
    source: u32,
    pub attributes: Attributes,
    pub size: Term,
}

#[derive(Default)]
struct Numbered {
    last: Option<LabelId>,
    /// The label that `Nf` has named, with the source of the first such use.
    next: Option<(LabelId, u32)>,
}

impl Scope {
    pub fn clear(&mut self) {
        self.indices.clear();
        self.names.clear();
        self.numbered.clear();
    }

    pub fn know(&mut self, name: &[u8], label: LabelId) {
        self.entry(name, 0, || (label, true));
    }

    pub fn named(&mut self, stream: &mut Stream, name: &[u8]) -> &mut Named {
        self.entry(name, stream.source, || (stream.new_labels(1), false))
    }

    fn entry(&mut self, name: &[u8], source: u32, make: impl FnOnce() -> (LabelId, bool)) -> &mut Named {
        let index = *self.indices.entry(name.to_vec()).or_insert(self.names.len());
        if index == self.names.len() {
            let ((label, is_given), (value, is_used, attributes, size)) = (make(), Default::default());
            self.names.push(Named { name: name.to_vec(), label, is_given, value, is_used, source, attributes, size });
        }
        &mut self.names[index]
    }

    pub fn value_of(&mut self, stream: &mut Stream, name: &[u8]) -> Term {
        let named = self.named(stream, name);
        named.is_used |= named.value.is_none();
        named.value.unwrap_or(Term::at(named.label))
    }

    /// Places a label.
    pub fn define(&mut self, stream: &mut Stream, name: &[u8]) -> Result<(), String> {
        let label = if name.iter().all(u8::is_ascii_digit) {
            let numbered = self.numbered.entry(name.to_vec()).or_default();
            *numbered.last.insert(numbered.next.take().map_or_else(|| stream.new_labels(1), |next| next.0))
        } else {
            let named = self.named(stream, name);
            if named.value.is_some() || stream.is_placed(named.label) {
                return Err(format!("`{}` is already defined", name.escape_ascii()));
            }
            named.label
        };
        stream.place(label);
        Ok(())
    }

    pub fn assign(&mut self, stream: &mut Stream, name: &[u8], value: Term) -> Result<(), String> {
        let named = self.named(stream, name);
        if named.is_used || stream.is_placed(named.label) {
            return Err(format!("`{}` must be set before it is used, and must not be a label", name.escape_ascii()));
        }
        named.value = Some(value);
        Ok(())
    }

    /// The nearest label with these digits, before or after this place.
    pub fn numbered(&mut self, stream: &mut Stream, digits: &[u8], is_next: bool) -> Result<LabelId, String> {
        let numbered = self.numbered.entry(digits.to_vec()).or_default();
        if is_next {
            return Ok(numbered.next.get_or_insert_with(|| (stream.new_labels(1), stream.source)).0);
        }
        numbered.last.ok_or_else(|| format!("no label `{}:` comes before", digits.escape_ascii()))
    }

    /// Makes symbols of the names that are undefined, or that another object may replace.
    pub fn link(&self, stream: &mut Stream) -> Result<(), Error> {
        let awaited = self.numbered.iter().filter_map(|(digits, numbered)| Some((numbered.next?.1, digits)));
        if let Some((source, digits)) = awaited.min() {
            return Err(Error { message: format!("no label `{0}:` follows `{0}f`", digits.escape_ascii()), source });
        }
        for named in self.names.iter().filter(|named| !named.is_given) {
            if !stream.is_placed(named.label) || named.attributes.binding != Binding::Local {
                stream.link(named.label, Symbol::Runtime(named.text()?.into()));
            }
        }
        Ok(())
    }

    /// The names that are defined or described, once the stream is finished.
    pub fn definitions(&self, stream: &Stream) -> Result<Vec<Definition>, Error> {
        let is_described = |named: &&Named| {
            let is_block = named.is_given && stream.symbol_of(named.label).is_none();
            (stream.is_placed(named.label) && !is_block) || named.attributes != Attributes::default()
        };
        self.names.iter().filter(is_described).map(|named| named.definition(stream)).collect()
    }
}

impl Named {
    fn error(&self, why: &str) -> Error {
        Error { message: format!("`{}` {why}", self.name.escape_ascii()), source: self.source }
    }

    fn text(&self) -> Result<String, Error> {
        String::from_utf8(self.name.clone()).map_err(|_| self.error("is not UTF-8"))
    }

    fn definition(&self, stream: &Stream) -> Result<Definition, Error> {
        let place = |value: Term| {
            let offset = settle(stream, value).filter(|_| value.plus.is_some() && value.minus.is_none());
            offset.ok_or_else(|| self.error("can be exported only if it is set to a place in the same code"))
        };
        let offset = self.value.map(place).transpose()?.or(stream.offset(self.label));
        let size = settle(stream, self.size).filter(|_| self.size.plus.is_some() == self.size.minus.is_some());
        let size = size.ok_or_else(|| self.error("has a size that cannot be computed"))?.into();
        Ok(Definition { name: self.text()?, offset, size, attributes: self.attributes })
    }
}

/// A term's value in a finished stream, with its labels as offsets.
fn settle(stream: &Stream, term: Term) -> Option<u32> {
    let offset = |label: Option<LabelId>| label.map_or(Some(0), |label| stream.offset(label)).map(i64::from);
    (offset(term.plus)? - offset(term.minus)?).checked_add(term.number)?.try_into().ok()
}

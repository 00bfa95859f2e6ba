//! The names and numbered labels of a text, or of all the inline assembly in one function.

use dagsmith_machine::code::Symbol;
use rustc_hash::FxHashMap;

use super::expression::Term;
use crate::encode::{LabelId, Stream};
use crate::names::PRIVATE;
use crate::{Attributes, Binding, Definition, Error, SymbolKind, Unplaced};

/// How many names in a row may be set to the next one before that is set.
const LONGEST_CHAIN: usize = 256;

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
    unplaced: Option<Unplaced>,
    is_used: bool,
    /// Whether `.local` has named it.
    pub is_declared_local: bool,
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

    pub fn is_empty(&self) -> bool {
        self.names.is_empty() && self.numbered.is_empty()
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
            let (name, (label, is_given)) = (name.to_vec(), make());
            let (value, unplaced, is_used, is_declared_local, attributes, size) = Default::default();
            self.names.push(Named {
                name,
                label,
                is_given,
                value,
                unplaced,
                is_used,
                is_declared_local,
                source,
                attributes,
                size,
            });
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
            if named.value.is_some() || named.unplaced.is_some() || stream.is_placed(named.label) {
                return Err(format!("`{}` is already defined", name.escape_ascii()));
            }
            named.label
        };
        stream.place(label);
        Ok(())
    }

    pub fn assign(&mut self, stream: &mut Stream, name: &[u8], value: Term) -> Result<(), String> {
        let named = self.named(stream, name);
        // Uses before the first `.set` go through a symbol, which has only one value.
        if (named.is_used && named.value.is_some())
            || named.is_given
            || named.unplaced.is_some()
            || stream.is_placed(named.label)
        {
            return Err(format!("`{}` is already defined", name.escape_ascii()));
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

    /// The name of each label that the text has placed.
    pub fn label_names(&self) -> FxHashMap<LabelId, String> {
        let own = self.names.iter().filter(|named| !named.is_given);
        own.filter_map(|named| Some((named.label, named.text().ok()?))).collect()
    }

    /// Refuses a private name that is used and never defined, which no other file could define either.
    pub fn check_private(&self, stream: &Stream) -> Result<(), Error> {
        let is_missing = |named: &&Named| {
            let is_defined = stream.is_placed(named.label) || named.value.is_some() || named.unplaced.is_some();
            named.is_used && !is_defined && named.name.starts_with(PRIVATE.as_bytes())
        };
        self.names.iter().find(is_missing).map_or(Ok(()), |named| Err(named.error("is not defined")))
    }

    /// The names that are defined or described, each with its section, once all sections are finished.
    pub fn definitions(&self, stream: &Stream, locate: &Locate) -> Result<Vec<(usize, Definition)>, Error> {
        let is_described = |named: &&Named| {
            let is_block = named.is_given && stream.symbol_of(named.label).is_none();
            let is_defined = stream.is_placed(named.label) || (named.is_used && named.value.is_some());
            (is_defined && !is_block) || named.attributes != Attributes::default()
        };
        let values = self.names.iter().filter_map(|named| Some((named.label, named.value?))).collect();
        let settler = Settler { locate, values };
        self.names.iter().filter(is_described).map(|named| named.definition(&settler)).collect()
    }
}

impl Named {
    fn error(&self, why: &str) -> Error {
        Error { message: format!("`{}` {why}", self.name.escape_ascii()), source: self.source }
    }

    fn text(&self) -> Result<String, Error> {
        String::from_utf8(self.name.clone()).map_err(|_| self.error("is not UTF-8"))
    }

    /// Makes this a symbol for which the linker finds room.
    pub fn make_common(&mut self, stream: &Stream, size: i64, align: u32) -> Result<(), String> {
        if self.value.is_some() || stream.is_placed(self.label) {
            return Err(format!("`{}` is already defined", self.name.escape_ascii()));
        }
        (self.unplaced, self.size) = (Some(Unplaced::Common(align)), Term::of(size));
        (self.attributes.binding, self.attributes.kind) = (Binding::Global, SymbolKind::Object);
        Ok(())
    }

    fn definition(&self, settler: &Settler) -> Result<(usize, Definition), Error> {
        let unknown = || self.error("is set to something that is neither a number nor a place in this text");
        let size = match settler.settle(self.size, 0) {
            Some((None, size @ 0..)) => size as u64,
            _ => return Err(self.error("has a size that cannot be computed")),
        };
        let mut definition =
            Definition { name: self.text()?, offset: None, unplaced: self.unplaced, size, attributes: self.attributes };
        match settler.settle(Term::at(self.label), 0) {
            Some((Some(section), offset)) => {
                definition.offset = Some(offset.try_into().map_err(|_| unknown())?);
                return Ok((section, definition));
            }
            Some((None, number)) => definition.unplaced = Some(Unplaced::Number(number)),
            None if self.value.is_some() => return Err(unknown()),
            None => {}
        }
        Ok((0, definition))
    }
}

/// Gives the section and offset of a label that is placed.
pub(super) type Locate<'a> = dyn Fn(LabelId) -> Option<(usize, u32)> + 'a;

/// Computes terms once all sections are finished.
struct Settler<'a> {
    locate: &'a Locate<'a>,
    /// What names were set to, for the terms that were read before that.
    values: FxHashMap<LabelId, Term>,
}

impl Settler<'_> {
    /// A number, or an offset in a section. `depth` counts the differences that the term is a part of.
    fn settle(&self, mut term: Term, depth: u32) -> Option<(Option<usize>, i64)> {
        let mut number = 0i64;
        for _ in 0..LONGEST_CHAIN {
            number = number.wrapping_add(term.number);
            match (term.plus, term.minus) {
                (None, None) => return Some((None, number)),
                (Some(label), None) => match self.values.get(&label) {
                    Some(&value) => term = value,
                    None => {
                        return (self.locate)(label)
                            .map(|(section, at)| (Some(section), number.wrapping_add(at.into())));
                    }
                },
                (plus, Some(minus)) if depth < 2 => {
                    let (home, end) = self.settle(Term { plus, ..Term::default() }, depth + 1)?;
                    let (base, start) = self.settle(Term::at(minus), depth + 1)?;
                    let number = number.wrapping_add(end.wrapping_sub(start));
                    return (base.is_none() || base == home).then_some((home.filter(|_| base.is_none()), number));
                }
                _ => return None,
            }
        }
        None
    }
}

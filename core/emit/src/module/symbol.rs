//! The symbols of a file.

use std::borrow::Cow;
use std::ops::{Index, IndexMut};

use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;

use super::section::SectionId;
use crate::names::PRIVATE;
use crate::{Attributes, Binding};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SymbolId(u32);
entity_impl!(SymbolId, "symbol");

/// A symbol plus a number.
#[derive(Clone, Copy)]
pub(super) struct Reference {
    pub symbol: SymbolId,
    pub addend: i64,
}

#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Place {
    #[default]
    Undefined,
    /// The linker makes room for it, with this alignment.
    Common(u64),
    /// A plain number.
    Absolute(u64),
    /// At this offset in a section.
    At(SectionId, u64),
    /// Where the module's alias with this index says, until that is resolved.
    Alias(usize),
}

#[derive(Default)]
pub(super) struct Symbol<'a> {
    /// Empty for a symbol that stands for its section.
    pub name: Cow<'a, [u8]>,
    pub attributes: Attributes,
    pub place: Place,
    pub size: u64,
    pub is_used: bool,
    /// The source offset of what declared or first used it.
    pub source: u32,
}

impl Symbol<'_> {
    /// Whether the name is only for this file's own use.
    pub fn is_private(&self) -> bool {
        self.attributes.binding == Binding::Local && self.name.starts_with(PRIVATE.as_bytes())
    }

    pub fn is_defined(&self) -> bool {
        self.place != Place::Undefined
    }

    /// Whether the symbol table lists it.
    pub fn is_listed(&self) -> bool {
        self.is_used || (self.is_defined() && !self.is_private())
    }
}

#[derive(Default)]
pub(super) struct Symbols<'a> {
    pub all: PrimaryMap<SymbolId, Symbol<'a>>,
    /// The symbol of each global of the module.
    pub of_globals: Vec<SymbolId>,
    /// The symbol of each use of a `blockaddress`, with that of its function.
    pub block_addresses: Vec<(SymbolId, SymbolId)>,
    by_name: FxHashMap<Cow<'a, [u8]>, SymbolId>,
}

impl<'a> Symbols<'a> {
    /// The symbol of this name. A new one is undefined and global.
    pub fn named(&mut self, name: Cow<'a, [u8]>, source: u32) -> SymbolId {
        *self.by_name.entry(name).or_insert_with_key(|name| {
            let attributes = Attributes { binding: Binding::Global, ..Attributes::default() };
            self.all.push(Symbol { name: name.clone(), attributes, source, ..Symbol::default() })
        })
    }

    /// A new local symbol that no name finds.
    pub fn local(&mut self, name: &'static [u8], place: Place) -> SymbolId {
        self.all.push(Symbol { name: name.into(), place, is_used: true, ..Symbol::default() })
    }

    pub fn define(&mut self, id: SymbolId, place: Place, size: u64) -> Result<(), String> {
        let symbol = &mut self.all[id];
        if symbol.is_defined() {
            return Err(format!("the symbol `{}` is defined twice", String::from_utf8_lossy(&symbol.name)));
        }
        (symbol.place, symbol.size) = (place, size);
        Ok(())
    }

    pub fn used(&mut self, id: SymbolId) -> SymbolId {
        self.all[id].is_used = true;
        id
    }
}

impl<'a> Index<SymbolId> for Symbols<'a> {
    type Output = Symbol<'a>;
    fn index(&self, id: SymbolId) -> &Symbol<'a> {
        &self.all[id]
    }
}

impl IndexMut<SymbolId> for Symbols<'_> {
    fn index_mut(&mut self, id: SymbolId) -> &mut Self::Output {
        &mut self.all[id]
    }
}

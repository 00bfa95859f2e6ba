//! Gathers objects, and decides which definition each name stands for.

use dagsmith_machine::{RelocationSite, Subtarget};
use object::elf;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::image::Image;
use crate::input::{Home, Object, Symbol, quoted};
use crate::layout::{Boundary, Layout};
use crate::{Error, Options, padding, relocate};

/// How many of the objects that want a missing symbol are named.
const MOST_NAMED: usize = 3;

/// The objects of one program.
pub struct Linker {
    pub(crate) target: Subtarget,
    pub(crate) options: Options,
    pub(crate) objects: Vec<Object>,
    /// In the order of their first mention. The entry point is the first.
    pub(crate) globals: Vec<Global>,
    by_name: FxHashMap<Vec<u8>, usize>,
    signatures: FxHashSet<Vec<u8>>,
    /// The names of the sections that are kept.
    pub(crate) section_names: FxHashSet<Vec<u8>>,
    duplicates: Vec<String>,
}

/// A name that objects share.
pub(crate) struct Global {
    pub name: Vec<u8>,
    pub definition: Option<SymbolId>,
    /// The object, section and offset of the first use in each object that cannot do without it.
    wanted_at: Vec<(usize, usize, u64)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SymbolId {
    pub object: usize,
    pub index: usize,
}

/// What a symbol stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Referent {
    Symbol(SymbolId),
    /// A global that no object defines: a [`Boundary`], or else a weak one, which is zero.
    Undefined(usize),
}

/// Of two definitions the greater wins, and of equal ones the first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    Weak,
    Common,
    Strong,
}

fn strength(symbol: &Symbol) -> Strength {
    match symbol.info.st_bind() {
        _ if symbol.is_common => Strength::Common,
        elf::STB_WEAK | elf::STB_GNU_UNIQUE => Strength::Weak,
        _ => Strength::Strong,
    }
}

impl Linker {
    /// A linker with no objects yet. They must have the target's calling convention.
    pub fn new(target: Subtarget, options: Options) -> Linker {
        let (objects, globals, by_name, signatures, section_names, duplicates) = Default::default();
        let entry = options.entry.clone();
        let mut linker = Linker { target, options, objects, globals, by_name, signatures, section_names, duplicates };
        linker.global(entry.as_bytes());
        linker
    }

    /// Adds an object.
    ///
    /// # Errors
    /// If it is for another machine or calling convention, or its padding is wrong.
    pub fn add(&mut self, mut object: Object) -> Result<(), Error> {
        self.check_target(&object)?;
        for group in std::mem::take(&mut object.groups) {
            if !self.signatures.insert(group.signature) {
                group.sections.iter().for_each(|&member| object.sections[member].is_kept = false);
            }
        }
        if let Some(padding) = self.target.machine.relocations.iter().find(|it| it.site == RelocationSite::Padding) {
            padding::trim(&mut object, padding.number, &self.target)?;
        }
        for symbol in object.symbols.iter_mut().filter(|symbol| symbol.info.st_bind() != elf::STB_LOCAL) {
            symbol.global = Some(self.global(&symbol.name));
        }
        self.note_uses(&object);
        let (count, newest) = (object.symbols.len(), self.objects.len());
        self.objects.push(object);
        (0..count).for_each(|index| self.define(SymbolId { object: newest, index }));
        Ok(())
    }

    fn check_target(&self, object: &Object) -> Result<(), String> {
        let (machine, convention, name) = (self.target.machine, self.target.convention, &object.name);
        if !object.is_for(machine) {
            return Err(format!("{name} is for {}, not for `{}`", object.processor(), machine.mode));
        }
        match object.conventions(machine).next() {
            _ if object.conventions(machine).any(|own| own.name == convention.name) => Ok(()),
            Some(own) => Err(format!("{name} has the ABI `{}`, but the program has `{}`", own.name, convention.name)),
            None => Err(format!("{name} has an ABI that `{}` lacks; its flags are {:#x}", machine.mode, object.flags)),
        }
    }

    fn global(&mut self, name: &[u8]) -> usize {
        *self.by_name.entry(name.to_vec()).or_insert_with(|| {
            self.globals.push(Global { name: name.to_vec(), definition: None, wanted_at: Vec::new() });
            self.globals.len() - 1
        })
    }

    /// Records what the next object's sections are called and what they refer to.
    fn note_uses(&mut self, object: &Object) {
        let newest = self.objects.len();
        for (index, section) in object.kept_sections() {
            self.section_names.insert(section.name.clone());
            for relocation in &section.relocations {
                let symbol = &object.symbols[relocation.symbol];
                let Some(global) = symbol.global.filter(|_| !symbol.is_weak()) else { continue };
                let places = &mut self.globals[global].wanted_at;
                if places.last().is_none_or(|&(user, ..)| user != newest) {
                    places.push((newest, index, relocation.offset));
                }
            }
        }
    }

    fn define(&mut self, id: SymbolId) {
        let symbol = self.symbol(id);
        let Some(global) = symbol.global.filter(|_| self.has_place(id)) else { return };
        let Some(first) = self.globals[global].definition else {
            self.globals[global].definition = Some(id);
            return;
        };
        let (winner, loser) = if strength(symbol) > strength(self.symbol(first)) { (id, first) } else { (first, id) };
        match (strength(self.symbol(loser)), self.symbol(loser).home) {
            (Strength::Strong, _) => {
                let [first, second] = [first, id].map(|id| &self.objects[id.object].name);
                self.duplicates.push(format!("{} is defined in both {first} and {second}", quoted(&symbol.name)));
            }
            (Strength::Common, Home::Section(section)) => self.merge_common(winner, loser.object, section),
            _ => {}
        }
        self.globals[global].definition = Some(winner);
    }

    /// Drops the section of a common symbol that has lost. A common winner grows to hold it.
    fn merge_common(&mut self, winner: SymbolId, object: usize, section: usize) {
        let lost = &mut self.objects[object].sections[section];
        lost.is_kept = false;
        let (size, align, object) = (lost.size, lost.align, &mut self.objects[winner.object]);
        let symbol = &mut object.symbols[winner.index];
        if let (true, Home::Section(section)) = (symbol.is_common, symbol.home) {
            let room = &mut object.sections[section];
            (room.size, room.align) = (room.size.max(size), room.align.max(align));
            symbol.size = room.size;
        }
    }

    pub(crate) fn symbol(&self, id: SymbolId) -> &Symbol {
        &self.objects[id.object].symbols[id.index]
    }

    /// Whether a symbol is absolute, or in a section that is kept.
    pub(crate) fn has_place(&self, id: SymbolId) -> bool {
        match self.symbol(id).home {
            Home::Undefined => false,
            Home::Absolute => true,
            Home::Section(section) => self.objects[id.object].sections[section].is_kept,
        }
    }

    pub(crate) fn referent(&self, id: SymbolId) -> Referent {
        self.symbol(id).global.map_or(Referent::Symbol(id), |global| self.global_referent(global))
    }

    pub(crate) fn global_referent(&self, global: usize) -> Referent {
        self.globals[global].definition.map_or(Referent::Undefined(global), Referent::Symbol)
    }

    /// Whether an object defines `name`.
    pub fn defines(&self, name: &str) -> bool {
        self.by_name.get(name.as_bytes()).is_some_and(|&global| self.globals[global].definition.is_some())
    }

    fn missing_globals(&self) -> impl Iterator<Item = &Global> {
        let wanted = self.globals.iter().enumerate().filter(|(index, it)| *index == 0 || !it.wanted_at.is_empty());
        wanted.map(|(_, it)| it).filter(|it| it.definition.is_none() && Boundary::named(self, &it.name).is_none())
    }

    /// The names that the program needs and that nothing defines yet.
    pub fn missing(&self) -> impl Iterator<Item = &str> {
        self.missing_globals().filter_map(|global| str::from_utf8(&global.name).ok())
    }

    fn describe_missing(&self, global: &Global) -> String {
        let named = global.wanted_at.iter().take(MOST_NAMED);
        let mut users: Vec<_> = named.map(|&(object, section, at)| self.objects[object].place(section, at)).collect();
        match global.wanted_at.len() {
            0 => users.push("the entry point".to_owned()),
            1..=MOST_NAMED => {}
            all => users.push(format!("and {} more", all - MOST_NAMED)),
        }
        format!("{} is not defined; it is wanted at {}", quoted(&global.name), users.join(", "))
    }

    /// Places the sections and applies the relocations.
    ///
    /// # Errors
    /// With each symbol that is missing or defined twice, or else with the relocations that cannot be applied.
    pub fn link(self) -> Result<Image, Error> {
        let missing = self.missing_globals().map(|global| self.describe_missing(global));
        Error::unless_empty(self.duplicates.iter().cloned().chain(missing).collect())?;
        let got = relocate::got_entries(&self);
        let layout = Layout::new(&self, got.len() as u64)?;
        let mut memory = layout.memory(&self);
        relocate::apply(&self, &layout, &got, &mut memory)?;
        Image::new(&self, layout, memory)
    }
}

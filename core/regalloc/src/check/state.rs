//! What is known to be in each register and slot.

use dagsmith_machine::code::{Slot, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A place that holds bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place {
    /// A register, by the machine's number for its storage.
    Storage(u16),
    Slot(Slot),
}

/// A name for some bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Value(Value),
    /// This many bytes of the result of some instructions that read nothing but constants.
    Term {
        number: u32,
        bytes: u32,
    },
}

/// All the names of what one place holds.
pub type Contents = SmallVec<[Symbol; 2]>;

/// The facts that hold at one point, along every path seen so far.
#[derive(Clone, Default)]
pub struct State {
    places: FxHashMap<Place, Contents>,
    /// The parameters that received an undefined value, which any bits stand for.
    undefined: Vec<Value>,
}

impl State {
    pub fn get(&self, place: Place) -> Contents {
        self.places.get(&place).cloned().unwrap_or_default()
    }

    pub fn set(&mut self, place: Place, contents: Contents) {
        self.places.insert(place, contents);
    }

    pub fn forget(&mut self, place: Place) {
        self.places.remove(&place);
    }

    pub fn retain(&mut self, mut keep: impl FnMut(Place, &mut Contents) -> bool) {
        self.places.retain(|&place, contents| keep(place, contents) && !contents.is_empty());
    }

    fn is_undefined(&self, symbol: Symbol) -> bool {
        matches!(symbol, Symbol::Value(value) if self.undefined.contains(&value))
    }

    pub fn holds(&self, place: Place, symbol: Symbol) -> bool {
        self.places.get(&place).is_some_and(|contents| contents.contains(&symbol)) || self.is_undefined(symbol)
    }

    /// Gives each parameter's name to its argument, all at once. `None` is an undefined argument.
    pub fn pass(&mut self, bindings: &[(Value, Option<Symbol>)]) {
        if bindings.is_empty() {
            return;
        }
        let is_param = |value| bindings.iter().any(|binding| binding.0 == value);
        let unset = bindings.iter().filter(|(_, arg)| arg.is_none_or(|arg| self.is_undefined(arg)));
        let kept = self.undefined.iter().copied().filter(|&value| !is_param(value));
        self.undefined = unset.map(|binding| binding.0).chain(kept).collect();
        self.retain(|_, contents| {
            let bound = bindings.iter().filter(|(_, arg)| arg.is_some_and(|arg| contents.contains(&arg)));
            let bound: Contents = bound.map(|binding| Symbol::Value(binding.0)).collect();
            contents.retain(|symbol| !matches!(*symbol, Symbol::Value(value) if is_param(value)));
            contents.extend(bound);
            true
        });
    }

    /// Keeps what also holds in `other`, and tells whether anything was lost.
    pub fn meet(&mut self, other: &State) -> bool {
        let mut has_changed = false;
        self.retain(|place, contents| {
            let before = contents.len();
            contents.retain(|symbol| other.holds(place, *symbol));
            has_changed |= contents.len() != before;
            true
        });
        for value in self.undefined.extract_if(.., |value| !other.undefined.contains(value)) {
            let symbol = Symbol::Value(value);
            for (&place, _) in other.places.iter().filter(|(_, contents)| contents.contains(&symbol)) {
                self.places.entry(place).or_default().push(symbol);
            }
            has_changed = true;
        }
        has_changed
    }
}

//! Optional parts of an instruction set, and the processors that have them.

/// A set of features: bit `n` is entry `n` of [`Machine::features`](crate::Machine::features).
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub struct Features(pub u64);

impl Features {
    /// The names of the features that the compiler sets itself. They are the first entries of every machine.
    pub const BUILT_IN: [&str; 2] = ["pic", "medium_model"];
    /// Code must be position-independent.
    pub const PIC: Features = Features(1);
    /// Static code may be linked at any address, as with `-code-model=medium`.
    pub const MEDIUM_MODEL: Features = Features(2);

    /// Whether `condition` holds.
    #[inline]
    pub const fn meet(self, condition: Condition) -> bool {
        self.0 & (condition.all | condition.none) == condition.all
    }

    /// Whether all of `other` are in this set.
    #[inline]
    pub const fn contains(self, other: Features) -> bool {
        self.0 & other.0 == other.0
    }
}

/// Features that must be present, and others that must be absent.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
pub struct Condition {
    /// The bits of those that must be present.
    pub all: u64,
    /// The bits of those that must be absent.
    pub none: u64,
}

impl Condition {
    /// Holds on every processor.
    pub const ALWAYS: Condition = Condition { all: 0, none: 0 };
}

/// An optional part of the instruction set.
#[derive(Debug)]
pub struct Feature {
    /// The name in `-mattr` and in `"target-features"`.
    pub name: &'static str,
    /// The spec's comment on it.
    pub summary: &'static str,
    /// Itself, and all that it implies directly or not.
    pub implies: Features,
}

/// A processor that `-mcpu` can name.
#[derive(Debug)]
pub struct Cpu {
    /// The name in `-mcpu` and in `"target-cpu"`.
    pub name: &'static str,
    /// Its features, with all that they imply.
    pub features: Features,
    /// The latency of each of [`Machine::units`](crate::Machine::units), in cycles.
    pub latencies: &'static [u8],
}

//! Register units, and sets of them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

/// The most units that can be allocated.
pub const MAX_UNITS: usize = 64;

/// An allocatable unit of storage. Units are numbered in allocation order, so the lowest is the most wanted.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct Unit(pub u8);

/// A set of units. Iteration starts at the most wanted.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct Units(u64);

impl Units {
    pub const NONE: Units = Units(0);
    pub const ALL: Units = Units(u64::MAX);

    pub fn has(self, unit: Unit) -> bool {
        !(self & unit).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn first(self) -> Option<Unit> {
        (self.0 != 0).then(|| Unit(self.0.trailing_zeros() as u8))
    }

    pub fn last(self) -> Option<Unit> {
        self.0.checked_ilog2().map(|position| Unit(position as u8))
    }

    /// The members that are also `preferred`, or all of them if none is.
    pub fn prefer(self, preferred: impl Into<Units>) -> Units {
        let both = self & preferred;
        if both.is_empty() { self } else { both }
    }

    /// The members that are not `unwanted`, or all of them if all are.
    pub fn avoid(self, unwanted: Units) -> Units {
        self.prefer(Units::ALL - unwanted)
    }
}

impl From<Unit> for Units {
    fn from(unit: Unit) -> Units {
        Units(1u64.wrapping_shl(unit.0.into()))
    }
}

impl From<Option<Unit>> for Units {
    fn from(unit: Option<Unit>) -> Units {
        unit.map_or(Units::NONE, Units::from)
    }
}

impl FromIterator<Unit> for Units {
    fn from_iter<I: IntoIterator<Item = Unit>>(units: I) -> Units {
        units.into_iter().fold(Units::NONE, |set, unit| set | unit)
    }
}

/// The positions of a word's ones, from the lowest.
pub struct Ones(pub u64);

impl Iterator for Ones {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let position = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(position)
    }
}

/// The members of a [`Units`].
pub struct Members(Ones);

impl Iterator for Members {
    type Item = Unit;

    fn next(&mut self) -> Option<Unit> {
        self.0.next().map(|position| Unit(position as u8))
    }
}

impl IntoIterator for Units {
    type Item = Unit;
    type IntoIter = Members;

    fn into_iter(self) -> Members {
        Members(Ones(self.0))
    }
}

macro_rules! set_operators {
    ($($operator:ident $method:ident $assigning:ident $assign:ident |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl<T: Into<Units>> $operator<T> for Units {
            type Output = Units;

            fn $method(self, other: T) -> Units {
                let bits = |$a: u64, $b: u64| $bits;
                Units(bits(self.0, other.into().0))
            }
        }

        impl<T: Into<Units>> $assigning<T> for Units {
            fn $assign(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    )*};
}

set_operators! {
    BitOr bitor BitOrAssign bitor_assign |a, b| a | b;
    BitAnd bitand BitAndAssign bitand_assign |a, b| a & b;
    Sub sub SubAssign sub_assign |a, b| a & !b;
}

/// Something for each unit.
#[derive(Clone, Copy)]
pub struct PerUnit<T>([T; MAX_UNITS]);

impl<T: Copy> PerUnit<T> {
    pub fn filled(item: T) -> PerUnit<T> {
        PerUnit([item; MAX_UNITS])
    }
}

impl<T> Index<Unit> for PerUnit<T> {
    type Output = T;

    fn index(&self, unit: Unit) -> &T {
        &self.0[usize::from(unit.0) % MAX_UNITS]
    }
}

impl<T> IndexMut<Unit> for PerUnit<T> {
    fn index_mut(&mut self, unit: Unit) -> &mut T {
        &mut self.0[usize::from(unit.0) % MAX_UNITS]
    }
}

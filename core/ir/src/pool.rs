//! Handles to lists that are stored end to end in one array.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};

/// A list in one of the pools of a module or a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Run {
    pub(crate) start: u32,
    pub(crate) len: u32,
}

impl Run {
    #[inline]
    pub(crate) fn push<T: Copy>(pool: &mut Vec<T>, items: &[T]) -> Self {
        let start = pool.len();
        pool.extend_from_slice(items);
        Self::since(start, pool)
    }

    /// What was appended to `pool` since its length was `start`.
    #[inline]
    pub(crate) fn since<T>(start: usize, pool: &[T]) -> Self {
        Self { start: start as u32, len: (pool.len() - start) as u32 }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

/// A byte string of a module, read with [`Module::text`](crate::Module::text). The default is empty.
///
/// Equal handles have equal bytes, but equal bytes may have different handles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text(pub(crate) Run);

/// A small set of names, numbered in order of first use.
#[derive(Clone)]
pub(crate) struct NameTable {
    names: Vec<Box<[u8]>>,
    numbers: FxHashMap<Box<[u8]>, u32>,
}

impl NameTable {
    pub(crate) fn new(first: &[&str]) -> Self {
        let mut table = Self { names: Vec::new(), numbers: FxHashMap::default() };
        for name in first {
            table.intern(name.as_bytes());
        }
        table
    }

    pub(crate) fn find(&self, name: &[u8]) -> Option<u32> {
        self.numbers.get(name).copied()
    }

    pub(crate) fn intern(&mut self, name: &[u8]) -> u32 {
        self.find(name).unwrap_or_else(|| {
            let number = self.names.len() as u32;
            self.names.push(name.into());
            self.numbers.insert(name.into(), number);
            number
        })
    }

    pub(crate) fn name(&self, number: u32) -> &[u8] {
        &self.names[number as usize]
    }
}

#[inline]
pub(crate) fn hash(key: impl Hash) -> u64 {
    FxBuildHasher.hash_one(key)
}

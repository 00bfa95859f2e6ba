//! Handles to lists that are stored end to end in one array.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use hashbrown::HashTable;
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

/// Finds ids by keys that are stored elsewhere. An entry is small and growth reads no key, so a large table misses
/// the cache little.
#[derive(Clone)]
pub(crate) struct IdTable<T>(HashTable<(KeyHash, T)>);

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct KeyHash(u32);

impl KeyHash {
    #[inline]
    pub(crate) fn of(key: impl Hash) -> Self {
        let hash = FxBuildHasher.hash_one(key);
        Self((hash ^ hash >> 32) as u32)
    }

    /// The table looks at both ends of 64 bits.
    #[inline]
    fn wide(self) -> u64 {
        u64::from(self.0) << 32 | u64::from(self.0)
    }
}

impl<T> Default for IdTable<T> {
    fn default() -> Self {
        Self(HashTable::new())
    }
}

impl<T: Copy> IdTable<T> {
    #[inline]
    pub(crate) fn find(&self, hash: KeyHash, has_key: impl Fn(T) -> bool) -> Option<T> {
        self.0.find(hash.wide(), |&(other, id)| other == hash && has_key(id)).map(|entry| entry.1)
    }

    #[inline]
    pub(crate) fn insert(&mut self, hash: KeyHash, id: T) {
        self.0.insert_unique(hash.wide(), (hash, id), |entry| entry.0.wide());
    }

    /// Clearing costs the capacity, so this gives up what the last use left far from full.
    pub(crate) fn clear(&mut self) {
        let used = self.0.len();
        self.0.clear();
        self.0.shrink_to(4 * used.max(256), |entry| entry.0.wide());
    }
}

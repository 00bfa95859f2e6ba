//! The `target datalayout` string: byte order, and the sizes and alignments of scalars.

/// An alignment: a power of two of bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Align(u8);

impl Align {
    /// No constraint.
    pub const ONE: Self = Self(0);

    /// The alignment of `bytes`, if that is a power of two up to 2^32.
    #[inline]
    pub fn from_bytes(bytes: u64) -> Option<Self> {
        (bytes.is_power_of_two() && bytes <= 1 << 32).then(|| Self(bytes.trailing_zeros() as u8))
    }

    /// The alignment in bytes.
    #[inline]
    pub fn bytes(self) -> u64 {
        1 << self.0
    }

    /// The number of low address bits that are zero.
    #[inline]
    pub fn log2(self) -> u8 {
        self.0
    }

    /// The first aligned offset at or after `offset`.
    #[inline]
    pub fn round_up(self, offset: u64) -> u64 {
        (offset + self.bytes() - 1) & !(self.bytes() - 1)
    }

    fn natural(bits: u64) -> Self {
        Self(bits.div_ceil(8).next_power_of_two().trailing_zeros() as u8)
    }
}

/// The alignment that the ABI demands and the one that is preferred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aligns {
    pub abi: Align,
    pub preferred: Align,
}

impl Aligns {
    fn both(align: Align) -> Self {
        Self { abi: align, preferred: align }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pointer {
    bits: u32,
    index_bits: u32,
    aligns: Aligns,
}

/// A parsed data layout. [`Types`](crate::Types) applies it to every type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataLayout {
    text: String,
    /// Whether the most significant byte comes first in memory.
    pub big_endian: bool,
    /// The natural alignment of the stack, if stated.
    pub stack_align: Option<Align>,
    /// The widths of the integers that the processor handles natively.
    pub native_int_bits: Vec<u32>,
    /// The letter after `m:`, which names the style of symbol mangling.
    pub mangling: Option<char>,
    /// The address space of functions.
    pub program_space: u32,
    /// The address space of `alloca`.
    pub alloca_space: u32,
    /// The address space for new global variables.
    pub global_space: u32,
    // Each table is sorted by its key: a width, or an address space.
    ints: Vec<(u32, Aligns)>,
    floats: Vec<(u32, Aligns)>,
    vectors: Vec<(u32, Aligns)>,
    pointers: Vec<(u32, Pointer)>,
    pub(crate) aggregate: Aligns,
}

impl Default for DataLayout {
    /// What LLVM assumes of a module that states no layout.
    fn default() -> Self {
        let natural = |bits: u32| (bits, Aligns::both(Align::natural(bits.into())));
        Self {
            text: String::new(),
            big_endian: false,
            stack_align: None,
            native_int_bits: Vec::new(),
            mangling: None,
            program_space: 0,
            alloca_space: 0,
            global_space: 0,
            ints: vec![natural(8), natural(16), natural(32), (64, Aligns { abi: Align(2), preferred: Align(3) })],
            floats: Vec::new(),
            vectors: Vec::new(),
            pointers: vec![(0, Pointer { bits: 64, index_bits: 64, aligns: Aligns::both(Align(3)) })],
            aggregate: Aligns { abi: Align::ONE, preferred: Align(3) },
        }
    }
}

impl DataLayout {
    /// Parses a layout string. The error names the part that is malformed.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut layout = Self { text: text.to_owned(), ..Self::default() };
        for part in text.split('-').filter(|_| !text.is_empty()) {
            layout.apply(part).ok_or_else(|| format!("malformed data layout at '{part}'"))?;
        }
        Ok(layout)
    }

    /// The string that this was parsed from; empty for the default.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The width of a pointer into an address space.
    pub fn pointer_bits(&self, space: u32) -> u32 {
        self.pointer(space).bits
    }

    /// The width in which `getelementptr` computes offsets in an address space.
    pub fn index_bits(&self, space: u32) -> u32 {
        self.pointer(space).index_bits
    }

    pub(crate) fn pointer_aligns(&self, space: u32) -> Aligns {
        self.pointer(space).aligns
    }

    /// An integer takes the entry of the next width up, or else the widest.
    pub(crate) fn int_aligns(&self, bits: u32) -> Aligns {
        self.ints[self.ints.partition_point(|entry| entry.0 < bits).min(self.ints.len() - 1)].1
    }

    pub(crate) fn float_aligns(&self, bits: u32) -> Aligns {
        get(&self.floats, bits).unwrap_or(Aligns::both(Align::natural(bits.into())))
    }

    pub(crate) fn vector_aligns(&self, bits: u64) -> Aligns {
        let stated = u32::try_from(bits).ok().and_then(|bits| get(&self.vectors, bits));
        stated.unwrap_or(Aligns::both(Align::natural(bits)))
    }

    fn pointer(&self, space: u32) -> Pointer {
        get(&self.pointers, space).unwrap_or(self.pointers[0].1)
    }

    fn apply(&mut self, part: &str) -> Option<()> {
        let (letter, rest) = part.split_at_checked(1)?;
        match letter {
            "e" | "E" if rest.is_empty() => self.big_endian = letter == "E",
            "m" => self.mangling = Some(rest.strip_prefix(':')?.parse().ok()?),
            "F" => drop(numbers(rest.strip_prefix(['i', 'n'])?)?),
            "n" if rest.starts_with("i:") => drop(numbers(&rest[2..])?),
            "n" => self.native_int_bits = numbers(rest)?,
            "p" => self.apply_pointer(&numbers(rest.trim_start_matches(['u', 'e']))?)?,
            _ => match (letter, &numbers(rest)?[..]) {
                ("S", &[0]) => self.stack_align = None,
                ("S", &[bits]) => self.stack_align = Some(align(bits)?),
                ("P", &[space]) => self.program_space = space,
                ("A", &[space]) => self.alloca_space = space,
                ("G", &[space]) => self.global_space = space,
                ("a", &[0, 0]) => self.aggregate = Aligns::default(),
                ("a", &[0, 0, preferred]) => self.aggregate = aligns(&[8, preferred.max(8)])?,
                ("a", [0, rest @ ..]) => self.aggregate = aligns(rest)?,
                ("i", [bits @ (1..), rest @ ..]) => set(&mut self.ints, *bits, aligns(rest)?),
                ("f", [bits @ (1..), rest @ ..]) => set(&mut self.floats, *bits, aligns(rest)?),
                ("v", [bits @ (1..), rest @ ..]) => set(&mut self.vectors, *bits, aligns(rest)?),
                _ => return None,
            },
        }
        Some(())
    }

    fn apply_pointer(&mut self, fields: &[u32]) -> Option<()> {
        let (space, bits, aligns, index_bits) = match *fields {
            [space, bits, abi, preferred, index_bits] => (space, bits, aligns(&[abi, preferred])?, index_bits),
            [space, bits, ref rest @ ..] => (space, bits, aligns(rest)?, bits),
            _ => return None,
        };
        let valid = (1..=bits).contains(&index_bits) && bits <= crate::limits::INT_BITS;
        valid.then(|| set(&mut self.pointers, space, Pointer { bits, index_bits, aligns }))
    }
}

/// Numbers between colons. The first may be left out, and is then zero.
fn numbers(text: &str) -> Option<Vec<u32>> {
    let number = |(i, field): (usize, &str)| if i == 0 && field.is_empty() { Some(0) } else { field.parse().ok() };
    text.split(':').enumerate().map(number).collect()
}

fn align(bits: u32) -> Option<Align> {
    Align::from_bytes(u64::from(bits / 8)).filter(|_| bits.is_multiple_of(8))
}

fn aligns(fields: &[u32]) -> Option<Aligns> {
    match *fields {
        [abi] => align(abi).map(Aligns::both),
        [abi, preferred] if preferred >= abi => Some(Aligns { abi: align(abi)?, preferred: align(preferred)? }),
        _ => None,
    }
}

fn get<T: Copy>(table: &[(u32, T)], key: u32) -> Option<T> {
    table.binary_search_by_key(&key, |entry| entry.0).ok().map(|at| table[at].1)
}

fn set<T>(table: &mut Vec<(u32, T)>, key: u32, value: T) {
    match table.binary_search_by_key(&key, |entry| entry.0) {
        Ok(at) => table[at].1 = value,
        Err(at) => table.insert(at, (key, value)),
    }
}

//! Numbers on which to try guards: those near boundaries, and seeded ones.

/// A fixed list of numbers.
pub struct Samples {
    values: Vec<i64>,
}

/// How many tuples to draw where there is more than one unknown.
const DRAWS: usize = 6000;

/// The next number of the SplitMix64 sequence.
fn next(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

impl Samples {
    /// Small numbers, masks, shifted fields and seeded numbers, and the neighbours of `boundaries`.
    pub fn new(boundaries: impl IntoIterator<Item = i64>) -> Samples {
        let mut state = 0;
        let powers = (0..64).map(|bit| 1i64 << bit);
        let near = boundaries.into_iter().chain(powers).flat_map(|n| [n.wrapping_sub(1), n, n.wrapping_add(1)]);
        let mut values: Vec<i64> = near.chain(0..=65).collect();
        for shift in 0..64 {
            let random = next(&mut state) as i64;
            values.extend([random >> shift, (random >> 54 | 1) << shift, (random >> 36 | 1) << shift, 0xff << shift]);
        }
        values.extend(values.clone().into_iter().flat_map(|n| [!n, n.wrapping_neg()]));
        values.sort_unstable();
        values.dedup();
        Samples { values }
    }

    /// Tuples of `length` numbers, the same on every call.
    pub fn tuples(&self, length: usize) -> impl Iterator<Item = Vec<i64>> {
        let count = [1, self.values.len()].get(length).copied().unwrap_or(DRAWS);
        let mut state = 1;
        (0..count).map(move |index| {
            let draw = |_| match next(&mut state) {
                _ if length == 1 => self.values[index],
                // One of several constants is often a shift's amount.
                random if random % 3 == 0 => (random >> 58 >> (random >> 8 & 3)) as i64,
                random => self.values[(random >> 32) as usize % self.values.len()],
            };
            (0..length).map(draw).collect()
        })
    }
}

//! Which units are spoken for in each gap.

use std::ops::BitOr;

use crate::flow::{Gap, Segment};
use crate::units::Units;

/// Each level sums up this many entries of the one below.
const FAN_OUT: usize = 16;

/// The claims on the units in some gaps.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct Claims {
    /// Those that a web has been given.
    pub taken: Units,
    /// Those that an operand is fixed in, or that a web would like.
    pub wanted: Units,
}

impl Claims {
    pub fn taken(units: impl Into<Units>) -> Claims {
        Claims { taken: units.into(), wanted: Units::NONE }
    }

    pub fn wanted(units: impl Into<Units>) -> Claims {
        Claims { taken: Units::NONE, wanted: units.into() }
    }
}

impl BitOr for Claims {
    type Output = Claims;

    fn bitor(self, other: Claims) -> Claims {
        Claims { taken: self.taken | other.taken, wanted: self.wanted | other.wanted }
    }
}

/// The claims in each gap, under levels of summaries that make a query logarithmic in its length.
#[derive(Default)]
pub struct Occupancy {
    gaps: Vec<Claims>,
    /// Those past `depth` are spare.
    summaries: Vec<Vec<Claims>>,
    depth: usize,
}

impl Occupancy {
    pub fn reset(&mut self, gaps: u32) {
        let mut size = gaps as usize;
        crate::refill(&mut self.gaps, size, Claims::default());
        self.depth = 0;
        while size > 16 * FAN_OUT {
            size = size.div_ceil(FAN_OUT);
            if self.depth == self.summaries.len() {
                self.summaries.push(Vec::new());
            }
            crate::refill(&mut self.summaries[self.depth], size, Claims::default());
            self.depth += 1;
        }
    }

    pub fn at(&self, gap: Gap) -> Claims {
        self.gaps[gap as usize]
    }

    /// The claims in any gap of `segment`.
    #[inline]
    pub fn within(&self, segment: Segment) -> Claims {
        let union = |sum, entries: &[Claims]| entries.iter().fold(sum, |sum, &claims| sum | claims);
        let (mut start, mut end) = (segment.first as usize, segment.last as usize + 1);
        let (mut level, mut sum) = (&self.gaps, Claims::default());
        for above in &self.summaries[..self.depth] {
            if end - start < 2 * FAN_OUT {
                break;
            }
            let (whole_start, whole_end) = (start.div_ceil(FAN_OUT), end / FAN_OUT);
            sum = union(union(sum, &level[start..whole_start * FAN_OUT]), &level[whole_end * FAN_OUT..end]);
            (level, start, end) = (above, whole_start, whole_end);
        }
        union(sum, &level[start..end])
    }

    /// The claims in any gap of `range`.
    pub fn over(&self, range: &[Segment]) -> Claims {
        range.iter().fold(Claims::default(), |sum, &segment| sum | self.within(segment))
    }

    /// Adds claims to each gap of `segment`, in time proportional to its length.
    #[inline(always)]
    pub fn claim(&mut self, segment: Segment, claims: Claims) {
        let add = |entries: &mut [Claims]| entries.iter_mut().for_each(|entry| *entry = *entry | claims);
        let (mut first, mut last) = (segment.first as usize, segment.last as usize);
        add(&mut self.gaps[first..last + 1]);
        for level in &mut self.summaries[..self.depth] {
            (first, last) = (first / FAN_OUT, last / FAN_OUT);
            add(&mut level[first..last + 1]);
        }
    }
}

//! A program's memory: its segments and its stack, and nothing between them.

use std::ops::Range;

use crate::Segment;

const MOST_BYTES: u64 = 1 << 31;
/// Compilers may read the whole of an aligned word of which only a part is data.
const GRAIN: u64 = 16;
const PAGE_BITS: u32 = 12;
const CACHED_PAGES: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Use {
    Read,
    Write,
    Execute,
}

#[derive(Clone, Copy, Default)]
struct Region {
    address: u64,
    size: u64,
    /// Its place in `Memory::bytes`.
    offset: usize,
}

impl Region {
    #[inline(always)]
    fn locate(self, address: u64, size: u64) -> Option<Range<usize>> {
        let within = address.wrapping_sub(self.address);
        let start = self.offset.wrapping_add(within as usize);
        (within < self.size && size <= self.size - within).then(|| start..start + size as usize)
    }
}

pub(crate) struct Memory {
    bytes: Vec<u8>,
    /// For each [`Use`], the regions that allow it.
    regions: [Vec<Region>; 3],
    /// For each [`Use`], the region that a page was last found in.
    recent: [[Region; CACHED_PAGES]; 3],
}

impl Memory {
    pub fn new(mut segments: Vec<Segment>) -> Result<Memory, String> {
        segments.sort_by_key(|segment| segment.address);
        let (mut regions, mut total) = (<[Vec<Region>; 3]>::default(), 0);
        for (index, segment) in segments.iter().enumerate() {
            let Segment { address, size, .. } = *segment;
            let room = segments.get(index + 1).map_or(u64::MAX, |next| next.address) - address;
            if size > room || segment.bytes.len() as u64 > size {
                return Err(format!("the segment at {address:#x} overlaps another, or does not hold its own bytes"));
            }
            let size = size.saturating_add((address + size).wrapping_neg() % GRAIN).min(room);
            if size > MOST_BYTES - total {
                return Err(format!("the program needs more than {MOST_BYTES} bytes of memory"));
            }
            for (list, is_allowed) in regions.iter_mut().zip([true, segment.writable, segment.executable]) {
                list.extend(is_allowed.then_some(Region { address, size, offset: total as usize }));
            }
            total += size;
        }
        let mut bytes = vec![0; total as usize];
        for (region, segment) in regions[Use::Read as usize].iter().zip(&segments) {
            bytes[region.offset..][..segment.bytes.len()].copy_from_slice(segment.bytes);
        }
        Ok(Memory { bytes, regions, recent: [[Region::default(); CACHED_PAGES]; 3] })
    }

    /// Some bytes, if they are all in one region that allows the use.
    #[inline(always)]
    pub fn get(&mut self, address: u64, size: u64, usage: Use) -> Option<&mut [u8]> {
        let page = (address >> PAGE_BITS) as usize % CACHED_PAGES;
        let range = match self.recent[usage as usize][page].locate(address, size) {
            Some(range) => range,
            None => self.search(page, address, usage)?.locate(address, size)?,
        };
        self.bytes.get_mut(range)
    }

    #[cold]
    fn search(&mut self, page: usize, address: u64, usage: Use) -> Option<Region> {
        let region = *self.regions[usage as usize].iter().find(|region| region.locate(address, 1).is_some())?;
        self.recent[usage as usize][page] = region;
        Some(region)
    }

    /// The code from an address to the end of its region.
    pub fn code(&self, address: u64) -> Option<&[u8]> {
        self.regions[Use::Execute as usize].iter().find_map(|region| {
            Some(&self.bytes[region.locate(address, 1)?.start..region.offset + region.size as usize])
        })
    }
}

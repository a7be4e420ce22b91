//! Stage 3: halves sorted by their cores, so that most pairs are ruled out a bucket at a time.

use std::collections::TryReserveError;
use std::ops::Range;

use super::buffer::zeroed;
use super::diagonals::{CORES, Diagonals, Fans};

/// The order of the buckets: a Gray code, in which neighbours differ in only one diagonal.
pub const ORDER: [u8; CORES] = {
    /// The two long diagonals of the board change least often.
    const BITS: [u8; 6] = [0, 3, 2, 5, 1, 4];
    let mut order = [0; CORES];
    let mut place = 1;
    while place < CORES {
        order[place] = order[place - 1] ^ 1 << BITS[place.trailing_zeros() as usize];
        place += 1;
    }
    order
};

pub struct Buckets {
    fans: Vec<Fans>,
    ranges: [Range<usize>; CORES],
    length: usize,
}

impl Buckets {
    pub fn with_room_for(halves: usize) -> Result<Self, TryReserveError> {
        Ok(Self { fans: zeroed(halves)?, ranges: [const { 0..0 }; _], length: 0 })
    }

    /// A counting sort.
    #[inline(never)]
    pub fn fill(&mut self, halves: &[Diagonals]) {
        let mut sizes = [0; CORES];
        for half in halves {
            sizes[half.core()] += 1;
        }
        let mut next = [0; CORES];
        self.length = 0;
        for core in ORDER.map(usize::from) {
            next[core] = self.length;
            self.length += sizes[core];
            self.ranges[core] = next[core]..self.length;
        }
        let fans = &mut self.fans[..];
        for half in halves {
            fans[next[half.core()]] = half.fans();
            next[half.core()] += 1;
        }
    }

    pub fn all(&self) -> &[Fans] {
        &self.fans[..self.length]
    }

    pub fn range(&self, core: usize) -> Range<usize> {
        self.ranges[core].clone()
    }
}

//! Stage 3: halves sorted by their cores, so that most pairs are ruled out a bucket at a time.

use std::ops::Range;

use super::diagonals::{CORES, Diagonals, Fans};

/// The order of the buckets: a Gray code, so that a block which spans several still agrees on most diagonals.
const ORDER: [u8; CORES] = {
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
    /// Those from `length` on are left over from a longer list.
    fans: Vec<Fans>,
    ranges: [Range<usize>; CORES],
    length: usize,
}

impl Default for Buckets {
    fn default() -> Self {
        Self { fans: Vec::new(), ranges: [const { 0..0 }; _], length: 0 }
    }
}

impl Buckets {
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
        if self.fans.len() < self.length {
            self.fans.resize(self.length, Fans::default());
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

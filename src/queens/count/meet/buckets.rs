//! Stage 3: halves sorted by their cores, so that most pairs are ruled out a bucket at a time.

use super::diagonals::{CORES, Diagonals, Fans};
use super::placements::BATCH;

/// A Gray code, so that a block which spans several buckets still agrees on most diagonals.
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
    length: usize,
    sizes: [usize; CORES],
    ends: [usize; CORES],
}

impl Default for Buckets {
    fn default() -> Self {
        Self { fans: Vec::new(), length: 0, sizes: [0; _], ends: [0; _] }
    }
}

impl Buckets {
    /// A counting sort.
    #[inline(never)]
    pub fn fill(&mut self, halves: &[Diagonals]) {
        let (batches, rest) = halves.as_chunks::<BATCH>();
        self.sizes = [0; _];
        for batch in batches {
            for core in batch.map(Diagonals::core) {
                self.sizes[core] += 1;
            }
        }
        for half in rest {
            self.sizes[half.core()] += 1;
        }

        // Each bucket is empty, so it ends where it starts.
        self.length = 0;
        for core in ORDER.map(usize::from) {
            self.ends[core] = self.length;
            self.length += self.sizes[core];
        }
        if self.fans.len() < self.length {
            self.fans.resize(self.length, Fans::default());
        }
        for &batch in batches {
            place(&mut self.fans, &mut self.ends, batch);
        }
        for &half in rest {
            place(&mut self.fans, &mut self.ends, [half]);
        }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn with_core(&self, core: usize) -> &[Fans] {
        &self.fans[self.ends[core] - self.sizes[core]..self.ends[core]]
    }

    /// Each core with its halves, alike ones together.
    pub fn in_order(&self) -> impl Iterator<Item = (usize, &[Fans])> {
        ORDER.iter().map(|&core| (core.into(), self.with_core(core.into())))
    }
}

#[inline]
fn place<const COUNT: usize>(fans: &mut [Fans], ends: &mut [usize; CORES], halves: [Diagonals; COUNT]) {
    let places = halves.map(|half| {
        ends[half.core()] += 1;
        ends[half.core()] - 1
    });
    for (place, half) in places.into_iter().zip(halves) {
        fans[place] = half.fans();
    }
}

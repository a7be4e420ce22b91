//! Stage 4: counts the pairs of a top and a bottom half that share no diagonal.
//!
//! The shorter list is taken a block at a time. Tables then give, for any core and any fan, the set of the
//! block's halves that keep off it, so one half of the other list meets the whole block in five look-ups.

use std::ops::Range;

use wide::bytemuck::cast;
use wide::{u8x16, u64x2};

use super::buckets::Buckets;
use super::diagonals::{CORES, Fans, facing_core, facing_fan, fan_width};
use super::tally::{CAPACITY, Set, Tally};
use crate::search::bits;

pub struct Sieve {
    by_fan: [[Set; 256]; 4],
    by_core: [Set; CORES],
    /// The cores that some half of the block keeps off, a bit each. Other buckets are skipped whole.
    open_cores: u64,
}

impl Default for Sieve {
    fn default() -> Self {
        Self { by_fan: [[Set::before(CAPACITY); _]; _], by_core: [Set::default(); _], open_cores: 0 }
    }
}

impl Sieve {
    pub fn pairs(&mut self, n: u8, tops: &Buckets, bottoms: &Buckets) -> u64 {
        let (few, many) = if tops.all().len() < bottoms.all().len() { (tops, bottoms) } else { (bottoms, tops) };
        let mut pairs = 0;
        for (index, block) in few.all().chunks(CAPACITY).enumerate() {
            self.tabulate_fans(block, fan_width(n));
            self.tabulate_cores(few, index * CAPACITY..index * CAPACITY + block.len());
            pairs += self.sift(many);
        }
        pairs
    }

    #[inline(never)]
    fn tabulate_fans(&mut self, block: &[Fans], width: u8) {
        let mut planes = [[0; CAPACITY]; 4];
        for (index, fans) in block.iter().enumerate() {
            for (plane, &fan) in planes.iter_mut().zip(fans) {
                plane[index] = fan;
            }
        }
        for (fan, plane) in planes.iter().enumerate() {
            let table = &mut self.by_fan[facing_fan(fan)];
            // Each diagonal doubles the table: the fans that have it lose the halves that are on it.
            for diagonal in 0..width {
                let users = having_bit(plane, diagonal);
                let (known, new) = table.split_at_mut(1 << diagonal);
                for (new, known) in new.iter_mut().zip(known) {
                    *new = known.without(users);
                }
            }
        }
    }

    #[inline(never)]
    fn tabulate_cores(&mut self, halves: &Buckets, block: Range<usize>) {
        self.by_core = [Set::default(); _];
        self.open_cores = 0;
        for core in 0..CORES {
            let bucket = halves.range(core);
            let (start, end) = (bucket.start.max(block.start), bucket.end.min(block.end));
            if start >= end {
                continue;
            }
            let members = Set::before(end - block.start).without(Set::before(start - block.start));
            for open in bits::subsets((CORES - 1 - facing_core(core)) as u32) {
                self.by_core[open as usize] = self.by_core[open as usize] | members;
                self.open_cores |= 1 << open;
            }
        }
    }

    #[inline(never)]
    fn sift(&self, halves: &Buckets) -> u64 {
        let mut tally = Tally::default();
        let mut cores = self.open_cores;
        while cores != 0 {
            let core = cores.trailing_zeros() as usize;
            cores &= cores - 1;
            let open = self.by_core[core];
            let (fours, rest) = halves.all()[halves.range(core)].as_chunks::<4>();
            for four in fours {
                tally.add_four(|index| self.partners(open, four[index]));
            }
            for &fans in rest {
                tally.add(self.partners(open, fans));
            }
        }
        tally.total()
    }

    #[inline]
    fn partners(&self, open: Set, fans: Fans) -> Set {
        self.by_fan.iter().zip(fans).fold(open, |open, (table, fan)| open & table[usize::from(fan)])
    }
}

/// The places of the bytes that have this bit. One instruction gathers the top bits of sixteen bytes.
fn having_bit(bytes: &[u8; CAPACITY], bit: u8) -> Set {
    let vectors: [u64x2; CAPACITY / 16] = cast(*bytes);
    Set::from_bits(vectors.map(|vector| cast::<_, u8x16>(vector << u32::from(7 - bit)).to_bitmask() as u16))
}

//! Stage 4: counts the pairs of a top and a bottom half that share no diagonal.
//!
//! The shorter list is taken a block at a time. Tables then give, for any core and any fan, the set of the
//! block's halves that keep off it, so one half of the other list meets the whole block in five look-ups.

use wide::bytemuck::{cast_slice, pod_read_unaligned};

use super::buckets::Buckets;
use super::diagonals::{CORES, Fan, Fans, diagonals_of, facing_core, facing_fan, fan_width};
use super::sets::{CAPACITY, PairCount, Set, before, having_bit};

/// Only four tables are in use. With room for any offset that a [`Fan`] can hold, none needs a bounds check.
const FAN_TABLES: usize = Fan::MAX as usize / size_of::<[Set; 256]>() + 2;

/// Up to [`CAPACITY`] halves, with their diagonals named as the other list names them.
struct SieveBlock {
    length: usize,
    cores: [u8; CAPACITY],
    fans: [[u8; CAPACITY]; 4],
}

impl SieveBlock {
    #[inline(never)]
    fn add(&mut self, core: usize, halves: &[Fans]) {
        let places = self.length..self.length + halves.len();
        self.length = places.end;
        for (place, fans) in places.zip(halves) {
            self.cores[place] = facing_core(core);
            for (kind, fan) in (*fans).into_iter().enumerate() {
                self.fans[facing_fan(kind)][place] = diagonals_of(fan);
            }
        }
    }
}

pub struct Sieve {
    by_core: [Set; CORES],
    by_fan: Box<[[Set; 256]; FAN_TABLES]>,
}

impl Default for Sieve {
    fn default() -> Self {
        let by_fan =
            vec![[Set::default(); _]; FAN_TABLES].try_into().expect("the length is that of the array");
        Self { by_core: [Set::default(); _], by_fan }
    }
}

impl Sieve {
    pub fn pairs(&mut self, n: u8, tops: &Buckets, bottoms: &Buckets) -> u64 {
        let (few, many) = if tops.len() < bottoms.len() { (tops, bottoms) } else { (bottoms, tops) };
        let mut block = SieveBlock { length: 0, cores: [0; _], fans: [[0; _]; _] };
        let (mut pairs, mut waiting) = (0, few.len());
        for (core, mut bucket) in few.in_order() {
            while !bucket.is_empty() {
                let (taken, rest) = bucket.split_at(bucket.len().min(CAPACITY - block.length));
                block.add(core, taken);
                (bucket, waiting) = (rest, waiting - taken.len());
                if block.length == CAPACITY || waiting == 0 {
                    self.load(n, &block);
                    pairs += self.sift(many);
                    block.length = 0;
                }
            }
        }
        pairs
    }

    #[inline(never)]
    fn load(&mut self, n: u8, block: &SieveBlock) {
        let everyone = before(block.length);
        tabulate(&mut self.by_core, everyone, &block.cores);
        for (table, fans) in self.by_fan.iter_mut().zip(&block.fans) {
            tabulate(&mut table[..1 << fan_width(n)], everyone, fans);
        }
    }

    #[inline(never)]
    fn sift(&self, halves: &Buckets) -> u64 {
        let mut tally = PairCount::default();
        for (core, bucket) in halves.in_order() {
            let open = self.by_core[core];
            if open == Set::default() {
                continue;
            }
            let (fours, rest) = bucket.as_chunks::<4>();
            for four in fours {
                tally.add_four(four.each_ref().map(|fans| self.partners(open, fans)));
            }
            for fans in rest {
                tally.add(self.partners(open, fans));
            }
        }
        tally.total()
    }

    #[inline]
    #[allow(clippy::trivially_copy_pass_by_ref, reason = "four small loads beat one load and three shifts")]
    fn partners(&self, open: Set, fans: &Fans) -> Set {
        let tables: &[u8] = cast_slice(self.by_fan.as_flattened());
        let keeping_off = |fan: Fan| pod_read_unaligned::<Set>(&tables[fan.into()..][..size_of::<Set>()]);
        fans.iter().fold(open, |open, &fan| open & keeping_off(fan))
    }
}

/// For every set of diagonals, finds the halves in `everyone` that use none of them. `used` has each half's diagonals.
fn tabulate(table: &mut [Set], everyone: Set, used: &[u8; CAPACITY]) {
    table[0] = everyone;
    // Each diagonal doubles the table: the new entries are the old ones without those who are on it.
    for diagonal in 0..table.len().ilog2() {
        let others = !having_bit(used, diagonal);
        let (known, new) = table.split_at_mut(1 << diagonal);
        for (new, known) in new.iter_mut().zip(known) {
            *new = *known & others;
        }
    }
}

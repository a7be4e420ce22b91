//! Stage 4: counts the pairs of a top and a bottom half that share no diagonal.

use wide::bytemuck::cast;
use wide::{u8x16, u64x2};

use super::buckets::{Buckets, ORDER};
use super::diagonals::{CORES, Fans, facing_core, facing_fan};

const V: usize = 2;
const BLOCK: usize = 128 * V;

#[derive(Clone, Copy, Default)]
struct Set([u64x2; V]);

impl Set {
    fn first(count: usize) -> Self {
        Self(cast(std::array::from_fn::<u64, { 2 * V }, _>(|word| {
            let bits = count.saturating_sub(64 * word);
            if bits >= 64 { !0 } else { (1 << bits) - 1 }
        })))
    }
    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }
    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] | other.0[i]))
    }
    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & !other.0[i]))
    }
    fn count(self) -> u64 {
        cast::<_, [u64; 2 * V]>(self.0).iter().map(|word| u64::from(word.count_ones())).sum()
    }
}

pub struct Sieve {
    fan_width: usize,
    by_fan: [[Set; 256]; 4],
    by_core: [Set; CORES],
    live: u64,
}

impl Sieve {
    pub fn new(n: u8) -> Box<Self> {
        Box::new(Self {
            fan_width: usize::from(n / 2).saturating_sub(2),
            by_fan: [[Set::default(); _]; _],
            by_core: [Set::default(); _],
            live: 0,
        })
    }

    pub fn pairs(&mut self, a: &Buckets, b: &Buckets) -> u64 {
        let (few, many) = if a.all().len() < b.all().len() { (a, b) } else { (b, a) };
        (0..few.all().len())
            .step_by(BLOCK)
            .map(|start| {
                self.load(few, start);
                self.sift(many)
            })
            .sum()
    }

    #[inline(never)]
    fn load(&mut self, halves: &Buckets, start: usize) {
        let block = &halves.all()[start..halves.all().len().min(start + BLOCK)];
        let mut planes = [[0_u8; BLOCK]; 4];
        for (index, fans) in block.iter().enumerate() {
            for fan in 0..4 {
                planes[fan][index] = fans[fan];
            }
        }
        for (fan, plane) in planes.iter().enumerate() {
            let table = &mut self.by_fan[facing_fan(fan)];
            let plane: [u8x16; BLOCK / 16] = cast(*plane);
            table[0] = Set::first(BLOCK);
            for diagonal in 0..self.fan_width {
                let users = Set(cast(
                    plane
                        .map(|bytes| cast::<_, u64x2>(bytes) << (7 - diagonal as u32))
                        .map(|bytes| cast::<_, u8x16>(bytes).to_bitmask() as u16),
                ));
                let (known, new) = table.split_at_mut(1 << diagonal);
                for (new, known) in new.iter_mut().zip(known) {
                    *new = known.without(users);
                }
            }
        }
        self.by_core = [Set::default(); _];
        self.live = 0;
        for core in ORDER.map(usize::from) {
            let range = halves.range(core);
            if range.is_empty() || range.end <= start || range.start >= start + BLOCK {
                continue;
            }
            let members =
                Set::first(range.end - start).without(Set::first(range.start.saturating_sub(start)));
            let free = !facing_core(core) & (CORES - 1);
            let mut subset = free;
            loop {
                self.by_core[subset] = self.by_core[subset].or(members);
                self.live |= 1 << subset;
                if subset == 0 {
                    break;
                }
                subset = (subset - 1) & free;
            }
        }
    }

    #[inline(never)]
    fn sift(&self, halves: &Buckets) -> u64 {
        let mut pairs = 0;
        let mut live = self.live;
        while live != 0 {
            let core = live.trailing_zeros() as usize;
            live &= live - 1;
            let open = self.by_core[core];
            for fans in &halves.all()[halves.range(core)] {
                pairs += self.partners(open, *fans).count();
            }
        }
        pairs
    }

    fn partners(&self, open: Set, fans: Fans) -> Set {
        self.by_fan.iter().zip(fans).fold(open, |open, (table, fan)| open.and(table[usize::from(fan)]))
    }
}

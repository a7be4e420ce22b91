//! Sets of up to 128 halves, each in one SIMD register, and a quick count of the members of many.

use wide::bytemuck::cast;
use wide::{u8x16, u64x2};

pub const CAPACITY: usize = 128;

/// A bit for each half of a block.
pub type Set = u64x2;

/// The places before `end`.
pub fn before(end: usize) -> Set {
    cast(!u128::MAX.unbounded_shl(end as u32))
}

/// The places of the bytes that have this bit. One instruction gathers the top bits of sixteen bytes.
pub fn having_bit(bytes: &[u8; CAPACITY], bit: u32) -> Set {
    let vectors: [u64x2; CAPACITY / 16] = cast(*bytes);
    cast(vectors.map(|vector| cast::<_, u8x16>(vector << (7 - bit)).to_bitmask() as u16))
}

fn size(set: Set) -> u64 {
    cast::<_, u128>(set).count_ones().into()
}

/// A sum of sizes. Counting bits is dear, so sets are first added place by place, as binary digits are.
#[derive(Default)]
pub struct PairCount {
    ones: Set,
    twos: Set,
    counted: u64,
}

impl PairCount {
    pub fn add(&mut self, set: Set) {
        self.counted += size(set);
    }

    pub fn add_four(&mut self, [a, b, c, d]: [Set; 4]) {
        let carries = [add_to_digit(&mut self.ones, [a, b]), add_to_digit(&mut self.ones, [c, d])];
        self.counted += 4 * size(add_to_digit(&mut self.twos, carries));
    }

    pub fn total(self) -> u64 {
        self.counted + size(self.ones) + 2 * size(self.twos)
    }
}

/// A full adder in every place. Gives the carry.
fn add_to_digit(digit: &mut Set, [first, second]: [Set; 2]) -> Set {
    let partial = *digit ^ first;
    let carry = *digit & first | partial & second;
    *digit = partial ^ second;
    carry
}

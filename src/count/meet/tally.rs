//! Sets of up to 256 halves, a bit each, and a quick count of the members of many such sets.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

use wide::bytemuck::cast;
use wide::u64x2;

const VECTORS: usize = 2;
const WORDS: usize = 2 * VECTORS;
pub const CAPACITY: usize = 64 * WORDS;

#[derive(Clone, Copy, Default)]
pub struct Set([u64x2; VECTORS]);

impl Set {
    pub fn from_bits(bits: [u16; CAPACITY / 16]) -> Self {
        Self(cast(bits))
    }

    /// The members before `end`.
    pub fn before(end: usize) -> Self {
        let word = |word: usize| !u64::MAX.unbounded_shl(end.saturating_sub(64 * word) as u32);
        Self(cast(from_fn::<u64, WORDS, _>(word)))
    }

    pub fn without(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] & !other.0[index]))
    }

    pub fn count(self) -> u32 {
        cast::<_, [u64; WORDS]>(self.0).iter().map(|word| word.count_ones()).sum()
    }
}

macro_rules! lanewise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Set {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    )*};
}
lanewise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

/// A sum of sizes. Counting bits is dear, so sets are first added place by place, as binary digits are.
#[derive(Default)]
pub struct Tally {
    ones: Set,
    twos: Set,
    counted: u64,
}

/// Adds two sets to a digit, and gives the carry.
fn add(digit: &mut Set, first: Set, second: Set) -> Set {
    let partial = *digit ^ first;
    let carry = *digit & first | partial & second;
    *digit = partial ^ second;
    carry
}

impl Tally {
    pub fn add(&mut self, set: Set) {
        self.counted += u64::from(set.count());
    }

    #[inline]
    pub fn add_four(&mut self, set: impl Fn(usize) -> Set) {
        let first = add(&mut self.ones, set(0), set(1));
        let second = add(&mut self.ones, set(2), set(3));
        self.counted += 4 * u64::from(add(&mut self.twos, first, second).count());
    }

    pub fn total(self) -> u64 {
        self.counted + u64::from(self.ones.count() + 2 * self.twos.count())
    }
}

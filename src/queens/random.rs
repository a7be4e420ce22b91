//! Seeded choices that are the same on every platform and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::RngCore;

/// PCG32 (XSH RR 64/32). Links carry seeds, so how a number becomes a choice is fixed here and not
/// left to a library that may change it.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// Different `stream`s give unrelated sequences from one seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A number from 0 to `count - 1`: the high half of the product of `count` and one output.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }
}

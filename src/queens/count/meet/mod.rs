//! Counts all solutions of a board by meeting in the middle: a solution is a top half and a bottom half
//! that share no column and no diagonal. `docs/counting.md` has the picture.
//!
//! A *cut* says which columns the top half takes. For each cut, [`quadrants`] are joined into [`halves`],
//! these are sorted into [`buckets`], and the [`sieve`] counts the tops and bottoms that fit. [`even`] and
//! [`odd`] choose the cuts so that only an eighth of the solutions is met. The stages are never inlined, so
//! that a profile names them.

mod buckets;
mod diagonals;
mod even;
mod halves;
mod odd;
mod placements;
mod quadrants;
mod sets;
mod shares;
mod sieve;
#[cfg(test)]
mod tests;
mod turns;

use std::collections::TryReserveError;

use buckets::Buckets;
use halves::Halves;
use quadrants::Quadrants;
use shares::Share;
pub use shares::{Subtotal, share_count};
use sieve::Sieve;

/// Past this, a half's diagonals no longer fit a core and four fans.
pub const MAX_N: u8 = 21;

/// The bytes that one [`Counter`] needs, with room to spare. Most of them hold the quadrants.
pub fn memory_needed(n: u8) -> u64 {
    let megabytes = match n / 2 {
        ..=8 => 8,
        9 => 16,
        _ => 80,
    };
    megabytes << 20
}

/// The tables for one N, which a worker keeps between shares.
pub struct Counter {
    quadrants: Quadrants,
    scratch: Scratch,
}

/// The memory that one cut after another works in.
#[derive(Default)]
struct Scratch {
    halves: Halves,
    /// The second list of each kind is for halves that tie under the [`even`] rule.
    tops: [Buckets; 2],
    bottoms: [Buckets; 2],
    sieve: Sieve,
}

impl Counter {
    pub fn new(n: u8) -> Result<Self, TryReserveError> {
        Ok(Self { quadrants: Quadrants::new(n)?, scratch: Scratch::default() })
    }

    /// Counts the share with this index, which is less than [`share_count`].
    pub fn count(&mut self, index: u32) -> Subtotal {
        let Self { quadrants, scratch } = self;
        let share = Share::new(quadrants.n, index);
        let mut thirds = 0;
        for cut in share.of(even::cuts(quadrants)) {
            thirds += cut.thirds(quadrants, scratch);
        }
        for cut in share.of(odd::cuts(quadrants)) {
            thirds += 3 * cut.solutions(quadrants, scratch);
        }
        Subtotal { thirds, ..turns::count(quadrants.n, share) }
    }
}

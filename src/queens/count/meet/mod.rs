//! Counts all solutions of a board by meeting in the middle: a solution is a top half and a bottom half
//! that share no column and no diagonal. `docs/counting.md` has the picture.
//!
//! A *cut* says which columns the top half takes. [`even`] and [`odd`] choose the cuts so that only an eighth
//! of the solutions is met. The stages are never inlined, so that a profile names them.
//!
//! 1. **List the quadrants** (`quadrants.rs`). Every way to put queens safely on a quarter of the board is listed, and filed
//!    under the rows and columns that it uses. This is done once for all cuts, and mirror images of the one list serve all
//!    four quarters. It has 7,535,369 entries for N = 20, and takes most of the memory.
//! 2. **Join them into halves** (`halves.rs`). A left and a right quadrant make a half if they have the columns of the cut,
//!    fill the half's rows between them, and share no diagonal.
//! 3. **Sort the halves into buckets** (`buckets.rs`). There is a bucket for each of the 64 possible cores. If two cores clash,
//!    so does every pair from their two buckets, so most pairs are ruled out a bucket at a time.
//! 4. **Sieve the pairs** (`sieve.rs`, `sets.rs`). The shorter list, say the tops, is taken in blocks of 128, so that any set of
//!    them fits in one SIMD register, with a bit for each. Five tables are made for the block, one for the core and one for each
//!    fan. For any pattern of diagonals, a table gives the set of tops that keep off it. A bottom looks up its core and its four
//!    fans, and intersects the five sets. Each bit that is left is one solution.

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

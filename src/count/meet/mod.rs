//! Counts all solutions of a board, in shares that are independent of each other.
#![allow(dead_code, reason = "the Count view is not here yet")]

#[cfg(test)]
mod tests;
mod turns;

use std::collections::TryReserveError;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::search::bits;

pub const MAX_N: u8 = 21;

/// The number of shares that a count is cut into. They take about equal time.
pub fn share_count(n: u8) -> u32 {
    match n {
        ..=14 => 1,
        15 | 16 => 4,
        17 => 16,
        18 => 64,
        19 => 128,
        20 => 512,
        _ => 2048,
    }
}

/// An upper bound on the bytes that one [`Counter`] needs.
pub fn memory_needed(n: u8) -> u64 {
    let megabytes = match n {
        ..=17 => 8,
        18 | 19 => 32,
        _ => 160,
    };
    megabytes << 20
}

/// What shares add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subtotal {
    pub weighted: u64,
    /// Solutions that a half turn leaves unchanged.
    pub half_turn: u64,
    /// Solutions that a quarter turn leaves unchanged.
    pub quarter_turn: u64,
}

impl Subtotal {
    /// Of all shares together: all solutions, and solutions up to symmetry.
    pub fn totals(self, n: u8) -> (u64, u64) {
        let all = self.weighted;
        // Burnside's lemma. No reflection leaves a solution unchanged, except on a board of one square.
        (all, if n == 1 { all } else { (all + self.half_turn + 2 * self.quarter_turn) / 8 })
    }
}

impl AddAssign for Subtotal {
    fn add_assign(&mut self, other: Self) {
        self.weighted += other.weighted;
        self.half_turn += other.half_turn;
        self.quarter_turn += other.quarter_turn;
    }
}

/// One of the hands to which numbered pieces of work are dealt in turn.
#[derive(Clone, Copy)]
struct Share {
    index: u32,
    count: u32,
}

impl Share {
    fn has(self, piece: u32) -> bool {
        piece % self.count == self.index
    }
}

/// The tables for one N, which a worker keeps between shares.
pub struct Counter {
    n: u8,
    branches: u32,
}

impl Counter {
    #[expect(clippy::unnecessary_wraps, reason = "there are no tables yet")]
    pub fn new(n: u8) -> Result<Self, TryReserveError> {
        Ok(Self { n, branches: 0 })
    }

    pub fn count(&mut self, share: u32) -> Subtotal {
        let share = Share { index: share, count: share_count(self.n) };
        self.branches = 0;
        Subtotal { weighted: self.below(share, 0, 0, 0), ..turns::count(self.n, share) }
    }

    fn below(&mut self, share: Share, columns: u32, rising: u32, falling: u32) -> u64 {
        let row = columns.count_ones() as u8;
        if row == self.n.min(4) {
            self.branches += 1;
            if !share.has(self.branches) {
                return 0;
            }
        }
        if row == self.n {
            return 1;
        }
        bits::each(bits::below(self.n) & !(columns | rising | falling))
            .map(|column| 1 << column)
            .map(|queen| self.below(share, columns | queen, (rising | queen) >> 1, (falling | queen) << 1))
            .sum()
    }
}

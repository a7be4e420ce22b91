//! How a count is dealt out into shares that are independent of each other, and added up again.
//!
//! Stored progress names shares by their index, so what each one holds is part of a stored format.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

/// The number of shares of a count. They take about equal time, a fraction of a second each.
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

/// One of `count` parts of the work. The pieces of work go to the parts in turn.
#[derive(Clone, Copy)]
pub struct Share {
    index: u32,
    count: u32,
}

impl Share {
    pub fn new(n: u8, index: u32) -> Self {
        Self { index, count: share_count(n) }
    }

    pub fn has(self, piece: u32) -> bool {
        piece % self.count == self.index
    }

    pub fn of<T>(self, pieces: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        pieces.skip(self.index as usize).step_by(self.count as usize)
    }
}

/// What shares add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subtotal {
    /// Solutions, in thirds: under symmetry, one that is met can stand for 8/3.
    pub thirds: u64,
    /// Solutions that a half turn leaves unchanged.
    pub half_turn: u64,
    /// Solutions that a quarter turn leaves unchanged.
    pub quarter_turn: u64,
}

impl Subtotal {
    /// Of all shares together: all solutions, and solutions up to symmetry.
    pub fn totals(self, n: u8) -> (u64, u64) {
        let all = self.thirds / 3;
        // Burnside's lemma. No reflection leaves a solution unchanged, except on a board of one square.
        (all, if n == 1 { all } else { (all + self.half_turn + 2 * self.quarter_turn) / 8 })
    }
}

impl AddAssign for Subtotal {
    fn add_assign(&mut self, other: Self) {
        self.thirds += other.thirds;
        self.half_turn += other.half_turn;
        self.quarter_turn += other.quarter_turn;
    }
}

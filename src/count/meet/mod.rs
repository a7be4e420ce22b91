//! Counts all solutions of a board, in shares that are independent of each other.
#![allow(dead_code, clippy::pedantic, reason = "the Count view is not here yet")]

mod buckets;
mod buffer;
mod diagonals;
mod halves;
mod pairs;
mod quadrants;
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
        let all = self.weighted / 3;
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

use buckets::Buckets;
use diagonals::Diagonals;
/// The tables for one N, which a worker keeps between shares.
pub struct Counter {
    n: u8,
    quadrants: quadrants::Quadrants,
    halves: halves::Halves,
    lists: [Buckets; 4],
    sieve: Box<pairs::Sieve>,
}

impl Counter {
    pub fn new(n: u8) -> Result<Self, TryReserveError> {
        let room = (1..=usize::from(n / 2)).product::<usize>().max(100);
        let mut halves = halves::Halves::new(room)?;
        let quadrants = quadrants::Quadrants::new(n, &mut halves.found)?;
        let b = Buckets::with_room_for;
        Ok(Self {
            n,
            quadrants,
            halves,
            lists: [b(room)?, b(room)?, b(room.min(30000))?, b(room.min(30000))?],
            sieve: pairs::Sieve::new(n),
        })
    }

    pub fn count(&mut self, share: u32) -> Subtotal {
        let share = Share { index: share, count: share_count(self.n) };
        let n = self.n;
        let h = n / 2;
        let all = bits::below(h);
        let q = &self.quadrants;
        let class = |set: u32| set.min(all ^ set);
        let none = Diagonals::default();
        let mut piece = 0;
        let mut weighted = 0;
        let centre = if n % 2 == 1 { Diagonals::of_middle_row_queen(n, 0) } else { none };
        for left in (0..=all).filter(|&left| class(left) == left) {
            for &right in q.sets_of_size(h as u32 - left.count_ones()) {
                if class(right) < left {
                    continue;
                }
                piece += 1;
                if !share.has(piece) {
                    continue;
                }
                for (index, list) in self.lists.iter_mut().enumerate() {
                    let (l, r) = if index % 2 == 0 { (left, right) } else { (all ^ left, all ^ right) };
                    self.halves.found.clear();
                    for &rows in q.sets_of_size(l.count_ones()) {
                        if if index < 2 { class(rows) > left } else { class(rows) == left } {
                            self.halves.join(q.on(l, rows), q.on(r, all ^ rows), none, centre);
                        }
                    }
                    list.fill(self.halves.found.as_slice());
                }
                for t in 0..2 {
                    for b in 0..2 {
                        let ties = (1 + t + b + usize::from(class(right) == left)) << u8::from(h == 0);
                        weighted +=
                            24 / ties as u64 * self.sieve.pairs(&self.lists[2 * t], &self.lists[2 * b + 1]);
                    }
                }
            }
        }
        if n % 2 == 1 {
            for c in 0..h.saturating_sub(1) {
                let barred = Diagonals::of_middle_row_queen(n, c + 1);
                for left in 0..all {
                    for &right in q.sets_of_size(h as u32 - 1 - left.count_ones()) {
                        if bits::contains(right, c) {
                            continue;
                        }
                        piece += 1;
                        if !share.has(piece) {
                            continue;
                        }
                        self.halves.found.clear();
                        for &rows in q.sets_of_size(left.count_ones()) {
                            for r in bits::each(all & !rows & bits::above(c)) {
                                self.halves.join(
                                    q.on(left, rows),
                                    q.on(right, all ^ rows ^ 1 << r),
                                    Diagonals::of_middle_column_queen(n, r),
                                    barred,
                                );
                            }
                        }
                        self.lists[0].fill(self.halves.found.as_slice());
                        self.halves.found.clear();
                        for &rows in q.sets_of_size((all ^ left).count_ones()) {
                            self.halves.join(
                                q.on(all ^ left, rows),
                                q.on(all ^ right ^ 1 << c, all ^ rows),
                                none,
                                barred,
                            );
                        }
                        self.lists[1].fill(self.halves.found.as_slice());
                        weighted += 24 * self.sieve.pairs(&self.lists[0], &self.lists[1]);
                    }
                }
            }
        }
        Subtotal { weighted, ..turns::count(self.n, share) }
    }
}

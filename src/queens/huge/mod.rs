//! One solution for a huge N. `solve.rs` defines the procedure.
//!
//! A board here is the 1-based column of each row's queen, as scripts and files have it.

pub mod camera;
mod check;
pub mod picture;
mod solve;
#[cfg(test)]
mod tests;
mod text;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use check::is_solution;
pub use solve::solve;
pub use text::tuple_in_pieces;

pub const MAX_HUGE_N: u32 = 10_000_000;

/// A size that has a solution, and the seed that picks one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    n: u32,
    seed: u64,
}

/// What it took to find a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// Squares looked at while placing, and swaps looked at while repairing.
    pub tries: u64,
    /// Swaps made since the last restart.
    pub repairs: u32,
    pub restarts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("There is no solution for N = {0}. Only 2 and 3 have none.")]
    NoSolution(u32),
    #[error("N must be a whole number from 1 to 10,000,000.")]
    OutOfRange,
}

impl Puzzle {
    pub fn new(n: u32, seed: u64) -> Result<Self, PuzzleError> {
        match n {
            2 | 3 => Err(PuzzleError::NoSolution(n)),
            1..=MAX_HUGE_N => Ok(Self { n, seed }),
            _ => Err(PuzzleError::OutOfRange),
        }
    }

    pub fn n(self) -> u32 {
        self.n
    }

    pub fn file_name(self) -> String {
        format!("queens-{}-seed-{}.txt", self.n, self.seed)
    }
}

/// Goes through all rows, a batch to a call. A browser starts with unoptimised code and swaps in better only
/// between calls, so one long loop would take three times as long.
#[inline(never)]
fn in_batches(rows: usize, each: &mut dyn FnMut(Range<usize>)) {
    const BATCH: usize = 512;
    for start in (0..rows).step_by(BATCH) {
        each(start..rows.min(start + BATCH));
    }
}

//! Whether a position can be completed, and in how many ways.

mod estimate;
mod open;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use estimate::{CompletionEstimate, CountingTime};

use super::count::census;
use crate::board::Square;
use crate::search::{Problem, Space};
use open::FreeSquares;

/// Up to here the SIMD kernel counts faster than propagation, though it visits more nodes.
const MAX_KERNEL_N: u8 = 16;

/// A board of up to 32 rows. No two queens attack, and none stands on a blocked square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartialBoard {
    pub n: u8,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
}

/// One of several parts of a count of completions, so that a long count can show its progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CompletionPart {
    pub board: PartialBoard,
    pub part: u32,
    pub parts: u32,
}

impl CompletionPart {
    pub fn answer(&self) -> u64 {
        self.board.count(self.part, self.parts)
    }
}

impl PartialBoard {
    /// Whether so few queens are missing that any question about it is answered within a few frames.
    pub fn is_brief(&self) -> bool {
        usize::from(self.n) <= self.queens.len() + 12
    }

    fn count(&self, part: u32, parts: u32) -> u64 {
        // Branches differ in size, so each part gets several from all over the tree.
        let branches = FreeSquares::new(self).split(4 * parts as usize);
        let share = branches.iter().skip(part as usize).step_by(parts as usize);
        share.map(|branch| self.count_by_kernel(branch).unwrap_or_else(|| branch.count())).sum()
    }

    fn count_by_kernel(&self, branch: &FreeSquares) -> Option<u64> {
        if self.n > MAX_KERNEL_N || branch.is_full() {
            return None;
        }
        let problem =
            Problem { pinned: branch.queens(self.n), blocked: self.blocked.clone(), ..Problem::new(self.n) };
        let space = Space::new(&problem).ok()?;
        Some(census(&space, &space.root).tally.solutions)
    }
}

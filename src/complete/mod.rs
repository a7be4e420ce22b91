//! Whether a position can be completed, and in how many ways.

mod open;
mod survey;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use survey::{Cost, Survey};

use crate::board::Square;
use crate::count::census;
use crate::search::{Problem, Space};
use open::Open;

/// Up to here the SIMD kernel counts faster than propagation, though it visits more nodes.
const MAX_KERNEL_N: u8 = 16;

/// A board of up to 32 rows. No two queens attack, and none stands on a blocked square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub n: u8,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Find one completion, and guess how many there are.
    Survey(Start),
    /// Count one of several parts, so that a long count can show its progress.
    Count { start: Start, part: u32, parts: u32 },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Completions {
    DeadEnd,
    Survey(Survey),
    Count(u64),
}

impl Question {
    pub fn is_brief(&self) -> bool {
        let (Self::Survey(start) | Self::Count { start, .. }) = self;
        usize::from(start.n) <= start.queens.len() + 12
    }

    pub fn answer(&self) -> Completions {
        match self {
            Self::Survey(start) => Survey::of(start).map_or(Completions::DeadEnd, Completions::Survey),
            Self::Count { start, part, parts } => Completions::Count(start.count(*part, *parts)),
        }
    }
}

impl Start {
    fn count(&self, part: u32, parts: u32) -> u64 {
        // Branches differ in size, so each part gets several from all over the tree.
        let branches = Open::new(self).split(4 * parts as usize);
        let share = branches.iter().skip(part as usize).step_by(parts as usize);
        share.map(|branch| self.count_by_kernel(branch).unwrap_or_else(|| branch.count())).sum()
    }

    fn count_by_kernel(&self, branch: &Open) -> Option<u64> {
        if self.n > MAX_KERNEL_N || branch.is_full() {
            return None;
        }
        let problem =
            Problem { pinned: branch.queens(self.n), blocked: self.blocked.clone(), ..Problem::new(self.n) };
        let space = Space::new(&problem).ok()?;
        Some(census(&space, &space.root).tally.solutions)
    }
}

use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

use super::Node;

/// The counters of a search, or of a stretch of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// Squares tried, whether or not they got a queen.
    pub tries: u64,
    /// Queens placed.
    pub placements: u64,
    /// Queens removed.
    pub backtracks: u64,
    /// Solutions found.
    pub solutions: u64,
}

impl Tally {
    pub(crate) const REJECT: Self = Self { tries: 1, placements: 0, backtracks: 0, solutions: 0 };
    pub(crate) const BACKTRACK: Self = Self { tries: 0, placements: 0, backtracks: 1, solutions: 0 };

    /// The counters at step 0, where pinned queens may be a solution already.
    pub(crate) fn start(root: &Node) -> Self {
        Self { solutions: root.is_solution().into(), ..Self::default() }
    }

    pub(crate) fn place(is_solution: bool) -> Self {
        Self { tries: 1, placements: 1, backtracks: 0, solutions: is_solution.into() }
    }

    /// The number of steps: each is a try or a backtrack.
    pub fn steps(&self) -> u64 {
        self.tries + self.backtracks
    }

    pub(crate) fn undo(&mut self, last: Self) {
        self.tries -= last.tries;
        self.placements -= last.placements;
        self.backtracks -= last.backtracks;
        self.solutions -= last.solutions;
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.tries += other.tries;
        self.placements += other.placements;
        self.backtracks += other.backtracks;
        self.solutions += other.solutions;
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

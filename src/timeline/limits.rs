//! Which trees are small enough to count.

use crate::search::{Method, Problem, Space};

/// Whether the whole tree can be counted in a few seconds.
pub fn is_countable(problem: &Problem) -> bool {
    problem.n <= problem.method.max_counted_n()
}

/// Whether the whole tree is one quick branch, which is not worth a worker.
pub fn is_quick(space: &Space) -> bool {
    is_countable(&space.problem) && space.height(&space.root) <= space.problem.method.quick_height()
}

impl Method {
    /// The largest N with exact totals and a timeline.
    pub(crate) fn max_counted_n(self) -> u8 {
        match self {
            Self::Forward | Self::Mrv => 14,
            _ => self.max_n().min(16),
        }
    }

    /// The height of a branch that is counted within a millisecond or so.
    pub(super) fn quick_height(self) -> usize {
        match self {
            Self::Backtrack | Self::Bounded | Self::Breadth => 12,
            Self::Forward | Self::Mrv => 10,
            Self::Permutation => 7,
            Self::Brute => 5,
        }
    }
}

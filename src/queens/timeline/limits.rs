//! Which trees are small enough to count.

use crate::search::{Goal, Problem, Space};

/// Whether the whole tree can be counted in a few seconds.
pub fn is_countable(problem: &Problem) -> bool {
    problem.n <= problem.info().max_counted_n
}

/// Whether the whole tree is one quick branch, which is not worth a worker.
pub fn is_quick(space: &Space) -> bool {
    is_countable(&space.problem) && space.height(&space.root) <= space.method.quick_height
}

/// Up to here, every method that may search a plain board walks to its first solution within a second or so.
const MAX_WALKED_N: u8 = 24;

/// The largest N at which a problem like this one has its totals within a few seconds.
pub fn max_totalled_n(problem: &Problem) -> u8 {
    // Pinned or blocked squares may leave no solution, and then the walk covers the whole tree.
    let ends_early = problem.goal == Goal::First && problem.is_plain();
    problem.method.max_n().min(if ends_early { MAX_WALKED_N } else { problem.info().max_counted_n })
}

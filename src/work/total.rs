//! The counters at the end of a search, for comparing methods.

use std::sync::Arc;

use crate::search::{Goal, Problem, Space, Stride, Tally, Walk};
use crate::timeline::Indexer;

/// Up to here, every method that may search a plain board walks to its first solution within a second or so.
const MAX_WALKED_N: u8 = 24;

/// The largest N at which a problem like this one has its totals within a few seconds.
pub fn max_totalled_n(problem: &Problem) -> u8 {
    // Pinned or blocked squares may leave no solution, and then the walk covers the whole tree.
    let ends_early = problem.goal == Goal::First && problem.is_plain();
    problem.method.max_n().min(if ends_early { MAX_WALKED_N } else { problem.method.max_counted_n() })
}

pub(super) fn is_brief(problem: &Problem) -> bool {
    problem.n <= 7
}

pub(super) fn count(space: Space) -> Tally {
    if space.problem.goal == Goal::All {
        return Indexer::new(Arc::new(space)).count_all().total;
    }
    let mut walk = Walk::start(Arc::new(space));
    walk.travel(Stride::Solution, 1);
    walk.counters()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Method;

    #[test]
    fn totals_for_eight_queens_are_the_reference_program_s() {
        for (method, all, first) in [
            (Method::Backtrack, (15_720, 2_056), (876, 113)),
            (Method::Bounded, (5_508, 2_056), (336, 113)),
            (Method::Forward, (1_724, 1_164), (88, 53)),
            (Method::Mrv, (1_360, 1_068), (75, 52)),
            (Method::Breadth, (5_508, 2_056), (5_208, 1_965)),
        ] {
            for (goal, expected) in [(Goal::All, all), (Goal::First, first)] {
                let tally = count(Space::new(&Problem { method, goal, ..Problem::new(8) }).unwrap());
                assert_eq!((tally.tries, tally.placements), expected, "{method:?}, {goal:?}");
            }
        }
    }
}

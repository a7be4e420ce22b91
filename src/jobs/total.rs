//! The counters at the end of a search, for comparing methods.

use serde::{Deserialize, Serialize};

use crate::queens::checks::count_checks;
use crate::queens::timeline::Indexer;
use crate::search::{Goal, Problem, Space, StepUnit, Tally, Walk};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total(pub Problem);

impl Total {
    pub(super) fn is_brief(&self) -> bool {
        self.0.n <= 7
    }

    pub(super) fn answer(&self) -> Tally {
        let space = Space::of_valid(&self.0);
        if self.0.goal == Goal::All {
            return Indexer::new(space).count_all().total;
        }
        let mut walk = Walk::start(space);
        walk.advance_by(StepUnit::Solution, 1);
        walk.counters()
    }
}

/// The constraint checks of a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checks(pub Problem);

impl Checks {
    pub(super) fn answer(&self) -> u64 {
        count_checks(Space::of_valid(&self.0))
    }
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
            (Method::Breadth, (5_508, 2_056), (5_208, 1_965)),
        ] {
            for (goal, expected) in [(Goal::All, all), (Goal::First, first)] {
                let tally = Total(Problem { method, goal, ..Problem::new(8) }).answer();
                assert_eq!((tally.tries, tally.placements), expected, "{method:?}, {goal:?}");
            }
        }
    }
}

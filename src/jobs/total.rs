//! The counters at the end of a search, for comparing methods.

use serde::{Deserialize, Serialize};

use crate::queens::checks::count_checks;
use crate::queens::measure::final_tally;
use crate::search::{Problem, Space, Tally};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total(pub Problem);

impl Total {
    pub(super) fn is_brief(&self) -> bool {
        self.0.n <= 7
    }

    pub(super) fn answer(&self) -> Tally {
        final_tally(&self.0)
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
    use crate::search::{Goal, Method};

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

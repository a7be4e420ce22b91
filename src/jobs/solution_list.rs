use serde::{Deserialize, Serialize};

use crate::queens::notation::{Form, print_solutions};
use crate::search::{Problem, Space, StepUnit, Tally, Walk};

/// The solutions of a search up to some moment, as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolutionList {
    pub problem: Problem,
    pub form: Form,
    /// The counters at that moment.
    pub so_far: Tally,
}

impl SolutionList {
    pub(super) fn is_brief(&self) -> bool {
        self.so_far.placements < 200_000
    }

    pub(super) fn answer(&self) -> String {
        let mut walk = Walk::start(Space::of_valid(&self.problem));
        let solutions = (0..self.so_far.solutions).map(|number| {
            // Pinned queens can be a solution at step 0.
            let stops = u64::from(number > 0 || !walk.is_solution());
            walk.advance_by(StepUnit::Solution, stops);
            walk.queens()
        });
        print_solutions(self.form, solutions)
    }
}

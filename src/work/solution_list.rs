use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::notation::{Form, print_solutions};
use crate::search::{Problem, Space, Stride, Tally, Walk};

/// The most solutions, or steps, in a list.
pub const LIST_LIMIT: u64 = 100_000;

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

    pub(super) fn print(&self, space: Space) -> String {
        let mut walk = Walk::start(Arc::new(space));
        let solutions = (0..self.so_far.solutions).map(|number| {
            // Pinned queens can be a solution at step 0.
            let stops = u64::from(number > 0 || !walk.is_solution());
            walk.travel(Stride::Solution, stops);
            walk.queens()
        });
        print_solutions(self.form, solutions)
    }
}

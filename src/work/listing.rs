use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::notation::{Form, print_solutions};
use crate::search::{Direction, Problem, Space, Stride, Tally, Trip, Walk};

/// The most solutions, or steps, in a list.
pub const LIST_LIMIT: u64 = 100_000;

/// The solutions of a search up to some moment, as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub problem: Problem,
    pub form: Form,
    /// The counters at that moment.
    pub so_far: Tally,
}

impl Listing {
    pub(super) fn is_brief(&self) -> bool {
        self.so_far.placements < 200_000
    }

    pub(super) fn print(&self, space: Space) -> String {
        let mut walk = Walk::start(Arc::new(space));
        let solutions = (0..self.so_far.solutions).map(|number| {
            // Pinned queens can be a solution at step 0.
            let stops = u64::from(number > 0 || !walk.is_solution());
            let mut trip = Trip::new(Direction::Forward, Stride::Solution, stops);
            while !trip.advance(&mut walk, u32::MAX, &mut Vec::new()) {}
            walk.queens()
        });
        print_solutions(self.form, solutions)
    }
}

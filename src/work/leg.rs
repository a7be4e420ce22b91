use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::search::{Moment, Path, Problem, Space, Tally, Trip, Walk};

/// Some twenty milliseconds of walking: short enough for the page's own thread if workers fail.
const EFFORT: u32 = 1_500_000;

/// The next slice of a trip.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    pub problem: Problem,
    from: Moment,
    tally: Option<Tally>,
    trip: Trip,
}

/// Where a [`Leg`] got to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub moment: Moment,
    pub tally: Option<Tally>,
    /// What is left of the trip, if anything.
    pub rest: Option<Trip>,
    /// The solutions on the way.
    pub solutions: Vec<Path>,
}

impl Leg {
    pub fn new(walk: &Walk, trip: Trip) -> Self {
        Self { problem: walk.space().problem.clone(), from: walk.moment(), tally: walk.tally(), trip }
    }

    pub(super) fn walk(&self, space: Space) -> Arrival {
        let mut walk = Walk::at(Arc::new(space), &self.from, self.tally);
        let (mut trip, mut solutions) = (self.trip, Vec::new());
        let is_over = trip.advance(&mut walk, EFFORT, &mut solutions);
        Arrival { moment: walk.moment(), tally: walk.tally(), rest: (!is_over).then_some(trip), solutions }
    }
}

use crate::board::Square;
use crate::search::{Event, Tally, Walk};

/// A moment, in the terms that tree and local methods share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub event: Event,
    pub square: Option<Square>,
    /// In the order of their placement.
    pub queens: Vec<Square>,
    pub tally: Option<Tally>,
    pub is_solution: bool,
    pub is_done: bool,
}

impl Snapshot {
    pub fn of_walk(walk: &Walk) -> Self {
        let step = walk.step();
        let (event, square, is_solution) = (step.event, step.square, step.is_solution);
        Self {
            event,
            square,
            queens: walk.queens(),
            tally: walk.tally(),
            is_solution,
            is_done: walk.is_done(),
        }
    }
}

use serde::{Deserialize, Serialize};

use super::{Event, Moment, Path, Walk};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Forward,
    Back,
}

/// Which steps count as stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stride {
    #[default]
    Step,
    Try,
    Placement,
    DeadEnd,
    Solution,
}

/// A stretch of walking that can be done a slice at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trip {
    pub direction: Direction,
    pub stride: Stride,
    /// The stops still to reach.
    pub stops: u64,
    /// A moment at which to end early.
    pub until: Option<Moment>,
}

impl Stride {
    #[inline]
    fn stops_at(self, walk: &Walk) -> bool {
        match self {
            Self::Step => true,
            Self::Try => walk.event() != Event::Backtrack,
            Self::Placement => walk.event() == Event::Place,
            Self::DeadEnd => walk.event() == Event::Place && walk.node().is_dead_end(),
            Self::Solution => walk.is_solution(),
        }
    }
}

impl Walk {
    /// Goes forward by some stops, or to the end, however long that takes.
    pub(crate) fn travel(&mut self, stride: Stride, stops: u64) {
        let mut trip = Trip::new(Direction::Forward, stride, stops);
        while !trip.advance(self, u32::MAX, &mut Vec::new()) {}
    }
}

impl Trip {
    pub fn new(direction: Direction, stride: Stride, stops: u64) -> Self {
        Self { direction, stride, stops, until: None }
    }

    /// From where `walk` is to `moment`, whichever way that lies.
    pub fn to(moment: Moment, walk: &Walk) -> Self {
        let is_ahead = walk.space().compare(&moment, &walk.moment()).is_gt();
        let direction = if is_ahead { Direction::Forward } else { Direction::Back };
        Self { until: Some(moment), ..Self::new(direction, Stride::Step, u64::MAX) }
    }

    /// Moves `walk` by at most `effort` turns, each a step or a run of rejections, and notes the solutions
    /// on the way. Says whether the trip is over, as it also is at either end of the search.
    pub fn advance(&mut self, walk: &mut Walk, effort: u32, solutions: &mut Vec<Path>) -> bool {
        let every_step_counts = matches!(self.stride, Stride::Step | Stride::Try);
        for _ in 0..effort.div_ceil(walk.space().problem.method.step_cost()) {
            // Below the depth of `until`, no step can be it.
            let may_be_near = self.until.as_ref().filter(|until| walk.path().len() <= until.path.len());
            if self.stops == 0 || may_be_near.is_some_and(|until| *until == walk.moment()) {
                return true;
            }
            let moved = match self.direction {
                Direction::Back => walk.back(),
                Direction::Forward if may_be_near.is_some() => walk.forward(),
                Direction::Forward if every_step_counts => {
                    self.stops -= walk.skip_rejections(self.stops - 1);
                    walk.forward()
                }
                Direction::Forward => {
                    walk.skip_rejections(u64::MAX);
                    walk.forward()
                }
            };
            if !moved {
                return true;
            }
            if walk.is_solution() {
                solutions.push(*walk.path());
            }
            self.stops -= u64::from(self.stride.stops_at(walk));
        }
        self.stops == 0
    }
}

use serde::{Deserialize, Serialize};

use super::{Event, Moment, Walk};
use crate::choice::choices;
use crate::tree::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Forward,
    Back,
}

/// Which steps count as stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepUnit {
    #[default]
    Step,
    Try,
    Placement,
    DeadEnd,
    Solution,
}

choices!(StepUnit {
    Step => "step" "By step",
    Try => "try" "By try",
    Placement => "placement" "By placement",
    DeadEnd => "deadend" "By dead end",
    Solution => "solution" "By solution",
});

/// A stretch of walking that can be done a slice at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seek {
    pub direction: Direction,
    pub unit: StepUnit,
    /// The stops still to reach.
    pub stops: u64,
    /// A moment at which to end early.
    pub until: Option<Moment>,
}

impl StepUnit {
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
    pub(crate) fn advance_by(&mut self, unit: StepUnit, stops: u64) {
        let mut seek = Seek::new(Direction::Forward, unit, stops);
        while !seek.advance(self, u32::MAX, &mut Vec::new()) {}
    }
}

impl Seek {
    pub fn new(direction: Direction, unit: StepUnit, stops: u64) -> Self {
        Self { direction, unit, stops, until: None }
    }

    /// From where `walk` is to `moment`, whichever way that lies.
    pub fn to(moment: Moment, walk: &Walk) -> Self {
        let is_ahead = walk.space().compare(&moment, &walk.moment()).is_gt();
        let direction = if is_ahead { Direction::Forward } else { Direction::Back };
        Self { until: Some(moment), ..Self::new(direction, StepUnit::Step, u64::MAX) }
    }

    /// Moves `walk` by at most `effort` turns, each a step or a run of rejections, and notes the solutions
    /// on the way. Says whether the seek is over, as it also is at either end of the search.
    pub fn advance(&mut self, walk: &mut Walk, effort: u32, solutions: &mut Vec<Path>) -> bool {
        let every_step_counts = matches!(self.unit, StepUnit::Step | StepUnit::Try);
        for _ in 0..effort.div_ceil(walk.space().method.step_cost) {
            // The walk is compared with `until` only when it is no deeper, as a deeper step cannot match.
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
            self.stops -= u64::from(self.unit.stops_at(walk));
        }
        self.stops == 0
    }
}

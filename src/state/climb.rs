use std::rc::Rc;

use super::{Move, Notice, Snapshot, Target};
use crate::local::{Recipe, Stage};
use crate::search::{Direction, Order, Stride, Tally};

/// A local search, and the step of it that is shown.
#[derive(Clone, Debug)]
pub struct Climb {
    pub recipe: Recipe,
    pub stages: Rc<[Stage]>,
    pub step: usize,
}

impl Climb {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, stages: recipe.stages().collect(), step: 0 }
    }

    pub fn last(&self) -> usize {
        self.stages.len() - 1
    }

    pub fn stage(&self) -> &Stage {
        &self.stages[self.step]
    }

    pub fn previous(&self) -> &Stage {
        &self.stages[self.step.saturating_sub(1)]
    }

    /// Makes a move, and says so if it asked for a step that the run does not have.
    pub fn make(&mut self, how: Move) -> Option<Notice> {
        let (now, last) = (self.step as u64, self.last() as u64);
        let wanted = match how {
            Move::To(Target::Step(step) | Target::Try(step)) => step,
            Move::To(Target::End | Target::Solution(_))
            | Move::By(Direction::Forward, Stride::Solution, _) => last,
            Move::To(Target::Moment(_)) | Move::By(Direction::Back, Stride::Solution, _) => 0,
            Move::Once(direction) => return self.make(Move::By(direction, Stride::Step, 1)),
            Move::By(Direction::Forward, _, steps) => now.saturating_add(steps).min(last),
            Move::By(Direction::Back, _, steps) => now.saturating_sub(steps),
            Move::SkipBranch | Move::Up => now,
        };
        self.step = wanted.min(last) as usize;
        Notice::past_the_end("step", wanted, last)
    }

    /// Every step counts as a try, and every move as a placement.
    pub fn snapshot(&self, order: Order) -> Snapshot {
        let (stage, tries) = (self.stage(), self.step as u64);
        let is_solution = stage.pairs == 0;
        let placements = tries - u64::from(stage.restarts);
        Snapshot {
            event: stage.event,
            square: stage.line.map(|line| order.square(line, stage.placing.offset(line))),
            queens: stage.placing.queens(order),
            tally: Some(Tally { tries, placements, backtracks: 0, solutions: is_solution.into() }),
            is_solution,
            is_done: self.step == self.last(),
        }
    }
}

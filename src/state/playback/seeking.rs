//! Gets a walk to where it is asked to go: by counting where it can, by walking where it must.

use std::rc::Rc;

use super::Computed;
use crate::jobs::{Arrival, SeekChunk};
use crate::queens::target::Target;
use crate::queens::timeline::{Batch, BatchCount, Sizes};
use crate::search::{Direction, Goal, Moment, Seek, StepUnit, Walk};
use crate::state::Notice;

/// A few milliseconds of walking. What takes longer goes to a worker.
const QUICK_EFFORT: u32 = 300_000;

/// A move that is not complete yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PendingSeek {
    pub target: Option<Target>,
    /// The walking that is left. Without any, the move waits for the timeline.
    pub seek: Option<Seek>,
}

impl Computed {
    pub fn go(&mut self, target: Target) {
        self.pending = None;
        let target = if let Target::At(moment) = target {
            Target::Moment(self.space().by_ranks(moment))
        } else {
            target
        };
        if let Some(timeline) = self.timeline().cloned() {
            self.walk = timeline.walk_at(&timeline.moment_of(target));
            return self.check_arrival(target);
        }
        let start = Walk::start(self.space().clone());
        let forward = |unit, stops| Seek::new(Direction::Forward, unit, stops);
        let (from, seek) = match (target, self.walk.tally()) {
            (Target::Moment(moment) | Target::At(moment), _) => return self.jump(moment),
            (Target::End, _) if self.space().problem.goal == Goal::All => {
                return self.jump(self.space().exhausted());
            }
            (Target::End, _) => (self.walk.clone(), forward(StepUnit::Step, u64::MAX)),
            (Target::Step(step), Some(now)) if now.steps().abs_diff(step) < step => {
                let direction = if step > now.steps() { Direction::Forward } else { Direction::Back };
                (self.walk.clone(), Seek::new(direction, StepUnit::Step, now.steps().abs_diff(step)))
            }
            (Target::Step(step), _) => (start, forward(StepUnit::Step, step)),
            (Target::Try(number), _) => (start, forward(StepUnit::Try, number)),
            (Target::Solution(number), _) => (start, forward(StepUnit::Solution, number)),
        };
        self.begin_seek(from, seek, Some(target));
    }

    /// Goes some stops from here, or to an end of the search.
    pub fn seek_by(&mut self, seek: Seek) {
        self.pending = None;
        match self.target_of(seek) {
            Some(target) => self.go(target),
            None => self.begin_seek(self.walk.clone(), seek, None),
        }
    }

    /// The place that a seek ends, where the timeline can tell without walking.
    fn target_of(&self, seek: Seek) -> Option<Target> {
        let (total, now) = (self.timeline()?.total, self.walk.tally()?);
        Some(match (seek.unit, seek.direction) {
            (StepUnit::Step, Direction::Forward) => {
                Target::Step(now.steps().saturating_add(seek.stops).min(total.steps()))
            }
            (StepUnit::Step, Direction::Back) => Target::Step(now.steps().saturating_sub(seek.stops)),
            (StepUnit::Solution, Direction::Forward) => match now.solutions.saturating_add(seek.stops) {
                number if number > total.solutions => Target::End,
                number => Target::Solution(number),
            },
            (StepUnit::Solution, Direction::Back) => {
                // Going back from between two solutions, the first stop is the solution that was found last.
                let here = now.solutions + u64::from(!self.walk.is_solution());
                match here.saturating_sub(seek.stops) {
                    0 => Target::START,
                    number => Target::Solution(number),
                }
            }
            _ => return None,
        })
    }

    /// Goes to a moment by its path, and keeps the counters if a short walk can supply them.
    fn jump(&mut self, moment: Moment) {
        let space = self.space().clone();
        for from in [self.walk.clone(), Walk::start(space.clone())] {
            let (mut walk, mut solutions) = (from, Vec::new());
            if walk.tally().is_some()
                && Seek::to(moment, &walk).advance(&mut walk, QUICK_EFFORT / 2, &mut solutions)
            {
                self.walk = walk;
                return self.recent.add(&solutions);
            }
        }
        // A search for the first solution may end on the way there, and only walking can tell.
        let seek = Seek::to(moment, &self.walk);
        if space.problem.goal == Goal::First && seek.direction == Direction::Forward {
            return self.begin_seek(self.walk.clone(), seek, Some(Target::Moment(moment)));
        }
        self.land(moment);
    }

    /// Goes to a moment that is known to be part of the search, without any walking.
    pub fn land(&mut self, moment: Moment) {
        self.pending = None;
        self.walk = Walk::at(self.space().clone(), &moment, None);
        if self.walk.is_solution() {
            self.recent.add(&[*self.walk.path()]);
        }
    }

    /// Walks for a moment, and leaves the rest to the timeline if one is coming, or else to a worker.
    fn begin_seek(&mut self, mut walk: Walk, mut seek: Seek, target: Option<Target>) {
        let mut solutions = Vec::new();
        let is_over = seek.advance(&mut walk, QUICK_EFFORT, &mut solutions);
        if !is_over && target.is_some() && self.is_counting() {
            self.pending = Some(PendingSeek { target, seek: None });
            return;
        }
        self.walk = walk;
        self.recent.add(&solutions);
        self.continue_seek(PendingSeek { target, seek: (!is_over).then_some(seek) });
    }

    fn continue_seek(&mut self, pending: PendingSeek) {
        self.pending = pending.seek.map(|_| pending);
        if let (None, Some(target)) = (self.pending, pending.target) {
            self.check_arrival(target);
        }
    }

    fn check_arrival(&mut self, target: Target) {
        let Some(tally) = self.walk.tally() else { return };
        let (topic, wanted, reached) = match target {
            Target::Step(step) => ("step", step, tally.steps()),
            Target::Solution(number) => ("solution", number, tally.solutions),
            Target::Moment(_) | Target::At(_) | Target::Try(_) | Target::End => return,
        };
        self.notice = Notice::past_the_end(topic, wanted, reached);
    }

    pub(super) fn next_chunk(&self) -> Option<SeekChunk> {
        Some(SeekChunk::new(&self.walk, self.pending?.seek?))
    }

    pub(super) fn accept_chunk(&mut self, chunk: &SeekChunk, arrival: &Arrival) {
        let Some(pending) = self.pending.filter(|_| self.next_chunk().as_ref() == Some(chunk)) else {
            return;
        };
        self.walk = Walk::at(self.space().clone(), &arrival.moment, arrival.tally);
        self.recent.add(&arrival.solutions);
        self.continue_seek(PendingSeek { seek: arrival.rest, ..pending });
    }

    pub(super) fn accept_batch(&mut self, batch: &Batch, count: &BatchCount) {
        let Sizes::Counting(indexer) = &mut self.sizes else { return };
        indexer.accept(batch, count);
        let Some(timeline) = indexer.finish() else { return };
        self.walk = timeline.walk_at(&self.walk.moment());
        self.sizes = Sizes::Counted(Rc::new(timeline));
        if let Some(target) = self.pending.and_then(|pending| pending.target) {
            self.go(target);
        }
    }
}

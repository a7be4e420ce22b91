//! Gets a walk to where it is asked to go: by counting where it can, by walking where it must.

use std::rc::Rc;
use std::sync::Arc;

use super::shelf::Shelf;
use super::{Move, Notice};
use crate::search::{Direction, Goal, Moment, Path, Space, Stride, Trip, Walk};
use crate::timeline::{Sizes, Timeline};
use crate::work::{Answer, Job, Leg};

/// A few milliseconds of walking. What takes longer goes to a worker.
const QUICK_EFFORT: u32 = 300_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Step(u64),
    Moment(Moment),
    /// A solution by its number, from 1.
    Solution(u64),
    /// A try by its number, from 1.
    Try(u64),
    End,
}

/// A move that is not complete yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wait {
    pub target: Option<Target>,
    /// The walking that is left. Without any, the move waits for the timeline.
    pub trip: Option<Trip>,
    /// The slices of walking done so far.
    pub legs: u32,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub walk: Walk,
    pub sizes: Sizes,
    pub wait: Option<Wait>,
    /// Set when a move asked for something that the search does not have.
    pub complaint: Option<Notice>,
    shelf: Shelf,
}

impl Player {
    pub const START: Target = Target::Step(0);

    pub fn new(space: Space) -> Self {
        let space = Arc::new(space);
        Self {
            sizes: Sizes::new(&space),
            walk: Walk::start(space),
            wait: None,
            complaint: None,
            shelf: Shelf::default(),
        }
    }

    pub fn space(&self) -> &Arc<Space> {
        self.walk.space()
    }

    pub fn timeline(&self) -> Option<&Rc<Timeline>> {
        self.sizes.timeline()
    }

    /// Whether the last move is complete, with counters as exact as they will get.
    pub fn is_settled(&self) -> bool {
        self.wait.is_none() && (self.walk.tally().is_some() || !self.is_counting())
    }

    fn is_counting(&self) -> bool {
        matches!(self.sizes, Sizes::Counting(_))
    }

    /// `stride` is what [`Move::Once`] goes by.
    pub fn make(&mut self, how: Move, stride: Stride) {
        let standing = *self.walk.path();
        match how {
            Move::To(target) => self.go(target),
            Move::Once(direction) => self.travel(Trip::new(direction, stride, 1)),
            Move::By(direction, stride, stops) => self.travel(Trip::new(direction, stride, stops)),
            // Breadth-first never stays in a branch, so it skips the rest of this node's tries.
            Move::SkipBranch if self.space().is_breadth_first() => {
                let parent = self.walk.moment().path.parent();
                while self.walk.forward() && self.walk.moment().path.parent() == parent {}
            }
            Move::SkipBranch if standing.is_empty() => {
                self.travel(Trip::new(Direction::Forward, Stride::Step, 1))
            }
            Move::SkipBranch => self.go(Target::Moment(Moment::lifted(standing))),
            Move::Up => self.go(Target::Moment(Moment::tried(self.walk.moment().path.parent()))),
        }
    }

    pub fn go(&mut self, target: Target) {
        self.wait = None;
        if let Some(timeline) = self.timeline().cloned() {
            self.walk = timeline.walk_at(&Self::look_up(&timeline, target));
            return self.check_arrival(target);
        }
        let start = Walk::start(self.space().clone());
        let forward = |stride, stops| Trip::new(Direction::Forward, stride, stops);
        let (from, trip) = match (target, self.walk.tally()) {
            (Target::Moment(moment), _) => return self.jump(moment),
            (Target::End, _) if self.space().problem.goal == Goal::All => {
                return self.jump(self.space().exhausted());
            }
            (Target::End, _) => (self.walk.clone(), forward(Stride::Step, u64::MAX)),
            (Target::Step(step), Some(now)) if now.steps().abs_diff(step) < step => {
                let direction = if step > now.steps() { Direction::Forward } else { Direction::Back };
                (self.walk.clone(), Trip::new(direction, Stride::Step, now.steps().abs_diff(step)))
            }
            (Target::Step(step), _) => (start, forward(Stride::Step, step)),
            (Target::Try(number), _) => (start, forward(Stride::Try, number)),
            (Target::Solution(number), _) => (start, forward(Stride::Solution, number)),
        };
        self.set_out(from, trip, Some(target));
    }

    /// Goes some stops from here, or to an end of the search.
    pub fn travel(&mut self, trip: Trip) {
        self.wait = None;
        match self.target_of(trip) {
            Some(target) => self.go(target),
            None => self.set_out(self.walk.clone(), trip, None),
        }
    }

    /// Walks for one frame of a run. What `effort` does not cover is dropped, so a run never falls behind.
    pub fn run(&mut self, stride: Stride, stops: u64, effort: u32) {
        let mut trip = Trip::new(Direction::Forward, stride, stops);
        if stride == Stride::Solution && stops < u64::MAX {
            return self.travel(trip);
        }
        let mut solutions = Vec::new();
        if !trip.advance(&mut self.walk, effort, &mut solutions) && stride != Stride::Solution {
            // On to the next stop, so that a frame does not show a moment between two.
            Trip::new(Direction::Forward, stride, 1).advance(&mut self.walk, effort, &mut solutions);
        }
        if self.timeline().is_none() {
            self.shelf.add(&solutions);
        }
    }

    /// The place that a trip ends, where the timeline can tell without walking.
    fn target_of(&self, trip: Trip) -> Option<Target> {
        let (total, now) = (self.timeline()?.total, self.walk.tally()?);
        Some(match (trip.stride, trip.direction) {
            (Stride::Step, Direction::Forward) => {
                Target::Step(now.steps().saturating_add(trip.stops).min(total.steps()))
            }
            (Stride::Step, Direction::Back) => Target::Step(now.steps().saturating_sub(trip.stops)),
            (Stride::Solution, Direction::Forward) => match now.solutions.saturating_add(trip.stops) {
                number if number > total.solutions => Target::End,
                number => Target::Solution(number),
            },
            (Stride::Solution, Direction::Back) => {
                // From between two solutions, the first stop is the last one found.
                let here = now.solutions + u64::from(!self.walk.is_solution());
                match here.saturating_sub(trip.stops) {
                    0 => Self::START,
                    number => Target::Solution(number),
                }
            }
            _ => return None,
        })
    }

    fn look_up(timeline: &Timeline, target: Target) -> Moment {
        match target {
            Target::Step(step) => timeline.step(step),
            Target::Moment(moment) => moment,
            Target::Solution(number) => timeline.solution(number).unwrap_or(timeline.last),
            Target::Try(number) => timeline.attempt(number),
            Target::End => timeline.last,
        }
    }

    /// Goes to a moment by its path, and keeps the counters if a short walk can supply them.
    fn jump(&mut self, moment: Moment) {
        let space = self.space().clone();
        for from in [self.walk.clone(), Walk::start(space.clone())] {
            let (mut walk, mut solutions) = (from, Vec::new());
            if walk.tally().is_some()
                && Trip::to(moment, &walk).advance(&mut walk, QUICK_EFFORT / 2, &mut solutions)
            {
                self.walk = walk;
                return self.shelf.add(&solutions);
            }
        }
        // A search for the first solution may end on the way there, and only walking can tell.
        let trip = Trip::to(moment, &self.walk);
        if space.problem.goal == Goal::First && trip.direction == Direction::Forward {
            return self.set_out(self.walk.clone(), trip, Some(Target::Moment(moment)));
        }
        self.land(moment);
    }

    /// Goes to a moment that is known to be part of the search, without any walking.
    pub fn land(&mut self, moment: Moment) {
        self.wait = None;
        self.walk = Walk::at(self.space().clone(), &moment, None);
        if self.walk.is_solution() {
            self.shelf.add(&[*self.walk.path()]);
        }
    }

    /// Walks for a moment, and leaves the rest to the timeline if one is coming, or else to a worker.
    fn set_out(&mut self, mut walk: Walk, mut trip: Trip, target: Option<Target>) {
        let mut solutions = Vec::new();
        let is_over = trip.advance(&mut walk, QUICK_EFFORT, &mut solutions);
        if !is_over && target.is_some() && self.is_counting() {
            self.wait = Some(Wait { target, trip: None, legs: 0 });
            return;
        }
        self.walk = walk;
        self.shelf.add(&solutions);
        self.carry_on(Wait { target, trip: (!is_over).then_some(trip), legs: 0 });
    }

    fn carry_on(&mut self, wait: Wait) {
        self.wait = wait.trip.map(|_| wait);
        if let (None, Some(target)) = (self.wait, wait.target) {
            self.check_arrival(target);
        }
    }

    fn check_arrival(&mut self, target: Target) {
        let Some(tally) = self.walk.tally() else { return };
        let (topic, wanted, reached) = match target {
            Target::Step(step) => ("step", step, tally.steps()),
            Target::Solution(number) => ("solution", number, tally.solutions),
            Target::Moment(_) | Target::Try(_) | Target::End => return,
        };
        self.complaint = Notice::past_the_end(topic, wanted, reached);
    }

    /// Up to `most` jobs whose answers are wanted now, the most urgent first.
    pub fn jobs(&self, most: usize) -> Vec<Job> {
        let mut jobs: Vec<Job> = self.leg().map(Job::Walk).into_iter().collect();
        if let Sizes::Counting(indexer) = &self.sizes {
            jobs.extend(indexer.batches().take(most).map(Job::Index));
        }
        jobs
    }

    fn leg(&self) -> Option<Leg> {
        Some(Leg::new(&self.walk, self.wait?.trip?))
    }

    /// Takes an answer, if its job is still wanted.
    pub fn accept(&mut self, job: &Job, answer: &Answer) {
        let wanted_leg = self.leg();
        match (job, answer, &mut self.sizes, self.wait) {
            (Job::Index(batch), Answer::Index(count), Sizes::Counting(indexer), _) => {
                indexer.accept(batch, count);
                let Some(timeline) = indexer.finish() else { return };
                self.walk = timeline.walk_at(&self.walk.moment());
                self.sizes = Sizes::Counted(Rc::new(timeline));
                if let Some(target) = self.wait.and_then(|wait| wait.target) {
                    self.go(target);
                }
            }
            (Job::Walk(leg), Answer::Walk(arrival), _, Some(wait)) if wanted_leg.as_ref() == Some(leg) => {
                self.walk = Walk::at(self.space().clone(), &arrival.moment, arrival.tally);
                self.shelf.add(&arrival.solutions);
                self.carry_on(Wait { trip: arrival.rest, legs: wait.legs + 1, ..wait });
            }
            _ => {}
        }
    }

    /// The latest solutions up to now, oldest first, each with its number where that is known.
    pub fn recent_solutions(&self, most: usize) -> Vec<(Option<u64>, Path)> {
        let found = self.walk.tally().map(|tally| tally.solutions);
        if let (Some(timeline), Some(found)) = (self.timeline(), found) {
            let numbers = found.saturating_sub(most as u64) + 1..=found;
            return numbers
                .filter_map(|number| Some((Some(number), timeline.solution(number)?.path)))
                .collect();
        }
        let now = self.walk.moment();
        let passed =
            self.shelf.iter().rev().filter(|&&path| self.space().compare(&Moment::tried(path), &now).is_le());
        let mut recent: Vec<_> = (0..)
            .zip(passed.take(most))
            .map(|(age, &path)| (found.map(|found| found.saturating_sub(age)), path))
            .collect();
        recent.reverse();
        recent
    }
}

//! A tree search, whose every moment follows from its rule.

use std::rc::Rc;
use std::sync::Arc;

use super::recent::RecentSolutions;
use super::seeking::PendingSeek;
use super::{Move, Playback, Progress, Stepping};
use crate::jobs::{Job, Reply, SeekChunk};
use crate::queens::domains::ArcTurn;
use crate::queens::snapshot::Snapshot;
use crate::queens::target::Target;
use crate::queens::timeline::{Batch, Sizes, Timeline, is_quick};
use crate::search::{Direction, Moment, Seek, Space, StepUnit, Walk};
use crate::state::Notice;
use crate::tree::Path;

/// A step up to here is reached by walking, before any counting.
const QUICK_STEP: u64 = 300_000;

#[derive(Clone, Debug)]
pub struct Computed {
    pub walk: Walk,
    pub sizes: Sizes,
    pub pending: Option<PendingSeek>,
    /// How many of the next step's tests have been shown: comparisons of the safety test, or arcs of AC-3.
    pub tests_shown: usize,
    pub(super) notice: Option<Notice>,
    pub(super) recent: RecentSolutions,
}

impl Computed {
    pub fn new(space: Arc<Space>) -> Self {
        Self {
            sizes: Sizes::new(&space),
            walk: Walk::start(space),
            pending: None,
            tests_shown: 0,
            notice: None,
            recent: RecentSolutions::default(),
        }
    }

    pub fn space(&self) -> &Arc<Space> {
        self.walk.space()
    }

    pub fn timeline(&self) -> Option<&Rc<Timeline>> {
        self.sizes.timeline()
    }

    pub(super) fn is_counting(&self) -> bool {
        matches!(self.sizes, Sizes::Counting(_))
    }

    /// The arc on show between this step and the next.
    pub fn arc_turn(&self) -> Option<ArcTurn> {
        ArcTurn::nth(&self.walk, self.tests_shown.checked_sub(1)?)
    }

    /// A method has one kind of test at most.
    pub fn tests_ahead(&self) -> usize {
        self.walk.safety_tests().len() + ArcTurn::count(&self.walk)
    }

    /// The tests lie between two steps, so step numbers do not change.
    fn step_finely(&mut self, direction: Direction, shown: usize) {
        match direction {
            Direction::Forward if shown < self.tests_ahead() => self.tests_shown = shown + 1,
            Direction::Forward => self.seek_by(Seek::new(direction, StepUnit::Step, 1)),
            Direction::Back if shown > 0 => self.tests_shown = shown - 1,
            Direction::Back => {
                if self.walk.back() {
                    self.tests_shown = self.tests_ahead();
                }
            }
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
        let passed = self
            .recent
            .iter()
            .rev()
            .filter(|&&path| self.space().compare(&Moment::tried(path), &now).is_le());
        let mut recent: Vec<_> = (0..)
            .zip(passed.take(most))
            .map(|(age, &path)| (found.map(|found| found.saturating_sub(age)), path))
            .collect();
        recent.reverse();
        recent
    }

    pub fn snapshot(&self) -> Snapshot {
        let shown = self.tests_shown.checked_sub(1);
        let safety_test = shown.and_then(|index| self.walk.safety_tests().get(index).copied());
        Snapshot { safety_test, ..Snapshot::of_walk(&self.walk) }
    }
}

impl Playback for Computed {
    fn queens_snapshot(&self) -> Option<Snapshot> {
        Some(self.snapshot())
    }

    fn computed(&self) -> Vec<&Computed> {
        vec![self]
    }

    fn progress(&self) -> Progress {
        Progress {
            first: 0,
            now: self.walk.tally().map(|tally| tally.steps()),
            last: self.timeline().map(|timeline| timeline.total.steps()),
            is_done: self.walk.is_done(),
        }
    }

    /// By step where that opens at once, and else by path.
    fn place(&self) -> Target {
        let awaited = self.pending.and_then(|pending| pending.target);
        match (awaited, self.walk.tally().map(|tally| tally.steps())) {
            (Some(Target::Moment(moment)), _) => Target::At(self.space().by_offsets(moment)),
            (Some(target), _) if !matches!(target, Target::Solution(_)) => target,
            (_, Some(step)) if step <= QUICK_STEP || is_quick(self.space()) => Target::Step(step),
            _ => Target::At(self.space().by_offsets(self.walk.moment())),
        }
    }

    fn perform(&mut self, how: Move, stepping: Stepping) {
        let standing = *self.walk.path();
        let shown = std::mem::take(&mut self.tests_shown);
        match how {
            Move::To(target) => self.go(target),
            Move::Once(direction) if stepping.is_fine => self.step_finely(direction, shown),
            Move::Once(direction) => self.seek_by(Seek::new(direction, stepping.unit, 1)),
            Move::By(direction, unit, stops) => self.seek_by(Seek::new(direction, unit, stops)),
            // Breadth-first never stays in a branch, so it skips the rest of this node's tries.
            Move::SkipBranch if self.space().is_breadth_first() => {
                let parent = self.walk.moment().path.parent();
                while self.walk.forward() && self.walk.moment().path.parent() == parent {}
            }
            Move::SkipBranch if standing.is_empty() => {
                self.seek_by(Seek::new(Direction::Forward, StepUnit::Step, 1))
            }
            Move::SkipBranch => self.go(Target::Moment(Moment::lifted(standing))),
            Move::Up => self.go(Target::Moment(Moment::tried(self.walk.moment().path.parent()))),
        }
    }

    fn open(&mut self, target: Target) {
        self.tests_shown = 0;
        let Target::At(asked) = target else { return self.go(target) };
        let moment = self.space().nearest(&self.space().by_ranks(asked));
        self.go(Target::Moment(moment));
        // Goes straight to the path, with no counting. It assumes that a search for the first solution gets that far.
        if self.pending.is_some() {
            self.land(moment);
        }
        self.notice = Notice::no_such_path(&asked, &self.space().by_offsets(self.walk.moment()));
    }

    fn run(&mut self, unit: StepUnit, stops: u64, effort: u32) {
        self.tests_shown = 0;
        let mut seek = Seek::new(Direction::Forward, unit, stops);
        if unit == StepUnit::Solution && stops < u64::MAX {
            return self.seek_by(seek);
        }
        let mut solutions = Vec::new();
        if !seek.advance(&mut self.walk, effort, &mut solutions) && unit != StepUnit::Solution {
            // On to the next stop, so that a frame does not show a moment between two.
            Seek::new(Direction::Forward, unit, 1).advance(&mut self.walk, effort, &mut solutions);
        }
        if self.timeline().is_none() {
            self.recent.add(&solutions);
        }
    }

    fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    fn is_seeking(&self) -> bool {
        self.pending.is_some()
    }

    fn stop_seeking(&mut self) {
        self.pending = None;
    }

    fn is_settled(&self) -> bool {
        self.pending.is_none() && (self.walk.tally().is_some() || !self.is_counting())
    }

    fn jobs(&self, most: usize) -> Vec<Job> {
        let mut jobs = Vec::from_iter(self.next_chunk().map(Job::from));
        if let Sizes::Counting(indexer) = &self.sizes {
            jobs.extend(indexer.batches().take(most).map(Job::from));
        }
        jobs
    }

    fn accept(&mut self, reply: &Reply) {
        if let Some((batch, count)) = reply.to::<Batch>() {
            self.accept_batch(batch, count);
        } else if let Some((chunk, arrival)) = reply.to::<SeekChunk>() {
            self.accept_chunk(chunk, arrival);
        }
    }
}

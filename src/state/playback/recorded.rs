use std::rc::Rc;

use super::{Move, Playback, Progress, Stepping};
use crate::queens::recording::Recording;
use crate::queens::snapshot::Snapshot;
use crate::queens::target::Target;
use crate::search::{Direction, Moment, StepUnit};
use crate::state::Notice;

/// A recorded search, and the step of it that is shown.
pub struct Recorded<R> {
    pub recording: Rc<R>,
    pub step: usize,
    notice: Option<Notice>,
}

impl<R> Clone for Recorded<R> {
    fn clone(&self) -> Self {
        Self { recording: self.recording.clone(), step: self.step, notice: self.notice.clone() }
    }
}

impl<R: Recording> Recorded<R> {
    pub fn new(recording: R) -> Self {
        Self { recording: Rc::new(recording), step: 0, notice: None }
    }

    /// The step that lies some stops from here, or else an end of the recording.
    fn after(&self, direction: Direction, unit: StepUnit, stops: u64) -> usize {
        let Some(skipped) = usize::try_from(stops).unwrap_or(usize::MAX).checked_sub(1) else {
            return self.step;
        };
        let last = self.recording.last_step();
        let is_stop = |&step: &usize| self.recording.is_stop(step, unit);
        match direction {
            Direction::Forward => (self.step + 1..=last).filter(is_stop).nth(skipped).unwrap_or(last),
            Direction::Back => (0..self.step).rev().filter(is_stop).nth(skipped).unwrap_or(0),
        }
    }

    fn go(&mut self, target: Target) {
        let last = self.recording.last_step() as u64;
        let wanted = match target {
            Target::Step(step) | Target::Try(step) => step,
            Target::End => last,
            Target::Solution(number) => {
                self.step = 0;
                self.after(Direction::Forward, StepUnit::Solution, number) as u64
            }
            Target::Moment(moment) | Target::At(moment) => {
                self.notice = Notice::no_such_path(&moment, &Moment::default());
                self.step = 0;
                return;
            }
        };
        self.step = wanted.min(last) as usize;
        self.notice = Notice::past_the_end("step", wanted, last);
    }
}

impl<R: Recording> Playback for Recorded<R> {
    fn queens_snapshot(&self) -> Option<Snapshot> {
        self.recording.snapshot(self.step)
    }

    fn progress(&self) -> Progress {
        let last = self.recording.last_step();
        Progress {
            first: 0,
            now: Some(self.step as u64),
            last: Some(last as u64),
            is_done: self.step == last,
        }
    }

    fn place(&self) -> Target {
        Target::Step(self.step as u64)
    }

    fn perform(&mut self, how: Move, stepping: Stepping) {
        match how {
            Move::To(target) => self.go(target),
            Move::Once(direction) => self.step = self.after(direction, stepping.unit, 1),
            Move::By(direction, unit, stops) => self.step = self.after(direction, unit, stops),
            Move::SkipBranch => self.step = self.recording.branch_end(self.step),
            Move::Up => self.step = self.recording.parent_placement(self.step),
        }
    }

    fn run(&mut self, unit: StepUnit, stops: u64, _: u32) {
        self.step = self.after(Direction::Forward, unit, stops);
    }

    fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }
}

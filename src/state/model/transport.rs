//! Stepping, jumping and running, for whichever search the view shows.

use super::Model;
use crate::search::{Direction, SafetyTest, Stride};
use crate::state::{Audience, Move, Player, Progress, Speed, Target, View};

impl Model {
    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    /// Whether there is something for Pause to stop.
    pub fn is_busy(&self) -> bool {
        self.is_running() || self.player().wait.is_some()
    }

    /// Whether moments go by too quickly to be read.
    pub fn is_hurried(&self) -> bool {
        (self.is_running() && self.settings.speed.is_fast())
            || self.is_scrubbing
            || self.player().wait.is_some()
    }

    /// Whether the last move is complete, with counters as exact as they will get.
    pub fn is_settled(&self) -> bool {
        self.climb.is_some()
            || (self.player().is_settled() && (self.race.is_none() || self.progress().last.is_some()))
    }

    /// Where the transport stands, within the range of steps if there is one.
    pub fn progress(&self) -> Progress {
        let (whole, range) = (self.progress_of_all(), self.settings.audience);
        if self.settings.view != View::Search {
            return whole;
        }
        let range_end = (range.to < Audience::LAST_STEP).then_some(range.to);
        let last = [whole.last, range_end].into_iter().flatten().min();
        Progress {
            first: range.from.min(last.unwrap_or(u64::MAX)),
            last,
            is_done: whole.is_done || whole.now >= Some(range.to),
            ..whole
        }
    }

    /// Brings a search that has left its range of steps back to the nearer end.
    pub(super) fn keep_to_range(&mut self) {
        let Progress { first, now: Some(now), last, is_done } = self.progress() else { return };
        let kept = now.clamp(first, last.unwrap_or(u64::MAX));
        let can_go_on = self.player().wait.is_none() && !is_done;
        if kept < now || (kept > now && can_go_on) {
            self.make(Move::To(Target::Step(kept)));
        }
    }

    fn progress_of_all(&self) -> Progress {
        let player = self.player();
        match (&self.climb, &self.race) {
            (Some(climb), _) => Progress {
                first: 0,
                now: Some(climb.step as u64),
                last: Some(climb.last() as u64),
                is_done: climb.step == climb.last(),
            },
            (None, Some(race)) => race.progress(player),
            (None, None) => Progress {
                first: 0,
                now: player.walk.tally().map(|tally| tally.steps()),
                last: player.timeline().map(|timeline| timeline.total.steps()),
                is_done: player.walk.is_done(),
            },
        }
    }

    /// The move to a place on the timeline, in the unit of [`Self::progress`].
    pub fn move_to(&self, place: u64) -> Move {
        Move::To(if self.race.is_some() { Target::Try(place) } else { Target::Step(place) })
    }

    /// The comparison that the finer grain is showing.
    pub fn safety_test(&self) -> Option<SafetyTest> {
        let index = self.tests_shown.checked_sub(1)?;
        self.player().walk.safety_tests().get(index).copied()
    }

    pub(super) fn interrupt(&mut self) {
        self.orders += 1;
        self.run = None;
        self.is_scrubbing = false;
        self.is_blank = false;
        self.pane.player.wait = None;
    }

    /// A move that the user asked for, which ends whatever was going on.
    pub(super) fn order(&mut self, how: Move) {
        self.interrupt();
        self.notices.retain(|notice| !matches!(notice.topic, "step" | "solution" | "at"));
        self.make(how);
    }

    pub(super) fn scrub(&mut self, place: Option<u64>) {
        if let Some(place) = place {
            self.order(self.move_to(place));
        }
        self.is_scrubbing = place.is_some();
    }

    pub(super) fn make(&mut self, how: Move) {
        let shown = std::mem::take(&mut self.tests_shown);
        match (&mut self.climb, &mut self.race, how) {
            (Some(climb), ..) => {
                if let Some(notice) = climb.make(how) {
                    self.notify(notice);
                }
            }
            (None, Some(race), _) => race.make(&mut self.pane.player, how),
            (None, None, Move::Once(direction)) if self.settings.has_fine_grain() => {
                self.step_finely(direction, shown)
            }
            (None, None, _) => self.pane.player.make(how, self.settings.stride),
        }
    }

    /// The comparisons lie between two steps, so step numbers do not change.
    fn step_finely(&mut self, direction: Direction, shown: usize) {
        let walk = &mut self.pane.player.walk;
        self.tests_shown = match direction {
            Direction::Forward if shown < walk.safety_tests().len() => shown + 1,
            Direction::Back if shown > 0 => shown - 1,
            Direction::Back => {
                if walk.back() {
                    walk.safety_tests().len()
                } else {
                    0
                }
            }
            Direction::Forward => return self.pane.player.make(Move::Once(direction), Stride::Step),
        };
    }

    pub(super) fn start_run(&mut self) {
        self.interrupt();
        if self.progress().is_done {
            self.make(Move::To(Player::START));
        }
        // The first stop is already earned, so that Run answers at once at any speed.
        self.run = Some(1.0);
    }

    /// Takes the stops that a frame of a run has earned.
    pub(super) fn run_on(&mut self, seconds: f64, effort: u32) {
        let (Some(earned), None) = (&mut self.run, self.pane.player.wait) else { return };
        let stops = match self.settings.speed {
            Speed::Top => u64::MAX,
            Speed::PerSecond(rate) => {
                let due = *earned + rate * seconds;
                *earned = due.fract();
                due as u64
            }
        };
        if stops == 0 {
            return;
        }
        if self.climb.is_some() || self.race.is_some() {
            self.make(Move::By(Direction::Forward, Stride::Try, stops.min(effort.into())));
        } else if self.settings.has_fine_grain() && !self.settings.speed.is_fast() {
            self.make(Move::Once(Direction::Forward));
        } else {
            self.tests_shown = 0;
            self.pane.player.run(self.settings.stride, stops, effort);
        }
    }
}

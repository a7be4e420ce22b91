//! Stepping, jumping and running, for whichever playback is on show.

use super::{Model, Notice};
use crate::queens::target::Target;
use crate::search::Direction;
use crate::state::{Move, Progress, Route, StepRange};

#[derive(Clone, Copy, Default)]
pub(super) struct Transport {
    /// While running: the fraction of a stop that is left over from the last frame.
    run: Option<f64>,
    is_scrubbing: bool,
}

impl Transport {
    pub fn pause(&mut self) {
        self.run = None;
    }
}

impl Model {
    /// Whether the view shows a search that the user can step.
    pub fn has_transport(&self) -> bool {
        let is_stepped = matches!(self.settings.route, Route::Search | Route::Race | Route::Check);
        is_stepped && self.screen().playback().is_some()
    }

    pub fn is_running(&self) -> bool {
        self.transport.run.is_some()
    }

    /// Whether there is something for Pause to stop.
    pub fn is_busy(&self) -> bool {
        self.is_running() || self.playback().is_seeking()
    }

    /// Whether moments go by too quickly to be read.
    pub fn is_hurried(&self) -> bool {
        (self.is_running() && self.settings.speed.is_fast())
            || self.transport.is_scrubbing
            || self.playback().is_seeking()
    }

    /// Where the transport stands, within the range of steps if there is one.
    pub fn progress(&self) -> Progress {
        let whole = self.playback().progress();
        let is_played = self.lesson().is_some_and(|open| open.moment().played_span().is_some());
        if self.settings.route != Route::Search && !is_played {
            return whole;
        }
        let range = self.settings.range;
        let range_end = (range.to < StepRange::LAST_STEP).then_some(range.to);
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
        let can_go_on = !self.playback().is_seeking() && !is_done;
        if kept < now || (kept > now && can_go_on) {
            self.perform(Move::To(self.playback().target_at(kept)));
        }
    }

    pub(super) fn interrupt(&mut self) {
        self.interruptions += 1;
        self.transport = Transport::default();
        self.is_blank = false;
        self.playback_mut().stop_seeking();
    }

    /// A move that the user asked for, which ends whatever was going on.
    pub(super) fn move_by_user(&mut self, how: Move) {
        self.interrupt();
        self.notices.retain(|notice| notice.is_lasting() || notice.topic == Notice::EXAMPLE);
        self.perform(how);
        for tree in self.trees() {
            tree.reveal_current();
        }
    }

    pub(super) fn scrub(&mut self, place: Option<u64>) {
        if let Some(place) = place {
            self.move_by_user(Move::To(self.playback().target_at(place)));
        }
        self.transport.is_scrubbing = place.is_some();
    }

    fn perform(&mut self, how: Move) {
        let stepping = self.settings.stepping();
        self.playback_mut().perform(how, stepping);
    }

    pub(super) fn run_or_pause(&mut self) {
        if self.is_busy() { self.interrupt() } else { self.start_run() }
    }

    pub(super) fn start_run(&mut self) {
        self.interrupt();
        if self.progress().is_done {
            self.perform(Move::To(Target::START));
        }
        // The first stop is due at once, so that Run answers without delay at any speed.
        self.transport.run = Some(1.0);
    }

    /// Makes the stops that have fallen due in one frame of a run.
    pub(super) fn advance_run(&mut self, seconds: f64, effort: u32) {
        let Some(left_over) = self.transport.run.filter(|_| !self.playback().is_seeking()) else { return };
        let due = self.settings.speed.per_second().map(|rate| left_over + rate * seconds);
        self.transport.run = Some(due.map_or(0.0, f64::fract));
        let stepping = self.settings.stepping();
        match due.map_or(u64::MAX, |due| due as u64) {
            0 => {}
            _ if stepping.is_fine && !self.settings.speed.is_fast() => {
                self.perform(Move::Once(Direction::Forward))
            }
            stops => self.playback_mut().run(stepping.unit, stops, effort),
        }
    }
}

//! One interface to every search that can be stepped. A search is either computed from its rule, or
//! recorded as a list of steps.

mod computed;
mod recent;
mod recorded;
mod seeking;

pub use computed::Computed;
pub use recorded::Recorded;

use super::Notice;
use crate::jobs::{Job, Reply};
use crate::queens::snapshot::Snapshot;
use crate::queens::target::Target;
use crate::search::{Direction, StepUnit};

pub trait Playback {
    /// `None` if it has no queens.
    fn queens_snapshot(&self) -> Option<Snapshot>;

    fn progress(&self) -> Progress;

    /// This moment, as a link names it.
    fn place(&self) -> Target;

    /// Makes a move, or begins it if it takes long.
    fn perform(&mut self, how: Move, stepping: Stepping);

    /// Goes to a link's moment.
    fn open(&mut self, target: Target) {
        self.perform(Move::To(target), Stepping::default());
    }

    /// Goes on for one frame of a run. What `effort` does not cover is dropped, so a run never falls behind.
    fn run(&mut self, unit: StepUnit, stops: u64, effort: u32);

    /// The target for a number in the unit of [`Self::progress`].
    fn target_at(&self, number: u64) -> Target {
        Target::Step(number)
    }

    /// Says once that a move asked for something that the search does not have.
    fn take_notice(&mut self) -> Option<Notice>;

    /// The searches behind it whose trees have to be counted. A race has two.
    fn computed(&self) -> Vec<&Computed> {
        Vec::new()
    }

    /// Whether a move is still under way.
    fn is_seeking(&self) -> bool {
        false
    }

    fn stop_seeking(&mut self) {}

    /// Whether the last move is complete, with counters as exact as they will get.
    fn is_settled(&self) -> bool {
        true
    }

    fn jobs(&self, _most: usize) -> Vec<Job> {
        Vec::new()
    }

    fn accept(&mut self, _reply: &Reply) {}
}

/// Where the transport stands: in steps, or in a race in tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub first: u64,
    pub now: Option<u64>,
    pub last: Option<u64>,
    pub is_done: bool,
}

/// The ways to get to another moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// One stop of the chosen unit.
    Once(Direction),
    By(Direction, StepUnit, u64),
    /// To the lifting of the newest queen.
    SkipBranch,
    /// Back to the placement of the queen above the current square.
    Up,
    To(Target),
}

/// What [`Move::Once`] goes by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stepping {
    pub unit: StepUnit,
    /// Whether it also stops at each comparison of the safety test, or each arc of AC-3.
    pub is_fine: bool,
}

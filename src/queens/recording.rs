//! A search that no rule can retrace, and that is therefore kept as a list of steps.

use super::snapshot::Snapshot;
use crate::search::{Event, StepUnit, Tally};
use crate::tree::{History, Turn};

pub trait Recording {
    fn last_step(&self) -> usize {
        self.history().map_or(0, History::last_step)
    }

    /// Its tree, if it has one.
    fn history(&self) -> Option<&History> {
        None
    }

    /// `None` if it has no queens.
    fn snapshot(&self, _step: usize) -> Option<Snapshot> {
        None
    }

    /// Whether a move by `unit` stops at `step`.
    fn is_stop(&self, step: usize, unit: StepUnit) -> bool {
        let Some(history) = self.history() else { return true };
        let (turn, newest) = (history.turn(step), history.newest(step));
        match unit {
            StepUnit::Step => true,
            StepUnit::Try => turn != Turn::Leave,
            StepUnit::Placement => turn == Turn::Keep,
            StepUnit::DeadEnd => turn == Turn::Keep && history.is_dead_end(newest),
            StepUnit::Solution => turn == Turn::Keep && history.is_solution(newest),
        }
    }

    /// The step that undoes the newest choice of `step`. A search with no tree stays where it is.
    fn branch_end(&self, step: usize) -> usize {
        self.history()
            .map_or(step, |history| history.nodes[history.standing(step)].left.unwrap_or(history.last_step()))
    }

    /// The step that made the choice above that of `step`.
    fn parent_placement(&self, step: usize) -> usize {
        self.history()
            .map_or(step, |history| history.nodes[history.nodes[history.node_of(step)].parent].tried)
    }
}

impl From<Turn> for Event {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Start => Self::Start,
            Turn::Keep => Self::Place,
            Turn::Reject => Self::Reject,
            Turn::Leave => Self::Backtrack,
        }
    }
}

/// The counters after a step.
pub fn tally_of(history: &History, step: usize) -> Tally {
    let tries = history.newest(step);
    let (placements, solutions) =
        (history.nodes[tries].placements.into(), history.nodes[tries].solutions.into());
    Tally { tries: tries as u64, placements, backtracks: (step - tries) as u64, solutions }
}

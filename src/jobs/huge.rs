//! Asking for one solution of a huge board.

use serde::{Deserialize, Serialize};

use super::Attachment;
use crate::queens::huge::{Effort, Puzzle, is_solution, solve, tuple_in_pieces};

/// The form in which the solution is attached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    Columns,
    /// Solving again is cheaper for the page than sending the columns back to be printed.
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HugeRequest {
    pub puzzle: Puzzle,
    pub delivery: Delivery,
}

/// A solution that has passed the check, and how it was found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HugeSolution {
    pub effort: Effort,
    pub solving_ms: u64,
    pub checking_ms: u64,
    #[serde(skip)]
    pub attachment: Attachment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum SolveError {
    #[error("The board that was found failed its check. This is a fault in Queenwalk.")]
    FailedCheck,
    #[error("The browser has no room for the file.")]
    NoRoom,
}

impl HugeRequest {
    pub(super) fn needs_much_memory(self) -> bool {
        self.puzzle.n() > 1_000_000
    }

    pub(super) fn answer(self, clock: &dyn Fn() -> u64) -> Result<HugeSolution, SolveError> {
        let started = clock() / 1000;
        let (columns, effort) = solve(self.puzzle);
        let solved = clock() / 1000;
        if !is_solution(self.puzzle.n(), &columns) {
            return Err(SolveError::FailedCheck);
        }
        let checked = clock() / 1000;
        let attachment = match self.delivery {
            Delivery::Columns => Attachment::of_columns(&columns),
            Delivery::File => Attachment::of_text(tuple_in_pieces(&columns)).ok_or(SolveError::NoRoom)?,
        };
        Ok(HugeSolution { effort, solving_ms: solved - started, checking_ms: checked - solved, attachment })
    }
}

//! Whether a position can be completed, and in how many ways.

use crate::jobs::{Job, JobSlot, Reply};
use crate::queens::completion::{CompletionEstimate, CompletionPart, CountingTime, PartialBoard};

#[derive(Clone, Default)]
pub struct Completions {
    first: JobSlot<PartialBoard>,
    part: JobSlot<CompletionPart>,
    parts_done: u32,
    ways: u64,
    /// Whether the user has asked for the work, or cancelled it.
    is_wanted: Option<bool>,
}

#[derive(Clone, Copy, Debug)]
pub enum CompletionStatus<'a> {
    Looking,
    /// Stopped before a completion was found.
    Unknown,
    DeadEnd,
    Counted(u64),
    /// With the fraction that is done.
    Counting(f64),
    /// There is one at least, and no count is under way.
    Uncounted(&'a CompletionEstimate),
}

impl Completions {
    /// Turns to another board, or to none.
    pub fn ask(&mut self, board: Option<PartialBoard>) {
        if self.first.request() != board.as_ref() {
            *self = Self { first: JobSlot::new(board), ..Self::default() };
        }
    }

    pub fn set_wanted(&mut self, is_wanted: bool) {
        self.is_wanted = Some(is_wanted);
        self.ask_next_part();
    }

    /// One completion, or that there is none, as soon as that is known.
    pub fn first(&self) -> Option<&Option<CompletionEstimate>> {
        self.first.answer()
    }

    /// `None` if there is no board to ask about.
    pub fn status(&self) -> Option<CompletionStatus<'_>> {
        self.first.request()?;
        Some(match self.first() {
            None if self.job().is_some() => CompletionStatus::Looking,
            None => CompletionStatus::Unknown,
            Some(None) => CompletionStatus::DeadEnd,
            Some(Some(estimate)) if self.parts_done == estimate.parts() => {
                CompletionStatus::Counted(self.ways)
            }
            Some(Some(estimate)) if self.part.is_pending() => {
                CompletionStatus::Counting(f64::from(self.parts_done) / f64::from(estimate.parts()))
            }
            Some(Some(estimate)) => CompletionStatus::Uncounted(estimate),
        })
    }

    pub fn job(&self) -> Option<Job> {
        self.first.job().or_else(|| self.part.job()).filter(|_| self.is_wanted != Some(false))
    }

    pub fn accept(&mut self, reply: &Reply) {
        self.first.accept(reply);
        if self.part.accept(reply)
            && let Some(ways) = self.part.answer()
        {
            self.ways += ways;
            self.parts_done += 1;
        }
        self.ask_next_part();
    }

    /// A count that takes only seconds starts unasked.
    fn ask_next_part(&mut self) {
        let next =
            self.first.request().zip(self.first().and_then(Option::as_ref)).and_then(|(board, estimate)| {
                let is_due = self.parts_done < estimate.parts()
                    && self.is_wanted.unwrap_or(estimate.counting_time() == CountingTime::Seconds);
                is_due.then(|| CompletionPart {
                    board: board.clone(),
                    part: self.parts_done,
                    parts: estimate.parts(),
                })
            });
        self.part.ask(next);
    }
}

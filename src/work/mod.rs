//! Work that is too long for a frame, as messages that any thread can answer.
//!
//! A job says all that is needed to do it, so an answer can be matched to whatever still wants it.

mod counting;
pub mod export;
pub mod huge;
mod leg;
mod solution_list;
mod total;

use serde::{Deserialize, Serialize};

pub use counting::{Share, Tables, Timed, time_program};
pub use leg::{Arrival, Leg};
pub use solution_list::{LIST_LIMIT, SolutionList};
pub use total::max_totalled_n;

use crate::count::Program;
use crate::count::meet::Subtotal;
use crate::search::{Problem, Space, Tally};
use crate::timeline::{Batch, BatchCount};
use crate::{check, complete, gallery};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// Count some branches for a timeline.
    Index(Batch),
    /// Walk on for a while.
    Walk(Leg),
    /// Print a search's first solutions.
    List(SolutionList),
    /// Find the counters at the end of a search.
    Total(Problem),
    /// Read and judge the boards in a text.
    Check(check::Request),
    /// Complete a position.
    Complete(complete::Question),
    /// Count some symmetry classes and their solutions.
    Gallery(gallery::Query),

    // Only a worker has the code for the rest.
    /// Count a share of all solutions.
    Share(Share),
    /// Time a program at some N.
    Program(Program, u8),
    /// Write a file.
    Export(export::Request),
    /// Find one solution of a huge board.
    Huge(huge::Request),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Index(BatchCount),
    Walk(Arrival),
    Text(String),
    Total(Tally),
    Check(check::Report),
    Complete(complete::Completions),
    /// `None` if memory ran short.
    Share(Option<Timed<Subtotal>>),
    Program(Timed<u64>),
    Gallery(gallery::Finding),
    Export(Result<export::Document, export::Refusal>),
    Huge(Result<huge::Report, String>, #[serde(skip)] huge::Attachment),
}

impl Job {
    /// Whether it ends within a few frames. Such a job is let finish when it is no longer wanted, and the
    /// page can do it itself if it has no workers.
    pub fn is_brief(&self) -> bool {
        match self {
            Self::Index(_) | Self::Walk(_) | Self::Gallery(_) => true,
            Self::List(list) => list.is_brief(),
            Self::Total(problem) => total::is_brief(problem),
            Self::Check(request) => request.is_brief(),
            Self::Complete(question) => question.is_brief(),
            Self::Share(_) | Self::Program(..) | Self::Export(_) | Self::Huge(_) => false,
        }
    }

    /// Does the job. Jobs are made from problems that are known to be valid.
    pub fn run(&self) -> Answer {
        let space = |problem| Space::new(problem).expect("jobs hold valid problems");
        match self {
            Self::Index(batch) => Answer::Index(batch.count(&space(batch.problem()))),
            Self::Walk(leg) => Answer::Walk(leg.walk(space(&leg.problem))),
            Self::List(list) => Answer::Text(list.print(space(&list.problem))),
            Self::Total(problem) => Answer::Total(total::count(space(problem))),
            Self::Check(request) => Answer::Check(request.answer()),
            Self::Complete(question) => Answer::Complete(question.answer()),
            Self::Gallery(query) => Answer::Gallery(query.answer()),
            Self::Share(_) | Self::Program(..) | Self::Export(_) | Self::Huge(_) => {
                unreachable!("the worker answers this itself, so that the page stays small")
            }
        }
    }
}

impl Answer {
    /// The counters that a job has found; none for the other kinds.
    pub fn total(&self) -> Option<Tally> {
        if let Self::Total(tally) = self { Some(*tally) } else { None }
    }

    /// The text that a job has printed; none for the other kinds.
    pub fn into_text(self) -> String {
        if let Self::Text(text) = self { text } else { String::new() }
    }
}

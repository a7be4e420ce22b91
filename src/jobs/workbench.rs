//! Who can answer a job, and how.

use std::rc::Rc;

use super::counting::Tables;
use super::{Answer, Job};
use crate::figure::export;
use crate::search::Space;
use crate::solvers::completion::CompletionEstimate;

/// What a worker keeps from one job to the next.
pub struct Workbench {
    tables: Tables,
    /// Tells microseconds.
    clock: Box<dyn Fn() -> u64>,
}

impl Workbench {
    pub fn new(clock: impl Fn() -> u64 + 'static) -> Self {
        Self { tables: Tables::default(), clock: Box::new(clock) }
    }

    pub fn answer(&mut self, job: &Job) -> Answer {
        match job {
            Job::Check(request) => Answer::Check(request.answer().map(Rc::new)),
            Job::Replay(request) => Answer::Replay(request.answer().map(Rc::new)),
            Job::Share(share) => Answer::Share(self.tables.count(*share, &self.clock)),
            Job::Program(timing) => Answer::Program(timing.answer(&self.clock)),
            Job::Export(request) => Answer::Export(export::write(request).map(Rc::new)),
            Job::Slides(request) => Answer::Slides(request.answer().map(Rc::new)),
            Job::Checks(checks) => Answer::Checks(checks.answer()),
            Job::Experiment(slice) => Answer::Experiment(slice.answer()),
            Job::Gif(frame) => Answer::Gif(frame.encode()),
            Job::Huge(request) => Answer::Huge(request.answer(&self.clock)),
            Job::Examine(examination) => Answer::Examine(examination.answer()),
            Job::Index(_)
            | Job::Seek(_)
            | Job::List(_)
            | Job::Total(_)
            | Job::Complete(_)
            | Job::CountCompletions(_)
            | Job::IndexSolutions(_) => job.answer_anywhere().expect("these jobs need no workbench"),
        }
    }
}

impl Job {
    /// Whether it ends within a few frames. Such a job is let finish when it is no longer wanted, and the
    /// page can do it itself if it has no workers.
    pub fn is_brief(&self) -> bool {
        match self {
            Self::Index(_) | Self::Seek(_) | Self::IndexSolutions(_) => true,
            Self::List(list) => list.is_brief(),
            Self::Total(total) => total.is_brief(),
            Self::Complete(board) => board.is_brief(),
            Self::CountCompletions(part) => part.board.is_brief(),
            _ => false,
        }
    }

    /// Whether it leaves a worker with much memory, which only stopping the worker gives back.
    pub fn needs_much_memory(&self) -> bool {
        match self {
            Self::Share(share) => share.needs_much_memory(),
            Self::Huge(request) => request.needs_much_memory(),
            _ => false,
        }
    }

    /// The answer, unless only a worker has the code for it. That keeps the page's download small.
    pub fn answer_anywhere(&self) -> Option<Answer> {
        Some(match self {
            Self::Index(batch) => Answer::Index(batch.count(&Space::of_valid(batch.problem()))),
            Self::Seek(chunk) => Answer::Seek(chunk.answer()),
            Self::List(list) => Answer::List(list.answer().into()),
            Self::Total(total) => Answer::Total(total.answer()),
            Self::Complete(board) => Answer::Complete(CompletionEstimate::of(board)),
            Self::CountCompletions(part) => Answer::CountCompletions(part.answer()),
            Self::IndexSolutions(slice) => Answer::IndexSolutions(slice.answer()),
            _ => return None,
        })
    }
}

//! How a worker answers a job, and what a job asks of it.

use std::rc::Rc;

use super::counting::Tables;
use super::{Job, Response};
use crate::queens::completion::CompletionEstimate;
use crate::search::Space;

/// What a worker keeps from one job to the next.
pub struct WorkerState {
    tables: Tables,
    /// Tells microseconds.
    clock: Box<dyn Fn() -> u64>,
}

impl WorkerState {
    pub fn new(clock: impl Fn() -> u64 + 'static) -> Self {
        Self { tables: Tables::default(), clock: Box::new(clock) }
    }

    pub fn answer(&mut self, job: &Job) -> Response {
        match job {
            Job::Share(share) => Response::Share(self.tables.count(*share, &self.clock)),
            Job::Program(timing) => Response::Program(timing.answer(&self.clock)),
            Job::Export(request) => Response::Export(request.answer().map(Rc::new)),

            Job::Checks(checks) => Response::Checks(checks.answer()),
            Job::Experiment(slice) => Response::Experiment(slice.answer()),
            Job::Gif(frame) => Response::Gif(frame.encode()),
            Job::Huge(request) => Response::Huge(request.answer(&self.clock)),
            Job::Examine(examination) => Response::Examine(examination.answer()),
            Job::Analyse(analysis) => Response::Analyse(analysis.answer().into()),
            Job::Index(batch) => Response::Index(batch.count(&Space::of_valid(batch.problem()))),
            Job::Seek(chunk) => Response::Seek(chunk.answer()),
            Job::List(list) => Response::List(list.answer().into()),
            Job::Total(total) => Response::Total(total.answer()),
            Job::Complete(board) => Response::Complete(CompletionEstimate::of(board)),
            Job::CountCompletions(part) => Response::CountCompletions(part.answer()),
            Job::IndexSolutions(slice) => Response::IndexSolutions(slice.answer()),
        }
    }
}

impl Job {
    /// Whether it ends within a few frames. Such a job is let finish when it is no longer wanted, as
    /// starting another worker would take longer.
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
}

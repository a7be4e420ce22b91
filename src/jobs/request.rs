//! Which answer belongs to which request.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    Arrival, Checks, CountShare, HugeRequest, HugeSolution, SeekChunk, SolutionList, SolveError, TimeProgram,
    Timed, Total,
};
use crate::debug::examination::{Examination, Examined};
use crate::debug::program::Analysis;
use crate::debug::program::ProgramRun;
use crate::export::{Export, ExportError, ExportRequest};
use crate::queens::completion::{CompletionEstimate, CompletionPart, PartialBoard};
use crate::queens::count::meet::Subtotal;
use crate::queens::local::experiment::{ExperimentSlice, Outcome};
use crate::queens::symmetry::{IndexSlice, SliceCounts};
use crate::queens::timeline::{Batch, BatchCount};
use crate::scene::slides::GifFrame;
use crate::search::Tally;

pub trait Request: Clone + PartialEq + Into<Job> {
    type Answer: Clone;

    fn in_job(job: &Job) -> Option<&Self>;

    fn in_answer(answer: &Response) -> Option<&Self::Answer>;
}

macro_rules! requests {
    ($($name:ident($request:ty) -> $answer:ty;)+) => {
        /// Any request, as it travels to a worker.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "only a few jobs exist at a time")]
        pub enum Job {
            $($name($request),)+
        }

        /// Any answer, as it travels back.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Response {
            $($name($answer),)+
        }

        $(impl From<$request> for Job {
            fn from(request: $request) -> Self {
                Self::$name(request)
            }
        }

        impl Request for $request {
            type Answer = $answer;

            fn in_job(job: &Job) -> Option<&Self> {
                if let Job::$name(request) = job { Some(request) } else { None }
            }

            fn in_answer(answer: &Response) -> Option<&Self::Answer> {
                if let Response::$name(answer) = answer { Some(answer) } else { None }
            }
        })+
    };
}

requests! {
    Index(Batch) -> BatchCount;
    Seek(SeekChunk) -> Arrival;
    List(SolutionList) -> Rc<str>;
    Total(Total) -> Tally;
    Checks(Checks) -> u64;
    Complete(PartialBoard) -> Option<CompletionEstimate>;
    CountCompletions(CompletionPart) -> u64;
    IndexSolutions(IndexSlice) -> SliceCounts;


    Examine(Examination) -> Examined;
    Analyse(Analysis) -> Rc<ProgramRun>;
    Share(CountShare) -> Option<Timed<Subtotal>>;
    Program(TimeProgram) -> Timed<u64>;
    Export(ExportRequest) -> Result<Rc<Export>, ExportError>;
    Gif(GifFrame) -> Vec<u8>;
    Experiment(ExperimentSlice) -> Vec<Outcome>;
    Huge(HugeRequest) -> Result<HugeSolution, SolveError>;
}

/// Why a job has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A background worker {0}.")]
pub struct JobError(pub WorkerFault);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorkerFault {
    #[error("could not be started")]
    NotStarted,
    #[error("failed to load or has stopped")]
    Stopped,
    #[error("could not be loaded, because its download has stopped")]
    Stalled,
    #[error("is from another release (reload the page to fix this)")]
    OtherRelease,
    #[error("counts wrongly in this browser, so it is not used. Please update the browser")]
    Miscounts,
}

/// A job and its answer.
#[derive(Clone, Debug)]
pub struct Reply {
    pub job: Rc<Job>,
    pub response: Response,
    /// When it came in, by the page's clock.
    pub microseconds: u64,
}

impl Reply {
    /// The request and its answer, if the request is an `R`.
    pub fn to<R: Request>(&self) -> Option<(&R, &R::Answer)> {
        R::in_job(&self.job).zip(R::in_answer(&self.response))
    }
}

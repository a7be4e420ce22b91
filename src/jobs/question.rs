//! Which answer belongs to which question.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    Arrival, Checks, CountShare, HugeRequest, HugeSolution, SeekChunk, SolutionList, SolveError, TimeProgram,
    Timed, Total,
};
use crate::figure::export::{Document, ExportError, ExportRequest, GifFrame, SlidesError, SlidesRequest};
use crate::search::Tally;
use crate::solvers::completion::{CompletionEstimate, CompletionPart, PartialBoard};
use crate::solvers::count::meet::Subtotal;
use crate::solvers::local::experiment::{ExperimentSlice, Outcome};
use crate::solvers::symmetry::{IndexSlice, SliceCounts};
use crate::solvers::timeline::{Batch, BatchCount};
use crate::text::check::{CheckRequest, Findings, ReadError};
use crate::text::examination::{Examination, Examined};
use crate::text::trace::{Replay, ReplayRequest};

pub trait Question: Clone + PartialEq + Into<Job> {
    type Answer: Clone;

    fn in_job(job: &Job) -> Option<&Self>;

    fn in_answer(answer: &Answer) -> Option<&Self::Answer>;
}

macro_rules! questions {
    ($($name:ident($question:ty) -> $answer:ty;)+) => {
        /// Any question, as it travels to a worker.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Job {
            $($name($question),)+
        }

        /// Any answer, as it travels back.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Answer {
            $($name($answer),)+
        }

        $(impl From<$question> for Job {
            fn from(question: $question) -> Self {
                Self::$name(question)
            }
        }

        impl Question for $question {
            type Answer = $answer;

            fn in_job(job: &Job) -> Option<&Self> {
                if let Job::$name(question) = job { Some(question) } else { None }
            }

            fn in_answer(answer: &Answer) -> Option<&Self::Answer> {
                if let Answer::$name(answer) = answer { Some(answer) } else { None }
            }
        })+
    };
}

questions! {
    Index(Batch) -> BatchCount;
    Seek(SeekChunk) -> Arrival;
    List(SolutionList) -> Rc<str>;
    Total(Total) -> Tally;
    Checks(Checks) -> u64;
    Complete(PartialBoard) -> Option<CompletionEstimate>;
    CountCompletions(CompletionPart) -> u64;
    IndexSolutions(IndexSlice) -> SliceCounts;
    Check(CheckRequest) -> Result<Rc<Findings>, ReadError>;
    Replay(ReplayRequest) -> Result<Rc<Replay>, ReadError>;
    Examine(Examination) -> Examined;
    Share(CountShare) -> Option<Timed<Subtotal>>;
    Program(TimeProgram) -> Timed<u64>;
    Export(ExportRequest) -> Result<Rc<Document>, ExportError>;
    Slides(SlidesRequest) -> Result<Rc<Document>, SlidesError>;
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
    #[error("could not be loaded, as its download has stalled (check the connection and try again)")]
    Stalled,
    #[error("is from another release (reload the page to mend this)")]
    OtherRelease,
}

/// A job and what came of it.
#[derive(Clone, Debug)]
pub struct Reply {
    pub job: Rc<Job>,
    pub outcome: Result<Answer, JobError>,
    /// When it came in, by the page's clock.
    pub microseconds: u64,
}

impl Reply {
    /// The question and its outcome, if the question is a `Q`.
    pub fn to<Q: Question>(&self) -> Option<(&Q, Result<&Q::Answer, JobError>)> {
        let question = Q::in_job(&self.job)?;
        match &self.outcome {
            Ok(answer) => Some((question, Ok(Q::in_answer(answer)?))),
            Err(error) => Some((question, Err(*error))),
        }
    }
}

//! Work that is too long for a frame, as typed questions that a worker answers.
//!
//! A question says all that is needed to answer it, so a reply can be matched to whatever still asks it.

mod attachment;
mod counting;
mod huge;
mod inquiry;
mod question;
mod seek;
mod solution_list;
mod total;
mod workbench;

pub use attachment::Attachment;
pub use counting::{CountShare, TimeProgram, Timed};
pub use huge::{Delivery, HugeRequest, HugeSolution, SolveError};
pub use inquiry::Inquiry;
pub use question::{Answer, Job, JobError, Question, Reply, WorkerFault};
pub use seek::{Arrival, SeekChunk};
pub use solution_list::SolutionList;
pub use total::{Checks, Total};
pub use workbench::Workbench;

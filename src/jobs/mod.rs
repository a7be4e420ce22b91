//! Work that is too long for a frame, as typed requests that a worker answers.
//!
//! A request says all that is needed to answer it, so a reply can be matched to whatever still asks it.

mod attachment;
mod counting;
mod huge;
mod request;
mod seek;
mod slot;
mod solution_list;
mod total;
mod worker_state;

pub use attachment::Attachment;
pub use counting::{CountShare, TimeProgram, Timed};
pub use huge::{Delivery, HugeRequest, HugeSolution, SolveError};
pub use request::{Job, Response};
pub use request::{JobError, Reply, Request, WorkerFault};
pub use seek::{Arrival, SeekChunk};
pub use slot::JobSlot;
pub use solution_list::SolutionList;
pub use total::{Checks, Total};
pub use worker_state::WorkerState;

//! One count of all solutions, with a share out for each worker.

use crate::jobs::{CountShare, Job, Reply};
use crate::prose::grouped;
use crate::queens::count::CountCheckpoint;
use crate::queens::count::meet::{memory_needed, share_count};
use crate::state::Device;

#[derive(Clone, Debug)]
pub struct CountRun {
    pub checkpoint: CountCheckpoint,
    pub workers: usize,
    id: u32,
    /// When the last share came in.
    last_reply: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CountError {
    #[error(
        "Counting N = {0} needs {megabytes} MB for even one worker, which this device cannot spare.",
        megabytes = grouped(memory_needed(*.0).div_ceil(1 << 20))
    )]
    OutOfMemory(u8),
}

impl CountRun {
    /// Goes on from `checkpoint`. No two runs may have the same `id`.
    pub fn new(checkpoint: CountCheckpoint, id: u32, device: Device) -> Result<Self, CountError> {
        let n = checkpoint.n;
        let fitting = (device.spare_memory / memory_needed(n).max(1)).min(share_count(n).into());
        match device.workers.min(fitting as usize) {
            0 => Err(CountError::OutOfMemory(n)),
            workers => Ok(Self { checkpoint, workers, id, last_reply: None }),
        }
    }

    /// The time until the next share comes in is no part of counting.
    pub fn restart_clock(&mut self) {
        self.last_reply = None;
    }

    fn shares(&self) -> impl Iterator<Item = CountShare> {
        self.checkpoint.open_shares().map(|index| CountShare { run: self.id, n: self.checkpoint.n, index })
    }

    pub fn jobs(&self) -> Vec<Job> {
        self.shares().take(self.workers).map(Job::from).collect()
    }

    /// Takes a reply, and says whether it was one of this run's.
    pub fn accept(&mut self, reply: &Reply) -> Result<bool, CountError> {
        let is_open = |share: &CountShare| self.shares().any(|open| open == *share);
        let Some((share, outcome)) = reply.to::<CountShare>().filter(|(share, _)| is_open(share)) else {
            return Ok(false);
        };
        match outcome {
            Some(timed) => {
                // The clock starts when the first worker does, as loading it is no part of counting.
                let last = self.last_reply.replace(reply.microseconds);
                self.checkpoint.microseconds +=
                    last.map_or(timed.microseconds, |last| reply.microseconds - last);
                self.checkpoint.enter(share.index, timed.value);
            }
            None if self.workers > 1 => self.workers -= 1,
            None => return Err(CountError::OutOfMemory(share.n)),
        }
        Ok(true)
    }
}

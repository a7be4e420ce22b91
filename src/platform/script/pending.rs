//! The calls that are waiting for a move or for a worker.

use std::cell::{Cell, RefCell};

use super::count::CountCall;
use super::moves::Mover;
use crate::jobs::{Job, JobError, Reply, Request, WorkerFault};
use crate::platform::Store;

#[derive(Default)]
pub struct Script {
    pub(super) mover: RefCell<Option<Mover>>,
    /// Only one count runs at a time, because a worker keeps the tables of only one count.
    pub(super) count: RefCell<Option<CountCall>>,
    pub(super) counts_begun: Cell<u32>,
    requests: RefCell<Vec<(Job, OnReply)>>,
}

type OnReply = Box<dyn FnOnce(Result<&Reply, JobError>)>;

impl Script {
    pub fn jobs(&self) -> Vec<Job> {
        let mut jobs: Vec<Job> = self.requests.borrow().iter().map(|(job, _)| job.clone()).collect();
        jobs.extend(self.count.borrow().iter().flat_map(|call| call.run.jobs()));
        jobs
    }

    pub fn accept(&self, reply: &Reply) {
        self.settle(&reply.job, Ok(reply));
        self.count.borrow_mut().take_if(|call| call.finishes_with(reply));
    }

    pub fn fail(&self, job: &Job, error: JobError) {
        self.settle(job, Err(error));
        if let Some(call) = self.count.borrow_mut().take_if(|call| call.run.jobs().contains(job)) {
            call.resolver.refuse(error);
        }
    }

    fn settle(&self, job: &Job, outcome: Result<&Reply, JobError>) {
        let waiting: Vec<_> = self.requests.borrow_mut().extract_if(.., |(asked, _)| asked == job).collect();
        for (_, on_reply) in waiting {
            on_reply(outcome);
        }
    }
}

impl Store {
    pub(in crate::platform) fn ask<R: Request>(
        &self,
        request: R,
        then: impl FnOnce(Result<&R::Answer, JobError>) + 'static,
    ) {
        let on_reply = move |outcome: Result<&Reply, JobError>| {
            if let Some(outcome) = outcome.map(|reply| R::in_answer(&reply.response)).transpose() {
                then(outcome);
            }
        };
        self.script.requests.borrow_mut().push((request.into(), Box::new(on_reply)));
        self.hand_out_jobs();
    }

    /// A worker's answer, for code that waits.
    pub async fn answer<R: Request + 'static>(&self, request: R) -> Result<R::Answer, JobError> {
        let (sender, receiver) = futures_channel::oneshot::channel();
        self.ask(request, move |outcome| drop(sender.send(outcome.cloned())));
        receiver.await.unwrap_or(Err(JobError(WorkerFault::Stopped)))
    }
}

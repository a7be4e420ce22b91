//! The calls that are waiting for a move or for a worker.

use std::cell::{Cell, RefCell};

use super::count::CountCall;
use super::moves::Mover;
use crate::jobs::{Job, JobError, Question, Reply};
use crate::platform::Store;

#[derive(Default)]
pub struct Script {
    pub(super) mover: RefCell<Option<Mover>>,
    /// Two counts at once would fight over the workers' tables.
    pub(super) count: RefCell<Option<CountCall>>,
    pub(super) counts_begun: Cell<u32>,
    questions: RefCell<Vec<(Job, OnReply)>>,
}

type OnReply = Box<dyn FnOnce(&Reply)>;

impl Script {
    pub fn jobs(&self) -> Vec<Job> {
        let mut jobs: Vec<Job> = self.questions.borrow().iter().map(|(job, _)| job.clone()).collect();
        jobs.extend(self.count.borrow().iter().flat_map(|call| call.run.jobs()));
        jobs
    }

    pub fn accept(&self, reply: &Reply) {
        let answered: Vec<_> =
            self.questions.borrow_mut().extract_if(.., |(job, _)| *job == *reply.job).collect();
        for (_, on_reply) in answered {
            on_reply(reply);
        }
        self.count.borrow_mut().take_if(|call| call.finishes_with(reply));
    }
}

impl Store {
    pub(in crate::platform) fn ask<Q: Question>(
        &self,
        question: Q,
        then: impl FnOnce(Result<&Q::Answer, JobError>) + 'static,
    ) {
        let on_reply = move |reply: &Reply| {
            if let Some((_, outcome)) = reply.to::<Q>() {
                then(outcome);
            }
        };
        self.script.questions.borrow_mut().push((question.into(), Box::new(on_reply)));
        self.hand_out_jobs();
    }
}

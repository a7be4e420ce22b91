//! The one client of the pool: it keeps the workers on what the model and the scripts want now.

use std::rc::Rc;

use super::{Store, now};
use crate::jobs::{Job, JobError, Reply, Response};
use crate::state::Action;

impl Store {
    /// Cancels the jobs that are no longer wanted, and submits those that newly are.
    pub(super) fn hand_out_jobs(&self) {
        let mut wanted = self.script.jobs();
        wanted.extend(self.model().jobs());
        let mut tickets = self.tickets.borrow_mut();
        tickets.retain(|(job, _)| wanted.contains(job));
        for job in wanted.into_iter().map(Rc::new) {
            if tickets.iter().all(|(given, _)| *given != job) {
                let store = self.clone();
                let asked = job.clone();
                let ticket = self.pool.submit(job.clone(), move |outcome| {
                    store.receive(asked, outcome);
                });
                tickets.push((job, ticket));
            }
        }
    }

    fn receive(&self, job: Rc<Job>, outcome: Result<Response, JobError>) {
        self.tickets.borrow_mut().retain(|(given, _)| *given != job);
        self.dispatch(match outcome {
            Ok(response) => {
                let reply = Reply { job, response, microseconds: (now() * 1e3) as u64 };
                self.script.accept(&reply);
                Action::Answered(Box::new(reply))
            }
            Err(error) => {
                self.script.fail(&job, error);
                Action::JobFailed(job, error)
            }
        });
    }
}

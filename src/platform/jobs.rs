//! The one client of the pool: it keeps the workers on what the model and the scripts want now.

use std::rc::Rc;

use super::{Store, now};
use crate::jobs::Reply;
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
                    store.receive(Reply { job: asked, outcome, microseconds: (now() * 1e3) as u64 });
                });
                tickets.push((job, ticket));
            }
        }
    }

    fn receive(&self, reply: Reply) {
        self.tickets.borrow_mut().retain(|(job, _)| *job != reply.job);
        self.script.accept(&reply);
        self.dispatch(Action::Answered(Box::new(reply)));
    }
}

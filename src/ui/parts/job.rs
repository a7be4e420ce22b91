use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{Outcome, Store};
use crate::work::Job;

/// The outcome of `job`, once a worker has it. A job that changes or goes away is cancelled, and the
/// outcome of an earlier one is never returned.
#[hook]
pub fn use_job(store: &Store, job: Option<Job>) -> Option<Rc<Outcome>> {
    let job = job.map(Rc::new);
    let finished = use_state(|| None::<(Rc<Job>, Rc<Outcome>)>);
    let (store, setter) = (store.clone(), finished.setter());
    use_effect_with(job.clone(), move |job| {
        let ticket = job
            .clone()
            .map(|job| store.submit(job.clone(), move |outcome| setter.set(Some((job, outcome.into())))));
        move || drop(ticket)
    });
    finished.as_ref().filter(|(done, _)| Some(done) == job.as_ref()).map(|(_, outcome)| outcome.clone())
}

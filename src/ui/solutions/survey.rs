use std::rc::Rc;

use yew::prelude::*;

use crate::browser::Store;
use crate::gallery::{Query, Survey};
use crate::work::{Answer, Job};

/// Up to here a survey takes less than a frame, which is sooner than a worker could answer.
const MAX_INSTANT_N: u8 = 10;

/// The complete survey for `n`, or how far it has got. `n` must not change while the component lives.
#[hook]
pub fn use_survey(store: &Store, n: u8) -> Result<Rc<Survey>, f64> {
    let is_instant = n <= MAX_INSTANT_N;
    let survey = use_mut_ref(|| Rc::new(if is_instant { Survey::at_once(n) } else { Survey::new(n) }));
    let redraw = use_force_update();
    let (store, growing) = (store.clone(), survey.clone());
    use_effect_with((), move |()| {
        let submit = |query| {
            let (growing, redraw) = (growing.clone(), redraw.clone());
            store.submit(Rc::new(Job::Gallery(query)), move |outcome| {
                // Nobody shares a survey until it is complete.
                if let (Ok(Answer::Gallery(finding)), Some(survey)) =
                    (outcome, Rc::get_mut(&mut growing.borrow_mut()))
                {
                    survey.add(&finding);
                }
                redraw.force_update();
            })
        };
        let tickets: Vec<_> = Query::slices(n).into_iter().filter(|_| !is_instant).map(submit).collect();
        move || drop(tickets)
    });
    let survey = survey.borrow();
    if survey.is_complete() { Ok(survey.clone()) } else { Err(survey.progress()) }
}

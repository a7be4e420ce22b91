//! Holds the model, and after each action brings the world in line with it.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::{Rc, Weak};

use super::address::Address;
use super::frames::Frames;
use super::pool::{Outcome, Pool, Ticket};
use super::script::{self, Caller};
use super::{crash, theme, window};
use crate::state::{Action, Model, Notice};
use crate::work::Job;

#[derive(Clone)]
pub struct Store(Rc<Parts>);

pub struct Parts {
    model: RefCell<Rc<Model>>,
    redraw: RefCell<Option<Box<dyn Fn()>>>,
    pub(super) pool: Rc<Pool>,
    /// The model's jobs that the pool has been given.
    tickets: RefCell<Vec<(Rc<Job>, Ticket)>>,
    pub(super) frames: Frames,
    pub(super) address: Address,
    pub(super) caller: RefCell<Option<Caller>>,
}

impl Store {
    /// Opens the link in the address bar.
    pub fn start() -> Self {
        crash::report_panics();
        let mut model = Model::default();
        let query = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
        model.reduced_motion = query.is_some_and(|query| query.matches());
        model.is_framed = window().parent().ok().flatten().is_some_and(|parent| parent != window());
        model.theme = theme::restore();

        let store = Self(Rc::new_cyclic(|parts: &Weak<Parts>| {
            let parts = parts.clone();
            let on_failure = move |cause: &str| {
                let text = format!("{cause} Stepping still works, and counting goes on more slowly.");
                if let Some(parts) = parts.upgrade() {
                    Self(parts).dispatch(Action::Notify(Notice::new("worker", text)));
                }
            };
            let (redraw, tickets, frames, address, caller) = Default::default();
            Parts {
                model: Rc::new(model).into(),
                redraw,
                pool: Pool::new(on_failure),
                tickets,
                frames,
                address,
                caller,
            }
        }));
        store.watch_address();
        store
    }

    /// Says how to draw the page again, now that it has been drawn once, and lets scripts in.
    pub fn connect(&self, redraw: impl Fn() + 'static) {
        self.redraw.replace(Some(Box::new(redraw)));
        script::offer(self);
    }

    pub fn model(&self) -> Rc<Model> {
        self.model.borrow().clone()
    }

    pub fn dispatch(&self, action: Action) {
        // Answers come many to a frame, and one drawing does for all of them.
        let may_draw_later = matches!(action, Action::Answered(_));
        self.apply(action, may_draw_later);
    }

    pub(super) fn apply(&self, action: Action, may_draw_later: bool) {
        if let Action::SetTheme(theme) = action {
            theme::change_to(theme);
        }
        Rc::make_mut(&mut self.model.borrow_mut()).update(action);

        let model = self.model();
        self.hand_out_jobs(&model);
        let is_ongoing = model.is_running() || !self.tickets.borrow().is_empty();
        let may_wait = may_draw_later && is_ongoing && !self.has_answer_for_caller();
        if may_wait || model.wants_frames() {
            self.request_frame();
        }
        if !may_wait {
            if let Some(redraw) = &*self.redraw.borrow() {
                redraw();
            }
            crash::remember(model.link());
            self.follow_with_address();
            self.answer_caller();
        }
    }

    /// Has a job done that is no part of the model's own work.
    pub fn submit(&self, job: Rc<Job>, deliver: impl FnOnce(Outcome) + 'static) -> Ticket {
        self.pool.submit(job, deliver)
    }

    /// Cancels the jobs that the model no longer wants, and submits those that it newly does.
    fn hand_out_jobs(&self, model: &Model) {
        let wanted = model.jobs(2 * Pool::size());
        let mut tickets = self.tickets.borrow_mut();
        tickets.retain(|(job, _)| wanted.contains(job));
        for job in wanted.into_iter().map(Rc::new) {
            if tickets.iter().all(|(given, _)| *given != job) {
                let (store, asked) = (self.clone(), job.clone());
                let ticket = self.submit(job.clone(), move |outcome| {
                    store.tickets.borrow_mut().retain(|(job, _)| *job != asked);
                    store.dispatch(match outcome {
                        Ok(answer) => Action::Answered(Box::new(((*asked).clone(), answer))),
                        Err(_) => Action::Pause,
                    });
                });
                tickets.push((job, ticket));
            }
        }
    }
}

impl Deref for Store {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

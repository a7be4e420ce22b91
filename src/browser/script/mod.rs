//! `window.queenwalk`, for slide decks, course pages and tests. `docs/links.md` describes it.

mod check;
mod count;
mod export;
mod solve;
mod state;
mod value;

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::{Outcome, Store, window};
use crate::search::{Direction, Stride};
use crate::state::{Action, Move, link};
use crate::work::Job;
use value::{object, refusal};

type Call = fn(&Store, &JsValue) -> Promise;

const OVERTAKEN: &str = "This call was overtaken by a later one.";

const CALLS: [(&str, Call); 8] = [
    ("open", open),
    ("step", step),
    ("state", |store, _| Promise::resolve(&state::of(&store.model()))),
    ("link", |store, _| Promise::resolve(&JsValue::from(store.link()))),
    ("check", check::check),
    ("count", count::count),
    ("export", export::export),
    ("solve", solve::solve),
];

/// A call that waits for its move to be complete.
pub struct Caller {
    /// The model's count of orders just after this call's own.
    order: u64,
    resolve: Function,
    reject: Function,
}

fn open(store: &Store, settings: &JsValue) -> Promise {
    let Some(text) = settings.as_string() else {
        return refusal("open takes a link's settings as a string.");
    };
    let refused = link::read(&text).err();
    let action = Action::Open(text);
    let Some(notice) = refused else { return store.order(action) };
    store.dispatch(action);
    refusal(&notice.text)
}

fn step(store: &Store, count: &JsValue) -> Promise {
    let count = if count.is_undefined() { Some(1.0) } else { count.as_f64() };
    let Some(count) = count.filter(|count| count.is_infinite() || count.fract() == 0.0) else {
        return refusal("step takes a whole number of steps.");
    };
    let direction = if count < 0.0 { Direction::Back } else { Direction::Forward };
    store.order(Action::Move(Move::By(direction, Stride::Step, count.abs() as u64)))
}

impl Store {
    pub(super) fn offer_script_interface(&self) {
        let functions = CALLS.map(|(name, call)| {
            let store = self.clone();
            (
                name,
                Closure::<dyn Fn(JsValue) -> Promise>::new(move |argument| call(&store, &argument))
                    .into_js_value(),
            )
        });
        let _ = Reflect::set(&window(), &"queenwalk".into(), &object(&functions));
        if let Ok(ready) = web_sys::Event::new("queenwalk-ready") {
            let _ = window().dispatch_event(&ready);
        }
    }

    /// Submits a job that holds its own ticket, so that nothing cancels it.
    fn see_through(&self, job: Rc<Job>, deliver: impl FnOnce(Outcome) + 'static) {
        let ticket = Rc::new(Cell::new(None));
        let held = ticket.clone();
        ticket.set(Some(self.submit(job, move |outcome| {
            drop(held.take());
            deliver(outcome);
        })));
    }

    fn order(&self, action: Action) -> Promise {
        self.dispatch(action);
        let promise = Promise::new(&mut |resolve, reject| {
            self.caller.replace(Some(Caller { order: self.model().orders, resolve, reject }));
        });
        self.answer_caller();
        promise
    }

    pub(super) fn has_answer_for_caller(&self) -> bool {
        let model = self.model();
        self.caller.borrow().as_ref().is_some_and(|caller| caller.order != model.orders || model.is_settled())
    }

    pub(super) fn answer_caller(&self) {
        let Some(caller) = self.has_answer_for_caller().then(|| self.caller.take()).flatten() else { return };
        let model = self.model();
        let _ = if caller.order == model.orders {
            caller.resolve.call1(&JsValue::NULL, &state::of(&model))
        } else {
            caller.reject.call1(&JsValue::NULL, &js_sys::Error::new(OVERTAKEN))
        };
    }
}

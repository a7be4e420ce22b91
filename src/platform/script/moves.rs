//! `queenwalk.open` and `queenwalk.step`, which answer once their move is complete.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::{CallError, Resolver, Script, state};
use crate::platform::Store;
use crate::search::{Direction, StepUnit};
use crate::state::{Action, Model, Move, link};

/// A call that waits for its move.
pub struct Mover {
    /// The model's count of interruptions just after this call's own.
    interruptions: u64,
    resolver: Resolver,
}

pub fn open(store: &Store, settings: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let text = settings.as_string().ok_or("open takes a link's settings as a string.")?;
    let link = link::read(&text).map(|reading| reading.link);
    // A lesson's screens make no history entries, so it needs one as it is opened.
    let is_lesson = link.as_ref().is_ok_and(|link| link.settings.learn.named().is_some());
    store.navigate(Action::OpenAddress(text), is_lesson && store.model().lesson().is_none());
    link.map_err(|notice| CallError::BadArgument(notice.text))?;
    store.await_move(resolver);
    Ok(())
}

pub fn step(store: &Store, count: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let count = if count.is_undefined() { Some(1.0) } else { count.as_f64() }
        .filter(|count| count.is_infinite() || count.fract() == 0.0)
        .ok_or("step takes a whole number of steps.")?;
    let direction = if count < 0.0 { Direction::Back } else { Direction::Forward };
    store.dispatch(Action::Move(Move::By(direction, StepUnit::Step, count.abs() as u64)));
    store.await_move(resolver);
    Ok(())
}

impl Store {
    fn await_move(&self, resolver: Resolver) {
        self.script.mover.replace(Some(Mover { interruptions: self.model().interruptions, resolver }));
        self.answer_mover();
    }

    pub(in crate::platform) fn answer_mover(&self) {
        let model = self.model();
        let Some(mover) =
            self.script.has_answer_for_mover(&model).then(|| self.script.mover.take()).flatten()
        else {
            return;
        };
        if mover.interruptions != model.interruptions {
            return mover.resolver.overtake();
        }
        if let Some(error) = model.worker_error().filter(|_| !model.playback().is_settled()) {
            return mover.resolver.refuse(error);
        }
        // The caller may look at the page next, so the answer follows the drawing.
        let state = state::of(&model);
        if self.owes_drawing.get() {
            Timeout::new(0, move || mover.resolver.give(&state)).forget();
        } else {
            mover.resolver.give(&state);
        }
    }
}

impl Script {
    pub fn has_answer_for_mover(&self, model: &Model) -> bool {
        let is_over = |mover: &Mover| {
            mover.interruptions != model.interruptions
                || model.playback().is_settled()
                || model.worker_error().is_some()
        };
        self.mover.borrow().as_ref().is_some_and(is_over)
    }
}

//! `queenwalk.open` and `queenwalk.step`, which answer once their move is complete.

use wasm_bindgen::JsValue;

use super::{Reply, state};
use crate::browser::Store;
use crate::search::{Direction, Stride};
use crate::state::{Action, Move, link};

/// A call that waits for its move.
pub struct Caller {
    /// The model's count of orders just after this call's own.
    order: u64,
    reply: Reply,
}

pub fn open(store: &Store, settings: &JsValue, reply: Reply) -> Result<(), String> {
    let text = settings.as_string().ok_or("open takes a link's settings as a string.")?;
    let refusal = link::read(&text).err();
    store.dispatch(Action::Open(text));
    if let Some(notice) = refusal {
        return Err(notice.text);
    }
    store.await_move(reply);
    Ok(())
}

pub fn step(store: &Store, count: &JsValue, reply: Reply) -> Result<(), String> {
    let count = if count.is_undefined() { Some(1.0) } else { count.as_f64() }
        .filter(|count| count.is_infinite() || count.fract() == 0.0)
        .ok_or("step takes a whole number of steps.")?;
    let direction = if count < 0.0 { Direction::Back } else { Direction::Forward };
    store.dispatch(Action::Move(Move::By(direction, Stride::Step, count.abs() as u64)));
    store.await_move(reply);
    Ok(())
}

impl Store {
    fn await_move(&self, reply: Reply) {
        self.caller.replace(Some(Caller { order: self.model().orders, reply }));
        self.answer_caller();
    }

    pub(in crate::browser) fn has_answer_for_caller(&self) -> bool {
        let model = self.model();
        self.caller.borrow().as_ref().is_some_and(|caller| caller.order != model.orders || model.is_settled())
    }

    pub(in crate::browser) fn answer_caller(&self) {
        let model = self.model();
        match self.has_answer_for_caller().then(|| self.caller.take()).flatten() {
            Some(caller) if caller.order == model.orders => caller.reply.give(&state::of(&model)),
            Some(caller) => caller.reply.overtake(),
            None => {}
        }
    }
}

//! `queenwalk.state`.

use wasm_bindgen::JsValue;

use super::value::{object, square, squares};
use crate::choice::Choice;
use crate::search::Tally;
use crate::state::Model;

pub fn of(model: &Model) -> JsValue {
    let now = model.snapshot();
    let problem = if now.trace.is_some() { &now.space.problem } else { &model.settings.problem };
    let counter =
        |read: fn(&Tally) -> u64| now.tally.map_or(JsValue::NULL, |tally| (read(&tally) as f64).into());
    object(&[
        ("step", counter(Tally::steps)),
        ("event", now.event.word().into()),
        ("square", now.square.map_or(JsValue::NULL, square)),
        ("queens", squares(&now.queens)),
        ("tries", counter(|tally| tally.tries)),
        ("placements", counter(|tally| tally.placements)),
        ("solutions", counter(|tally| tally.solutions)),
        ("n", problem.n.into()),
        ("method", model.settings.algorithm().word().into()),
        ("goal", problem.goal.word().into()),
        ("order", problem.order.word().into()),
        ("running", model.is_running().into()),
        ("done", model.progress().is_done.into()),
    ])
}

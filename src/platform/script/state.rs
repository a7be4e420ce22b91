//! `queenwalk.state`.

use wasm_bindgen::JsValue;

use super::value::{object, square, squares};
use crate::choice::Choice;
use crate::problems::InstanceRun;
use crate::search::Event;
use crate::search::Tally;
use crate::state::Model;

pub fn of(model: &Model) -> JsValue {
    if let Some(run) = &model.screens.search.other {
        return of_instance(model, &run.recording, run.step);
    }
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

fn of_instance(model: &Model, run: &InstanceRun, step: usize) -> JsValue {
    let (instance, tally) = (&run.search.instance, run.tally(step));
    let value = |&choice: &u8| {
        let words = instance.value(choice);
        words
            .parse::<u32>()
            .ok()
            .filter(|_| !instance.has_named_values())
            .map_or_else(|| words.as_str().into(), JsValue::from)
    };
    object(&[
        ("problem", instance.kind().word().into()),
        ("step", (step as f64).into()),
        ("event", Event::from(run.history.turn(step)).word().into()),
        ("choice", run.choices_at(step).last().map_or(JsValue::NULL, value)),
        ("path", run.partial_solution(step).kept.iter().map(value).collect::<js_sys::Array>().into()),
        ("tries", (tally.tries as f64).into()),
        ("placements", (tally.placements as f64).into()),
        ("solutions", (tally.solutions as f64).into()),
        ("goal", run.search.goal.word().into()),
        ("running", model.is_running().into()),
        ("done", model.progress().is_done.into()),
    ])
}

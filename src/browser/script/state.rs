use wasm_bindgen::JsValue;

use super::value::{object, square, squares};
use crate::search::Tally;
use crate::state::{Choice, Model};

/// The result of `queenwalk.state()`.
pub fn of(model: &Model) -> JsValue {
    let (walk, problem) = (&model.player().walk, &model.settings.problem);
    let counter =
        |read: fn(&Tally) -> u64| walk.tally().map_or(JsValue::NULL, |tally| (read(&tally) as f64).into());
    object(&[
        ("step", counter(Tally::steps)),
        ("event", walk.step().event.word().into()),
        ("square", walk.step().square.map_or(JsValue::NULL, square)),
        ("queens", squares(&walk.queens())),
        ("tries", counter(|tally| tally.tries)),
        ("placements", counter(|tally| tally.placements)),
        ("solutions", counter(|tally| tally.solutions)),
        ("n", problem.n.into()),
        ("method", problem.method.word().into()),
        ("goal", problem.goal.word().into()),
        ("order", problem.order.word().into()),
        ("running", model.is_running().into()),
        ("done", walk.is_done().into()),
    ])
}

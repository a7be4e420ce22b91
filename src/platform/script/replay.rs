//! `queenwalk.replay`.

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::value::{object, square};
use super::{CallError, Resolver};
use crate::choice::Choice;
use crate::debug::check::TEXT_LIMIT;
use crate::debug::trace::{Replay, ReplayRequest, TOO_LONG};
use crate::platform::Store;
use crate::search::Event;

pub fn replay(store: &Store, text: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let text = text.as_string().ok_or("replay takes the trace as a string.")?;
    if text.len() > TEXT_LIMIT {
        resolver.give(&object(&[("error", TOO_LONG.into())]));
        return Ok(());
    }
    store.ask(ReplayRequest { text: text.into() }, move |outcome| match outcome {
        Ok(Ok(replay)) => resolver.give(&as_object(replay)),
        Ok(Err(error)) => resolver.give(&object(&[("error", error.message.as_str().into())])),
        Err(error) => resolver.refuse(error),
    });
    Ok(())
}

fn as_object(Replay { trace, fault, .. }: &Replay) -> JsValue {
    let placements = trace.steps.iter().filter(|step| step.event == Event::Place);
    let fault =
        fault.map(|fault| object(&[("kind", fault.kind.word().into()), ("square", square(fault.square))]));
    object(&[
        ("n", trace.n.into()),
        ("order", trace.order.word().into()),
        ("placements", placements.map(|step| square(step.square)).collect::<Array>().into()),
        ("fault", fault.unwrap_or(JsValue::NULL)),
    ])
}

//! `queenwalk.examine`, and its two narrower views, `check` and `replay`.

use std::fmt::Write;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Array, JSON};
use wasm_bindgen::JsValue;

use super::promise::{CallError, Resolver};
use super::value::{object, square};
use crate::board::Square;
use crate::choice::Choice;
use crate::debug::check::{CheckedBoard, Findings, TEXT_LIMIT, TOO_LONG};
use crate::debug::examination::{Examination, Examined};
use crate::debug::trace::Replay;
use crate::debug::weighing::Scope;
use crate::platform::Store;
use crate::platform::now;

/// How long the page may spend on turning boards into objects before it lets a frame through.
const SLICE_MS: f64 = 12.0;

type Fields = Vec<(&'static str, JsValue)>;

pub fn examine(store: &Store, text: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let text = text.as_string().ok_or("examine takes the text as a string.")?;
    ask(store, Examination::new(text, Scope::Anything), resolver, |examined, resolver| {
        let bug = examined.diagnosis().map_or(JsValue::NULL, |diagnosis| diagnosis.kind.word().into());
        let fields = vec![
            ("kind", examined.kind().into()),
            ("verdict", examined.conclusion().word().into()),
            ("bug", bug),
        ];
        give(examined, fields, resolver);
    });
    Ok(())
}

pub fn check(store: &Store, text: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let text = text.as_string().ok_or("check takes the boards as a string.")?;
    if text.len() > TEXT_LIMIT {
        return Err(TOO_LONG.into());
    }
    ask(store, Examination::new(text, Scope::Boards), resolver, give_or_refuse);
    Ok(())
}

pub fn replay(store: &Store, text: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let text = text.as_string().ok_or("replay takes the trace as a string.")?;
    ask(store, Examination::new(text, Scope::Trace), resolver, give_or_refuse);
    Ok(())
}

fn ask(store: &Store, examination: Examination, resolver: Resolver, then: fn(&Examined, Resolver)) {
    store.ask(examination, move |outcome| match outcome {
        Ok(examined) => then(examined, resolver),
        Err(error) => resolver.refuse(error),
    });
}

/// One unreadable board makes the result an error, as a list of the others would look complete.
fn give_or_refuse(examined: &Examined, resolver: Resolver) {
    let error = match examined {
        Examined::Boards(findings, _) => findings.unreadable.first().map(|error| error.message.clone()),
        _ => examined.refusal(),
    };
    match error {
        Some(message) => resolver.give(&object(&[("error", message.into())])),
        None => give(examined, Vec::new(), resolver),
    }
}

fn give(examined: &Examined, mut fields: Fields, resolver: Resolver) {
    match examined {
        Examined::Boards(findings, _) => {
            return give_boards(findings.clone(), Array::new(), fields, resolver);
        }
        Examined::Trace(replay) => fields.extend(trace_fields(replay)),
        _ => {}
    }
    resolver.give(&object(&fields));
}

fn trace_fields(replay: &Replay) -> Fields {
    let fault = replay.assessment.fault;
    let fault =
        fault.map(|fault| object(&[("kind", fault.kind.word().into()), ("square", square(fault.square))]));
    vec![
        ("n", replay.trace.n.into()),
        ("order", replay.trace.order.word().into()),
        ("placements", replay.placements().map(square).collect::<Array>().into()),
        ("fault", fault.unwrap_or(JsValue::NULL)),
    ]
}

fn give_boards(findings: Rc<Findings>, done: Array, mut fields: Fields, resolver: Resolver) {
    let deadline = now() + SLICE_MS;
    for index in done.length() as usize..findings.boards.len() {
        done.push(&as_object(&findings.boards.board(index)));
        if done.length().is_multiple_of(64) && now() > deadline {
            Timeout::new(0, move || give_boards(findings, done, fields, resolver)).forget();
            return;
        }
    }
    fields.push(("boards", done.into()));
    resolver.give(&object(&fields));
}

/// By way of JSON, which is one call into JavaScript where building the object would be dozens.
fn as_object(CheckedBoard { n, queens, blocked, verdict, .. }: &CheckedBoard) -> JsValue {
    let list = |squares: &[Square]| {
        let mut text = String::with_capacity(8 * squares.len());
        for square in squares {
            let _ = write!(text, "[{},{}],", square.row + 1, square.column + 1);
        }
        text.pop();
        text
    };
    let (queens, blocked, verdict) = (list(queens), list(blocked), verdict.word());
    JSON::parse(&format!(r#"{{"n":{n},"queens":[{queens}],"blocked":[{blocked}],"verdict":"{verdict}"}}"#))
        .unwrap_or_default()
}

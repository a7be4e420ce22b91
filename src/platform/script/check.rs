//! `queenwalk.check`.

use std::fmt::Write;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Array, JSON};
use wasm_bindgen::JsValue;

use super::value::object;
use super::{CallError, Resolver};
use crate::board::Square;
use crate::debug::check::{CheckRequest, CheckedBoard, Findings, Overrides, ReadError, TEXT_LIMIT, TOO_LONG};
use crate::platform::{Store, now};

/// How long the page may spend on turning boards into objects before it lets a frame through.
const SLICE_MS: f64 = 12.0;

pub fn check(store: &Store, text: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let text = text.as_string().ok_or("check takes the boards as a string.")?;
    if text.len() > TEXT_LIMIT {
        return Err(TOO_LONG.into());
    }
    store.ask(CheckRequest::new(text, Overrides::default()), move |outcome| {
        match outcome {
            // One unreadable board makes the result an error, as a list of the others would look complete.
            Ok(Ok(findings)) => match findings.unreadable.first() {
                Some(error) => resolver.give(&as_error(error)),
                None => hand_over(findings.clone(), Array::new(), resolver),
            },
            Ok(Err(error)) => resolver.give(&as_error(error)),
            Err(error) => resolver.refuse(error),
        }
    });
    Ok(())
}

fn hand_over(findings: Rc<Findings>, done: Array, resolver: Resolver) {
    let deadline = now() + SLICE_MS;
    for index in done.length() as usize..findings.boards.len() {
        done.push(&as_object(&findings.boards.board(index)));
        if done.length().is_multiple_of(64) && now() > deadline {
            Timeout::new(0, move || hand_over(findings, done, resolver)).forget();
            return;
        }
    }
    resolver.give(&object(&[("boards", done.into())]));
}

fn as_error(error: &ReadError) -> JsValue {
    object(&[("error", error.message.as_str().into())])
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

//! `queenwalk.check`.

use std::fmt::Write;
use std::vec::IntoIter;

use gloo_timers::callback::Timeout;
use js_sys::{Array, JSON};
use wasm_bindgen::JsValue;

use super::Reply;
use super::value::object;
use crate::board::Square;
use crate::browser::{Store, now};
use crate::check::{Board, Overrides, Request, TEXT_LIMIT, TOO_LONG};
use crate::work::{Answer, Job};

/// How long the page may spend on turning boards into objects before it lets a frame through.
const SLICE_MS: f64 = 12.0;

pub fn check(store: &Store, text: &JsValue, reply: Reply) -> Result<(), String> {
    let text = text.as_string().ok_or("check takes the boards as a string.")?;
    if text.len() > TEXT_LIMIT {
        return Err(TOO_LONG.to_owned());
    }
    let job = Job::Check(Request { text: text.into(), overrides: Overrides::default() });
    store.pool.see_through(job.into(), move |outcome| match outcome {
        Ok(Answer::Check(Ok(findings))) => hand_over(findings.boards.into_iter(), Array::new(), reply),
        Ok(Answer::Check(Err(refusal))) => reply.give(&object(&[("error", refusal.message.into())])),
        Ok(_) => unreachable!("a job is answered in kind"),
        Err(cause) => reply.refuse(&cause),
    });
    Ok(())
}

fn hand_over(mut boards: IntoIter<Board>, done: Array, reply: Reply) {
    let deadline = now() + SLICE_MS;
    while let Some(board) = boards.next() {
        done.push(&as_object(&board));
        if done.length().is_multiple_of(64) && now() > deadline {
            Timeout::new(0, move || hand_over(boards, done, reply)).forget();
            return;
        }
    }
    reply.give(&object(&[("boards", done.into())]));
}

/// By way of JSON, which is one call into JavaScript where building the object would be dozens.
fn as_object(Board { n, queens, blocked, verdict, .. }: &Board) -> JsValue {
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

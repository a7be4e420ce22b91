//! `queenwalk.check`.

use std::rc::Rc;
use std::vec::IntoIter;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Error, Function, Promise};
use wasm_bindgen::JsValue;

use super::value::{object, refusal, square};
use crate::board::Square;
use crate::browser::{Outcome, Store, now};
use crate::check::{Board, Overrides, Request, TEXT_LIMIT, TOO_LONG};
use crate::work::{Answer, Job};

/// How long the page may spend on turning boards into objects before it lets a frame through.
const SLICE_MS: f64 = 12.0;

pub fn check(store: &Store, text: &JsValue) -> Promise {
    let Some(text) = text.as_string() else { return refusal("check takes the boards as a string.") };
    if text.len() > TEXT_LIMIT {
        return refusal(TOO_LONG);
    }
    let job = Rc::new(Job::Check(Request { text: text.into(), overrides: Overrides::default() }));
    Promise::new(&mut |resolve, reject| {
        store.see_through(job.clone(), move |outcome| {
            settle(outcome, resolve, &reject);
        });
    })
}

fn settle(outcome: Outcome, resolve: Function, reject: &Function) {
    let _ = match outcome {
        Ok(Answer::Check(Ok(findings))) => {
            return hand_over(findings.boards.into_iter(), Array::new(), resolve);
        }
        Ok(Answer::Check(Err(refusal))) => {
            resolve.call1(&JsValue::NULL, &object(&[("error", refusal.message.into())]))
        }
        Ok(_) => unreachable!("a job is answered in kind"),
        Err(cause) => reject.call1(&JsValue::NULL, &Error::new(&cause)),
    };
}

fn hand_over(mut boards: IntoIter<Board>, done: Array, resolve: Function) {
    let deadline = now() + SLICE_MS;
    let squares = |squares: &[Square]| squares.iter().copied().map(square).collect::<Array>().into();
    while let Some(board) = boards.next() {
        done.push(&object(&[
            ("n", board.n.into()),
            ("queens", squares(&board.queens)),
            ("blocked", squares(&board.blocked)),
            ("verdict", board.verdict.word().into()),
        ]));
        if done.length().is_multiple_of(64) && now() > deadline {
            Timeout::new(0, move || hand_over(boards, done, resolve)).forget();
            return;
        }
    }
    let _ = resolve.call1(&JsValue::NULL, &object(&[("boards", done.into())]));
}

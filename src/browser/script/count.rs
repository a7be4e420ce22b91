//! `queenwalk.count`.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Error, Function, Promise};
use wasm_bindgen::JsValue;

use super::value::{object, refusal, whole_field};
use crate::browser::{Count, Report, Store};
use crate::count::Ledger;
use crate::count::meet::MAX_N;

thread_local! {
    /// The count under way, and how to reject its promise. Two at once would fight over the workers' tables.
    static CURRENT: Cell<Option<(Rc<Count>, Function)>> = const { Cell::new(None) };
}

pub fn count(store: &Store, options: &JsValue) -> Promise {
    let Some(n) = whole_field(options, "n", 1..=MAX_N.into(), None) else {
        return refusal(&format!("count takes {{n}}, where n is a whole number from 1 to {MAX_N}."));
    };
    let Some(workers) = whole_field(options, "workers", 1..=u32::MAX.into(), Some(u32::MAX.into())) else {
        return refusal("workers must be a whole number from 1.");
    };
    stop(super::OVERTAKEN);
    Promise::new(&mut |resolve, reject| {
        let report = move |report: Report| match report.map(|(ledger, _)| ledger.totals()) {
            Ok(None) => {}
            Ok(Some((total, unique))) => {
                CURRENT.take();
                let totals =
                    object(&[("total", total.to_string().into()), ("unique", unique.to_string().into())]);
                let _ = resolve.call1(&JsValue::NULL, &totals);
            }
            Err(cause) => stop(&cause),
        };
        match Count::start(store, Ledger::new(n as u8), workers as usize, report) {
            Ok(count) => CURRENT.set(Some((count, reject))),
            Err(cause) => drop(reject.call1(&JsValue::NULL, &Error::new(&cause))),
        }
    })
}

fn stop(cause: &str) {
    if let Some((_, reject)) = CURRENT.take() {
        let _ = reject.call1(&JsValue::NULL, &Error::new(cause));
    }
}

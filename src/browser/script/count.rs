//! `queenwalk.count`.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;

use super::Reply;
use super::value::{field, object, whole};
use crate::browser::{Count, Report, Store};
use crate::count::Ledger;
use crate::count::meet::MAX_N;

thread_local! {
    /// The count under way. Two at once would fight over the workers' tables.
    static CURRENT: Cell<Option<(Rc<Count>, Reply)>> = const { Cell::new(None) };
}

pub fn count(store: &Store, options: &JsValue, reply: Reply) -> Result<(), String> {
    let n = whole(&field(options, "n"))
        .filter(|n| (1.0..=MAX_N.into()).contains(n))
        .ok_or_else(|| format!("count takes {{n}}, where n is a whole number from 1 to {MAX_N}."))?;
    let workers = field(options, "workers");
    let workers = if workers.is_undefined() { Some(f64::MAX) } else { whole(&workers) }
        .filter(|&workers| workers >= 1.0)
        .ok_or("workers must be a whole number from 1.")?;
    if let Some((_, earlier)) = CURRENT.take() {
        earlier.overtake();
    }
    let count = Count::start(store, Ledger::new(n as u8), workers as usize, finish)?;
    CURRENT.set(Some((count, reply)));
    Ok(())
}

fn finish(report: Report) {
    let Some(outcome) = report.map(|(ledger, _)| ledger.totals()).transpose() else { return };
    let Some((_, reply)) = CURRENT.take() else { return };
    match outcome {
        Ok((total, unique)) => {
            reply
                .give(&object(&[("total", total.to_string().into()), ("unique", unique.to_string().into())]));
        }
        Err(cause) => reply.refuse(&cause),
    }
}

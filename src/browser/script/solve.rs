//! `queenwalk.solve`.

use js_sys::{Error, Promise, Reflect};
use wasm_bindgen::JsValue;

use super::value::refusal;
use crate::browser::Store;
use crate::huge::Puzzle;
use crate::work::huge::{Delivery, Request};

pub fn solve(store: &Store, options: &JsValue) -> Promise {
    let puzzle = match puzzle(options) {
        Ok(puzzle) => puzzle,
        Err(cause) => return refusal(&cause),
    };
    Promise::new(&mut |resolve, reject| {
        let (job, unpack) = store.huge_job(Request { puzzle, delivery: Delivery::Columns });
        store.see_through(job, move |outcome| {
            let _ = match unpack(outcome) {
                Ok((_, columns)) => resolve.call1(&JsValue::NULL, &columns),
                Err(cause) => reject.call1(&JsValue::NULL, &Error::new(&cause)),
            };
        });
    })
}

fn puzzle(options: &JsValue) -> Result<Puzzle, String> {
    let field = |name: &str| Reflect::get(options, &name.into()).unwrap_or_default();
    let n = field("n")
        .as_f64()
        .filter(|n| n.fract() == 0.0)
        .ok_or("solve takes {n, seed}, where n is a whole number.")?;
    let seed = seed(field("seed"))
        .ok_or("The seed must be a whole number from 0 to 2⁵³ − 1, or a BigInt below 2⁶⁴.")?;
    // The cast saturates, so a size out of range stays out of range.
    Puzzle::new(n as u32, seed)
}

fn seed(value: JsValue) -> Option<u64> {
    match value.as_f64() {
        Some(seed) => (seed >= 0.0 && js_sys::Number::is_safe_integer(&value)).then_some(seed as u64),
        None if value.is_undefined() => Some(1),
        None => value.try_into().ok(),
    }
}

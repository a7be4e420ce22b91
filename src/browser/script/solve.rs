//! `queenwalk.solve`.

use wasm_bindgen::JsValue;

use super::Reply;
use super::value::{field, whole};
use crate::browser::Store;
use crate::huge::Puzzle;
use crate::work::huge::{Delivery, Request};

pub fn solve(store: &Store, options: &JsValue, reply: Reply) -> Result<(), String> {
    let n = whole(&field(options, "n")).ok_or("solve takes {n, seed}, where n is a whole number.")?;
    let seed = seed(field(options, "seed"))
        .ok_or("The seed must be a whole number from 0 to 2⁵³ − 1, or a BigInt below 2⁶⁴.")?;
    // The cast saturates, so a size out of range stays out of range.
    let puzzle = Puzzle::new(n as u32, seed)?;
    let (job, unpack) = store.huge_job(Request { puzzle, delivery: Delivery::Columns });
    store.pool.see_through(job, move |outcome| match unpack(outcome) {
        Ok((_, columns)) => reply.give(&columns),
        Err(cause) => reply.refuse(&cause),
    });
    Ok(())
}

fn seed(value: JsValue) -> Option<u64> {
    match value.as_f64() {
        Some(seed) => (seed >= 0.0 && js_sys::Number::is_safe_integer(&value)).then_some(seed as u64),
        None if value.is_undefined() => Some(1),
        None => value.try_into().ok(),
    }
}

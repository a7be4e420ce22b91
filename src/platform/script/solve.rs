//! `queenwalk.solve`.

use wasm_bindgen::JsValue;

use super::value::{field, whole};
use super::{CallError, Resolver};
use crate::jobs::{Delivery, HugeRequest};
use crate::platform::Store;
use crate::queens::huge::Puzzle;

pub fn solve(store: &Store, options: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let n = whole(&field(options, "n")).ok_or("solve takes {n, seed}, where n is a whole number.")?;
    let seed = seed(field(options, "seed"))
        .ok_or("The seed must be a whole number from 0 to 2⁵³ − 1, or a BigInt below 2⁶⁴.")?;
    // The cast saturates, so a size out of range stays out of range.
    let puzzle = Puzzle::new(n as u32, seed)?;
    store.ask(HugeRequest { puzzle, delivery: Delivery::Columns }, move |outcome| match outcome {
        Ok(Ok(solution)) => resolver.give(&solution.attachment.0),
        Ok(Err(error)) => resolver.refuse(error),
        Err(error) => resolver.refuse(error),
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

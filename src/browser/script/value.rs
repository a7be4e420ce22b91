//! Plain JavaScript values.

use std::ops::RangeInclusive;

use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::JsValue;

use crate::board::Square;

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        let _ = Reflect::set(&object, &(*key).into(), value);
    }
    object.into()
}

/// `[row, column]`, 1-based.
pub fn square(square: Square) -> JsValue {
    Array::of2(&(square.row + 1).into(), &(square.column + 1).into()).into()
}

/// In reading order.
pub fn squares(squares: &[Square]) -> JsValue {
    let sorted: std::collections::BTreeSet<Square> = squares.iter().copied().collect();
    sorted.into_iter().map(square).collect::<Array>().into()
}

/// The whole number under `key`, if it is within `range`. A missing one is `default`.
pub fn whole_field(
    options: &JsValue,
    key: &str,
    range: RangeInclusive<u64>,
    default: Option<u64>,
) -> Option<u64> {
    let value = Reflect::get(options, &key.into()).ok()?;
    if value.is_undefined() {
        return default;
    }
    let number = value.as_f64().filter(|number| number.fract() == 0.0 && *number >= 0.0)? as u64;
    range.contains(&number).then_some(number)
}

pub fn refusal(message: &str) -> Promise {
    Promise::reject(&js_sys::Error::new(message))
}

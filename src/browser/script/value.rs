//! Plain JavaScript values.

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

pub fn refusal(message: &str) -> Promise {
    Promise::reject(&js_sys::Error::new(message))
}

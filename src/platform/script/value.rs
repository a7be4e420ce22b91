//! Plain JavaScript values.

use js_sys::{Array, Object, Reflect};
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
    let mut sorted = squares.to_vec();
    tiny_sort::stable::sort(&mut sorted);
    sorted.into_iter().map(square).collect::<Array>().into()
}

/// What `options` has under `key`. Anything but an object has nothing.
pub fn field(options: &JsValue, key: &str) -> JsValue {
    Reflect::get(options, &key.into()).unwrap_or_default()
}

pub fn whole(value: &JsValue) -> Option<f64> {
    value.as_f64().filter(|number| number.fract() == 0.0)
}

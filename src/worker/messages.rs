//! What the page and a worker say to each other.

use js_sys::{Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::DedicatedWorkerGlobalScope;

use crate::jobs::Response;

/// A worker's first message. Its files have no hash in their names, so a page can meet another release's.
pub const BUILD: &str = env!("QUEENWALK_BUILD");

/// Its first message instead, if it has counted a small board wrongly.
pub const MISCOUNTS: &str = "miscounts";

/// Posts `[bytes, attachment]`. Buffers are handed over, not copied.
pub fn send(scope: &DedicatedWorkerGlobalScope, answer: &Response) {
    let bytes = encode(answer);
    let (message, buffers) = (Array::of1(&bytes), Array::of1(&bytes.buffer()));
    if let Response::Huge(Ok(solution)) = answer {
        let attachment = &solution.attachment.0;
        message.push(attachment);
        if let Some(columns) = attachment.dyn_ref::<Uint32Array>() {
            buffers.push(&columns.buffer());
        }
    }
    scope.post_message_with_transfer(&message, &buffers).unwrap_throw();
}

/// The answer that a worker has sent, if `data` is one.
#[cfg(feature = "page")]
pub fn receive(data: &JsValue) -> Option<Response> {
    let message: &Array = data.dyn_ref()?;
    let mut answer = decode(&message.get(0))?;
    if let Response::Huge(Ok(solution)) = &mut answer {
        solution.attachment.0 = message.get(1);
    }
    Some(answer)
}

pub fn encode(message: &impl Serialize) -> Uint8Array {
    Uint8Array::from(&postcard::to_allocvec(message).unwrap_throw()[..])
}

pub fn decode<T: DeserializeOwned>(data: &JsValue) -> Option<T> {
    postcard::from_bytes(&data.dyn_ref::<Uint8Array>()?.to_vec()).ok()
}

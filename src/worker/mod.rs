//! The worker's side of the pool: say which build this is, then answer jobs one by one.

mod huge;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::work::{Answer, Job, Tables, time_program};

/// A worker's files have no hash in their names, so a page can meet those of another release.
pub const BUILD: &str = env!("QUEENWALK_BUILD");

/// Runs in a Web Worker.
pub fn serve_jobs() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(&BUILD.into()).unwrap_throw();
    let (performance, mut tables) = (scope.performance().unwrap_throw(), Tables::default());
    let clock = move || (performance.now() * 1e3) as u64;
    EventListener::new(&scope.clone(), "message", move |event| {
        let job: Job = decode(&event.unchecked_ref::<MessageEvent>().data()).unwrap_throw();
        let answer = match job {
            Job::Share(share) => Answer::Share(tables.count(share, &clock)),
            Job::Program(program, n) => Answer::Program(time_program(program, n, &clock)),
            Job::Export(request) => Answer::Export(crate::export::write(&request)),
            Job::Huge(request) => huge::answer(request, &clock),
            job => job.run(),
        };
        send(&scope, &answer);
    })
    .forget();
}

/// Posts `[bytes, attachment]`. Buffers are handed over, not copied.
fn send(scope: &DedicatedWorkerGlobalScope, answer: &Answer) {
    let bytes = encode(answer);
    let (message, buffers) = (Array::of1(&bytes), Array::of1(&bytes.buffer()));
    if let Answer::Huge(_, attachment) = answer {
        message.push(attachment);
        if let Some(columns) = attachment.dyn_ref::<Uint32Array>() {
            buffers.push(&columns.buffer());
        }
    }
    scope.post_message_with_transfer(&message, &buffers).unwrap_throw();
}

/// The answer that a worker has sent, if `data` is one.
#[cfg(feature = "page")]
pub fn receive(data: &JsValue) -> Option<Answer> {
    let message: &Array = data.dyn_ref()?;
    let mut answer = decode(&message.get(0))?;
    if let Answer::Huge(_, attachment) = &mut answer {
        *attachment = message.get(1);
    }
    Some(answer)
}

pub fn encode(message: &impl Serialize) -> Uint8Array {
    Uint8Array::from(&postcard::to_allocvec(message).unwrap_throw()[..])
}

fn decode<T: DeserializeOwned>(data: &JsValue) -> Option<T> {
    postcard::from_bytes(&data.dyn_ref::<Uint8Array>()?.to_vec()).ok()
}

/// The nodes of the tree for `n` queens, by either kernel. `scripts/bench` times this inside a worker.
#[cfg(not(feature = "page"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn count_nodes(n: u8, with_simd: bool) -> f64 {
    use crate::count::{bitmask, census};
    let space = crate::search::Space::new(&crate::search::Problem::new(n)).unwrap_throw();
    (if with_simd { 1 + census(&space, &space.root).tally.placements } else { bitmask::nodes(n) }) as f64
}

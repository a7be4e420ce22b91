//! The worker's side of the pool: say which build this is, then answer jobs one by one.

pub mod messages;

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::jobs::{Job, WorkerState};
use crate::queens::count::kernels_are_sound;
use messages::{BUILD, MISCOUNTS, decode, send};

/// Runs in a Web Worker.
pub fn serve_jobs() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(&if kernels_are_sound() { BUILD } else { MISCOUNTS }.into()).unwrap_throw();
    let performance = scope.performance().unwrap_throw();
    let mut worker_state = WorkerState::new(move || (performance.now() * 1e3) as u64);
    EventListener::new(&scope.clone(), "message", move |event| {
        let job: Job = decode(&event.unchecked_ref::<MessageEvent>().data()).unwrap_throw();
        send(&scope, &worker_state.answer(&job));
    })
    .forget();
}

/// The nodes of the tree for `n` queens, by either kernel. `scripts/bench` times this inside a worker.
#[cfg(not(feature = "page"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn count_nodes(n: u8, with_simd: bool) -> f64 {
    use crate::queens::count::{bitmask, census};
    let space = crate::search::Space::new(&crate::search::Problem::new(n)).unwrap_throw();
    (if with_simd { 1 + census(&space, &space.root).tally.placements } else { bitmask::nodes(n) }) as f64
}

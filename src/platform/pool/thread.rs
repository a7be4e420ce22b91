//! One Web Worker, as the page sees it.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

use crate::jobs::{Job, Response, WorkerFault};
use crate::platform::document;
use crate::worker::messages::{BUILD, MISCOUNTS, encode, receive};

/// How long a worker that is not ready yet may stay silent.
const PATIENCE_MS: u32 = 15_000;

/// What `web/worker-start.js` says whenever more of the download has arrived.
const PROGRESS: &str = "loading";

thread_local! {
    /// The single file carries the workers' source inside itself.
    static CARRIED_SCRIPT: Option<ObjectUrl> = document()
        .get_element_by_id("worker-source")
        .and_then(|element| element.text_content())
        .map(|source| Blob::new_with_options(source.as_str(), Some("text/javascript")).into());
}

pub enum WorkerMessage {
    Ready,
    Answer(Response),
    Fault(WorkerFault),
}

/// Dropping it stops the worker.
pub struct Thread {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Thread {
    pub fn start(hear: impl Fn(WorkerMessage) + Clone + 'static) -> Result<Self, JsValue> {
        let worker = Worker::new(&script_address())?;
        let hear_error = hear.clone();
        let hear_stall = hear.clone();
        let start_watchdog = move || {
            let hear = hear_stall.clone();
            Timeout::new(PATIENCE_MS, move || hear(WorkerMessage::Fault(WorkerFault::Stalled)))
        };
        let watchdog = Cell::new(Some(start_watchdog()));
        let on_message = EventListener::new(&worker, "message", move |event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            let is_loading = watchdog.take().is_some();
            if data != PROGRESS {
                hear(interpret(&data));
            } else if is_loading {
                watchdog.set(Some(start_watchdog()));
            }
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            event.prevent_default();
            hear_error(WorkerMessage::Fault(WorkerFault::Stopped));
        });
        Ok(Self { worker, _listeners: [on_message, on_error] })
    }

    pub fn give(&self, job: &Job) {
        let _ = self.worker.post_message(&encode(job));
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn interpret(data: &JsValue) -> WorkerMessage {
    if data.as_string().as_deref() == Some(BUILD) {
        return WorkerMessage::Ready;
    }
    if *data == MISCOUNTS {
        return WorkerMessage::Fault(WorkerFault::Miscounts);
    }
    receive(data).map_or(WorkerMessage::Fault(WorkerFault::OtherRelease), WorkerMessage::Answer)
}

fn script_address() -> String {
    let carried = CARRIED_SCRIPT.with(|script| script.as_deref().map(str::to_owned));
    carried.unwrap_or_else(|| {
        format!("worker-start.js?{}", crate::platform::release().as_deref().unwrap_or(BUILD))
    })
}

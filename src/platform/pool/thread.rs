//! One Web Worker, as the page sees it.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_file::{Blob, ObjectUrl};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

use crate::jobs::{Answer, Job, WorkerFault};
use crate::platform::document;
use crate::worker::messages::{BUILD, encode, receive};

thread_local! {
    /// The single file carries the workers' source inside itself.
    static CARRIED_SCRIPT: Option<ObjectUrl> = document()
        .get_element_by_id("worker-source")
        .and_then(|element| element.text_content())
        .map(|source| Blob::new_with_options(source.as_str(), Some("text/javascript")).into());
}

pub enum WorkerMessage {
    Ready,
    Answer(Answer),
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
        let on_message = EventListener::new(&worker, "message", move |event| {
            hear(interpret(&event.unchecked_ref::<MessageEvent>().data()));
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
    receive(data).map_or(WorkerMessage::Fault(WorkerFault::OtherRelease), WorkerMessage::Answer)
}

fn script_address() -> String {
    let carried = CARRIED_SCRIPT.with(|script| script.as_deref().map(str::to_owned));
    carried.unwrap_or_else(|| format!("worker-start.js?{BUILD}"))
}

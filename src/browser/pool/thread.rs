//! One Web Worker, as the page sees it.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Url, Worker};

use crate::browser::document;
use crate::browser::transfer::text_blob;
use crate::work::{Answer, Job};
use crate::worker::messages::{BUILD, encode, receive};

thread_local! {
    static SCRIPT: String = script_address();
}

/// What a worker says: first that it is ready, with `None`, and then its answers. An error says what is
/// wrong with it, in words that follow "A background worker".
pub type News = Result<Option<Answer>, &'static str>;

/// Dropping it stops the worker.
pub struct Thread {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Thread {
    pub fn start(hear: impl Fn(News) + Clone + 'static) -> Result<Self, JsValue> {
        let (worker, hear_error) = (SCRIPT.with(|script| Worker::new(script))?, hear.clone());
        let on_message = EventListener::new(&worker, "message", move |event| {
            hear(interpret(&event.unchecked_ref::<MessageEvent>().data()));
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            event.prevent_default();
            hear_error(Err("failed to load or has stopped"));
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

fn interpret(data: &JsValue) -> News {
    if data.as_string().as_deref() == Some(BUILD) {
        return Ok(None);
    }
    receive(data).map(Some).ok_or("is from another release (reload the page to mend this)")
}

/// The single file carries the workers' source inside itself.
fn script_address() -> String {
    let carried = document().get_element_by_id("worker-source").and_then(|element| {
        let source = text_blob(&element.text_content()?, "text/javascript").ok()?;
        Url::create_object_url_with_blob(&source).ok()
    });
    carried.unwrap_or_else(|| format!("worker-start.js?{BUILD}"))
}

//! Web Workers that are started when first needed, and a queue of jobs for them.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Url, Worker};

use super::transfer::text_blob;
use super::{document, window};
use crate::work::{Answer, Job};
use crate::worker::{BUILD, encode, receive};

const MOST_WORKERS: usize = 16;

/// A job's answer, or why there is none.
pub type Outcome = Result<Answer, String>;

pub struct Pool {
    hands: RefCell<Vec<Hand>>,
    queue: RefCell<VecDeque<Order>>,
    next_id: Cell<u32>,
    script: OnceCell<String>,
    /// Once a worker has failed, the page does the brief jobs itself.
    has_failed: Cell<bool>,
    on_failure: Box<dyn Fn(&str)>,
}

struct Order {
    id: u32,
    job: Rc<Job>,
    /// `None` once the answer is no longer wanted.
    deliver: Option<Box<dyn FnOnce(Outcome)>>,
}

/// One worker. Dropping it stops the worker.
struct Hand {
    id: u32,
    worker: Worker,
    is_ready: bool,
    order: Option<Order>,
    _listeners: [EventListener; 2],
}

/// A claim on an answer. Dropping it cancels the job, so a stale answer is never delivered.
pub struct Ticket {
    id: u32,
    pool: Rc<Pool>,
}

impl Pool {
    pub fn new(on_failure: impl Fn(&str) + 'static) -> Rc<Self> {
        let (hands, queue, next_id, script, has_failed) = Default::default();
        Rc::new(Self { hands, queue, next_id, script, has_failed, on_failure: Box::new(on_failure) })
    }

    /// How many workers may run at once.
    pub fn size() -> usize {
        (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS)
    }

    /// `deliver` is called later, never from within this call.
    pub fn submit(self: &Rc<Self>, job: Rc<Job>, deliver: impl FnOnce(Outcome) + 'static) -> Ticket {
        let id = self.new_id();
        self.queue.borrow_mut().push_back(Order { id, job, deliver: Some(Box::new(deliver)) });
        self.assign();
        Ticket { id, pool: self.clone() }
    }

    /// Stops the workers that have nothing to do, which is the only way to get their memory back.
    pub fn dismiss_idle(&self) {
        self.hands.borrow_mut().retain(|hand| hand.order.is_some() || !hand.is_ready);
    }

    pub fn new_id(&self) -> u32 {
        self.next_id.replace(self.next_id.get().wrapping_add(1))
    }

    fn later(self: &Rc<Self>, task: impl FnOnce(&Rc<Self>) + 'static) {
        let pool = self.clone();
        Timeout::new(0, move || task(&pool)).forget();
    }

    fn is_for_page(&self, order: &Order) -> bool {
        self.has_failed.get() && order.job.is_brief()
    }

    fn assign(self: &Rc<Self>) {
        let (mut hands, mut queue) = (self.hands.borrow_mut(), self.queue.borrow_mut());
        for hand in hands.iter_mut().filter(|hand| hand.is_ready && hand.order.is_none()) {
            hand.order =
                queue.iter().position(|order| !self.is_for_page(order)).and_then(|index| queue.remove(index));
            if let Some(order) = &hand.order {
                let _ = hand.worker.post_message(&encode(&*order.job));
            }
        }
        let waiting = queue.iter().filter(|order| !self.is_for_page(order)).count();
        let starting = hands.iter().filter(|hand| !hand.is_ready).count();
        for _ in 0..waiting.saturating_sub(starting).min(Self::size().saturating_sub(hands.len())) {
            match self.hire() {
                Ok(hand) => hands.push(hand),
                Err(_) => return self.later(|pool| pool.fail(None, "could not be started")),
            }
        }
        if queue.iter().any(|order| self.is_for_page(order)) {
            self.later(Self::work_on_page);
        }
    }

    fn hire(self: &Rc<Self>) -> Result<Hand, JsValue> {
        let (id, worker) = (self.new_id(), Worker::new(self.script.get_or_init(worker_script))?);
        let (pool, same_pool) = (self.clone(), self.clone());
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                pool.hear(id, &event.unchecked_ref::<MessageEvent>().data());
            }),
            EventListener::new_with_options(
                &worker,
                "error",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    event.prevent_default();
                    same_pool.fail(Some(id), "failed to load or has stopped");
                },
            ),
        ];
        Ok(Hand { id, worker, is_ready: false, order: None, _listeners: listeners })
    }

    fn hear(self: &Rc<Self>, id: u32, data: &JsValue) {
        let answer = receive(data);
        if answer.is_none() && data.as_string().as_deref() != Some(BUILD) {
            return self.fail(Some(id), "is from another release (reload the page to mend this)");
        }
        let finished = self.hands.borrow_mut().iter_mut().find(|hand| hand.id == id).and_then(|hand| {
            hand.is_ready = true;
            hand.order.take()
        });
        // The worker gets its next job first, and so is not idle while the page takes this answer.
        self.assign();
        if let (Some(deliver), Some(answer)) = (finished.and_then(|order| order.deliver), answer) {
            deliver(Ok(answer));
        }
    }

    fn fail(self: &Rc<Self>, id: Option<u32>, cause: &str) {
        let message = format!("A background worker {cause}.");
        let mut lost: Vec<Order> = self.queue.take().into();
        lost.extend(
            self.hands
                .borrow_mut()
                .extract_if(.., |hand| Some(hand.id) == id)
                .filter_map(|mut hand| hand.order.take()),
        );
        let (brief, long): (Vec<Order>, Vec<Order>) =
            lost.into_iter().partition(|order| order.job.is_brief());
        self.queue.borrow_mut().extend(brief);
        if !self.has_failed.replace(true) {
            (self.on_failure)(&message);
        }
        for deliver in long.into_iter().filter_map(|order| order.deliver) {
            deliver(Err(message.clone()));
        }
        self.assign();
    }

    fn work_on_page(self: &Rc<Self>) {
        let index = self.queue.borrow().iter().position(|order| self.is_for_page(order));
        let order = index.and_then(|index| self.queue.borrow_mut().remove(index));
        if let Some(Order { job, deliver: Some(deliver), .. }) = order {
            deliver(Ok(job.run()));
            self.assign();
        }
    }

    fn cancel(self: &Rc<Self>, id: u32) {
        self.queue.borrow_mut().retain(|order| order.id != id);
        self.hands.borrow_mut().retain_mut(|hand| match &mut hand.order {
            Some(order) if order.id == id => {
                order.deliver = None;
                order.job.is_brief()
            }
            _ => true,
        });
        self.assign();
    }
}

/// The address from which workers start. The single file carries their source inside itself.
fn worker_script() -> String {
    let carried = document().get_element_by_id("worker-source").and_then(|element| {
        let source = text_blob(&element.text_content()?, "text/javascript").ok()?;
        Url::create_object_url_with_blob(&source).ok()
    });
    carried.unwrap_or_else(|| format!("worker-start.js?{BUILD}"))
}

impl Drop for Hand {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.pool.cancel(self.id);
    }
}

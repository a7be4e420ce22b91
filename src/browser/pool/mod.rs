//! Web Workers that are started when first needed, and a queue of jobs for them.

mod thread;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use super::window;
use crate::work::{Answer, Job};
use thread::{News, Thread};

const MOST_WORKERS: usize = 16;

/// A job's answer, or why there is none.
pub type Outcome = Result<Answer, String>;

pub struct Pool {
    hands: RefCell<Vec<Hand>>,
    queue: RefCell<VecDeque<Order>>,
    next_id: Cell<u32>,
    /// From when a worker fails until one answers again, the page does the brief jobs itself.
    has_failed: Cell<bool>,
    on_failure: Box<dyn Fn(&str)>,
}

struct Order {
    id: u32,
    job: Rc<Job>,
    /// `None` once the answer is no longer wanted.
    deliver: Option<Box<dyn FnOnce(Outcome)>>,
}

/// A worker, and what it is doing.
struct Hand {
    id: u32,
    thread: Thread,
    is_ready: bool,
    order: Option<Order>,
}

/// A claim on an answer. Dropping it cancels the job, so a stale answer is never delivered.
pub struct Ticket {
    id: u32,
    pool: Rc<Pool>,
}

impl Pool {
    pub fn new(on_failure: impl Fn(&str) + 'static) -> Rc<Self> {
        let (hands, queue, next_id, has_failed) = Default::default();
        Rc::new(Self { hands, queue, next_id, has_failed, on_failure: Box::new(on_failure) })
    }

    /// How many workers may run at once.
    pub fn size() -> usize {
        (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS)
    }

    /// `deliver` is called later, never from within this call.
    pub fn submit(self: &Rc<Self>, job: Rc<Job>, deliver: impl FnOnce(Outcome) + 'static) -> Ticket {
        Ticket { id: self.see_through(job, deliver), pool: self.clone() }
    }

    /// Submits a job that has no ticket, so that nothing cancels it. Gives the order's id.
    pub fn see_through(self: &Rc<Self>, job: Rc<Job>, deliver: impl FnOnce(Outcome) + 'static) -> u32 {
        let id = self.new_id();
        self.queue.borrow_mut().push_back(Order { id, job, deliver: Some(Box::new(deliver)) });
        self.assign();
        id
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
                hand.thread.give(&order.job);
            }
        }
        let waiting = queue.iter().filter(|order| !self.is_for_page(order)).count();
        let starting = hands.iter().filter(|hand| !hand.is_ready).count();
        for _ in 0..waiting.saturating_sub(starting).min(Self::size().saturating_sub(hands.len())) {
            let (id, pool) = (self.new_id(), self.clone());
            match Thread::start(move |news| pool.hear(id, news)) {
                Ok(thread) => hands.push(Hand { id, thread, is_ready: false, order: None }),
                Err(_) => return self.later(move |pool| pool.fail(id, "could not be started")),
            }
        }
        if queue.iter().any(|order| self.is_for_page(order)) {
            self.later(Self::work_on_page);
        }
    }

    fn hear(self: &Rc<Self>, id: u32, news: News) {
        let answer = match news {
            Ok(answer) => answer,
            Err(cause) => return self.fail(id, cause),
        };
        if answer.is_some() {
            self.has_failed.set(false);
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

    fn fail(self: &Rc<Self>, id: u32, cause: &str) {
        let message = format!("A background worker {cause}.");
        let mut lost: Vec<Order> = self.queue.take().into();
        lost.extend(
            self.hands
                .borrow_mut()
                .extract_if(.., |hand| hand.id == id)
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

impl Drop for Ticket {
    fn drop(&mut self) {
        self.pool.cancel(self.id);
    }
}

//! Web Workers that are started when first needed, and a queue of jobs for them.

mod thread;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use crate::jobs::{Answer, Job, JobError, WorkerFault};
use thread::{Thread, WorkerMessage};

type Outcome = Result<Answer, JobError>;

pub struct Pool {
    /// How many workers may run at once.
    size: usize,
    slots: RefCell<Vec<WorkerSlot>>,
    queue: RefCell<VecDeque<QueuedJob>>,
    next_id: Cell<u32>,
    /// From when a worker fails until one answers again, the page does the brief jobs itself.
    has_failed: Cell<bool>,
    on_failure: Box<dyn Fn(JobError)>,
}

struct QueuedJob {
    id: u32,
    job: Rc<Job>,
    /// `None` once the answer is no longer wanted.
    deliver: Option<Box<dyn FnOnce(Outcome)>>,
}

/// A worker, and what it is doing.
struct WorkerSlot {
    id: u32,
    thread: Thread,
    is_ready: bool,
    /// Whether a job has made its memory grow, which never shrinks again.
    is_large: bool,
    queued: Option<QueuedJob>,
}

/// A claim on an answer. Dropping it cancels the job, so a stale answer is never delivered.
pub struct Ticket {
    id: u32,
    pool: Rc<Pool>,
}

impl Pool {
    pub fn new(size: usize, on_failure: impl Fn(JobError) + 'static) -> Rc<Self> {
        let (slots, queue, next_id, has_failed) = Default::default();
        Rc::new(Self { size, slots, queue, next_id, has_failed, on_failure: Box::new(on_failure) })
    }

    /// `deliver` is called later, never from within this call.
    pub fn submit(self: &Rc<Self>, job: Rc<Job>, deliver: impl FnOnce(Outcome) + 'static) -> Ticket {
        let id = self.new_id();
        self.queue.borrow_mut().push_back(QueuedJob { id, job, deliver: Some(Box::new(deliver)) });
        self.assign();
        Ticket { id, pool: self.clone() }
    }

    fn new_id(&self) -> u32 {
        self.next_id.replace(self.next_id.get().wrapping_add(1))
    }

    fn later(self: &Rc<Self>, task: impl FnOnce(&Rc<Self>) + 'static) {
        let pool = self.clone();
        Timeout::new(0, move || task(&pool)).forget();
    }

    fn is_for_page(&self, queued: &QueuedJob) -> bool {
        self.has_failed.get() && queued.job.is_brief()
    }

    fn assign(self: &Rc<Self>) {
        let (mut slots, mut queue) = (self.slots.borrow_mut(), self.queue.borrow_mut());
        for slot in slots.iter_mut().filter(|slot| slot.is_ready && slot.queued.is_none()) {
            slot.queued = queue
                .iter()
                .position(|queued| !self.is_for_page(queued))
                .and_then(|index| queue.remove(index));
            if let Some(queued) = &slot.queued {
                slot.is_large |= queued.job.needs_much_memory();
                slot.thread.give(&queued.job);
            }
        }
        let waiting = queue.iter().filter(|queued| !self.is_for_page(queued)).count();
        let starting = slots.iter().filter(|slot| !slot.is_ready).count();
        for _ in 0..waiting.saturating_sub(starting).min(self.size.saturating_sub(slots.len())) {
            let (id, pool) = (self.new_id(), self.clone());
            match Thread::start(move |message| pool.hear(id, message)) {
                Ok(thread) => {
                    slots.push(WorkerSlot { id, thread, is_ready: false, is_large: false, queued: None })
                }
                Err(_) => return self.later(move |pool| pool.fail(id, WorkerFault::NotStarted)),
            }
        }
        if queue.iter().any(|queued| self.is_for_page(queued)) {
            self.later(Self::work_on_page);
        }
    }

    fn hear(self: &Rc<Self>, id: u32, message: WorkerMessage) {
        let answer = match message {
            WorkerMessage::Ready => None,
            WorkerMessage::Answer(answer) => Some(answer),
            WorkerMessage::Fault(fault) => return self.fail(id, fault),
        };
        if answer.is_some() {
            self.has_failed.set(false);
        }
        let finished = self.slots.borrow_mut().iter_mut().find(|slot| slot.id == id).and_then(|slot| {
            slot.is_ready = true;
            slot.queued.take()
        });
        // The worker gets its next job first, and so is not idle while the page takes this answer.
        self.assign();
        if let (Some(deliver), Some(answer)) = (finished.and_then(|queued| queued.deliver), answer) {
            deliver(Ok(answer));
        }
        self.slots.borrow_mut().retain(|slot| slot.queued.is_some() || !slot.is_large);
    }

    fn fail(self: &Rc<Self>, id: u32, fault: WorkerFault) {
        let error = JobError(fault);
        let mut lost: Vec<QueuedJob> = self.queue.take().into();
        lost.extend(
            self.slots
                .borrow_mut()
                .extract_if(.., |slot| slot.id == id)
                .filter_map(|mut slot| slot.queued.take()),
        );
        let (brief, long): (Vec<QueuedJob>, Vec<QueuedJob>) =
            lost.into_iter().partition(|queued| queued.job.is_brief());
        self.queue.borrow_mut().extend(brief);
        if !self.has_failed.replace(true) {
            (self.on_failure)(error);
        }
        for deliver in long.into_iter().filter_map(|queued| queued.deliver) {
            deliver(Err(error));
        }
        self.assign();
    }

    fn work_on_page(self: &Rc<Self>) {
        let index = self.queue.borrow().iter().position(|queued| self.is_for_page(queued));
        let queued = index.and_then(|index| self.queue.borrow_mut().remove(index));
        if let Some(QueuedJob { job, deliver: Some(deliver), .. }) = queued {
            deliver(job.answer_anywhere().ok_or(JobError(WorkerFault::Stopped)));
            self.assign();
        }
    }

    fn cancel(self: &Rc<Self>, id: u32) {
        self.queue.borrow_mut().retain(|queued| queued.id != id);
        self.slots.borrow_mut().retain_mut(|slot| match &mut slot.queued {
            Some(queued) if queued.id == id => {
                queued.deliver = None;
                queued.job.is_brief()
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

//! Web Workers that are started when first needed, and a queue of jobs for them.

mod thread;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use crate::jobs::{Job, JobError, Response, WorkerFault};
use thread::{Thread, WorkerMessage};

type JobResult = Result<Response, JobError>;

pub struct Pool {
    /// How many workers may run at once.
    size: usize,
    slots: RefCell<Vec<WorkerSlot>>,
    queue: RefCell<VecDeque<QueuedJob>>,
    next_id: Cell<u32>,
}

struct QueuedJob {
    id: u32,
    job: Rc<Job>,
    /// `None` once the answer is no longer wanted.
    deliver: Option<Box<dyn FnOnce(JobResult)>>,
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
    pub fn new(size: usize) -> Rc<Self> {
        let (slots, queue, next_id) = Default::default();
        Rc::new(Self { size, slots, queue, next_id })
    }

    /// `deliver` is called later, never from within this call.
    pub fn submit(self: &Rc<Self>, job: Rc<Job>, deliver: impl FnOnce(JobResult) + 'static) -> Ticket {
        let id = self.new_id();
        self.queue.borrow_mut().push_back(QueuedJob { id, job, deliver: Some(Box::new(deliver)) });
        self.assign();
        Ticket { id, pool: self.clone() }
    }

    fn new_id(&self) -> u32 {
        self.next_id.replace(self.next_id.get().wrapping_add(1))
    }

    fn assign(self: &Rc<Self>) {
        let (mut slots, mut queue) = (self.slots.borrow_mut(), self.queue.borrow_mut());
        for slot in slots.iter_mut().filter(|slot| slot.is_ready && slot.queued.is_none()) {
            slot.queued = queue.pop_front();
            if let Some(queued) = &slot.queued {
                slot.is_large |= queued.job.needs_much_memory();
                slot.thread.give(&queued.job);
            }
        }

        let starting = slots.iter().filter(|slot| !slot.is_ready).count();
        for _ in 0..queue.len().saturating_sub(starting).min(self.size.saturating_sub(slots.len())) {
            let (id, pool) = (self.new_id(), self.clone());
            let Ok(thread) = Thread::start(move |message| pool.hear(id, message)) else {
                let pool = self.clone();
                return drop(Timeout::new(0, move || pool.fail(id, WorkerFault::NotStarted)).forget());
            };
            slots.push(WorkerSlot { id, thread, is_ready: false, is_large: false, queued: None });
        }
    }

    fn hear(self: &Rc<Self>, id: u32, message: WorkerMessage) {
        let answer = match message {
            WorkerMessage::Ready => None,
            WorkerMessage::Answer(answer) => Some(answer),
            WorkerMessage::Fault(fault) => return self.fail(id, fault),
        };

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
        for deliver in lost.into_iter().filter_map(|queued| queued.deliver) {
            deliver(Err(error));
        }
        self.assign();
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

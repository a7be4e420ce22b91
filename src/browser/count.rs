//! Runs one count of all solutions on the pool, with a share out for each worker.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Reflect;

use super::pool::{Outcome, Pool, Ticket};
use super::{Store, now, window};
use crate::count::Ledger;
use crate::count::meet::{memory_needed, share_count};
use crate::notation::grouped;
use crate::work::{Answer, Job, Share};

const MEGABYTE: u64 = 1 << 20;
/// A worker's memory never shrinks, so one that has held more than this is let go afterwards.
const MOST_KEPT: u64 = 32 * MEGABYTE;

/// The ledger and the number of workers in use, or why the count has stopped.
pub type Report<'a> = Result<(&'a Ledger, usize), String>;

/// Dropping it stops the count.
pub struct Count {
    pool: Rc<Pool>,
    run: u32,
    ledger: RefCell<Ledger>,
    workers: Cell<usize>,
    tickets: RefCell<Vec<(u32, Ticket)>>,
    /// When the last share came in, in milliseconds.
    last_answer: Cell<Option<f64>>,
    report: Box<dyn Fn(Report)>,
}

impl Count {
    /// Goes on from `ledger`, with up to `most` workers. `report` is never called from within this call.
    pub fn start(
        store: &Store,
        ledger: Ledger,
        most: usize,
        report: impl Fn(Report) + 'static,
    ) -> Result<Rc<Self>, String> {
        let fitting = (memory_to_spare() / memory_needed(ledger.n).max(1)) as usize;
        let workers = most.min(fitting).min(Pool::size()).min(share_count(ledger.n) as usize);
        if workers == 0 {
            return Err(out_of_memory(ledger.n));
        }
        let count = Rc::new(Self {
            pool: store.pool.clone(),
            run: store.pool.new_id(),
            ledger: ledger.into(),
            workers: workers.into(),
            tickets: RefCell::default(),
            last_answer: Cell::default(),
            report: Box::new(report),
        });
        count.hand_out();
        Ok(count)
    }

    pub fn workers(&self) -> usize {
        self.workers.get()
    }

    fn hand_out(self: &Rc<Self>) {
        let (ledger, mut tickets) = (self.ledger.borrow(), self.tickets.borrow_mut());
        for index in ledger.open_shares() {
            if tickets.len() >= self.workers() {
                break;
            }
            if tickets.iter().all(|(out, _)| *out != index) {
                let (count, job) =
                    (Rc::downgrade(self), Job::Share(Share { run: self.run, n: ledger.n, index }));
                let ticket = self.pool.submit(job.into(), move |outcome| {
                    if let Some(count) = count.upgrade() {
                        count.take(index, outcome);
                    }
                });
                tickets.push((index, ticket));
            }
        }
    }

    fn take(self: &Rc<Self>, index: u32, outcome: Outcome) {
        self.tickets.borrow_mut().retain(|(out, _)| *out != index);
        match outcome {
            Ok(Answer::Share(Some(timed))) => {
                // The clock starts when the first worker does, as loading it is no part of counting.
                let since = |last: f64| ((now() - last) * 1e3) as u64;
                let mut ledger = self.ledger.borrow_mut();
                ledger.microseconds +=
                    self.last_answer.replace(Some(now())).map_or(timed.microseconds, since);
                ledger.enter(index, timed.value);
            }
            Ok(_) if self.workers() > 1 => {
                self.workers.set(self.workers() - 1);
                self.pool.dismiss_idle();
            }
            Ok(_) => return self.fail(out_of_memory(self.ledger.borrow().n)),
            Err(cause) => return self.fail(cause),
        }
        self.hand_out();
        (self.report)(Ok((&self.ledger.borrow(), self.workers())));
    }

    fn fail(&self, cause: String) {
        self.tickets.take();
        (self.report)(Err(cause));
    }
}

impl Drop for Count {
    fn drop(&mut self) {
        if memory_needed(self.ledger.borrow().n) > MOST_KEPT {
            self.pool.dismiss_idle();
        }
    }
}

/// A quarter of the device's memory. Only some browsers tell, and for the others 4 GB is assumed.
fn memory_to_spare() -> u64 {
    let told = Reflect::get(&window().navigator(), &"deviceMemory".into()).ok();
    let gigabytes = told.and_then(|value| value.as_f64()).unwrap_or(4.0);
    (gigabytes * 1024.0 / 4.0) as u64 * MEGABYTE
}

fn out_of_memory(n: u8) -> String {
    let megabytes = grouped(memory_needed(n).div_ceil(MEGABYTE));
    format!("Counting N = {n} needs {megabytes} MB for even one worker, which this device cannot spare.")
}

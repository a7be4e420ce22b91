//! Counts N = 1, 2, 3 and on, one after another, and keeps the long counts in storage.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::browser::{Count, Report, Store, storage};
use crate::count::Ledger;
use crate::count::meet::MAX_N;

/// Up to here a count takes about a second at most. It starts unasked, and is not worth storing.
const MAX_QUICK_N: u8 = 17;
/// Holds the N that a running count is heading for.
const GOAL_KEY: &str = "count.goal";

pub struct Series {
    /// For each N from 1.
    pub ledgers: Vec<Ledger>,
    /// The largest N that may be counted without asking again.
    goal: u8,
    pub workers: usize,
    pub failure: Option<String>,
    /// Whether storage has refused the latest progress.
    pub is_unsaved: bool,
}

#[derive(Clone, Copy)]
pub enum Order {
    Count,
    Pause,
    /// Stops, and drops the unfinished count.
    Cancel,
    /// Drops every result, and counts again.
    Restart,
}

fn key(n: u8) -> String {
    format!("count.{n}")
}

impl Series {
    fn load() -> Self {
        let ledger = |n| {
            storage::load(&key(n))
                .and_then(|text| Ledger::from_text(n, &text))
                .unwrap_or_else(|| Ledger::new(n))
        };
        let goal = storage::load(GOAL_KEY).and_then(|text| text.parse::<u64>().ok()).unwrap_or(0);
        let goal = goal.clamp(MAX_QUICK_N.into(), MAX_N.into()) as u8;
        Self {
            ledgers: (1..=MAX_N).map(ledger).collect(),
            goal,
            workers: 0,
            failure: None,
            is_unsaved: false,
        }
    }

    /// The first count up to `n` that is not complete.
    pub fn unfinished(&self, n: u8) -> Option<&Ledger> {
        self.ledgers[..n.into()].iter().find(|ledger| ledger.totals().is_none())
    }

    pub fn running(&self, n: u8) -> Option<&Ledger> {
        self.unfinished(n.min(self.goal))
    }

    fn head_for(&mut self, goal: u8) {
        self.goal = goal;
        if goal > MAX_QUICK_N {
            _ = storage::save(GOAL_KEY, &goal.to_string())
        } else {
            storage::remove(GOAL_KEY)
        }
    }

    fn forget(&mut self, n: u8) {
        self.ledgers[usize::from(n - 1)] = Ledger::new(n);
        storage::remove(&key(n));
    }

    fn obey(&mut self, order: Order, n: u8) {
        self.failure = None;
        match (order, self.unfinished(n).map(|ledger| ledger.n)) {
            (Order::Cancel, Some(unfinished)) => self.forget(unfinished),
            (Order::Restart, _) => (1..=n).for_each(|each| self.forget(each)),
            _ => {}
        }
        self.head_for(if matches!(order, Order::Count | Order::Restart) { n.max(MAX_QUICK_N) } else { 0 });
    }

    fn take(&mut self, report: Report) {
        match report {
            // A count stops at the next drawing, and a share that comes in before it must not undo Cancel.
            Ok((ledger, _)) if ledger.n > self.goal => {}
            Ok((ledger, workers)) => {
                (self.ledgers[usize::from(ledger.n - 1)], self.workers) = (ledger.clone(), workers);
                if ledger.n > MAX_QUICK_N {
                    self.is_unsaved = !storage::save(&key(ledger.n), &ledger.to_text());
                }
                if ledger.n == self.goal && ledger.totals().is_some() {
                    self.head_for(MAX_QUICK_N);
                }
            }
            Err(cause) => {
                self.failure = Some(cause);
                self.head_for(0);
            }
        }
    }
}

/// The counts up to `n`, and the way to steer them. Counting stops when the component goes away.
#[hook]
pub fn use_series(store: &Store, n: u8) -> (Rc<RefCell<Series>>, Callback<Order>) {
    let (series, redraw) = (use_mut_ref(Series::load), use_force_update());
    let running = series.borrow().running(n).cloned();
    let (store, shared, notify) = (store.clone(), series.clone(), redraw.clone());
    use_effect_with(running.as_ref().map(|ledger| ledger.n), move |_| {
        let report = Rc::new(move |report: Report| {
            shared.borrow_mut().take(report);
            notify.force_update();
        });
        let count = running.and_then(|ledger| {
            let later = report.clone();
            let started = Count::start(&store, ledger.clone(), usize::MAX, move |news| later(news));
            report(started.as_ref().map(|count| (&ledger, count.workers())).map_err(String::clone));
            started.ok()
        });
        move || drop(count)
    });
    let shared = series.clone();
    let order = Callback::from(move |order| {
        shared.borrow_mut().obey(order, n);
        redraw.force_update();
    });
    (series, order)
}

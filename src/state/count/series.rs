//! Counts N = 1, 2, 3 and on, one after another, and keeps the long counts in storage.

use super::{CountError, CountRun};
use crate::jobs::{Job, Reply};
use crate::queens::count::CountCheckpoint;
use crate::queens::count::meet::MAX_N;
use crate::state::saved::Storage;
use crate::state::{Context, Screen};

/// Up to here a count takes about a second at most. It starts unasked, and is not worth storing.
const MAX_QUICK_N: u8 = 17;
/// Holds the N that a running count is heading for.
const GOAL_KEY: &str = "count.goal";

#[derive(Clone)]
pub struct CountSeries {
    /// For each N from 1.
    checkpoints: Vec<CountCheckpoint>,
    /// The largest N that is shown.
    n: u8,
    /// The largest N that may be counted without asking again.
    goal: u8,
    pub run: Option<CountRun>,
    runs_begun: u32,
    pub error: Option<CountError>,
    /// Whether storage has refused the latest progress.
    pub is_unsaved: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum SeriesAction {
    CountOrPause,
    /// Stops, and drops the unfinished count.
    Cancel,
    /// Drops every result, and counts again.
    Restart,
}

fn key(n: u8) -> String {
    format!("count.{n}")
}

impl CountSeries {
    pub fn load(storage: Storage) -> Self {
        let stored = |n| storage(&key(n)).and_then(|text| CountCheckpoint::from_text(n, &text));
        let goal = storage(GOAL_KEY).and_then(|text| text.parse::<u64>().ok()).unwrap_or(0);
        Self {
            checkpoints: (1..=MAX_N).map(|n| stored(n).unwrap_or_else(|| CountCheckpoint::new(n))).collect(),
            n: 1,
            goal: goal.clamp(MAX_QUICK_N.into(), MAX_N.into()) as u8,
            run: None,
            runs_begun: 0,
            error: None,
            is_unsaved: false,
        }
    }

    pub fn shown(&self) -> &[CountCheckpoint] {
        &self.checkpoints[..self.n.into()]
    }

    /// The first count that is not complete.
    pub fn unfinished(&self) -> Option<&CountCheckpoint> {
        self.shown().iter().find(|checkpoint| checkpoint.totals().is_none())
    }

    pub fn restart_clock(&mut self) {
        self.run.iter_mut().for_each(CountRun::restart_clock);
    }

    pub fn update(&mut self, action: SeriesAction, context: &mut Context) {
        self.error = None;
        match (action, self.unfinished().map(|checkpoint| checkpoint.n)) {
            (SeriesAction::Cancel, Some(unfinished)) => self.forget(unfinished, context),
            (SeriesAction::Restart, _) => (1..=self.n).for_each(|each| self.forget(each, context)),
            _ => {}
        }
        let goes_on = match action {
            SeriesAction::CountOrPause => self.run.is_none(),
            SeriesAction::Cancel => false,
            SeriesAction::Restart => true,
        };
        self.head_for(if goes_on { self.n.max(MAX_QUICK_N) } else { 0 }, context);
    }

    pub fn note_stored(&mut self, stored_key: &str, is_kept: bool) {
        if (MAX_QUICK_N..=MAX_N).any(|n| key(n) == stored_key) {
            self.is_unsaved = !is_kept;
        }
    }

    fn forget(&mut self, n: u8, context: &mut Context) {
        self.checkpoints[usize::from(n - 1)] = CountCheckpoint::new(n);
        self.run = None;
        if n > MAX_QUICK_N {
            context.store(&key(n), None);
        }
    }

    fn head_for(&mut self, goal: u8, context: &mut Context) {
        self.goal = goal;
        context.store(GOAL_KEY, (goal > MAX_QUICK_N).then(|| goal.to_string()));
        self.start_due_count(context);
    }

    fn start_due_count(&mut self, context: &mut Context) {
        let due = self.unfinished().filter(|checkpoint| checkpoint.n <= self.goal).cloned();
        if due.as_ref().map(|due| due.n) == self.run.as_ref().map(|run| run.checkpoint.n) {
            return;
        }
        self.runs_begun += 1;
        match due.map(|due| CountRun::new(due, self.runs_begun, context.device)).transpose() {
            Ok(run) => self.run = run,
            Err(error) => self.fail(error, context),
        }
    }

    fn fail(&mut self, error: CountError, context: &mut Context) {
        self.error = Some(error);
        self.head_for(0, context);
    }
}

impl Screen for CountSeries {
    fn on_settings(&mut self, context: &mut Context) {
        self.n = context.settings.count.n;
        self.start_due_count(context);
    }

    /// Of two tabs' counts, the one that is further on is kept.
    fn stored_elsewhere(&mut self, stored_key: &str, value: &str, context: &mut Context) {
        let Some(n) = (MAX_QUICK_N + 1..=MAX_N).find(|&n| key(n) == stored_key) else { return };
        let Some(theirs) = CountCheckpoint::from_text(n, value) else { return };
        let own = &mut self.checkpoints[usize::from(n - 1)];
        if theirs.done < own.done {
            context.store(stored_key, Some(own.to_text()));
        } else if theirs.done > own.done {
            *own = theirs;
            if self.run.take_if(|run| run.checkpoint.n == n).is_some() {
                self.start_due_count(context);
            }
        }
    }

    /// The quick counts start unasked again on the next visit.
    fn leave(&mut self) {
        self.run = None;
        self.error = None;
        self.goal = self.goal.max(MAX_QUICK_N);
    }

    fn jobs(&self, _: usize) -> Vec<Job> {
        self.run.iter().flat_map(CountRun::jobs).collect()
    }

    fn accept(&mut self, reply: &Reply, context: &mut Context) {
        let Some(run) = &mut self.run else { return };
        let checkpoint = match run.accept(reply) {
            Ok(true) => run.checkpoint.clone(),
            Ok(false) => return,
            Err(error) => return self.fail(error, context),
        };
        let n = checkpoint.n;
        let has_reached_goal = n == self.goal && checkpoint.totals().is_some();
        if n > MAX_QUICK_N {
            context.store(&key(n), Some(checkpoint.to_text()));
        }
        self.checkpoints[usize::from(n - 1)] = checkpoint;
        if has_reached_goal { self.head_for(MAX_QUICK_N, context) } else { self.start_due_count(context) }
    }
}

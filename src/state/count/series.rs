//! Counts N = 1, 2, 3 and on, one after another, and keeps the long counts in storage.

use super::{CountError, CountRun};
use crate::jobs::{Job, Reply};
use crate::queens::count::CountCheckpoint;
use crate::queens::count::meet::MAX_N;
use crate::state::kept::{Kept, LEAST_KEPT_COUNT, Storage};
use crate::state::{Context, Screen};

/// A count that is too quick to be stored starts unasked.
const MAX_QUICK_N: u8 = LEAST_KEPT_COUNT - 1;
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
}

#[derive(Clone, Copy, Debug)]
pub enum SeriesAction {
    CountOrPause,
    /// Stops, and drops the unfinished count.
    Cancel,
    /// Drops every result, and counts again.
    Restart,
}

impl CountSeries {
    pub fn new(storage: Storage) -> Self {
        let goal = storage(GOAL_KEY).and_then(|text| text.parse::<u64>().ok()).unwrap_or(0);
        Self {
            checkpoints: (1..=MAX_N).map(CountCheckpoint::new).collect(),
            n: 1,
            goal: goal.clamp(MAX_QUICK_N.into(), MAX_N.into()) as u8,
            run: None,
            runs_begun: 0,
            error: None,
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

    fn forget(&mut self, n: u8, context: &mut Context) {
        self.checkpoints[usize::from(n - 1)] = CountCheckpoint::new(n);
        self.run = None;
        if let Some(kept) = context.shelf.count_mut(n) {
            kept.set_aside("");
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
        self.on_stored(context);
    }

    /// A count goes on from the shelf's progress, wherever that was made.
    fn on_stored(&mut self, context: &mut Context) {
        for own in &mut self.checkpoints {
            let stored = context.shelf.count(own.n).and_then(Kept::latest);
            if let Some(further) = stored.filter(|stored| stored.done > own.done) {
                own.clone_from(further);
                self.run.take_if(|run| run.checkpoint.n == further.n);
            }
        }
        self.start_due_count(context);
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
        if let Some(kept) = context.shelf.count_mut(n) {
            kept.put(checkpoint.clone());
        }
        self.checkpoints[usize::from(n - 1)] = checkpoint;
        if has_reached_goal { self.head_for(MAX_QUICK_N, context) } else { self.start_due_count(context) }
    }
}

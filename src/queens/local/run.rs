use std::sync::Arc;

use super::{LocalConfig, LocalStep};
use crate::queens::recording::Recording;
use crate::queens::snapshot::Snapshot;
use crate::search::{Event, Space, StepUnit, Tally};

/// A whole local search.
#[derive(Debug)]
pub struct LocalRun {
    pub config: LocalConfig,
    pub space: Arc<Space>,
    pub steps: Vec<LocalStep>,
}

/// A step of a local search, with what its sentence needs of the steps beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalMoment {
    pub config: LocalConfig,
    pub now: LocalStep,
    pub before: LocalStep,
    /// Whether a restart comes next.
    pub is_stuck: bool,
}

impl LocalRun {
    pub fn new(config: LocalConfig, space: Arc<Space>) -> Self {
        Self { config, space, steps: config.steps().collect() }
    }
}

impl LocalRun {
    /// Every step counts as a try, and every move as a placement.
    pub fn snapshot_at(&self, step: usize) -> Snapshot {
        let now = self.steps[step];
        let order = self.space.problem.order;
        let number = step as u64;
        let is_solution = now.pairs == 0;
        let placements = now.moves().into();
        Snapshot {
            space: self.space.clone(),
            event: now.event,
            square: now.square(order),
            queens: now.placing.queens(order),
            refusal: None,
            tally: Some(Tally { tries: number, placements, backtracks: 0, solutions: is_solution.into() }),
            is_solution,
            is_done: step == self.last_step(),
            safety_test: None,
            trace: None,
            blame: None,
            local: Some(LocalMoment {
                config: self.config,
                now,
                before: self.steps[step.saturating_sub(1)],
                is_stuck: self.steps.get(step + 1).is_some_and(|next| next.event == Event::Restart),
            }),
        }
    }
}

impl Recording for LocalRun {
    fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    fn snapshot(&self, step: usize) -> Option<Snapshot> {
        Some(self.snapshot_at(step))
    }

    fn is_stop(&self, step: usize, unit: StepUnit) -> bool {
        unit != StepUnit::Solution || self.steps[step].pairs == 0
    }
}

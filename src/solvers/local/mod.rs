//! Local search: start with a queen on every line, and move them until none attack.
//!
//! A run is short, so it is worked out once and kept; going back is looking it up. `docs/methods.md` says
//! how the seed drives the choices. That must never change, as links carry seeds.

mod hill;
mod min_conflicts;
mod placing;
mod run;
#[cfg(test)]
mod tests;

pub use placing::Placing;
pub use run::{LocalMoment, LocalRun};

use crate::choice::choices;
use crate::search::Event;
use crate::solvers::random::Random;

/// A run that has found no solution by this step ends.
pub const STEP_LIMIT: usize = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum LocalMethod {
    Hill,
    MinConflicts,
}

choices!(LocalMethod {
    Hill => "hill" "Hill climbing",
    MinConflicts => "minconflicts" "Min-conflicts",
});

/// All that decides a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LocalConfig {
    pub method: LocalMethod,
    pub n: u8,
    pub seed: u64,
    /// The equal moves that hill climbing may make in a row.
    pub sideways: u16,
}

/// The board after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalStep {
    pub event: Event,
    /// The line whose queen was moved.
    pub line: Option<u8>,
    pub placing: Placing,
    /// The pairs of queens that attack each other.
    pub pairs: u16,
    /// The moves in a row, up to this one, that did not beat the best board since the last start.
    pub stalled: u16,
    pub restarts: u16,
    /// The fewest pairs since the last start.
    best: u16,
}

impl LocalConfig {
    /// Every step from step 0.
    pub fn steps(self) -> impl Iterator<Item = LocalStep> {
        let mut random = Random::new(self.seed, 0);
        let first = LocalStep::fresh(Event::Start, self.n, 0, &mut random);
        std::iter::successors(Some(first), move |step| {
            (step.pairs > 0).then(|| self.after(step, &mut random))
        })
        .take(STEP_LIMIT + 1)
    }

    fn after(self, step: &LocalStep, random: &mut Random) -> LocalStep {
        let chosen = match self.method {
            LocalMethod::Hill => hill::choose(step, self.sideways, random),
            LocalMethod::MinConflicts => min_conflicts::choose(step, random),
        };
        let Some((line, offset)) = chosen else {
            return LocalStep::fresh(Event::Restart, self.n, step.restarts + 1, random);
        };
        let placing = step.placing.moved(line, offset);
        let pairs = placing.pairs();
        let stalled = if pairs < step.best { 0 } else { step.stalled + 1 };
        LocalStep {
            event: Event::Move,
            line: Some(line),
            placing,
            pairs,
            stalled,
            best: pairs.min(step.best),
            ..*step
        }
    }
}

impl LocalStep {
    fn fresh(event: Event, n: u8, restarts: u16, random: &mut Random) -> Self {
        let placing = Placing::random(n, random);
        let pairs = placing.pairs();
        Self { event, line: None, placing, pairs, stalled: 0, restarts, best: pairs }
    }
}

/// One of the `choices` with the least cost, at random, and that cost.
fn any_cheapest<T: Copy>(choices: &[(T, u16)], random: &mut Random) -> Option<(T, u16)> {
    let least = choices.iter().map(|&(_, cost)| cost).min()?;
    let mut cheapest = choices.iter().copied().filter(|&(_, cost)| cost == least);
    cheapest.nth(random.below(cheapest.clone().count() as u32) as usize)
}

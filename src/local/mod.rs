//! Local search: start with a queen on every line, and move them until none attack.
//!
//! A run is short, so it is worked out once and kept; going back is looking it up. `docs/methods.md` says
//! how the seed drives the choices. That must never change, as links carry seeds.

mod hill;
mod min_conflicts;
mod placing;
#[cfg(test)]
mod tests;

pub use placing::Placing;

use crate::random::Random;
use crate::search::Event;

/// A run that has found no solution by this step ends.
pub const STEP_LIMIT: usize = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum LocalMethod {
    Hill,
    MinConflicts,
}

/// All that decides a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Recipe {
    pub method: LocalMethod,
    pub n: u8,
    pub seed: u64,
    /// The equal moves that hill climbing may make in a row.
    pub sideways: u16,
}

/// The board after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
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

impl Recipe {
    /// Every stage from step 0.
    pub fn stages(self) -> impl Iterator<Item = Stage> {
        let mut random = Random::new(self.seed, 0);
        let first = Stage::fresh(Event::Start, self.n, 0, &mut random);
        std::iter::successors(Some(first), move |stage| {
            (stage.pairs > 0).then(|| self.after(stage, &mut random))
        })
        .take(STEP_LIMIT + 1)
    }

    fn after(self, stage: &Stage, random: &mut Random) -> Stage {
        let chosen = match self.method {
            LocalMethod::Hill => hill::choose(stage, self.sideways, random),
            LocalMethod::MinConflicts => min_conflicts::choose(stage, random),
        };
        let Some((line, offset)) = chosen else {
            return Stage::fresh(Event::Restart, self.n, stage.restarts + 1, random);
        };
        let placing = stage.placing.moved(line, offset);
        let pairs = placing.pairs();
        let stalled = if pairs < stage.best { 0 } else { stage.stalled + 1 };
        Stage {
            event: Event::Move,
            line: Some(line),
            placing,
            pairs,
            stalled,
            best: pairs.min(stage.best),
            ..*stage
        }
    }
}

impl Stage {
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

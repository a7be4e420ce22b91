//! Local search: start with a queen on every line, and move them until none attack.
//!
//! A run is short, so it is worked out once and kept; going back is looking it up. The seed drives the
//! choices as follows. That must never change, as links carry seeds.
//!
//! - The generator is PCG32 (XSH RR 64/32), with the seed as its initial state and stream 0.
//! - A choice among k things takes one output x, even if k is 1, and picks number ⌊x·k / 2³²⌋, from 0.
//! - A start or restart chooses a column for each row, from the top. It does so even if `start` then replaces that board.
//! - `hill` chooses among the best moves, in reading order, before it decides whether it is stuck.
//! - `minconflicts` chooses among the attacked queens from the top, then among the best squares from the left.
//! - `anneal` chooses a row, then one of its N − 1 empty squares from the left, then always one of 10,000 numbers. It makes
//!   the move if that number is below ⌊10,000 × chance⌋.
//!
//! `tests/data/seeds.json` pins some runs.

pub mod anneal;
pub mod experiment;
mod hill;
mod min_conflicts;
mod placing;
mod run;
#[cfg(test)]
mod tests;

pub use placing::{Placing, Terrain};
pub use run::{LocalMoment, LocalRun};

use super::random::Random;
use crate::board::Square;
use crate::choice::choices;
use crate::search::{Event, Order};

/// A run that has found no solution by this step ends.
pub const STEP_LIMIT: usize = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum LocalMethod {
    Hill,
    MinConflicts,
    Anneal,
}

choices!(LocalMethod {
    Hill => "hill" "Hill climbing",
    MinConflicts => "minconflicts" "Min-conflicts",
    Anneal => "anneal" "Simulated annealing",
});

/// All that decides a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LocalConfig {
    pub method: LocalMethod,
    pub n: u8,
    pub seed: u64,
    /// The equal moves that hill climbing may make in a row.
    pub sideways: u16,
    /// The board at step 0, in place of a random one.
    pub start: Option<Placing>,
}

/// The board after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalStep {
    pub number: u16,
    pub event: Event,
    /// The line whose queen was moved, or was refused a move.
    pub line: Option<u8>,
    pub placing: Placing,
    /// The pairs of queens that attack each other.
    pub pairs: u16,
    /// The moves in a row, up to this one, that did not beat the best board since the last start.
    pub stalled: u16,
    pub restarts: u16,
    /// The moves refused so far.
    pub refusals: u16,
    /// The move that annealing drew at this step.
    pub proposal: Option<anneal::Proposal>,
    /// The fewest pairs since the last start.
    best: u16,
}

impl LocalConfig {
    /// Every step from step 0.
    pub fn steps(self) -> impl Iterator<Item = LocalStep> {
        let mut random = Random::new(self.seed, 0);
        // It is drawn even if not used, so that naming a seed's own board as the start changes nothing.
        let drawn = Placing::random(self.n, &mut random);
        let first = LocalStep::first(self.start.unwrap_or(drawn));
        std::iter::successors(Some(first), move |step| {
            (step.pairs > 0).then(|| LocalStep { number: step.number + 1, ..self.after(step, &mut random) })
        })
        .take(STEP_LIMIT + 1)
    }

    fn after(self, step: &LocalStep, random: &mut Random) -> LocalStep {
        let chosen = match self.method {
            LocalMethod::Hill => hill::choose(step, self.sideways, random),
            LocalMethod::MinConflicts => min_conflicts::choose(step, random),
            LocalMethod::Anneal => return step.offered(anneal::propose(step, random)),
        };
        match chosen {
            Some((line, offset)) => step.moved(line, offset),
            None => step.restarted(Placing::random(self.n, random)),
        }
    }
}

impl LocalStep {
    fn first(placing: Placing) -> Self {
        let pairs = placing.pairs();
        Self {
            number: 0,
            event: Event::Start,
            line: None,
            placing,
            pairs,
            stalled: 0,
            restarts: 0,
            refusals: 0,
            proposal: None,
            best: pairs,
        }
    }

    fn restarted(&self, placing: Placing) -> Self {
        Self { event: Event::Restart, restarts: self.restarts + 1, ..Self::first(placing) }
    }

    fn moved(&self, line: u8, offset: u8) -> Self {
        let placing = self.placing.moved(line, offset);
        let pairs = placing.pairs();
        let stalled = if pairs < self.best { 0 } else { self.stalled + 1 };
        let best = pairs.min(self.best);
        Self { event: Event::Move, line: Some(line), placing, pairs, stalled, best, ..*self }
    }

    fn offered(&self, proposal: anneal::Proposal) -> Self {
        let next = if proposal.is_accepted {
            self.moved(proposal.line, proposal.offset)
        } else {
            Self { event: Event::Reject, line: Some(proposal.line), refusals: self.refusals + 1, ..*self }
        };
        Self { proposal: Some(proposal), ..next }
    }

    /// The square that a queen moved to, or was refused.
    pub fn square(&self, order: Order) -> Option<Square> {
        let line = self.line?;
        Some(order.square(line, self.proposal.map_or(self.placing.offset(line), |proposal| proposal.offset)))
    }

    pub fn moves(&self) -> u16 {
        self.number - self.restarts - self.refusals
    }
}

/// One of the `choices` with the least cost, at random, and that cost.
fn any_cheapest<T: Copy>(choices: &[(T, u16)], random: &mut Random) -> Option<(T, u16)> {
    let least = choices.iter().map(|&(_, cost)| cost).min()?;
    let mut cheapest = choices.iter().copied().filter(|&(_, cost)| cost == least);
    cheapest.nth(random.below(cheapest.clone().count() as u32) as usize)
}

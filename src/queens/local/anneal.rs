//! Simulated annealing: a random move, which is the less likely to be made the worse it is and the later it comes.

use super::LocalStep;
use crate::queens::random::Random;

const FIRST_TEMPERATURE: f64 = 2.0;
const COOLING: f64 = 0.99;
/// Any colder, and a run would never leave a local minimum.
const LAST_TEMPERATURE: f64 = 0.2;
/// Chances are whole parts of this, so that the last bit of a platform's `exp` cannot change a run.
pub(super) const CERTAIN: u16 = 10_000;

/// A move that was drawn at random, whether or not it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub line: u8,
    pub offset: u8,
    /// The attacking pairs that it leaves, or would leave.
    pub pairs: u16,
    pub is_accepted: bool,
}

pub fn temperature(step: u16) -> f64 {
    (FIRST_TEMPERATURE * COOLING.powi(step.into())).max(LAST_TEMPERATURE)
}

/// The chance, from 0 to 1, that `step` accepts a move which adds `rise` attacking pairs.
pub fn acceptance(rise: u16, step: u16) -> f64 {
    (-f64::from(rise) / temperature(step)).exp()
}

pub(super) fn propose(step: &LocalStep, random: &mut Random) -> Proposal {
    let (placing, n) = (&step.placing, u32::from(step.placing.n()));
    let line = random.below(n) as u8;
    let among_others = random.below(n - 1) as u8;
    let offset = among_others + u8::from(among_others >= placing.offset(line));
    let pairs = placing.moved(line, offset).pairs();
    let chance = acceptance(pairs.saturating_sub(step.pairs), step.number + 1);
    let is_accepted = random.below(CERTAIN.into()) < (chance * f64::from(CERTAIN)) as u32;
    Proposal { line, offset, pairs, is_accepted }
}

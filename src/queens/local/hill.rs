//! Steepest descent.

use super::{LocalStep, any_cheapest};
use crate::queens::random::Random;

/// The move that leaves the fewest attacking pairs; `None` when stuck.
pub fn choose(step: &LocalStep, sideways: u16, random: &mut Random) -> Option<(u8, u8)> {
    let (chosen, pairs) = any_cheapest(&step.placing.moves(), random)?;
    (pairs < step.pairs || (pairs == step.pairs && step.stalled < sideways)).then_some(chosen)
}

//! Steepest descent.

use super::{Random, Stage, any_cheapest};

/// The move that leaves the fewest attacking pairs; `None` when stuck.
pub fn choose(stage: &Stage, sideways: u16, random: &mut Random) -> Option<(u8, u8)> {
    let (chosen, pairs) = any_cheapest(&stage.placing.moves(), random)?;
    (pairs < stage.pairs || (pairs == stage.pairs && stage.stalled < sideways)).then_some(chosen)
}

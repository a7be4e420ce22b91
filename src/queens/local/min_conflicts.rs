//! Minton's min-conflicts.

use super::{LocalStep, any_cheapest};
use crate::queens::random::Random;

/// It counts as stuck after this many moves for each queen without a better board.
const PATIENCE: u16 = 5;

/// A random attacked queen, and the least attacked square of its line, which may be its own.
pub fn choose(step: &LocalStep, random: &mut Random) -> Option<(u8, u8)> {
    let (placing, n) = (&step.placing, step.placing.n());
    if step.stalled >= PATIENCE * u16::from(n) {
        return None;
    }
    let attackers = placing.attackers();
    let attacked: Vec<u8> = (0..n).filter(|&line| attackers(line, placing.offset(line)) > 0).collect();
    let line = attacked[random.below(attacked.len() as u32) as usize];
    let squares: Vec<(u8, u16)> = (0..n).map(|offset| (offset, attackers(line, offset))).collect();
    Some((line, any_cheapest(&squares, random)?.0))
}

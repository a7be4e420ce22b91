use super::forward::Forward;
use super::{Position, Rule, Space};
use crate::search::bits;

/// Forward checking in the line with the fewest free squares: the "minimum remaining values".
pub struct Mrv;

impl Rule for Mrv {
    fn line(space: &Space, position: Position) -> u8 {
        // Of equal keys, `min_by_key` takes the first: the lowest line.
        bits::each(space.empty_lines(position))
            .min_by_key(|&line| space.free(position, line).count_ones())
            .unwrap_or(0)
    }

    fn candidates(space: &Space, position: Position, line: u8) -> u32 {
        Forward::candidates(space, position, line)
    }

    fn accepted(space: &Space, position: Position, line: u8, candidates: u32) -> u32 {
        Forward::accepted(space, position, line, candidates)
    }
}

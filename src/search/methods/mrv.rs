use super::forward::Forward;
use super::{BitSet, Position, Rule, Space};

/// Forward checking in the line with the fewest free squares: the "minimum remaining values".
pub struct Mrv;

impl Rule for Mrv {
    fn line(space: &Space, position: Position) -> u8 {
        // Of equal keys, `min_by_key` takes the first: the lowest line.
        space.empty_lines(position).iter().min_by_key(|&line| space.free(position, line).len()).unwrap_or(0)
    }

    fn candidates(space: &Space, position: Position, line: u8) -> BitSet {
        Forward::candidates(space, position, line)
    }

    fn accepted(space: &Space, position: Position, line: u8, candidates: BitSet) -> BitSet {
        Forward::accepted(space, position, line, candidates)
    }
}

use super::{Position, Rule, Space};
use crate::bits::BitSet;

/// Put a queen on every unused offset of the next line. Diagonals matter only once the board is full.
pub struct Permutation;

impl Rule for Permutation {
    fn candidates(space: &Space, position: Position, line: u8) -> BitSet {
        space.open(line) - position.offsets
    }

    fn accepted(_: &Space, _: Position, _: u8, candidates: BitSet) -> BitSet {
        candidates
    }
}

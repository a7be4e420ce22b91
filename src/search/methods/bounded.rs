use super::backtrack::Backtrack;
use super::permutation::Permutation;
use super::{Position, Rule, Space};
use crate::bits::BitSet;

/// Try only the unused offsets of the next line; refuse one if a queen attacks it.
pub struct Bounded;

impl Rule for Bounded {
    fn candidates(space: &Space, position: Position, line: u8) -> BitSet {
        Permutation::candidates(space, position, line)
    }

    fn accepted(space: &Space, position: Position, line: u8, candidates: BitSet) -> BitSet {
        Backtrack::accepted(space, position, line, candidates)
    }
}

use super::{Position, Rule, Space};
use crate::bits::BitSet;

/// Try every square of the next line; refuse it if a queen attacks it.
pub struct Backtrack;

impl Rule for Backtrack {
    fn candidates(space: &Space, _: Position, line: u8) -> BitSet {
        space.open(line)
    }

    fn accepted(_: &Space, position: Position, line: u8, candidates: BitSet) -> BitSet {
        candidates - position.attacked(line)
    }
}

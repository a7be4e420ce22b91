use super::{Position, Rule, Space};
use crate::bits::BitSet;

/// Put a queen on every square of the next line. Attacks matter only once the board is full.
pub struct Brute;

impl Rule for Brute {
    fn candidates(space: &Space, _: Position, line: u8) -> BitSet {
        space.open(line)
    }

    fn accepted(_: &Space, _: Position, _: u8, candidates: BitSet) -> BitSet {
        candidates
    }
}

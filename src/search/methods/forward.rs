use super::{Position, Rule, Space};
use crate::bits::BitSet;

/// Try only free squares; refuse one if it would leave some line without any.
pub struct Forward;

impl Rule for Forward {
    fn candidates(space: &Space, position: Position, line: u8) -> BitSet {
        space.free(position, line)
    }

    fn accepted(space: &Space, position: Position, line: u8, candidates: BitSet) -> BitSet {
        let survives = |&offset: &u8| space.wiped_out(position.with_queen(line, offset)).is_none();
        candidates.iter().filter(survives).collect()
    }
}

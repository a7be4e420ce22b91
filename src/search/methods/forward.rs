use super::{Position, Rule, Space};
use crate::search::bits;

/// Try only free squares; refuse one if it would leave some line without any.
pub struct Forward;

impl Rule for Forward {
    fn candidates(space: &Space, position: Position, line: u8) -> u32 {
        space.free(position, line)
    }

    fn accepted(space: &Space, position: Position, line: u8, candidates: u32) -> u32 {
        let survives = |&offset: &u8| space.wiped_out(position.with_queen(line, offset)).is_none();
        bits::each(candidates).filter(survives).fold(0, |set, offset| set | 1 << offset)
    }
}

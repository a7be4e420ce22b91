use super::{Position, Rule, Space};

/// Try every square of the next line; refuse it if a queen attacks it.
pub struct Backtrack;

impl Rule for Backtrack {
    fn candidates(space: &Space, _: Position, line: u8) -> u32 {
        space.open(line)
    }

    fn accepted(_: &Space, position: Position, line: u8, candidates: u32) -> u32 {
        candidates & !position.attacked(line)
    }
}

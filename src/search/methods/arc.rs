use super::{Position, Rule, Space};
use crate::bits::BitSet;

/// Try only the squares that arc consistency leaves; refuse one if propagation then wipes out some line.
pub struct Arc;

impl Rule for Arc {
    fn candidates(space: &Space, position: Position, line: u8) -> BitSet {
        space.domains(position)[usize::from(line)]
    }

    fn accepted(space: &Space, position: Position, line: u8, candidates: BitSet) -> BitSet {
        let survives = |&offset: &u8| space.consistent_domains(position.with_queen(line, offset)).is_some();
        candidates.iter().filter(survives).collect()
    }
}

use super::{Position, Rule, Space};
use crate::bits::BitSet;

/// Try only the squares that arc consistency leaves; refuse one if propagation then wipes out some line.
pub struct Arc;

impl Rule for Arc {
    fn candidates(space: &Space, position: Position, line: u8) -> BitSet {
        space.domains(position)[usize::from(line)]
    }

    fn accepted(space: &Space, position: Position, line: u8, candidates: BitSet) -> BitSet {
        space.consistent_offsets(position, line, candidates)
    }
}

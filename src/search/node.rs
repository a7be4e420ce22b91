use super::position::Position;
use crate::bits::BitSet;

/// One node of the state-space tree: a position, and what the method does next there.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    pub position: Position,
    /// The line to fill next; `None` on a full board.
    pub line: Option<u8>,
    /// The ranks that are tried.
    pub candidates: BitSet,
    /// The candidates that get a queen. The others are rejected.
    pub accepted: BitSet,
    /// The ranks that would be candidates, but for a backjump past this node.
    pub passed_over: BitSet,
    /// Its place among the recorded nodes of a backjumping search.
    pub record: u32,
}

impl Node {
    pub fn is_solution(&self) -> bool {
        self.line.is_none() && !self.position.has_clash
    }

    /// Whether this is no solution and no queen can follow.
    pub fn is_dead_end(&self) -> bool {
        self.accepted.is_empty() && !self.is_solution()
    }

    pub fn accepts(&self, rank: u8) -> bool {
        self.accepted.contains(rank)
    }
}

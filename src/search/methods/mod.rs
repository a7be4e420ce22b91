//! A method is one small [`Rule`] under the shared walk.

mod backtrack;

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::{MAX_N, Node, Space};

/// A way to search the tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Method {
    /// Tries every square of the next line, and refuses those that a queen attacks.
    #[default]
    Backtrack,
}

/// Which squares to try, and which to refuse.
trait Rule {
    /// The line to fill next, on a board that is not full.
    #[inline]
    fn line(space: &Space, position: Position) -> u8 {
        space.empty_lines(position).trailing_zeros() as u8
    }

    /// The offsets of `line` to try.
    fn candidates(space: &Space, position: Position, line: u8) -> u32;

    /// Those of the `candidates` that get a queen.
    fn accepted(space: &Space, position: Position, line: u8, candidates: u32) -> u32;

    #[inline]
    fn expand(space: &Space, position: Position) -> Node {
        let line = Self::line(space, position);
        let candidates = Self::candidates(space, position, line);
        let accepted = Self::accepted(space, position, line, candidates);
        Node { position, line: Some(line), candidates, accepted }
    }
}

impl Method {
    /// The largest N that this method searches.
    pub fn max_n(self) -> u8 {
        match self {
            Self::Backtrack => MAX_N,
        }
    }

    #[inline]
    pub(super) fn expand(self, space: &Space, position: Position) -> Node {
        match self {
            Self::Backtrack => backtrack::Backtrack::expand(space, position),
        }
    }
}

//! A method is one small [`Rule`] under the shared walk.

mod backtrack;
mod bounded;
mod brute;
mod forward;
mod mrv;
mod permutation;
mod table;

use serde::{Deserialize, Serialize};

pub(crate) use table::{LineChoice, MethodInfo, Refuses, Traversal, Tries};

use super::position::Position;
use super::{BitSet, Node, Space};

/// A way to search the tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Method {
    /// Tries every square of the next line, and refuses those that a queen attacks.
    #[default]
    Backtrack,
    /// As `Backtrack`, but tries only the unused columns.
    Bounded,
    /// Tries every square and refuses none; full boards are tested.
    Brute,
    /// Tries the unused columns and refuses none; full boards are tested.
    Permutation,
    /// Tries the unattacked squares, and refuses those that leave some line no free square.
    Forward,
    /// As `Forward`, in the line with the fewest free squares.
    Mrv,
    /// As `Bounded`, level by level, and so with no backtracking.
    Breadth,
}

/// Which squares to try, and which to refuse.
trait Rule {
    /// The line to fill next, on a board that is not full.
    #[inline]
    fn line(space: &Space, position: Position) -> u8 {
        space.empty_lines(position).lowest().unwrap_or(0)
    }

    /// The offsets of `line` to try.
    fn candidates(space: &Space, position: Position, line: u8) -> BitSet;

    /// Those of the `candidates` that get a queen.
    fn accepted(space: &Space, position: Position, line: u8, candidates: BitSet) -> BitSet;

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
        self.info().max_n
    }

    #[inline]
    pub(super) fn expand(self, space: &Space, position: Position) -> Node {
        match self {
            Self::Backtrack => backtrack::Backtrack::expand(space, position),
            Self::Bounded | Self::Breadth => bounded::Bounded::expand(space, position),
            Self::Brute => brute::Brute::expand(space, position),
            Self::Permutation => permutation::Permutation::expand(space, position),
            Self::Forward => forward::Forward::expand(space, position),
            Self::Mrv => mrv::Mrv::expand(space, position),
        }
    }
}

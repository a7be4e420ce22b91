//! A method is one small [`Rule`] under the shared walk.

mod arc;
mod backtrack;
mod bounded;
mod brute;
mod forward;
mod permutation;
mod table;

use serde::{Deserialize, Serialize};

pub(crate) use table::{LineChoice, MethodInfo, Refuses, Retreat, Traversal, Tries};

use super::position::Position;
use super::{Node, Space};
use crate::bits::BitSet;

/// A way to search the tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Method {
    /// Tries every square of the next line, and rejects those that a queen attacks.
    #[default]
    Backtrack,
    /// As `Backtrack`, but tries only the unused columns.
    Bounded,
    /// Tries every square and rejects none; full boards are tested.
    Brute,
    /// Tries the unused columns and rejects none; full boards are tested.
    Permutation,
    /// Tries the unattacked squares, and rejects those that leave some line no free square.
    Forward,

    /// As `Bounded`, level by level, and so with no backtracking.
    Breadth,
    /// Tries the squares that arc consistency leaves, and rejects those after which it empties some line.
    Arc,
    /// As `Backtrack`, but from a line with no safe square it jumps back to the newest queen to blame (Gaschnig).
    Backjump,
    /// Conflict-directed backjumping, which hands the blame on and so can jump from any line (Prosser).
    Cbj,
}

/// Which squares to try, and which to refuse.
trait Rule {
    /// The offsets of `line` to try.
    fn candidates(space: &Space, position: Position, line: u8) -> BitSet;

    /// Those of the `candidates` that get a queen.
    fn accepted(space: &Space, position: Position, line: u8, candidates: BitSet) -> BitSet;

    #[inline]
    fn expand(space: &Space, position: Position) -> Node {
        let line = line_to_fill(space, position);
        let candidates = Self::candidates(space, position, line);
        let accepted = Self::accepted(space, position, line, candidates);
        Node { position, line: Some(line), candidates, accepted, ..Node::default() }
    }
}

/// On a board that is not full.
#[inline]
fn line_to_fill(space: &Space, position: Position) -> u8 {
    let empty = space.empty_lines(position);
    let line = match space.method.line_choice {
        LineChoice::Next => empty.lowest(),
        LineChoice::FewestFree => {
            let domains = space.domains(position);
            // Of equal keys, `min_by_key` takes the first: the lowest line.
            empty.iter().min_by_key(|&line| domains[usize::from(line)].len())
        }
    };
    line.unwrap_or(0)
}

impl Method {
    /// The largest N that this method searches.
    pub fn max_n(self) -> u8 {
        self.info().max_n
    }

    #[inline]
    pub(super) fn expand(self, space: &Space, position: Position) -> Node {
        match self {
            Self::Backtrack | Self::Backjump | Self::Cbj => backtrack::Backtrack::expand(space, position),
            Self::Bounded | Self::Breadth => bounded::Bounded::expand(space, position),
            Self::Brute => brute::Brute::expand(space, position),
            Self::Permutation => permutation::Permutation::expand(space, position),
            Self::Forward => forward::Forward::expand(space, position),
            Self::Arc => arc::Arc::expand(space, position),
        }
    }
}

//! Breadth-first order without a queue: shorter paths come first, and paths of one length in rising order.

use super::{Direction, Node, Space};
use crate::bits::BitSet;
use crate::tree::Path;

impl Space {
    /// The try that follows the one at `path`; the empty path is the start.
    pub(super) fn next_in_level_order(&self, path: &Path) -> Option<Path> {
        let beside = self.find_try(&self.root, Path::default(), path.len(), Some(path), Direction::Forward);
        let deeper = || self.find_try(&self.root, Path::default(), path.len() + 1, None, Direction::Forward);
        if path.len() < self.height(&self.root) { beside.or_else(deeper) } else { beside }
    }

    /// The try before the one at `path`, or else the start.
    pub(super) fn previous_in_level_order(&self, path: &Path) -> Path {
        let beside = self.find_try(&self.root, Path::default(), path.len(), Some(path), Direction::Back);
        beside.unwrap_or_else(|| self.last_in_level_order(path.len().saturating_sub(1)))
    }

    /// The last try that is no deeper than `depth`.
    pub(super) fn last_in_level_order(&self, depth: usize) -> Path {
        let last_at = |depth| self.find_try(&self.root, Path::default(), depth, None, Direction::Back);
        (1..=depth).rev().find_map(last_at).unwrap_or_default()
    }

    /// The nearest try at `depth` below `node`, going in `direction` from `past` or else from the far end.
    fn find_try(
        &self,
        node: &Node,
        path: Path,
        depth: usize,
        past: Option<&Path>,
        direction: Direction,
    ) -> Option<Path> {
        let is_last = depth.checked_sub(path.len() + 1)? == 0;
        let bound = past.map(|past| past[path.len()]);
        let mut ranks = if is_last { node.candidates } else { node.accepted };
        if let Some(bound) = bound {
            let beyond =
                if direction == Direction::Forward { BitSet::above(bound) } else { BitSet::below(bound) };
            // Above the last level, the branch that holds `past` may have more tries in it.
            ranks = ranks & if is_last { beyond } else { beyond.with(bound) };
        }
        loop {
            let rank = if direction == Direction::Forward { ranks.lowest() } else { ranks.highest() }?;
            ranks = ranks.without(rank);
            if is_last {
                return Some(path.child(rank));
            }
            let past = past.filter(|_| bound == Some(rank));
            if let Some(found) =
                self.find_try(&self.child(node, rank), path.child(rank), depth, past, direction)
            {
                return Some(found);
            }
        }
    }
}

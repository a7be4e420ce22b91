//! What backjumping knows at one moment: who is to blame for a line's failures, and where the search goes on.

use crate::bits::BitSet;
use crate::board::Square;
use crate::search::{Moment, Node, Retreat, Space};
use crate::tree::Path;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blame {
    /// The line that is being tried, or the one whose failure the search is going back from.
    pub line: u8,
    /// Each of its squares that has been refused, with its first attacker.
    pub attackers: Vec<(Square, Square)>,
    /// Its conflict set so far, oldest first.
    pub conflicts: Vec<Square>,
    /// Whether it has had a queen, after which Gaschnig's method does not jump from it.
    pub had_queen: bool,
    pub jump: Option<Jump>,
}

/// A retreat by more than one line. Each queen that it lifts is a step of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jump {
    /// The first try in the line that failed.
    pub from: Path,
    /// The node of the newest queen to blame. It is the root if no queen that can move is.
    pub to: Path,
    /// The squares that it has passed over so far.
    pub passed_over: Vec<Square>,
}

impl Blame {
    /// `None` for any other method, at a placement, and at the lifting that follows a solution.
    pub fn at(space: &Space, moment: &Moment) -> Option<Self> {
        let (jumps, &rank) = (space.jumps.as_ref()?, moment.path.last()?);
        let parent = space.node_at(&moment.path.parent());
        if !moment.lifted {
            let tried = parent.candidates & BitSet::below(rank + 1);
            return (!parent.accepts(rank)).then(|| Self::of_line(space, moment.path.parent(), tried))?;
        }

        // A node hands on its last child's blame unchanged if the newest queen is not in it.
        let is_jumped = |path: &Path, node: &Node| {
            !jumps.blame(node).contains((space.problem.pinned.len() + path.len() - 1) as u8)
        };
        let (mut path, mut node) = (moment.path, space.child(&parent, rank));
        let is_jump = is_jumped(&path, &node);
        let mut passed_over: Vec<Square> =
            parent.passed_over.iter().filter(|_| is_jump).map(|rank| space.square(&parent, rank)).collect();
        while let Some(last) = node.candidates.highest().filter(|&last| node.accepts(last)) {
            let child = space.child(&node, last);
            if !is_jumped(&path.child(last), &child) {
                break;
            }
            passed_over.extend(node.passed_over.iter().map(|rank| space.square(&node, rank)));
            (path, node) = (path.child(last), child);
        }

        let jump = (is_jump || path != moment.path).then(|| {
            let kept = jumps.blame(&node).highest().map_or(0, |newest| usize::from(newest) + 1);
            Jump {
                from: node.candidates.lowest().map_or(path, |first| path.child(first)),
                to: path.iter().copied().take(kept.saturating_sub(space.problem.pinned.len())).collect(),
                passed_over,
            }
        });
        Some(Self { jump, ..Self::of_line(space, path, node.candidates)? })
    }

    /// The line below `path`, once the ranks in `tried` have been dealt with.
    fn of_line(space: &Space, path: Path, tried: BitSet) -> Option<Self> {
        let (node, queens, jumps) = (space.node_at(&path), space.queens(&path), space.jumps.as_ref()?);
        let refused = (tried - node.accepted).iter().map(|rank| space.square(&node, rank));
        let attackers: Vec<_> =
            refused.filter_map(|square| Some((square, square.attacker(&queens)?.0))).collect();
        let placed = tried & node.accepted;
        let inherited = match space.method.retreat {
            Retreat::ByConflicts => {
                placed.iter().fold(BitSet::EMPTY, |all, rank| all | jumps.blame(&space.child(&node, rank)))
            }
            _ if placed.is_empty() => BitSet::EMPTY,
            _ => BitSet::FULL,
        };
        let is_blamed = |&(index, queen): &(u8, &Square)| {
            inherited.contains(index) || attackers.iter().any(|(_, attacker)| attacker == queen)
        };
        let conflicts = (0..).zip(&queens).filter(is_blamed).map(|(_, &queen)| queen).collect();
        Some(Self { line: node.line?, attackers, conflicts, had_queen: !placed.is_empty(), jump: None })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::search::{Event, Method, Problem, Walk};
    use crate::testing::{any_problem, seeded, space};

    proptest! {
        #![proptest_config(seeded(120))]

        #[test]
        fn the_search_goes_on_at_the_newest_queen_to_blame(problem in any_problem(7), is_conflict_directed: bool) {
            let method = if is_conflict_directed { Method::Cbj } else { Method::Backjump };
            let space = space(&Problem { method, ..problem });
            let mut walk = Walk::start(space.clone());
            while walk.forward() {
                let Some(blame) = Blame::at(&space, &walk.moment()).filter(|_| walk.event() == Event::Backtrack) else { continue };
                let to = blame.jump.map_or(walk.moment().path, |jump| jump.to);
                let newest = blame.conflicts.last().filter(|queen| !space.problem.pinned.contains(queen));
                let queens = space.queens(&to);
                prop_assert_eq!(newest, queens.last().filter(|_| !to.is_empty()));
                if to != walk.moment().path && !walk.is_done() {
                    prop_assert_eq!(walk.clone().next().map(|step| step.event), Some(Event::Backtrack));
                }
            }
        }
    }
}

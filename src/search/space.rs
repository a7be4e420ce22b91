use std::sync::Arc;

use super::backjumping::Jumps;
use super::position::Position;
use super::{MAX_N, MethodInfo, Node, Problem, ProblemError, Refuses, Retreat, Traversal};
use crate::bits::BitSet;
use crate::board::Square;
use crate::tree::Path;

/// The state-space tree of a valid [`Problem`]. It makes nodes when asked, and keeps none of them.
#[derive(Clone, Debug)]
pub struct Space {
    pub problem: Problem,
    pub method: MethodInfo,
    pub root: Node,
    /// Only for backjumping.
    pub jumps: Option<Jumps>,
    /// For each line, the offsets that are not blocked.
    open: [BitSet; MAX_N as usize],
    all_lines: BitSet,
}

/// All else follows from the problem.
impl PartialEq for Space {
    fn eq(&self, other: &Self) -> bool {
        self.problem == other.problem
    }
}

impl Space {
    pub fn new(problem: &Problem) -> Result<Self, ProblemError> {
        problem.validate()?;
        let all_lines = BitSet::below(problem.n);
        let mut open = [all_lines; MAX_N as usize];
        for (line, offset) in problem.blocked.iter().map(|&square| problem.order.locate(square)) {
            open[usize::from(line)] = open[usize::from(line)].without(offset);
        }
        let method = problem.info();
        let mut space =
            Self { problem: problem.clone(), method, root: Node::default(), jumps: None, open, all_lines };
        let mut root = space.unranked_node(space.position(&problem.pinned));
        if problem.mirror {
            let first_half = BitSet::below(problem.n.div_ceil(2));
            root.candidates = root.candidates & first_half;
            root.accepted = root.accepted & first_half;
        }
        space.root = space.ranked(root);
        if method.retreat != Retreat::OneLevel {
            let jumps = Jumps::of(&space);
            space.root = jumps.cut_short(space.root, 0);
            space.jumps = Some(jumps);
        }
        Ok(space)
    }

    /// For a problem that has been validated already, as that of any job has.
    pub fn of_valid(problem: &Problem) -> Arc<Self> {
        Self::new(problem).expect("the problem is valid").into()
    }

    /// The lines and diagonals that `queens` hold. They may attack each other.
    pub fn position<'a>(&self, queens: impl IntoIterator<Item = &'a Square>) -> Position {
        let places = queens.into_iter().map(|&queen| self.problem.order.locate(queen));
        places.fold(Position::default(), |so_far, (line, offset)| so_far.with_queen(line, offset))
    }

    /// The offsets of `line` that are not blocked.
    #[inline]
    pub fn open(&self, line: u8) -> BitSet {
        self.open[usize::from(line % MAX_N)]
    }

    #[inline]
    pub fn empty_lines(&self, position: Position) -> BitSet {
        self.all_lines - position.lines
    }

    /// The open offsets of an empty line that no queen attacks.
    #[inline]
    pub fn free(&self, position: Position, line: u8) -> BitSet {
        self.open(line) - position.attacked(line)
    }

    /// The first empty line that has no free square.
    #[inline]
    pub fn wiped_out(&self, position: Position) -> Option<u8> {
        self.empty_lines(position).iter().find(|&line| self.free(position, line).is_empty())
    }

    #[inline]
    pub fn is_breadth_first(&self) -> bool {
        self.method.traversal == Traversal::BreadthFirst
    }

    #[inline]
    pub fn uses_arc_consistency(&self) -> bool {
        self.method.refuses == Refuses::Inconsistent
    }

    /// How many queens are still to be placed at `node`.
    pub fn height(&self, node: &Node) -> usize {
        self.empty_lines(node.position).len() as usize
    }

    /// A position's node, which knows nothing of backjumps or of the mirror.
    #[inline]
    pub fn node(&self, position: Position) -> Node {
        self.ranked(self.unranked_node(position))
    }

    #[inline]
    fn unranked_node(&self, position: Position) -> Node {
        if self.empty_lines(position).is_empty() {
            Node { position, ..Node::default() }
        } else {
            self.problem.method.expand(self, position)
        }
    }

    /// The node reached by putting a queen on one of `parent`'s candidates.
    #[inline]
    pub fn child(&self, parent: &Node, rank: u8) -> Node {
        self.child_at(parent, rank, self.offset(parent, rank))
    }

    /// The same, for a caller that knows the candidate's offset.
    #[inline]
    pub(super) fn child_at(&self, parent: &Node, rank: u8, offset: u8) -> Node {
        let child = self.node(parent.position.with_queen(parent.line.unwrap_or(0), offset));
        self.jumps.as_ref().map_or(child, |jumps| jumps.cut_short(child, jumps.child(parent, rank)))
    }

    /// The node at the end of a path of placements.
    pub fn node_at(&self, path: &Path) -> Node {
        path.iter().fold(self.root, |node, &rank| self.child(&node, rank))
    }

    /// The square of one of `node`'s candidates.
    pub fn square(&self, node: &Node, rank: u8) -> Square {
        self.problem.order.square(node.line.unwrap_or(0), self.offset(node, rank))
    }

    /// The pinned queens, then the queens of a path in the order of their placement.
    pub fn queens(&self, path: &Path) -> Vec<Square> {
        let mut queens = self.problem.pinned.clone();
        let mut node = self.root;
        for &rank in path.iter() {
            queens.push(self.square(&node, rank));
            node = self.child(&node, rank);
        }
        queens
    }
}

use super::position::Position;
use super::{MAX_N, Method, Node, Path, Problem, ProblemError, bits};
use crate::board::Square;

/// The state-space tree of a valid [`Problem`]. It makes nodes when asked and keeps none.
#[derive(Clone, Debug)]
pub struct Space {
    pub problem: Problem,
    pub root: Node,
    /// For each line, the offsets that are not blocked.
    open: [u32; MAX_N as usize],
    all_lines: u32,
}

impl Space {
    pub fn new(problem: &Problem) -> Result<Self, ProblemError> {
        problem.validate()?;
        let all_lines = bits::below(problem.n);
        let mut open = [all_lines; MAX_N as usize];
        for (line, offset) in problem.blocked.iter().map(|&square| problem.order.locate(square)) {
            open[usize::from(line)] &= !(1 << offset);
        }
        let pinned = problem.pinned.iter().map(|&square| problem.order.locate(square));
        let position =
            pinned.fold(Position::default(), |so_far, (line, offset)| so_far.with_queen(line, offset));

        let mut space = Self { problem: problem.clone(), root: Node::default(), open, all_lines };
        space.root = space.node(position);
        if problem.mirror {
            let first_half = bits::below(problem.n.div_ceil(2));
            space.root.candidates &= first_half;
            space.root.accepted &= first_half;
        }
        Ok(space)
    }

    /// The offsets of `line` that are not blocked.
    #[inline]
    pub fn open(&self, line: u8) -> u32 {
        self.open[usize::from(line % MAX_N)]
    }

    #[inline]
    pub fn empty_lines(&self, position: Position) -> u32 {
        self.all_lines & !position.lines
    }

    /// The open offsets of an empty line that no queen attacks.
    #[inline]
    pub fn free(&self, position: Position, line: u8) -> u32 {
        self.open(line) & !position.attacked(line)
    }

    /// The first empty line that has no free square.
    #[inline]
    pub fn wiped_out(&self, position: Position) -> Option<u8> {
        bits::each(self.empty_lines(position)).find(|&line| self.free(position, line) == 0)
    }

    #[inline]
    pub fn is_breadth_first(&self) -> bool {
        self.problem.method == Method::Breadth
    }

    /// How many queens are still to be placed at `node`.
    pub fn height(&self, node: &Node) -> usize {
        self.empty_lines(node.position).count_ones() as usize
    }

    #[inline]
    fn node(&self, position: Position) -> Node {
        if self.empty_lines(position) == 0 {
            Node { position, ..Node::default() }
        } else {
            self.problem.method.expand(self, position)
        }
    }

    /// The node reached by putting a queen on one of `parent`'s candidates.
    #[inline]
    pub fn child(&self, parent: &Node, offset: u8) -> Node {
        self.node(parent.position.with_queen(parent.line.unwrap_or(0), offset))
    }

    /// The node at the end of a path of placements.
    pub fn node_at(&self, path: &Path) -> Node {
        path.iter().fold(self.root, |node, &offset| self.child(&node, offset))
    }

    /// The square of one of `node`'s candidates.
    pub fn square(&self, node: &Node, offset: u8) -> Square {
        self.problem.order.square(node.line.unwrap_or(0), offset)
    }

    /// The pinned queens, then the queens of a path in the order of their placement.
    pub fn queens(&self, path: &Path) -> Vec<Square> {
        let mut queens = self.problem.pinned.clone();
        let mut node = self.root;
        for &offset in path.iter() {
            queens.push(self.square(&node, offset));
            node = self.child(&node, offset);
        }
        queens
    }
}

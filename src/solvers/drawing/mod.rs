//! A state-space tree as a student draws it, move by move, and its marks. `docs/learning.md` gives the rule.
//!
//! Values always rise in an exercise, so here a rank and an offset are the same number.

mod marking;
mod moves;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use marking::{Marks, Slip, SlipKind};
pub use moves::{DrawMove, decode, encode};

use crate::board::Square;
use crate::search::{BitSet, Goal, Node, Path, Refusal, Space};

/// The largest tree that is set as an exercise, without its root.
pub const MOST_TO_DRAW: usize = 250;
/// A drawing has room for wrong branches too.
const MOST_NODES: usize = 2 * MOST_TO_DRAW;

/// It may be wrong in any way that a drawing on paper can be.
#[derive(Clone, Debug)]
pub struct Drawing {
    space: Arc<Space>,
    moves: Vec<DrawMove>,
    /// In the order of their drawing, which is depth first. The root comes first.
    nodes: Vec<DrawnNode>,
    current: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct DrawnNode {
    pub path: Path,
    pub parent: Option<usize>,
    /// `None` at the root.
    pub square: Option<Square>,
    pub is_crossed: bool,
    /// The line of the queen who is blamed for the cross.
    pub attacker: Option<u8>,
    pub is_marked_solution: bool,
    /// What the method would do here, given the queens that the student has kept.
    pub rule: Node,
    /// The offsets of the children that are drawn.
    pub drawn: BitSet,
}

/// A move that cannot be drawn at all, as opposed to one that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("the board is full, so this node can have no child")]
    BoardIsFull,
    #[error("that square is not on the board")]
    OffBoard,
    #[error("this node already has that child")]
    AlreadyDrawn,
    #[error("the queen who is blamed is not on the board")]
    NoSuchQueen,
    #[error("there is no backing up from the root")]
    AtRoot,
    #[error("this node is already marked as a solution")]
    AlreadyMarked,
    #[error("a drawing holds at most {MOST_NODES} nodes")]
    TooManyNodes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} cannot be made: {cause}")]
pub struct ReplayError {
    /// From 1.
    pub number: usize,
    pub cause: MoveError,
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        self.space == other.space && self.moves == other.moves
    }
}

impl DrawnNode {
    fn new(path: Path, parent: Option<usize>, square: Option<Square>, rule: Node) -> Self {
        let drawn = BitSet::EMPTY;
        Self {
            path,
            parent,
            square,
            is_crossed: false,
            attacker: None,
            is_marked_solution: false,
            rule,
            drawn,
        }
    }
}

impl Drawing {
    /// The root alone.
    pub fn new(space: Arc<Space>) -> Self {
        let root = DrawnNode::new(Path::default(), None, None, space.root);
        Self { space, moves: Vec::new(), nodes: vec![root], current: 0 }
    }

    pub fn replay(space: Arc<Space>, moves: &[DrawMove]) -> Result<Self, ReplayError> {
        let mut drawing = Self::new(space);
        for (number, &each) in (1..).zip(moves) {
            drawing.make(each).map_err(|cause| ReplayError { number, cause })?;
        }
        Ok(drawing)
    }

    /// The perfect drawing. That of a search that does not [fit](Self::fits) may be cut short.
    pub fn model(space: Arc<Space>, shows_rejected: bool) -> Self {
        let mut drawing = Self::new(space);
        while drawing.right_move(shows_rejected).is_some_and(|next| drawing.make(next).is_ok()) {}
        drawing
    }

    /// Whether a search is small enough to be drawn by hand.
    pub fn fits(space: &Arc<Space>, shows_rejected: bool) -> bool {
        Self::model(space.clone(), shows_rejected).nodes.len() - 1 <= MOST_TO_DRAW
    }

    pub fn space(&self) -> &Arc<Space> {
        &self.space
    }

    pub fn moves(&self) -> &[DrawMove] {
        &self.moves
    }

    pub fn nodes(&self) -> &[DrawnNode] {
        &self.nodes
    }

    /// The node where the student is.
    pub fn current(&self) -> &DrawnNode {
        &self.nodes[self.current]
    }

    pub fn make(&mut self, next: DrawMove) -> Result<(), MoveError> {
        let here = *self.current();
        match next {
            DrawMove::Keep(offset) => {
                self.add_child(offset)?;
                self.current = self.nodes.len() - 1;
            }
            DrawMove::Cross { offset, attacker } => {
                if attacker.is_some_and(|line| !here.rule.position.lines.iter().any(|held| held == line)) {
                    return Err(MoveError::NoSuchQueen);
                }
                let child = self.add_child(offset)?;
                (child.is_crossed, child.attacker) = (true, attacker);
            }
            DrawMove::BackUp => self.current = here.parent.ok_or(MoveError::AtRoot)?,
            DrawMove::MarkSolution if here.is_marked_solution => return Err(MoveError::AlreadyMarked),
            DrawMove::MarkSolution => self.nodes[self.current].is_marked_solution = true,
        }
        self.moves.push(next);
        Ok(())
    }

    /// The same drawing without its last move.
    pub fn undone(&self) -> Self {
        let earlier = &self.moves[..self.moves.len().saturating_sub(1)];
        Self::replay(self.space.clone(), earlier).expect("these moves have been made before")
    }

    fn add_child(&mut self, offset: u8) -> Result<&mut DrawnNode, MoveError> {
        let here = *self.current();
        match here.rule.line {
            None => return Err(MoveError::BoardIsFull),
            _ if offset >= self.space.problem.n => return Err(MoveError::OffBoard),
            _ if here.drawn.contains(offset) => return Err(MoveError::AlreadyDrawn),
            _ if self.nodes.len() > MOST_NODES => return Err(MoveError::TooManyNodes),
            _ => self.nodes[self.current].drawn = here.drawn.with(offset),
        }
        let (square, rule) = (self.space.square(&here.rule, offset), self.space.child(&here.rule, offset));
        self.nodes.push(DrawnNode::new(here.path.child(offset), Some(self.current), Some(square), rule));
        Ok(self.nodes.last_mut().expect("a node has just been added"))
    }

    /// The current node and those above it.
    fn open_nodes(&self) -> impl Iterator<Item = &DrawnNode> {
        std::iter::successors(Some(self.current()), |node| Some(&self.nodes[node.parent?]))
    }

    /// What comes next in a drawing that is right so far, or `None` if it is complete.
    pub fn right_move(&self, shows_rejected: bool) -> Option<DrawMove> {
        let here = self.current();
        if here.rule.is_solution() && !here.is_marked_solution {
            return Some(DrawMove::MarkSolution);
        }
        if here.is_marked_solution && self.space.problem.goal == Goal::First {
            return None;
        }
        let next = |node: &DrawnNode| (children(&node.rule, shows_rejected) - node.drawn).lowest();
        let Some(offset) = next(here) else {
            return self.open_nodes().any(|node| next(node).is_some()).then_some(DrawMove::BackUp);
        };
        if here.rule.accepts(offset) {
            return Some(DrawMove::Keep(offset));
        }
        let attacker = match self.refusal(&here.path.child(offset)) {
            Some(Refusal::Attacked(queen, _)) => Some(self.space.problem.order.locate(queen).0),
            _ => None,
        };
        Some(DrawMove::Cross { offset, attacker })
    }

    /// Why the method would refuse the last square of `path`, if it would.
    pub fn refusal(&self, path: &Path) -> Option<Refusal> {
        let mut queens = self.space.queens(path);
        let square = queens.pop()?;
        self.space.refusal(&queens, square)
    }

    /// Whether a cross at `path` blames a queen who attacks its square. Any such queen will do.
    pub fn blames_rightly(&self, path: &Path, attacker: Option<u8>) -> bool {
        let mut queens = self.space.queens(path);
        let Some(square) = queens.pop() else { return false };
        queens.retain(|queen| queen.attack(square).is_some());
        let line_of = |&queen: &Square| self.space.problem.order.locate(queen).0;
        attacker.map_or(queens.is_empty(), |line| queens.iter().any(|queen| line_of(queen) == line))
    }
}

/// The offsets of the children that a right drawing has at a node.
fn children(rule: &Node, shows_rejected: bool) -> BitSet {
    if shows_rejected { rule.candidates } else { rule.accepted }
}

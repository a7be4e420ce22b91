//! A state-space tree as a student draws it, move by move, and its marks. `docs/learning.md` gives the rule.

mod marking;
mod moves;
mod rules;
mod tree;

pub use marking::{Grade, Slip, SlipKind};
#[cfg(test)]
pub use moves::DecodeError;
pub use moves::{DrawMove, decode, encode};
pub use rules::{Choices, Rules};
pub use tree::Stage;

use super::Path;
use crate::bits::BitSet;

/// The largest tree that is set as an exercise, without its root.
pub const MOST_TO_DRAW: usize = 250;
/// A drawing has room for wrong branches too.
const MOST_NODES: usize = 2 * MOST_TO_DRAW;

/// It may be wrong in any way that a drawing on paper can be.
#[derive(Clone, Debug)]
pub struct Drawing<R: Rules> {
    rules: R,
    moves: Vec<DrawMove>,
    /// In the order of their drawing, which is depth first. The root comes first.
    nodes: Vec<DrawnNode<R::Node>>,
    current: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct DrawnNode<N> {
    pub path: Path,
    pub parent: Option<usize>,

    pub is_crossed: bool,
    /// The earlier choice that is blamed for the cross.
    pub culprit: Option<u8>,
    pub is_marked_solution: bool,
    /// The search's own node, given the choices that the student has kept, and what it would do there.
    pub rule: N,
    pub choices: Choices,
    /// The children that are drawn.
    pub drawn: BitSet,
}

/// A move that cannot be drawn at all, as opposed to one that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("this node is on the last level, so it can have no child")]
    LastLevel,
    #[error("this node has no such choice")]
    NoSuchChoice,
    #[error("this node already has that child")]
    AlreadyDrawn,
    #[error("the choice that is blamed has not been made")]
    NoSuchCulprit,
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

impl<R: Rules> PartialEq for Drawing<R> {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.moves == other.moves
    }
}

impl<R: Rules> Drawing<R> {
    /// The root alone.
    pub fn new(rules: R) -> Self {
        let mut drawing = Self { rules, moves: Vec::new(), nodes: Vec::new(), current: 0 };
        drawing.add_node(Path::default(), None, drawing.rules.root());
        drawing
    }

    fn add_node(&mut self, path: Path, parent: Option<usize>, rule: R::Node) -> &mut DrawnNode<R::Node> {
        let (choices, drawn) = (self.rules.choices(&rule), BitSet::EMPTY);
        let (is_crossed, culprit, is_marked_solution) = (false, None, false);
        self.nodes.push(DrawnNode {
            path,
            parent,
            is_crossed,
            culprit,
            is_marked_solution,
            rule,
            choices,
            drawn,
        });
        self.nodes.last_mut().expect("a node has just been added")
    }

    pub fn replay(rules: R, moves: &[DrawMove]) -> Result<Self, ReplayError> {
        let mut drawing = Self::new(rules);
        for (number, &each) in (1..).zip(moves) {
            drawing.make(each).map_err(|cause| ReplayError { number, cause })?;
        }
        Ok(drawing)
    }

    /// The perfect drawing. That of a search that does not [fit](Self::fits) may be cut short.
    pub fn model(rules: R, shows_rejected: bool) -> Self {
        let mut drawing = Self::new(rules);
        while drawing.right_move(shows_rejected).is_some_and(|next| drawing.make(next).is_ok()) {}
        drawing
    }

    /// Whether a search is small enough to be drawn by hand.
    pub fn fits(rules: &R, shows_rejected: bool) -> bool {
        Self::model(rules.clone(), shows_rejected).nodes.len() - 1 <= MOST_TO_DRAW
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn moves(&self) -> &[DrawMove] {
        &self.moves
    }

    pub fn nodes(&self) -> &[DrawnNode<R::Node>] {
        &self.nodes
    }

    /// The node where the student is.
    pub fn current(&self) -> &DrawnNode<R::Node> {
        &self.nodes[self.current]
    }

    pub fn make(&mut self, next: DrawMove) -> Result<(), MoveError> {
        let here = *self.current();
        match next {
            DrawMove::Keep(choice) => {
                self.add_child(choice)?;
                self.current = self.nodes.len() - 1;
            }
            DrawMove::Cross { choice, culprit } => {
                if culprit.is_some_and(|blamed| !here.choices.suspects.iter().any(|made| made == blamed)) {
                    return Err(MoveError::NoSuchCulprit);
                }
                let child = self.add_child(choice)?;
                (child.is_crossed, child.culprit) = (true, culprit);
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
        Self::replay(self.rules.clone(), earlier).expect("these moves have been made before")
    }

    fn add_child(&mut self, choice: u8) -> Result<&mut DrawnNode<R::Node>, MoveError> {
        let here = *self.current();
        match here.choices.possible.highest() {
            None => return Err(MoveError::LastLevel),
            Some(last) if choice > last => return Err(MoveError::NoSuchChoice),
            _ if here.drawn.contains(choice) => return Err(MoveError::AlreadyDrawn),
            _ if self.nodes.len() > MOST_NODES => return Err(MoveError::TooManyNodes),
            _ => self.nodes[self.current].drawn = here.drawn.with(choice),
        }
        Ok(self.add_node(here.path.child(choice), Some(self.current), self.rules.child(&here.rule, choice)))
    }

    /// The current node and those above it.
    fn open_nodes(&self) -> impl Iterator<Item = &DrawnNode<R::Node>> {
        std::iter::successors(Some(self.current()), |node| Some(&self.nodes[node.parent?]))
    }

    /// What comes next in a drawing that is right so far, or `None` if it is complete.
    pub fn right_move(&self, shows_rejected: bool) -> Option<DrawMove> {
        let here = self.current();
        if here.choices.is_solution && !here.is_marked_solution {
            return Some(DrawMove::MarkSolution);
        }
        if here.is_marked_solution && self.rules.stops_at_first_solution() {
            return None;
        }
        let next = |node: &DrawnNode<R::Node>| (node.choices.to_draw(shows_rejected) - node.drawn).lowest();
        let Some(choice) = next(here) else {
            return self.open_nodes().any(|node| next(node).is_some()).then_some(DrawMove::BackUp);
        };
        if here.choices.accepted.contains(choice) {
            return Some(DrawMove::Keep(choice));
        }
        Some(DrawMove::Cross {
            choice,
            culprit: self.rules.culprits(&here.path.child(choice)).first().copied(),
        })
    }

    /// Whether a cross at `path` blames a choice that rules it out. Any such choice will do, and so will none.
    pub fn blames_rightly(&self, path: &Path, culprit: Option<u8>) -> bool {
        culprit.is_none_or(|blamed| self.rules.culprits(path).contains(&blamed))
    }
}

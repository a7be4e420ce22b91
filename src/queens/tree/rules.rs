//! The queens search as something to draw. Values always rise in an exercise, so a choice is an offset.

use std::sync::Arc;

use super::label_of;
use super::numbering::unpruned_number;
use crate::bits::BitSet;
use crate::search::{Goal, Node, Refusal, Space};
use crate::tree::drawing::{Choices, Drawing, Rules};
use crate::tree::{Label, Path};

pub type QueensDrawing = Drawing<Arc<Space>>;

impl Rules for Arc<Space> {
    type Node = Node;

    fn root(&self) -> Node {
        self.root
    }

    fn child(&self, parent: &Node, offset: u8) -> Node {
        Space::child(self, parent, offset)
    }

    fn choices(&self, node: &Node) -> Choices {
        let possible = BitSet::below(node.line.map_or(0, |_| self.problem.n));
        Choices {
            possible,
            closed: node.line.map_or(BitSet::EMPTY, |line| possible - self.open(line)),
            tried: node.candidates,
            accepted: node.accepted,
            suspects: node.position.lines,
            is_solution: node.is_solution(),
        }
    }

    fn stops_at_first_solution(&self) -> bool {
        self.problem.goal == Goal::First
    }

    /// A queen is named by its line.
    fn culprits(&self, path: &Path) -> Vec<u8> {
        let mut queens = self.queens(path);
        let Some(square) = queens.pop() else { return Vec::new() };
        queens.retain(|queen| queen.attack(square).is_some());
        queens.into_iter().map(|queen| self.problem.order.locate(queen).0).collect()
    }

    fn label(&self, path: &Path) -> Label {
        self.queens(path).pop().map(label_of).unwrap_or_default()
    }

    fn unpruned_number(&self, path: &Path) -> Option<u64> {
        unpruned_number(self, path)
    }
}

/// Why the method would reject the last square of `path`, if it would.
pub fn refusal_at(space: &Space, path: &Path) -> Option<Refusal> {
    let mut queens = space.queens(path);
    let square = queens.pop()?;
    space.refusal(&queens, square)
}

//! The tree that a person's own moves grow. Unlike a search's, it follows no rule, so it has to be stored.

use serde::{Deserialize, Serialize};

use super::{NodeKind, TreeNode, VisibleTree, Visit, close, layout};
use crate::board::Square;
use crate::search::{MAX_N, Path};
use crate::solvers::setup::Standing;

/// The boards that have stood, each below the fullest earlier one whose queens it has too.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct MoveTree {
    /// In the order of their first visit, without the empty board at the root.
    boards: Vec<Board>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Board {
    parent: Option<usize>,
    queens: Vec<Square>,
}

/// The tree has no room for another board.
#[derive(Debug)]
pub struct TreeIsFull;

fn is_within(some: &[Square], all: &[Square]) -> bool {
    some.iter().all(|queen| all.contains(queen))
}

impl MoveTree {
    const MOST_BOARDS: usize = 2_000;
    /// A path has a byte for each choice.
    const MOST_CHILDREN: usize = u8::MAX as usize;

    pub fn visit(&mut self, queens: &[Square]) -> Result<(), TreeIsFull> {
        let parent = self.fullest_within(queens);
        if self.queens(parent).len() == queens.len() {
            return Ok(());
        }
        if self.boards.len() >= Self::MOST_BOARDS || self.children(parent).count() >= Self::MOST_CHILDREN {
            return Err(TreeIsFull);
        }
        self.boards.push(Board { parent, queens: queens.to_vec() });
        Ok(())
    }

    /// Whether it could have grown on a board of this size.
    pub fn is_sound(&self, n: u8) -> bool {
        self.boards.len() <= Self::MOST_BOARDS
            && self.boards.iter().enumerate().all(|(index, Board { parent, queens })| {
                parent.is_none_or(|parent| parent < index)
                    && (self.queens(*parent).len() + 1..=MAX_N.into()).contains(&queens.len())
                    && queens.iter().all(|queen| queen.is_on_board(n))
            })
    }

    fn fullest_within(&self, queens: &[Square]) -> Option<usize> {
        let within = (0..self.boards.len()).filter(|&index| is_within(&self.boards[index].queens, queens));
        within.max_by_key(|&index| self.boards[index].queens.len())
    }

    fn queens(&self, board: Option<usize>) -> &[Square] {
        board.map_or(&[], |index| &self.boards[index].queens)
    }

    fn children(&self, parent: Option<usize>) -> impl Iterator<Item = usize> {
        (parent.unwrap_or(0)..self.boards.len()).filter(move |&index| self.boards[index].parent == parent)
    }

    /// `current` is the board that stands, and `judge` tells what a board amounts to.
    pub fn visible(&self, n: u8, current: &[Square], judge: &dyn Fn(&[Square]) -> Standing) -> VisibleTree {
        let mut tree = VisibleTree { is_whole: true, ..VisibleTree::default() };
        self.add(&mut tree, None, (Path::default(), None), self.fullest_within(current), judge);
        let current = tree.nodes[tree.current].path;
        for node in tree.nodes.iter_mut().filter(|node| current.starts_with(&node.path)) {
            node.visit = Visit::OnPath;
        }
        let deepest = tree.nodes.iter().map(TreeNode::depth).max().unwrap_or(0);
        tree.lines = vec![None; deepest.max(n.into())];
        layout::arrange(&mut tree, n);
        tree
    }

    fn add(
        &self,
        tree: &mut VisibleTree,
        board: Option<usize>,
        (path, parent): (Path, Option<usize>),
        current: Option<usize>,
        judge: &dyn Fn(&[Square]) -> Standing,
    ) {
        let index = tree.nodes.len();
        let queens = self.queens(board);
        let above = self.queens(board.and_then(|board| self.boards[board].parent));
        let square = queens.iter().rfind(|queen| !above.contains(queen)).copied();
        let kind = match judge(queens) {
            Standing::Clash => NodeKind::Rejected,
            Standing::Solution => NodeKind::Solution,
            Standing::DeadEnd => NodeKind::DeadEnd,
            Standing::Open => NodeKind::Placed,
        };
        if board == current {
            tree.current = index;
        }
        tree.nodes.push(TreeNode::new(path, parent, square, kind, Visit::Past));
        tree.boards.insert(path, queens.to_vec());
        for (choice, child) in (0..=u8::MAX).zip(self.children(board)) {
            self.add(tree, Some(child), (path.child(choice), Some(index)), current, judge);
        }
        close(&mut tree.nodes, index);
    }
}

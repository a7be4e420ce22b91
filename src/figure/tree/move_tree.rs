//! The tree that a person's own moves grow. Unlike a search's, it follows no rule, so it has to be stored.

use super::{Fold, NodeKind, TreeNode, VisibleTree, Visit, layout};
use crate::board::Square;
use crate::search::Path;
use crate::solvers::setup::Standing;

/// A larger tree starts again from the current board.
const MOST_NODES: usize = 2_000;

/// Boards as the queens in the order of their placement. Children stand in the order of their first visit.
#[derive(Clone, Debug, Default)]
pub struct MoveTree {
    children: Vec<(Square, MoveTree)>,
}

impl MoveTree {
    pub fn visit(&mut self, queens: &[Square]) {
        if self.size() > MOST_NODES {
            self.children.clear();
        }
        let mut node = self;
        for &queen in queens {
            // A path has a byte for each choice.
            if node.children.len() == usize::from(u8::MAX) && node.position(queen).is_none() {
                node.children.remove(0);
            }
            let index = node.position(queen).unwrap_or_else(|| {
                node.children.push((queen, Self::default()));
                node.children.len() - 1
            });
            node = &mut node.children[index].1;
        }
    }

    fn position(&self, queen: Square) -> Option<usize> {
        self.children.iter().position(|child| child.0 == queen)
    }

    fn size(&self) -> usize {
        1 + self.children.iter().map(|child| child.1.size()).sum::<usize>()
    }

    /// `current` is the board that stands, and `judge` tells what a board amounts to.
    pub fn visible(&self, n: u8, current: &[Square], judge: &dyn Fn(&[Square]) -> Standing) -> VisibleTree {
        let mut tree = VisibleTree { is_whole: true, ..VisibleTree::default() };
        self.add(&mut tree, &mut Vec::new(), (Path::default(), None), current, judge);
        let deepest = tree.nodes.iter().map(TreeNode::depth).max().unwrap_or(0);
        tree.lines = vec![None; deepest.max(n.into())];
        layout::arrange(&mut tree, n);
        tree
    }

    fn add(
        &self,
        tree: &mut VisibleTree,
        queens: &mut Vec<Square>,
        (path, parent): (Path, Option<usize>),
        current: &[Square],
        judge: &dyn Fn(&[Square]) -> Standing,
    ) {
        let index = tree.nodes.len();
        let square = queens.last().copied();
        let kind = match judge(queens) {
            Standing::Clash => NodeKind::Rejected,
            Standing::Solution => NodeKind::Solution,
            Standing::DeadEnd => NodeKind::DeadEnd,
            Standing::Open => NodeKind::Placed,
        };
        let visit = if current.starts_with(queens) { Visit::OnPath } else { Visit::Past };
        if current == queens {
            tree.current = index;
        }
        let is_lit = kind == NodeKind::Solution;
        tree.nodes.push(TreeNode {
            path,
            parent,
            end: 0,
            square,
            number: None,
            kind,
            visit,
            fold: Fold::Fixed,
            is_lit,
            x: 0.0,
        });
        for (choice, (queen, child)) in (0..=u8::MAX).zip(&self.children) {
            queens.push(*queen);
            child.add(tree, queens, (path.child(choice), Some(index)), current, judge);
            queens.pop();
        }
        super::visible::close(&mut tree.nodes, index);
    }
}

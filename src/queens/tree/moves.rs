//! The tree that a person's own moves grow. Unlike a search's, it follows no rule, so it has to be stored.

use serde::{Deserialize, Serialize};

use super::BoardVocabulary;
use super::vocabulary::label_of_listed;
use crate::board::Square;
use crate::queens::notation::Naming;
use crate::queens::setup::Standing;
use crate::search::MAX_N;
use crate::tree::{Label, NodeKind, Now, Outline, Path, Status, StoredNode, StoredTree, TreeSize, Visit};

/// Every board that the user has had. Its parent is the fullest earlier board whose queens are all on it.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct MoveTree {
    /// In the order of their first visit, without the empty board at the root.
    boards: Vec<Board>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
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

    /// The queens of the node at `path`.
    pub fn queens_at(&self, path: &Path) -> &[Square] {
        self.queens(
            path.iter().fold(None, |parent, &choice| self.children(parent).nth(choice.into()).or(parent)),
        )
    }

    /// `current` is the board that stands, and `judge` tells what a board amounts to.
    pub fn tree(
        &self,
        naming: Naming,
        current: &[Square],
        judge: &dyn Fn(&[Square]) -> Standing,
    ) -> StoredTree {
        // A parent is always listed before its children.
        let (mut paths, mut children) = (Vec::<Path>::new(), vec![0_u8; self.boards.len() + 1]);
        for board in &self.boards {
            let earlier = &mut children[board.parent.map_or(0, |parent| parent + 1)];
            paths.push(board.parent.map(|parent| paths[parent]).unwrap_or_default().child(*earlier));
            *earlier = earlier.saturating_add(1);
        }
        let current = self.fullest_within(current).map(|board| paths[board]).unwrap_or_default();
        let node = |path: Path, label, queens| {
            let kind = match judge(queens) {
                Standing::Clash => NodeKind::Rejected,
                Standing::Solution => NodeKind::Solution,
                Standing::DeadEnd => NodeKind::DeadEnd,
                Standing::Open => NodeKind::Placed,
            };
            let visit = if current.starts_with(&path) { Visit::OnPath } else { Visit::Past };
            (path, StoredNode { label, status: Status::new(kind, visit), number: None })
        };
        let below = self.boards.iter().enumerate().map(|(index, Board { parent, queens })| {
            let newest =
                queens.iter().rfind(|queen| !self.queens(*parent).contains(queen)).unwrap_or(&queens[0]);
            node(paths[index], label_of_listed(index, *newest), queens)
        });
        let nodes = below.chain([node(Path::default(), Label::default(), &[])]).collect();

        let height = paths.iter().map(|path| path.len()).fold(naming.n as usize, usize::max);
        let boards = self.boards.iter().map(|board| board.queens.clone()).collect();
        let count = self.boards.len() as u64;
        let outline = Outline {
            size: TreeSize::Counted { tried: count, placed: count },
            now: Now { current: Some(current), ..Now::default() },
            ..BoardVocabulary::listed_outline(boards, naming, height)
        };
        StoredTree::new(outline, nodes)
    }
}

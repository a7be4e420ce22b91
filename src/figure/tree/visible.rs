use std::collections::BTreeMap;
use std::sync::Arc;

use super::{FigureStyle, Flag};
use crate::board::Square;
use crate::search::{LineChoice, Path, Space, Walk};
use crate::solvers::blame::Blame;
use crate::solvers::timeline::BranchSize;

/// The nodes to draw, in depth-first order, laid out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VisibleTree {
    pub nodes: Vec<TreeNode>,
    pub style: FigureStyle,
    /// `None` for the tree of moves by hand, which follows no rule.
    pub space: Option<Arc<Space>>,
    /// The node of the current moment.
    pub current: usize,
    /// Each node's queens, in a tree where they do not follow from its path.
    pub boards: BTreeMap<Path, Vec<Square>>,
    /// The queens that stand at the root.
    pub pinned: Vec<Square>,
    /// The line that each level below the root fills, where it is the same for all its nodes.
    pub lines: Vec<Option<u8>>,
    /// Whether branches are open unless folded, in a tidy layout. Otherwise rows line up like the board's.
    pub is_whole: bool,
    /// Whether it is whole and far too large to read at once, so that it is best seen from afar.
    pub is_panorama: bool,
    /// Whether a student drew it, so that its nodes are claims.
    pub is_drawn: bool,
    /// The slips in such a tree, once it is marked.
    pub flags: BTreeMap<Path, Flag>,
    /// The ends of the backjump that is under way.
    pub jump: Option<[Path; 2]>,
    /// The leftmost and the rightmost edge.
    pub span: (f64, f64),
    /// Why it is not as it was asked for.
    pub remark: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeNode {
    pub path: Path,
    pub parent: Option<usize>,
    /// The index that follows this node's descendants.
    pub end: usize,
    /// The square that was tried; `None` at the root.
    pub square: Option<Square>,
    /// Its number in the figure, if nodes are numbered.
    pub number: Option<u64>,
    pub kind: NodeKind,
    pub visit: Visit,
    pub fold: Fold,
    /// Whether a solution that may be shown lies at or below it.
    pub is_lit: bool,
    pub x: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Placed,
    DeadEnd,
    Solution,
    Rejected,
    /// A square that stays untried, as a backjump has gone past its line.
    PassedOver,
}

/// Where a node stands in relation to the current moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// The search has been here and left.
    Past,
    /// It is the current node, or above it.
    OnPath,
    /// A square that will be tried, with no hint of the outcome.
    Untried,
    /// Not reached, but shown because the user asked to see ahead.
    Ahead,
    /// Not reached and not drawn. It only keeps its place.
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fold {
    /// It cannot be opened or folded.
    Fixed,
    Open,
    Closed(BranchSize),
}

impl Visit {
    /// Whether what the node turns out to be may be shown.
    pub fn is_revealed(self) -> bool {
        matches!(self, Self::Past | Self::OnPath | Self::Ahead)
    }
}

impl TreeNode {
    /// A node that is neither numbered, folded nor laid out yet. [`close`] finishes it.
    pub fn new(
        path: Path,
        parent: Option<usize>,
        square: Option<Square>,
        kind: NodeKind,
        visit: Visit,
    ) -> Self {
        let is_lit = kind == NodeKind::Solution && visit.is_revealed();
        Self { path, parent, end: 0, square, number: None, kind, visit, fold: Fold::Fixed, is_lit, x: 0.0 }
    }

    pub fn depth(&self) -> usize {
        self.path.len()
    }
}

impl VisibleTree {
    /// The levels and the pinned queens of a search's tree, with no nodes yet.
    pub fn empty(space: &Arc<Space>) -> Self {
        let is_fixed = space.method.line_choice == LineChoice::Next;
        Self {
            space: Some(space.clone()),
            pinned: space.problem.pinned.clone(),
            lines: space
                .empty_lines(space.root.position)
                .iter()
                .map(|line| is_fixed.then_some(line))
                .collect(),
            ..Self::default()
        }
    }

    /// The same for a search at its present moment.
    pub fn empty_at(walk: &Walk) -> Self {
        let jump =
            Blame::at(walk.space(), &walk.moment()).and_then(|blame| blame.jump).filter(|_| !walk.is_done());
        Self { jump: jump.map(|jump| [jump.from, jump.to]), ..Self::empty(walk.space()) }
    }

    /// The number of levels, the root's included.
    pub fn levels(&self) -> usize {
        self.lines.len() + 1
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let end = self.nodes[parent].end;
        let within = move |index: usize| (index < end).then_some(index);
        std::iter::successors(within(parent + 1), move |&child| within(self.nodes[child].end))
    }

    /// The node at `path`, or else its lowest ancestor that is drawn.
    pub fn nearest(&self, path: &Path) -> usize {
        match self.nodes.binary_search_by(|node| node.path.cmp(path)) {
            Ok(index) if self.nodes[index].visit != Visit::Hidden => index,
            _ if path.is_empty() => 0,
            _ => self.nearest(&path.parent()),
        }
    }

    /// The queens of a node's board, its own square last.
    pub fn queens(&self, index: usize) -> Vec<Square> {
        self.queens_of(&self.nodes[index])
    }

    pub fn queens_of(&self, node: &TreeNode) -> Vec<Square> {
        if let Some(queens) = self.boards.get(&node.path) {
            return queens.clone();
        }
        let upward = std::iter::successors(Some(node), |node| Some(&self.nodes[node.parent?]));
        let mut queens: Vec<Square> = upward.filter_map(|node| node.square).collect();
        queens.extend(self.pinned.iter().rev());
        queens.reverse();
        queens
    }
}

/// Finishes a node once all its descendants have been added.
pub fn close(nodes: &mut [TreeNode], index: usize) {
    nodes[index].end = nodes.len();
    if let Some(parent) = nodes[index].parent {
        nodes[parent].is_lit |= nodes[index].is_lit;
    }
}

//! Decides which nodes of a search's tree are shown at a moment, and as what.

use std::collections::HashMap;

use super::{Fold, NodeKind, Reach, TreeNode, TreeOptions, TreeShape, VisibleTree, Visit, layout, visible};
use crate::board::Square;
use crate::search::{Node, Path, Space, Walk};
use crate::solvers::timeline::{BranchSize, Sizes};

/// Branches that the user has opened (`true`) or folded by hand.
pub type Folds = HashMap<Path, bool>;

/// A whole tree with more nodes than this would not be drawn within a frame.
const DRAWABLE: u64 = 9_000;

struct Grower<'a> {
    space: &'a Space,
    sizes: &'a Sizes,
    options: TreeOptions,
    folds: &'a Folds,
    reach: Reach<'a>,
    is_whole: bool,
    nodes: Vec<TreeNode>,
}

impl VisibleTree {
    pub fn of_search(walk: &Walk, sizes: &Sizes, options: TreeOptions, folds: &Folds) -> Self {
        Self::with_limit(walk, sizes, options, folds, DRAWABLE)
    }

    /// A tree that is asked for whole is so only if it has at most `most_nodes`.
    pub fn with_limit(
        walk: &Walk,
        sizes: &Sizes,
        mut options: TreeOptions,
        folds: &Folds,
        most_nodes: u64,
    ) -> Self {
        let space = &**walk.space();
        let (placed, tried) =
            sizes.timeline().map_or((u64::MAX, u64::MAX), |all| (all.total.placements, all.total.tries));
        let is_small = options.is_readable_whole(sizes);
        let mut remark = None;
        let is_whole = match options.shape {
            TreeShape::Auto => is_small,
            TreeShape::Growing | TreeShape::Folded => false,
            TreeShape::Whole => placed <= most_nodes,
        };
        if options.shape == TreeShape::Whole && !is_whole {
            remark = Some("Folded: a whole tree is drawn up to 9,000 nodes.");
        } else if is_whole && options.rejected && tried > most_nodes {
            options.rejected = false;
            remark = Some("Refused squares are left out of a tree this large.");
        }

        let reach = Reach::new(walk, sizes, options);
        let mut grower = Grower { space, sizes, options, folds, reach, is_whole, nodes: Vec::new() };
        grower.add(Path::default(), None, None, Some(&space.root));
        let mut tree = Self {
            nodes: grower.nodes,
            style: options.style,
            is_whole,
            is_panorama: is_whole && !is_small,
            remark,
            ..Self::empty_at(walk)
        };
        tree.current = tree.nearest(&reach.current);
        layout::arrange(&mut tree, space.problem.n);
        tree
    }
}

impl Grower<'_> {
    /// Adds the try at `path` and what shows below it. `node` is `None` if the square was refused.
    fn add(&mut self, path: Path, parent: Option<usize>, square: Option<Square>, node: Option<&Node>) {
        let index = self.nodes.len();
        let visit = self.reach.visit(&path, parent.map(|parent| self.nodes[parent].visit));
        let kind = self.reach.kind(&path, node, visit);
        let fold = node.map_or(Fold::Fixed, |node| self.fold(&path, node, visit));
        let holds_solution = matches!(fold, Fold::Closed(BranchSize::Exact { solutions: 1.., .. }));
        let is_lit = visit.is_revealed() && (kind == NodeKind::Solution || holds_solution);
        let number = visit
            .is_revealed()
            .then(|| self.options.style.number(self.space, self.sizes, &path, node.is_some()))
            .flatten();
        self.nodes.push(TreeNode { path, parent, end: 0, square, number, kind, visit, fold, is_lit, x: 0.0 });

        let is_open = match fold {
            Fold::Open => true,
            Fold::Closed(_) => false,
            Fold::Fixed => visit == Visit::OnPath || (self.is_whole && self.reach.is_searched(&path)),
        };
        if let Some(node) = node.filter(|_| is_open) {
            for rank in if self.options.rejected { node.candidates } else { node.accepted }.iter() {
                let child = node.accepts(rank).then(|| self.space.child(node, rank));
                self.add(path.child(rank), Some(index), Some(self.space.square(node, rank)), child.as_ref());
            }
            let reach = self.reach;
            for (rank, kind, visit) in
                reach.passed_over(&path, node, visit).filter(|_| reach.options.rejected)
            {
                let (square, end) = (Some(self.space.square(node, rank)), self.nodes.len() + 1);
                self.nodes.push(TreeNode {
                    end,
                    ..TreeNode::new(path.child(rank), Some(index), square, kind, visit)
                });
            }
        }
        visible::close(&mut self.nodes, index);
    }

    fn fold(&self, path: &Path, node: &Node, visit: Visit) -> Fold {
        let is_leaf = node.accepted.is_empty()
            && (self.is_whole || node.candidates.is_empty() || !self.options.rejected);
        if is_leaf || !matches!(visit, Visit::Past | Visit::Ahead) {
            return Fold::Fixed;
        }
        // Breadth-first leaves a branch long before it has finished it.
        let is_unfinished = self.space.is_breadth_first() && !(self.reach.is_done || self.options.ahead);
        if is_unfinished && !self.reach.has_tried_all(path, node) {
            return Fold::Fixed;
        }
        let size = || if is_unfinished { BranchSize::Pending } else { self.sizes.of(self.space, path, node) };
        let has_failed = || visit == Visit::Past && matches!(size(), BranchSize::Exact { solutions: 0, .. });
        let opens_itself = || self.is_whole && !(self.options.fold_failures && has_failed());
        if self.folds.get(path).copied().unwrap_or_else(opens_itself) {
            Fold::Open
        } else {
            Fold::Closed(size())
        }
    }
}

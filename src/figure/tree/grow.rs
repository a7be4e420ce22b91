//! Decides which nodes of a search's tree are shown at a moment, and as what.

use std::collections::HashMap;

use super::{Fold, NodeKind, TreeNode, TreeOptions, TreeShape, VisibleTree, Visit, layout, visible};
use crate::board::Square;
use crate::search::{LineChoice, Moment, Node, Path, Space, Walk};
use crate::solvers::timeline::{BranchSize, Sizes};

/// Branches that the user has opened (`true`) or folded by hand.
pub type Folds = HashMap<Path, bool>;

/// A tree with more nodes than this is not readable in one piece.
const READABLE: u64 = 70;
/// A whole tree with more nodes than this would not be drawn within a frame.
const DRAWABLE: u64 = 9_000;

struct Grower<'a> {
    space: &'a Space,
    sizes: &'a Sizes,
    options: TreeOptions,
    folds: &'a Folds,
    now: Moment,
    is_done: bool,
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
        let is_small = if options.rejected { tried <= READABLE } else { placed <= READABLE / 2 };
        let mut remark = None;
        let is_whole = match options.shape {
            TreeShape::Auto => is_small,
            TreeShape::Folded => false,
            TreeShape::Whole => placed <= most_nodes,
        };
        if options.shape == TreeShape::Whole && !is_whole {
            remark = Some("Folded: a whole tree is drawn up to 9,000 nodes.");
        } else if is_whole && options.rejected && tried > most_nodes {
            options.rejected = false;
            remark = Some("Refused squares are left out of a tree this large.");
        }

        let (now, is_done) = (walk.moment(), walk.is_done());
        let mut grower = Grower { space, sizes, options, folds, now, is_done, is_whole, nodes: Vec::new() };
        grower.add(Path::default(), None, None, Some(&space.root));
        let mut tree = Self {
            nodes: grower.nodes,
            style: options.style,
            space: Some(walk.space().clone()),
            pinned: space.problem.pinned.clone(),
            lines: space
                .empty_lines(space.root.position)
                .iter()
                .map(|line| (space.method.line_choice == LineChoice::Next).then_some(line))
                .collect(),
            is_whole,
            is_panorama: is_whole && !is_small,
            remark,
            ..Self::default()
        };
        tree.current = tree.nearest(&current_path(now, is_done));
        layout::arrange(&mut tree, space.problem.n);
        tree
    }
}

/// The node to mark as current. A search that has run out is back at its root.
fn current_path(now: Moment, is_done: bool) -> Path {
    if is_done && now.lifted { Path::default() } else { now.path }
}

impl Grower<'_> {
    /// Adds the try at `path` and what shows below it. `node` is `None` if the square was refused.
    fn add(&mut self, path: Path, parent: Option<usize>, square: Option<Square>, node: Option<&Node>) {
        let index = self.nodes.len();
        let visit = self.visit(&path, parent);
        let kind = match node {
            None => NodeKind::Rejected,
            Some(node) if node.is_solution() => NodeKind::Solution,
            Some(node)
                if node.is_dead_end() && (visit == Visit::Ahead || self.has_tried_all(&path, node)) =>
            {
                NodeKind::DeadEnd
            }
            Some(_) => NodeKind::Placed,
        };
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
            Fold::Fixed => visit == Visit::OnPath || (self.is_whole && self.is_searched(&path)),
        };
        if let Some(node) = node.filter(|_| is_open) {
            for offset in if self.options.rejected { node.candidates } else { node.accepted }.iter() {
                let child = node.accepts(offset).then(|| self.space.child(node, offset));
                self.add(
                    path.child(offset),
                    Some(index),
                    Some(self.space.square(node, offset)),
                    child.as_ref(),
                );
            }
        }
        visible::close(&mut self.nodes, index);
    }

    fn visit(&self, path: &Path, parent: Option<usize>) -> Visit {
        if current_path(self.now, self.is_done).starts_with(path) {
            return Visit::OnPath;
        }
        if self.space.compare(&Moment::tried(*path), &self.now).is_le() {
            return Visit::Past;
        }
        if self.options.ahead && self.is_searched(path) {
            return Visit::Ahead;
        }
        // With refused squares hidden, the stubs would give away which squares are safe.
        let is_next = parent.is_some_and(|parent| self.nodes[parent].visit == Visit::OnPath);
        if is_next && self.options.rejected && !self.is_done { Visit::Untried } else { Visit::Hidden }
    }

    /// Whether the search is past every try directly below `node`.
    fn has_tried_all(&self, path: &Path, node: &Node) -> bool {
        node.candidates
            .highest()
            .is_none_or(|last| self.space.compare(&Moment::tried(path.child(last)), &self.now).is_le())
    }

    /// Whether the search ever gets to `path`; one for the first solution may end sooner.
    fn is_searched(&self, path: &Path) -> bool {
        self.sizes
            .timeline()
            .is_none_or(|timeline| self.space.compare(&Moment::tried(*path), &timeline.last).is_le())
    }

    fn fold(&self, path: &Path, node: &Node, visit: Visit) -> Fold {
        let is_leaf = node.accepted.is_empty()
            && (self.is_whole || node.candidates.is_empty() || !self.options.rejected);
        if is_leaf || !matches!(visit, Visit::Past | Visit::Ahead) {
            return Fold::Fixed;
        }
        // Breadth-first leaves a branch long before it has finished it.
        let is_unfinished = self.space.is_breadth_first() && !(self.is_done || self.options.ahead);
        if is_unfinished && !self.has_tried_all(path, node) {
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

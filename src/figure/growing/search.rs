//! A search's tree as far as it has been searched.

use super::source::{SourceNode, Tint, TreeSource};
use crate::board::Square;
use crate::figure::tree::{NodeKind, Reach, TreeOptions, VisibleTree, Visit};
use crate::search::{Goal, Node, Path, Walk};
use crate::solvers::timeline::{BranchSize, Sizes};

pub struct SearchSource<'a> {
    walk: &'a Walk,
    sizes: &'a Sizes,
    reach: Reach<'a>,
}

impl<'a> SearchSource<'a> {
    pub fn new(walk: &'a Walk, sizes: &'a Sizes, options: TreeOptions) -> Self {
        Self { walk, sizes, reach: Reach::new(walk, sizes, options) }
    }

    fn node(
        &self,
        path: Path,
        square: Option<Square>,
        node: Option<Node>,
        visit: Visit,
    ) -> SourceNode<Option<Node>> {
        let kind = self.reach.kind(&path, node.as_ref(), visit);
        SourceNode { path, square, kind, visit, tint: Tint::Plain, handle: node }
    }

    /// Whether all of the branch at `path` may be shown, so that its size is that of the whole branch.
    fn is_all_shown(&self, path: &Path) -> bool {
        let Reach { space, now, last, is_done, options, .. } = self.reach;
        if space.is_breadth_first() {
            return space.problem.goal == Goal::All && (is_done || options.ahead);
        }
        let horizon = if options.ahead { last } else { Some(now) };
        horizon.is_none_or(|horizon| {
            !horizon.path.starts_with(path) || (horizon.lifted && horizon.path == *path)
        })
    }
}

impl TreeSource for SearchSource<'_> {
    /// `None` for a square that is refused.
    type Handle = Option<Node>;

    fn empty_tree(&self) -> VisibleTree {
        VisibleTree::empty_at(self.walk)
    }

    fn root(&self) -> SourceNode<Self::Handle> {
        self.node(Path::default(), None, Some(self.reach.space.root), Visit::OnPath)
    }

    fn children(
        &self,
        parent: &SourceNode<Self::Handle>,
        with_refused: bool,
    ) -> Vec<SourceNode<Self::Handle>> {
        let (space, options) = (self.reach.space, self.reach.options);
        let Some(node) = parent.handle.filter(|_| parent.visit.is_revealed()) else { return Vec::new() };
        let with_refused = with_refused && options.rejected;
        // Stubs stand for every square, as leaving out the refused ones would give them away.
        let has_stubs = parent.visit == Visit::OnPath && options.rejected;
        let child = |rank: u8| {
            let path = parent.path.child(rank);
            let visit = self.reach.visit(&path, Some(parent.visit));
            let is_shown = match visit {
                Visit::Hidden => false,
                Visit::Untried => !space.is_breadth_first() || self.expanding() == Some(parent.path),
                _ => with_refused || node.accepts(rank),
            };
            let below = || node.accepts(rank).then(|| space.child(&node, rank));
            is_shown.then(|| self.node(path, Some(space.square(&node, rank)), below(), visit))
        };
        if !(with_refused || has_stubs) {
            return node.accepted.iter().filter_map(child).collect();
        }
        let passed_over = self.reach.passed_over(&parent.path, &node, parent.visit);
        let passed_over =
            passed_over.filter(|&(.., visit)| visit != Visit::Hidden).map(|(rank, kind, visit)| SourceNode {
                kind,
                ..self.node(parent.path.child(rank), Some(space.square(&node, rank)), None, visit)
            });
        node.candidates.iter().filter_map(child).chain(passed_over).collect()
    }

    fn size(&self, top: &SourceNode<Self::Handle>) -> BranchSize {
        match top.handle.filter(|_| top.visit.is_revealed()) {
            None => BranchSize::NOTHING,
            Some(node) if self.is_all_shown(&top.path) => {
                self.sizes.exact_or_estimated(self.reach.space, &top.path, &node)
            }
            Some(_) => {
                let own = BranchSize::Exact { nodes: 1, solutions: (top.kind == NodeKind::Solution).into() };
                self.children(top, false).iter().fold(own, |sum, child| sum + self.size(child))
            }
        }
    }

    fn current(&self) -> Option<Path> {
        Some(self.reach.current)
    }

    fn expanding(&self) -> Option<Path> {
        let is_parent = self.reach.space.is_breadth_first()
            || !(self.reach.now.lifted || *self.walk.path() == self.reach.current);
        (!self.reach.is_done)
            .then(|| if is_parent { self.reach.current.parent() } else { self.reach.current })
    }
}

//! Two methods as one tree, where one's placements are all among the other's.

use super::SearchSource;
use super::source::{SourceNode, Tint, TreeSource};
use crate::figure::tree::{VisibleTree, Visit};
use crate::search::{Goal, LineChoice, Method, Node, Path, Refuses, Space, Traversal, Tries};
use crate::solvers::timeline::BranchSize;

/// The method with the larger tree, and the one whose tree lies inside it. `None` if neither holds the other.
pub fn outer_and_inner(first: Method, second: Method, goal: Goal) -> Option<(Method, Method)> {
    let pruning = |method: Method| {
        let info = method.info();
        // Other lines make another tree, and level order passes other nodes on its way to the first solution.
        let is_comparable = info.line_choice == LineChoice::Next
            && (goal == Goal::All || info.traversal == Traversal::DepthFirst);
        is_comparable.then_some(match (info.refuses, info.tries) {
            (Refuses::Never, Tries::Every) => 0,
            (Refuses::Never, _) => 1,
            (Refuses::Attacked, _) => 2,
            (Refuses::WipeOut, _) => 3,
            (Refuses::Inconsistent, _) => 4,
        })
    };
    Some(if pruning(first)? <= pruning(second)? { (first, second) } else { (second, first) })
}

pub struct OverlaySource<'a> {
    /// The finished search of the method that prunes less.
    pub outer: SearchSource<'a>,
    pub inner: &'a Space,
}

/// The same node in both trees.
type Pair = (Option<Node>, Option<Node>);

fn paired(node: SourceNode<Option<Node>>, inner: Option<Node>) -> SourceNode<Pair> {
    let SourceNode { path, square, kind, handle, .. } = node;
    let tint = if inner.is_some() { Tint::Kept } else { Tint::Pruned };
    SourceNode { path, square, kind, visit: Visit::Past, tint, handle: (handle, inner) }
}

fn outer_node(node: &SourceNode<Pair>) -> SourceNode<Option<Node>> {
    let SourceNode { path, square, kind, visit, tint, handle: (handle, _) } = *node;
    SourceNode { path, square, kind, visit, tint, handle }
}

impl TreeSource for OverlaySource<'_> {
    type Handle = Pair;

    fn empty_tree(&self) -> VisibleTree {
        self.outer.empty_tree()
    }

    fn root(&self) -> SourceNode<Pair> {
        paired(self.outer.root(), Some(self.inner.root))
    }

    fn children(&self, parent: &SourceNode<Pair>, _: bool) -> Vec<SourceNode<Pair>> {
        let with_inner = |child: SourceNode<Option<Node>>| {
            let offset = child.path[parent.path.len()];
            let inner = parent.handle.1.filter(|node| node.accepts(offset));
            paired(child, inner.map(|node| self.inner.child(&node, offset)))
        };
        self.outer.children(&outer_node(parent), false).into_iter().map(with_inner).collect()
    }

    fn size(&self, top: &SourceNode<Pair>) -> BranchSize {
        self.outer.size(&outer_node(top))
    }

    fn current(&self) -> Option<Path> {
        None
    }
}

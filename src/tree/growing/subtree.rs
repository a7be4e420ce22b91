//! The part of a tree that has been looked at so far, while it is being laid out.

use crate::tree::{BranchSize, Include, NodeKind, Path, SourceNode, TreeSource, Visit};

/// A branch up to this size is opened at once, so that its leaves are known exactly.
const SMALL: f64 = 400.0;
/// About this share of a large branch's nodes are leaves.
const LEAF_SHARE: f64 = 0.36;
/// A cross takes this much of a leaf's room.
const CROSS_SHARE: f64 = 0.46;

pub struct Subtree<H> {
    pub node: SourceNode<H>,
    pub role: Role,
    pub size: BranchSize,
    /// `None` until the branch is opened.
    pub children: Option<Vec<Self>>,
    /// The room that it needs, in leaves.
    pub leaves: f64,
    /// The pixels that it is given, if it hangs directly from the spine or ends it.
    pub width: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// On the way from the root to the current node, or to the branch in focus.
    Spine,
    /// A child of the node being expanded, which is rejected or still to try.
    Fan,
    /// A choice still to try at a level above.
    Stub,
    Branch,
}

pub struct Opener<'a, S> {
    pub source: &'a S,
    pub include: Include,
    /// Whether rejected nodes are shown at all. Those of the node being expanded then always have room.
    pub shows_rejected: bool,
    pub expanding: Option<Path>,
}

impl<S: TreeSource> Opener<'_, S> {
    /// The spine from `node` down, with all that hangs from it.
    pub fn spine(&self, node: SourceNode<S::Handle>, focus: &Path) -> Subtree<S::Handle> {
        let is_expanding = self.expanding == Some(node.path);
        let is_above_focus = node.path.len() < focus.len();
        let rejected = self.include.rejected || (is_expanding && self.shows_rejected);
        let children = self.source.children(&node, Include { rejected, ..self.include }).into_iter();
        let child = |child: SourceNode<S::Handle>| match (child.status.visit, child.status.kind) {
            _ if is_above_focus => focus.starts_with(&child.path).then(|| self.spine(child, focus)),
            (_, NodeKind::PassedOver) => Some(Subtree::single(child, Role::Fan)),
            (Visit::Untried, _) => {
                Some(Subtree::single(child, if is_expanding { Role::Fan } else { Role::Stub }))
            }
            (_, NodeKind::Rejected) if is_expanding => Some(Subtree::single(child, Role::Fan)),
            (Visit::OnPath, _) => Some(self.spine(child, focus)),
            _ => Some(self.branch(child, SMALL)),
        };
        Subtree { children: Some(children.filter_map(child).collect()), ..Subtree::single(node, Role::Spine) }
    }

    /// A branch, opened all the way down if it has no more than `most_nodes`.
    pub fn branch(&self, node: SourceNode<S::Handle>, most_nodes: f64) -> Subtree<S::Handle> {
        let size = self.source.size(&node);
        if matches!(size, BranchSize::Exact { .. }) && size.nodes() <= most_nodes {
            return Subtree { size, ..self.opened(node) };
        }
        Subtree {
            size,
            children: None,
            leaves: size.nodes() * LEAF_SHARE,
            ..Subtree::single(node, Role::Branch)
        }
    }

    fn opened(&self, node: SourceNode<S::Handle>) -> Subtree<S::Handle> {
        let children: Vec<_> =
            self.source.children(&node, self.include).into_iter().map(|child| self.opened(child)).collect();
        let own = if node.status.is_kept() { 1.0 } else { CROSS_SHARE };
        let leaves = children.iter().map(|child| child.leaves).sum::<f64>().max(own);
        Subtree { children: Some(children), leaves, ..Subtree::single(node, Role::Branch) }
    }
}

impl<H> Subtree<H> {
    fn single(node: SourceNode<H>, role: Role) -> Self {
        Self { node, role, size: BranchSize::NOTHING, children: Some(Vec::new()), leaves: 0.0, width: 0.0 }
    }

    /// Calls `visit` for each node of the spine and each that hangs directly from it, from left to right.
    pub fn for_each_part(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        if self.role == Role::Spine {
            self.children.iter_mut().flatten().for_each(|child| child.for_each_part(visit));
        }
    }
}

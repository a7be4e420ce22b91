//! What the layout needs to know of a tree, which may be far too large to hold.

use crate::board::Square;
use crate::figure::tree::{NodeKind, VisibleTree, Visit};
use crate::search::Path;
use crate::solvers::timeline::BranchSize;

pub trait TreeSource {
    /// What the source needs to find a node's children.
    type Handle: Copy;

    /// Whether branches carry their sizes as captions.
    const HAS_COUNTS: bool = true;

    /// The tree's levels and pinned queens, with no nodes.
    fn empty_tree(&self) -> VisibleTree;

    fn root(&self) -> SourceNode<Self::Handle>;

    /// The children that may be shown, in order. Those that got no queen are left out unless `with_refused`.
    fn children(
        &self,
        parent: &SourceNode<Self::Handle>,
        with_refused: bool,
    ) -> Vec<SourceNode<Self::Handle>>;

    /// The size of as much of a branch as may be shown. It is never pending.
    fn size(&self, top: &SourceNode<Self::Handle>) -> BranchSize;

    /// The current node, unless the picture has none.
    fn current(&self) -> Option<Path>;

    /// The node whose squares are being tried.
    fn expanding(&self) -> Option<Path> {
        None
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SourceNode<H> {
    pub path: Path,
    pub square: Option<Square>,
    pub kind: NodeKind,
    pub visit: Visit,
    pub tint: Tint,
    pub handle: H,
}

/// What a node is to the other tree, where two share a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Plain,
    /// The thriftier of two methods places it too, or does not.
    Kept,
    Pruned,
    /// A program placed it, and a correct search does not.
    Wrong,
    /// A correct search places it, and the program has not.
    Reference,
    /// The first such node that the program passed over.
    Skipped,
}

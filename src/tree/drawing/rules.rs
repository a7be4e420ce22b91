use crate::bits::BitSet;
use crate::tree::{Label, Path};

/// The search that is being drawn. It must also answer below a node that it would have rejected, as a student
/// may keep one.
pub trait Rules: Clone + PartialEq {
    type Node: Copy + std::fmt::Debug;

    fn root(&self) -> Self::Node;

    fn child(&self, parent: &Self::Node, choice: u8) -> Self::Node;

    fn choices(&self, node: &Self::Node) -> Choices;

    fn stops_at_first_solution(&self) -> bool;

    /// The earlier choices that rule out the last one of `path`, the one that a model answer names first.
    fn culprits(&self, _path: &Path) -> Vec<u8> {
        Vec::new()
    }

    /// The label of the last choice of `path`.
    fn label(&self, path: &Path) -> Label;

    /// The node's place in the tree that nothing is pruned from, if that fits in 64 bits.
    fn unpruned_number(&self, path: &Path) -> Option<u64>;
}

/// What a search does at one node.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    /// The children that can be drawn, rightly or not. The last level has none.
    pub possible: BitSet,
    /// Those that the puzzle itself rules out. The search skips them, but a cross on one is no slip.
    pub closed: BitSet,
    pub tried: BitSet,
    /// Those of the tried ones that are kept.
    pub accepted: BitSet,
    /// The earlier choices that a cross here can blame, rightly or not.
    pub suspects: BitSet,
    pub is_solution: bool,
}

impl Choices {
    /// The children that a right drawing has.
    pub fn to_draw(self, shows_rejected: bool) -> BitSet {
        if shows_rejected { self.tried } else { self.accepted }
    }
}

//! A small tree that follows no rule, and so is held node by node.

use std::collections::BTreeMap;

use super::{BranchSize, Include, Label, NodeKind, Numbering, Outline, Path, SourceNode, Status, TreeSource};

pub struct StoredTree {
    pub outline: Outline,
    /// The root is there, and so is every node's parent.
    pub nodes: BTreeMap<Path, StoredNode>,
}

#[derive(Clone, Copy, Debug)]
pub struct StoredNode {
    pub label: Label,
    pub status: Status,
    pub number: Option<u64>,
}

impl StoredTree {
    fn branch(&self, top: Path) -> impl Iterator<Item = SourceNode<()>> {
        let nodes = self.nodes.range(top..).take_while(move |(path, _)| path.starts_with(&top));
        nodes.map(|(&path, &StoredNode { label, status, .. })| SourceNode { path, label, status, handle: () })
    }
}

impl TreeSource for StoredTree {
    type Handle = ();

    fn outline(&self) -> Outline {
        self.outline.clone()
    }

    fn root(&self) -> SourceNode<()> {
        self.branch(Path::default()).next().expect("a stored tree has its root")
    }

    /// A person has made each node, so none is left out.
    fn children(&self, parent: &SourceNode<()>, _: Include) -> Vec<SourceNode<()>> {
        self.branch(parent.path).filter(|node| node.path.len() == parent.path.len() + 1).collect()
    }

    fn size(&self, top: &SourceNode<()>) -> BranchSize {
        let own = |node: SourceNode<()>| BranchSize::Exact {
            nodes: 1,
            solutions: (node.status.kind == NodeKind::Solution).into(),
        };
        self.branch(top.path).map(own).fold(BranchSize::NOTHING, std::ops::Add::add)
    }

    fn number(&self, node: &SourceNode<()>, _: Numbering) -> Option<u64> {
        self.nodes.get(&node.path)?.number
    }
}

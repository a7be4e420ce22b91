//! A small tree that follows no rule, and so is held node by node.

use super::{BranchSize, Include, Label, NodeKind, Numbering, Outline, Path, SourceNode, Status, TreeSource};

pub struct StoredTree {
    pub outline: Outline,
    /// In depth-first order.
    nodes: Vec<(Path, StoredNode)>,
}

#[derive(Clone, Copy, Debug)]
pub struct StoredNode {
    pub label: Label,
    pub status: Status,
    pub number: Option<u64>,
}

impl StoredTree {
    /// The root must be among the nodes, and so must every node's parent.
    pub fn new(outline: Outline, mut nodes: Vec<(Path, StoredNode)>) -> Self {
        tiny_sort::stable::sort_by_key(&mut nodes, |&(path, _)| path);
        Self { outline, nodes }
    }

    fn nodes_from(&self, first: Path) -> &[(Path, StoredNode)] {
        &self.nodes[self.nodes.partition_point(|(path, _)| *path < first)..]
    }

    fn branch(&self, top: Path) -> impl Iterator<Item = SourceNode<()>> {
        let nodes = self.nodes_from(top).iter().take_while(move |(path, _)| path.starts_with(&top));
        nodes.map(|&(path, StoredNode { label, status, .. })| SourceNode { path, label, status, handle: () })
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
        self.nodes_from(node.path).first()?.1.number
    }
}

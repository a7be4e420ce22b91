//! A tree that follows no rule, and so is held node by node.

use super::source::{SourceNode, Tint, TreeSource};
use crate::figure::tree::{NodeKind, VisibleTree};
use crate::search::Path;
use crate::solvers::timeline::BranchSize;

impl VisibleTree {
    fn source_node(&self, index: usize) -> SourceNode<usize> {
        let node = &self.nodes[index];
        SourceNode {
            path: node.path,
            square: node.square,
            kind: node.kind,
            visit: node.visit,
            tint: Tint::Plain,
            handle: index,
        }
    }
}

impl TreeSource for VisibleTree {
    type Handle = usize;

    fn empty_tree(&self) -> VisibleTree {
        Self {
            lines: self.lines.clone(),
            pinned: self.pinned.clone(),
            space: self.space.clone(),
            boards: self.boards.clone(),
            ..Self::default()
        }
    }

    fn root(&self) -> SourceNode<usize> {
        self.source_node(0)
    }

    /// A board with attacks was really set up, and may have children, so it is never left out.
    fn children(&self, parent: &SourceNode<usize>, _: bool) -> Vec<SourceNode<usize>> {
        self.children(parent.handle).map(|child| self.source_node(child)).collect()
    }

    fn size(&self, top: &SourceNode<usize>) -> BranchSize {
        let branch = &self.nodes[top.handle..self.nodes[top.handle].end];
        let solutions = branch.iter().filter(|node| node.kind == NodeKind::Solution).count() as u64;
        BranchSize::Exact { nodes: branch.len() as u64, solutions }
    }

    fn current(&self) -> Option<Path> {
        self.nodes.get(self.current).map(|node| node.path)
    }
}

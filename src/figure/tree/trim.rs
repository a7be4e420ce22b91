//! A tree for paper, where nothing will grow and nothing can be clicked.

use super::{Fold, TreeNode, VisibleTree, Visit, layout, visible};

impl VisibleTree {
    /// Without the room kept for what is to come. A finished tree has no current node or path either.
    pub fn trimmed(mut self, n: u8, is_finished: bool) -> Self {
        let mut nodes = Vec::new();
        self.copy_shown(0, None, is_finished, &mut nodes);
        let current = self.nodes[self.current].path;
        // An index past the last node marks none.
        self.current =
            nodes.iter().position(|node| !is_finished && node.path == current).unwrap_or(nodes.len());
        self.lines.truncate(nodes.iter().map(TreeNode::depth).max().unwrap_or(0));
        self.nodes = nodes;
        layout::arrange(&mut self, n);
        self
    }

    fn copy_shown(&self, from: usize, parent: Option<usize>, is_finished: bool, nodes: &mut Vec<TreeNode>) {
        let (node, index) = (self.nodes[from], nodes.len());
        let visit = if is_finished { Visit::Past } else { node.visit };
        let fold = if node.fold == Fold::Open { Fold::Fixed } else { node.fold };
        nodes.push(TreeNode { parent, visit, fold, x: 0.0, ..node });
        for child in self.children(from).filter(|&child| self.nodes[child].visit != Visit::Hidden) {
            self.copy_shown(child, Some(index), is_finished, nodes);
        }
        visible::close(nodes, index);
    }
}

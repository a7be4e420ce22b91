use crate::figure::tree::{Faces, Marks, NodeKind, TreeNode, VisibleTree};
use crate::text::notation::Naming;

/// The words on a tree's nodes and edges, which the page and every export share.
#[derive(Clone, Copy, Debug)]
pub struct Wording<'a> {
    tree: &'a VisibleTree,
    naming: Naming,
}

impl<'a> Wording<'a> {
    pub fn new(tree: &'a VisibleTree, naming: Naming) -> Self {
        Self { tree, naming }
    }

    pub fn shows_boards(&self) -> bool {
        self.tree.style.faces == Faces::Boards
    }

    /// What stands in a node that is not drawn as a board, or beside a refused square's cross.
    pub fn face(&self, node: &TreeNode) -> String {
        match self.tree.pill_width(node) {
            Some(_) => self.naming.vector(&self.tree.queens_of(node)),
            None => self.short_face(node),
        }
    }

    /// The same, with only the last choice of a partial vector.
    pub fn short_face(&self, node: &TreeNode) -> String {
        let faces = self.tree.style.faces;
        match (node.square, node.number) {
            (_, Some(number)) if faces == Faces::Numbers => number.to_string(),
            (None, _) => String::new(),
            // Where a level does not say which line it fills, the node has to.
            (Some(square), _) if faces == Faces::Squares || self.tree.lines[node.depth() - 1].is_none() => {
                self.naming.square(square).replace(['(', ')', ' '], "")
            }
            (Some(square), _) => self.naming.offset(square),
        }
    }

    /// A node's number, where it goes beside the node and not in it.
    pub fn side_note(&self, node: &TreeNode) -> Option<String> {
        node.number.filter(|_| self.tree.style.faces != Faces::Numbers).map(|number| number.to_string())
    }

    /// The label of the edge above a node: `x₁=2`.
    pub fn edge(&self, node: &TreeNode) -> Option<String> {
        let square = node.square.filter(|_| self.tree.style.edges)?;
        let line = (self.naming.order.locate(square).0 + 1).to_string();
        let subscript: String = line
            .bytes()
            .filter_map(|digit| char::from_u32(u32::from('₀') + u32::from(digit - b'0')))
            .collect();
        Some(format!("x{subscript}={}", self.naming.offset(square)))
    }

    /// The mark under a refused square that is drawn as a node.
    pub fn refusal(&self, node: &TreeNode) -> Option<&'static str> {
        match (node.kind, self.tree.style.marks) {
            (NodeKind::Rejected, Marks::Crossed) => Some("×"),
            (NodeKind::Rejected, Marks::Bound) => Some("B"),
            _ => None,
        }
    }
}

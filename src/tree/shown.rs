use super::{FigureStyle, Fold, Label, Look, Outline, Path, SourceNode, TreeNode, Vocabulary};
use crate::scene::Relative;

/// The nodes that a layout has picked, in depth-first order. Their coordinates are the layout's own.
pub struct ShownTree {
    pub outline: Outline,
    pub style: FigureStyle,
    pub nodes: Vec<TreeNode>,
    /// The node of the current moment, or its lowest ancestor that is drawn.
    pub current: Option<usize>,
    /// Samples of what later steps can bring, for the legend.
    pub foreseen: Vec<TreeNode>,
    /// Why it is not as it was asked for.
    pub remark: Option<&'static str>,
}

impl ShownTree {
    pub(super) fn empty(outline: Outline, style: FigureStyle) -> Self {
        Self { outline, style, nodes: Vec::new(), current: None, foreseen: Vec::new(), remark: None }
    }

    /// Adds a node, and returns its index. [`Self::close`] must follow its descendants.
    pub(super) fn open<H>(&mut self, node: &SourceNode<H>, parent: Option<usize>, fold: Fold) -> usize {
        let (SourceNode { path, label, status, .. }, index) = (node, self.nodes.len());
        self.nodes.push(TreeNode {
            path: *path,
            label: *label,
            index,
            parent,
            ..TreeNode::lone(*status, fold)
        });
        index
    }

    pub(super) fn close(&mut self, index: usize) {
        self.nodes[index].end = self.nodes.len();
        if let Some(parent) = self.nodes[index].parent {
            self.nodes[parent].is_lit |= self.nodes[index].is_lit;
        }
    }

    pub fn vocabulary(&self) -> &dyn Vocabulary {
        &*self.outline.vocabulary
    }

    pub fn look(&self, node: &TreeNode) -> Look {
        Look::of(node, self.style)
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let end = self.nodes[parent].end;
        let within = move |index: usize| (index < end).then_some(index);
        std::iter::successors(within(parent + 1), move |&child| within(self.nodes[child].end))
    }

    pub fn shown_children(&self, parent: usize) -> impl Iterator<Item = &TreeNode> {
        self.children(parent).map(|child| &self.nodes[child]).filter(|child| !child.status.is_hidden())
    }

    /// The node at `path`, or else its lowest ancestor that is drawn.
    pub fn nearest(&self, path: &Path) -> &TreeNode {
        match self.nodes.binary_search_by(|node| node.path.cmp(path)) {
            Ok(index) if !self.nodes[index].status.is_hidden() => &self.nodes[index],
            _ if path.is_empty() => &self.nodes[0],
            _ => self.nearest(&path.parent()),
        }
    }

    /// The labels on the way from the root down to a node. The root has none.
    pub fn labels(&self, node: &TreeNode) -> Vec<Label> {
        let upward = std::iter::successors(Some(node), |node| Some(&self.nodes[node.parent?]));
        let mut labels: Vec<Label> = upward.take(node.depth()).map(|node| node.label).collect();
        labels.reverse();
        labels
    }

    /// The node that a key leads to, which is `from` itself if there is none.
    pub fn relative<'a>(&'a self, from: &'a TreeNode, relative: Relative) -> &'a TreeNode {
        let mut siblings = from.parent.into_iter().flat_map(|parent| self.shown_children(parent));
        let to = match relative {
            Relative::Current => self.current.map(|current| &self.nodes[current]),
            Relative::Parent => from.parent.map(|parent| &self.nodes[parent]),
            Relative::Child => self.shown_children(from.index).next(),
            Relative::Previous => siblings.take_while(|other| other.index < from.index).last(),
            Relative::Next => siblings.find(|other| other.index > from.index),
        };
        to.unwrap_or(from)
    }
}

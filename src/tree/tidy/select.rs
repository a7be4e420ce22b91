//! Decides which nodes a tidy layout shows, and which branches it folds.

use super::TidyTree;
use crate::tree::{
    Below, BranchSize, Fold, Include, NodeKind, Numbering, Origin, Outline, Plan, ShownTree, SourceNode,
    Status, Surface, TreeNode, TreeShape, TreeSize, TreeSource, Visit,
};

struct Selector<'a, S> {
    source: &'a S,
    plan: &'a Plan,
    include: Include,
    is_whole: bool,
    folds_failures: bool,
    /// On paper, a finished search has no current path.
    has_path: bool,
    tree: ShownTree,
}

/// The nodes, which have no places yet.
pub fn nodes(source: &impl TreeSource, outline: Outline, plan: &Plan) -> TidyTree {
    let (options, size, is_paper) = (plan.options, outline.size, plan.surface == Surface::Paper);
    let is_small = options.is_readable_whole(size);
    let shape = if plan.surface == Surface::Slide { TreeShape::Whole } else { options.shape };
    let is_whole = match shape {
        TreeShape::Auto => is_small,
        TreeShape::Growing | TreeShape::Folded => false,
        TreeShape::Whole => size.places_at_most(plan.most_nodes),
    };
    let rejected = options.rejected && (!is_whole || size.tries_at_most(plan.most_nodes));
    let include = Include {
        rejected,
        untried: rejected && plan.surface != Surface::Exercise,
        hidden: matches!(plan.surface, Surface::Screen | Surface::Slide),
    };
    let mut selector = Selector {
        source,
        plan,
        include,
        is_whole,
        folds_failures: options.fold_failures && plan.surface != Surface::Slide,
        has_path: !(is_paper && outline.now.is_finished),
        tree: ShownTree::empty(outline, options.style),
    };
    selector.add(source.root(), None);

    let Selector { mut tree, has_path, folds_failures, .. } = selector;
    tree.current = tree.outline.now.current.filter(|_| has_path).map(|path| tree.nearest(&path).index);
    if is_paper && tree.outline.origin != Origin::Drawing {
        tree.outline.height = tree.nodes.iter().map(TreeNode::depth).max().unwrap_or(0);
    }
    if shape == TreeShape::Whole && !is_whole {
        tree.remark = Some("Folded: a whole tree is drawn up to 9,000 nodes.");
    } else if rejected != options.rejected {
        tree.remark = Some("Rejected nodes are left out of a tree this large.");
    }
    tree.foresee(include);
    if !is_whole || folds_failures {
        let is_estimated = size == TreeSize::BeyondCounting;
        let size = if is_estimated { BranchSize::Estimate { nodes: 0.0 } } else { BranchSize::NOTHING };
        tree.foreseen.push(TreeNode::lone(Status::new(NodeKind::Placed, Visit::Past), Fold::Closed(size)));
    }
    let is_panorama = is_whole && !is_small && tree.outline.origin != Origin::Drawing;
    TidyTree { tree, places: Vec::new(), span: (0.0, 0.0), is_whole, is_panorama }
}

impl<S: TreeSource> Selector<'_, S> {
    /// Adds a node, and what shows below it.
    fn add(&mut self, mut node: SourceNode<S::Handle>, parent: Option<usize>) {
        let fold = self.fold(&node);
        let is_open = match fold {
            Fold::Fixed => self.is_whole || node.status.visit == Visit::OnPath,
            _ => fold == Fold::Open,
        };
        let children = if is_open { self.source.children(&node, self.include) } else { Vec::new() };
        let numbering = self.tree.style.numbering_in_use();
        let is_numbered = numbering != Numbering::None && node.status.is_revealed();
        let number = is_numbered.then(|| self.source.number(&node, numbering)).flatten();
        if !self.has_path && node.status.is_revealed() {
            node.status.visit = Visit::Past;
        }
        let has_handle = self.plan.surface != Surface::Paper;
        let index = self.tree.open(&node, parent, if is_open && !has_handle { Fold::Fixed } else { fold });
        self.tree.nodes[index].number = number;
        for child in children {
            self.add(child, Some(index));
        }
        self.tree.close(index);
    }

    fn fold(&self, node: &SourceNode<S::Handle>) -> Fold {
        if !matches!(node.status.visit, Visit::Past | Visit::Ahead) {
            return Fold::Fixed;
        }
        let below = self.source.below(node);
        let has_crosses_to_fold = self.include.rejected && !self.is_whole;
        if below == Below::NothingToFold || (below == Below::OnlyRejected && !has_crosses_to_fold) {
            return Fold::Fixed;
        }
        let has_failed = || {
            (node.status.visit, below) == (Visit::Past, Below::Finished)
                && self.source.size(node).solutions() == Some(0)
        };
        let opens_itself = || self.is_whole && !(self.folds_failures && has_failed());
        let is_open = self.plan.folds.get(&node.path).copied().unwrap_or_else(opens_itself);
        if is_open { Fold::Open } else { Fold::Closed(self.source.size(node)) }
    }
}

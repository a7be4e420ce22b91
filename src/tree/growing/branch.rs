//! Finished branches keep their shape while the search goes on beside them, so the page draws each only once.

use std::ops::Range;
use std::rc::Rc;

use super::paint::GrowingPainter;
use super::{GrowingTree, Motion, NodeDetail, Strip};
use crate::scene::Scene;

/// A smaller branch is quicker to draw again than to keep apart.
const LEAST_NODES: usize = 24;
/// In pixels. Coordinates are written to a tenth.
const UNSEEN: f64 = 0.01;

/// All that lies below one node beside the spine. Two are equal if they look alike, wherever they stand.
pub struct FinishedBranch {
    layout: Rc<GrowingTree>,
    motion: Motion,
    top: usize,
    is_hurried: bool,
}

impl FinishedBranch {
    /// The large ones of a tree, from left to right.
    pub fn all(layout: &Rc<GrowingTree>, motion: &Motion, is_hurried: bool) -> Vec<Self> {
        let is_on_spine = |index: usize| layout.spots[index].is_on_spine;
        let tops = layout.tree.nodes.iter().filter(|node| {
            node.end - node.index > LEAST_NODES
                && !is_on_spine(node.index)
                && node.parent.is_some_and(is_on_spine)
        });
        tops.map(|top| Self { layout: layout.clone(), motion: motion.clone(), top: top.index, is_hurried })
            .collect()
    }

    pub(super) fn nodes(&self) -> Range<usize> {
        self.top + 1..self.layout.tree.nodes[self.top].end
    }

    pub fn path(&self) -> &[u8] {
        &self.layout.tree.nodes[self.top].path
    }

    /// Where its scene begins in the pane.
    pub fn left(&self) -> f64 {
        self.motion.strip(&self.layout, self.top).left
    }

    pub fn scene(&self) -> Scene {
        let mut painter =
            GrowingPainter::new(Scene::default(), &self.layout, &self.motion, self.left(), self.is_hurried);
        self.nodes().for_each(|index| painter.draw(index));
        painter.scene
    }

    fn has_same_node(&self, other: &Self, offset: usize) -> bool {
        let (index, other_index) = (self.top + offset, other.top + offset);
        let (tree, other_tree) = (&self.layout.tree, &other.layout.tree);
        let (node, other_node) = (&tree.nodes[index], &other_tree.nodes[other_index]);
        let (spot, other_spot) = (&self.layout.spots[index], &other.layout.spots[other_index]);
        // The same label has other words in another program's tree.
        let has_words = spot.detail == NodeDetail::Labelled || !node.status.is_kept();
        node.end - index == other_node.end - other_index
            && (node.status, node.is_lit, spot.detail)
                == (other_node.status, other_node.is_lit, other_spot.detail)
            && node.fold == other_node.fold
            && (spot.radius - other_spot.radius).abs() < UNSEEN
            && (!has_words || tree.face(node) == other_tree.face(other_node))
    }
}

impl PartialEq for FinishedBranch {
    fn eq(&self, other: &Self) -> bool {
        let shift = self.left() - other.left();
        let is_shifted = |one: f64, two: f64| (one - two - shift).abs() < UNSEEN;
        let has_same_strip = |offset: usize| {
            let Strip { left, x, right } = self.motion.strip(&self.layout, self.top + offset);
            let then = other.motion.strip(&other.layout, other.top + offset);
            is_shifted(left, then.left) && is_shifted(x, then.x) && is_shifted(right, then.right)
        };
        let depth = |branch: &Self| branch.layout.tree.nodes[branch.top].depth();
        let is_same_layout = Rc::ptr_eq(&self.layout, &other.layout) && self.top == other.top;
        self.nodes().len() == other.nodes().len()
            && self.is_hurried == other.is_hurried
            && self.layout.metrics == other.layout.metrics
            && depth(self) == depth(other)
            && (0..=self.nodes().len())
                .all(|offset| has_same_strip(offset) && (is_same_layout || self.has_same_node(other, offset)))
    }
}

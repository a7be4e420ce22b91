//! The default picture: all that has been searched, in one pane, with no panning.
//!
//! It is focus and context, after Card and Nation's degree-of-interest trees. Every node owns a strip of the
//! pane, which its children share out. The current path is drawn full size, and the finished branches beside
//! it get a strip by their size and their age. A branch is drawn node by node where its strip has room, and
//! else as a silhouette, so the work is bounded by the pane and not by the tree.
//!
//! About 2,600 nodes are drawn at most, whatever N is. When the layout changes, each node eases from its old place.

mod branch;
mod captions;
mod layout;
mod metrics;
mod motion;
mod paint;
mod subtree;
mod widths;

pub use branch::FinishedBranch;
pub use metrics::Metrics;
pub use motion::Motion;
pub use paint::GrowingPicture;

use super::{Corner, Path, ShownTree, preview_corner};
use crate::scene::{Point, Rect};

use captions::Caption;

/// A tree laid out for one pane.
pub struct GrowingTree {
    pub tree: ShownTree,
    /// One for each node.
    pub spots: Vec<Spot>,
    pub metrics: Metrics,
    captions: Vec<Caption>,
}

/// The room that a node has, and how much of it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub strip: Strip,
    pub radius: f64,
    /// The radius of its largest child, as drawn.
    pub clearance: f64,
    pub detail: NodeDetail,

    /// Whether it is on the way from the root to the current node, or to the branch in focus.
    pub is_on_spine: bool,
    /// Whether some of its branch is too small to have a label.
    pub is_miniature: bool,
}

/// A node's place across the pane, and the edges of all that lies below it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Strip {
    pub left: f64,
    pub x: f64,
    pub right: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NodeDetail {
    Speck,
    Dot,
    Labelled,
}

/// What a pointer is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointed {
    Node(usize),
    /// A branch that can be brought into focus.
    Branch(usize),
}

impl Spot {
    /// The current path stays in sight where the levels leave no room for labels.
    fn drawn_radius(&self, metrics: &Metrics) -> f64 {
        if self.is_on_spine { metrics.spine_radius.max(2.5) } else { self.radius }
    }
}

impl Strip {
    pub fn width(self) -> f64 {
        self.right - self.left
    }
}

impl GrowingTree {
    pub fn centre(&self, index: usize) -> Point {
        Point::new(self.spots[index].strip.x, self.metrics.y(self.tree.nodes[index].depth()))
    }

    pub fn hit(&self, at: Point) -> Option<Pointed> {
        /// The least radius of a node's hit area, in pixels, as a finger cannot aim more exactly.
        const LEAST_REACH: f64 = 6.0;
        /// A click goes down to a branch about this wide, so that a few clicks reach single nodes.
        const NARROWEST_FOCUS: f64 = 48.0;
        let indices = || 0..self.spots.len();
        let distance = |index| self.centre(index).distance(at);
        let is_hit = |&index: &usize| {
            let spot = self.spots[index];
            spot.detail > NodeDetail::Speck && distance(index) <= (spot.radius + 3.0).max(LEAST_REACH)
        };
        if let Some(index) = indices().filter(is_hit).min_by(|&a, &b| distance(a).total_cmp(&distance(b))) {
            let leads_back = self.tree.nodes[index].depth() < self.metrics.frame.focus.len();
            return Some(if leads_back { Pointed::Branch(index) } else { Pointed::Node(index) });
        }
        let mut around = indices().filter(|&index| {
            let Spot { strip, is_on_spine, is_miniature, .. } = self.spots[index];
            is_miniature
                && !is_on_spine
                && (strip.left..strip.right).contains(&at.x)
                && at.y >= self.centre(index).y
        });
        let outermost = around.next()?;
        let innermost = around.rfind(|&index| self.spots[index].strip.width() >= NARROWEST_FOCUS);
        Some(Pointed::Branch(innermost.unwrap_or(outermost)))
    }

    pub fn preview_corner(&self, node: usize) -> Option<(Corner, bool)> {
        let side = 2.0 * self.metrics.spine_radius + 16.0;
        let bounds = |index| Rect::from_center_size(self.centre(index), (side, side));
        preview_corner(self.metrics.frame.viewport, bounds(node), self.tree.current.map(bounds))
    }

    /// The focus one level further in, toward `wanted` if that lies below the present one.
    pub fn focus_toward(&self, wanted: &Path) -> Path {
        let focus = self.metrics.frame.focus;
        let mut branches = (self.tree.children(self.tree.nearest(&focus).index))
            .filter(|&child| self.spots[child].is_miniature)
            .map(|child| self.tree.nodes[child].path);
        let first = branches.next();
        first.into_iter().chain(branches).find(|path| wanted.starts_with(path)).or(first).unwrap_or(focus)
    }
}

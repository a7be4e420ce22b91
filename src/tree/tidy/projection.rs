//! Between places in the tree and pixels on screen.

use super::{Camera, NODE_SIDE, TidyTree, TreeNode};
use crate::scene::{Moved, Point, Rect, Viewport};
use crate::tree::cards::free_corner;
use crate::tree::{Corner, Fold, Glyph, preview_corner};

const MARGIN: f64 = 4.0;
/// The least distance between levels, at scale 1, and the most that they stretch to fill the picture.
const LEVEL: f64 = 68.0;
const TALLEST_LEVEL: f64 = 136.0;
/// Room above the root and below the last level, in levels.
const HEADROOM: f64 = 0.4;
const FOOTROOM: f64 = 0.66;
const LARGEST_SCALE: f64 = 6.0;
/// Below this, nodes are dots, and have no handles.
const LEAST_LABELLED_SCALE: f64 = 0.45;

/// How much of a node is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Dots,
    Labels,
    Miniatures,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub node: usize,
    /// Whether a click there opens or folds the node, and does not go to it.
    pub toggles: bool,
}

/// A camera pointed at one tree.
#[derive(Clone, Copy)]
pub struct TreeProjection<'a> {
    pub camera: Camera,
    pub layout: &'a TidyTree,
    pub viewport: Viewport,
    /// Pixels between levels. A wide tree shrinks sideways only, once its height fits.
    pub level: f64,
}

impl<'a> TreeProjection<'a> {
    pub(super) fn new(camera: Camera, layout: &'a TidyTree, viewport: Viewport) -> Self {
        let filling = (viewport.height / Self::tree_height(layout)).min(TALLEST_LEVEL);
        Self { camera, layout, viewport, level: (LEVEL * camera.scale).max(filling) }
    }

    fn tree_height(layout: &TidyTree) -> f64 {
        layout.tree.outline.height as f64 + HEADROOM + FOOTROOM
    }

    pub(super) fn scale_across(layout: &TidyTree, viewport: Viewport) -> f64 {
        (viewport.width - viewport.gutter() - 2.0 * MARGIN) / (layout.span.1 - layout.span.0).max(1.0)
    }

    pub(super) fn fitting_scale(layout: &TidyTree, viewport: Viewport) -> f64 {
        let across = Self::scale_across(layout, viewport);
        across.min(viewport.height / (Self::tree_height(layout) * LEVEL)).max(1e-4)
    }

    pub fn limit_scale(&self, scale: f64) -> f64 {
        scale.clamp(Self::fitting_scale(self.layout, self.viewport).min(1.0) * 0.5, LARGEST_SCALE)
    }

    pub fn detail(&self) -> Detail {
        const SMALLEST_CELL: f64 = 4.9;
        let scale = self.camera.scale;
        match self.layout.tree.miniature_cells() {
            _ if scale < LEAST_LABELLED_SCALE => Detail::Dots,
            Some(cells) if scale * NODE_SIDE / f64::from(cells) >= SMALLEST_CELL => Detail::Miniatures,
            _ => Detail::Labels,
        }
    }

    fn middle(&self) -> Point {
        Point::new(f64::midpoint(self.viewport.gutter(), self.viewport.width), self.viewport.height / 2.0)
    }

    pub fn project(&self, x: f64, depth: f64) -> Point {
        self.middle().moved((x - self.camera.x) * self.camera.scale, (depth - self.camera.depth) * self.level)
    }

    pub fn locate(&self, node: &TreeNode) -> Point {
        self.project(self.layout.x(node), node.depth() as f64)
    }

    /// The x and the depth that lie under a pixel.
    pub fn unproject(&self, at: Point) -> (f64, f64) {
        let Camera { x, depth, scale } = self.camera;
        (x + (at.x - self.middle().x) / scale, depth + (at.y - self.middle().y) / self.level)
    }

    /// Whether any of the box with these corners is on screen, or near enough for its node to reach in.
    pub fn sees(&self, a: Point, b: Point) -> bool {
        let reach = 70.0 * self.camera.scale.max(0.2);
        a.x.max(b.x) > -reach
            && a.x.min(b.x) < self.viewport.width + reach
            && a.y.max(b.y) > -reach
            && a.y.min(b.y) < self.viewport.height + reach
    }

    /// Whether the current node is in the picture, and not at its very rim.
    pub fn shows_current(&self) -> bool {
        let rim = (NODE_SIDE / 2.0 * self.camera.scale).min(self.viewport.height / 8.0);
        self.layout.tree.current.map(|current| self.locate(&self.layout.tree.nodes[current])).is_none_or(
            |at| {
                (self.viewport.gutter() + rim..self.viewport.width - rim).contains(&at.x)
                    && (rim..self.viewport.height - rim).contains(&at.y)
            },
        )
    }

    /// Where the handle that folds an open node is, from the node's middle.
    pub fn handle_offset(&self, node: &TreeNode) -> Point {
        let corner = NODE_SIDE / 2.0 * self.camera.scale;
        let pill = self.layout.pill_width(node).map_or(0.0, |width| width / 2.0 * self.camera.scale);
        Point::new(corner.max(pill), -corner * 0.85)
    }

    /// The node, or the handle of one, that a pointer is on.
    pub fn hit(&self, at: Point) -> Option<Hit> {
        const HANDLE_REACH: f64 = 8.0;
        let reach = (NODE_SIDE * 0.6 * self.camera.scale).max(9.0);
        let distance = |to: Point| (to.x - at.x).abs().max((to.y - at.y).abs());
        let shown = self.layout.tree.nodes.iter().enumerate().filter(|(_, node)| !node.status.is_hidden());
        let (mut nearest, mut least_distance) = (None, reach);
        for (index, node) in shown {
            let (centre, handle) = (self.locate(node), self.handle_offset(node));
            let has_handle = node.fold == Fold::Open && self.camera.scale >= LEAST_LABELLED_SCALE;
            if has_handle && distance(centre.moved(handle.x, handle.y)) < HANDLE_REACH {
                return Some(Hit { node: index, toggles: true });
            }
            // All along a pill is as good as its middle.
            let stretch = self
                .layout
                .pill_width(node)
                .map_or(0.0, |width| width / 2.0 * self.camera.scale - reach)
                .max(0.0);
            let centre = Point::new(at.x.clamp(centre.x - stretch, centre.x + stretch), centre.y);
            if distance(centre) < least_distance {
                let toggles = self.layout.tree.look(node).glyph == Glyph::Triangle;
                (nearest, least_distance) = (Some(Hit { node: index, toggles }), distance(centre));
            }
        }
        nearest
    }

    /// The camera after the picture is dragged. Some of the tree always stays in view.
    pub fn panned(&self, by: Point) -> Camera {
        let Camera { x, depth, scale } = self.camera;
        Camera {
            x: (x - by.x / scale).clamp(self.layout.span.0, self.layout.span.1),
            depth: (depth - by.y / self.level).clamp(0.0, self.layout.tree.outline.height as f64),
            scale,
        }
    }

    /// The camera after a zoom that keeps one pixel over the same place.
    pub fn zoomed(&self, factor: f64, around: Option<Point>) -> Camera {
        let around = around.unwrap_or(self.middle());
        let (x, depth) = self.unproject(around);
        let scaled = Camera { scale: self.limit_scale(self.camera.scale * factor), ..self.camera };
        let projection = scaled.projection(self.layout, self.viewport);
        let drifted = projection.project(x, depth);
        projection.panned(Point::new(around.x - drifted.x, around.y - drifted.y))
    }

    /// The camera on a place given as fractions of the tree's width and height.
    pub fn surveying(&self, fractions: Point) -> Camera {
        let (left, right) = self.layout.span;
        let x = left + (right - left) * fractions.x;
        let camera = Camera { x, depth: fractions.y * self.layout.tree.outline.height as f64, ..self.camera };
        camera.projection(self.layout, self.viewport).within_tree()
    }

    /// The nearest camera that has `node` well inside the picture, with the level below it.
    pub fn revealing(&self, node: &TreeNode) -> Camera {
        let (across, down) = self.half_view();
        let depth = node.depth() as f64;
        let (highest, lowest) = (depth + 1.0 + FOOTROOM - down, depth - 1.0 + down);
        Camera {
            x: self.camera.x.clamp(self.layout.x(node) - across * 0.7, self.layout.x(node) + across * 0.7),
            depth: if highest <= lowest { self.camera.depth.clamp(highest, lowest) } else { depth },
            ..self.camera
        }
    }

    /// The nearest camera that wastes no room outside the tree; centred where the tree is the smaller.
    pub(super) fn within_tree(&self) -> Camera {
        let keep = |at: f64, half: f64, (low, high): (f64, f64)| {
            if high - low <= 2.0 * half + 1e-6 {
                f64::midpoint(low, high)
            } else {
                at.clamp(low + half, high - half)
            }
        };
        let (across, down) = self.half_view();
        Camera {
            x: keep(self.camera.x, across, self.layout.span),
            depth: keep(
                self.camera.depth,
                down,
                (-HEADROOM, self.layout.tree.outline.height as f64 + FOOTROOM),
            ),
            ..self.camera
        }
    }

    /// Half of what the picture spans, in x and in levels.
    fn half_view(&self) -> (f64, f64) {
        let across =
            (self.viewport.width - self.viewport.gutter() - 2.0 * MARGIN).max(1.0) / self.camera.scale;
        (across / 2.0, self.viewport.height / self.level / 2.0)
    }

    /// `None` if all of the tree is in view, or no corner is free.
    pub fn overview_corner(&self) -> Option<Corner> {
        let width = (self.viewport.width * 0.22).min(132.0);
        let corners = [Corner::BottomRight, Corner::TopRight, Corner::BottomLeft];
        let current = Vec::from_iter(self.layout.tree.current.map(|current| self.bounds_of(current)));
        self.is_partial().then(|| free_corner(self.viewport, &corners, (width, width * 0.56), &current))?
    }

    pub fn preview_corner(&self, node: usize) -> Option<(Corner, bool)> {
        let current = self.layout.tree.current.map(|current| self.bounds_of(current));
        preview_corner(self.viewport, self.bounds_of(node), current)
    }

    fn bounds_of(&self, node: usize) -> Rect {
        let side = NODE_SIDE * self.camera.scale + 16.0;
        Rect::from_center_size(self.locate(&self.layout.tree.nodes[node]), (side, side))
    }

    /// Whether some of the tree's width or height lies outside the picture.
    pub fn is_partial(&self) -> bool {
        let top_left = self.project(self.layout.span.0, 0.0);
        let deepest = self.layout.tree.nodes.iter().map(TreeNode::depth).max().unwrap_or(0);
        let bottom_right = self.project(self.layout.span.1, deepest as f64);
        top_left.x < self.viewport.gutter() - 1.0
            || top_left.y < 0.0
            || bottom_right.x > self.viewport.width + 1.0
            || bottom_right.y > self.viewport.height
    }
}

//! Where the cards that lie over a tree go, so that they never cover its current node.

use super::{NODE_SIDE, TreeProjection};
use crate::figure::geometry::{Point, Viewport};
use crate::figure::scene::Bounds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Corner {
    /// Its classes in `tree.css`, which also gives the cards the sizes that are assumed here.
    pub fn class(self) -> &'static str {
        match self {
            Self::TopLeft => "at-top at-left",
            Self::TopRight => "at-top at-right",
            Self::BottomLeft => "at-bottom at-left",
            Self::BottomRight => "at-bottom at-right",
        }
    }
}

impl TreeProjection<'_> {
    /// `None` if all of the tree is in view, or no corner is free.
    pub fn overview_corner(&self) -> Option<Corner> {
        let width = (self.viewport.width * 0.22).min(132.0);
        let corners = [Corner::BottomRight, Corner::TopRight, Corner::BottomLeft];
        let current = Vec::from_iter(self.bounds_of(self.tree.current));
        self.is_partial().then(|| free_corner(self.viewport, &corners, (width, width * 0.56), &current))?
    }

    pub fn preview_corner(&self, node: usize) -> Option<(Corner, bool)> {
        preview_corner(self.viewport, self.bounds_of(node)?, self.bounds_of(self.tree.current))
    }

    fn bounds_of(&self, node: usize) -> Option<Bounds> {
        let side = NODE_SIDE * self.camera.scale + 16.0;
        Some(Bounds::around(self.locate(self.tree.nodes.get(node)?), side, side))
    }
}

/// The corner for the preview of a node, and whether there is room for its board above its words.
pub fn preview_corner(viewport: Viewport, node: Bounds, current: Option<Bounds>) -> Option<(Corner, bool)> {
    const WORDS: f64 = 110.0;
    let width = (viewport.width * 0.4).min(164.0);
    let corners = if node.left.midpoint(node.right) < viewport.width / 2.0 {
        [Corner::TopRight, Corner::BottomRight, Corner::TopLeft, Corner::BottomLeft]
    } else {
        [Corner::TopLeft, Corner::BottomLeft, Corner::TopRight, Corner::BottomRight]
    };
    let nodes: Vec<Bounds> = current.into_iter().chain([node]).collect();
    [(width + WORDS, true), (WORDS, false)].into_iter().find_map(|(height, has_board)| {
        Some((free_corner(viewport, &corners, (width, height), &nodes)?, has_board))
    })
}

fn free_corner(
    viewport: Viewport,
    corners: &[Corner],
    (width, height): (f64, f64),
    nodes: &[Bounds],
) -> Option<Corner> {
    let (right, bottom) = (viewport.width - width / 2.0, viewport.height - height / 2.0);
    corners.iter().copied().find(|corner| {
        let centre = match corner {
            Corner::TopLeft => Point::new(width / 2.0, height / 2.0),
            Corner::TopRight => Point::new(right, height / 2.0),
            Corner::BottomLeft => Point::new(width / 2.0, bottom),
            Corner::BottomRight => Point::new(right, bottom),
        };
        let card = Bounds::around(centre, width, height);
        !nodes.iter().any(|node| card.overlaps(node))
    })
}

//! Where the cards that lie over a tree go, so that they never cover its current node.

use crate::scene::{Point, Rect, Viewport};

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

/// The corner for the preview of a node, and whether there is room for its miniature above its words.
pub fn preview_corner(viewport: Viewport, node: Rect, current: Option<Rect>) -> Option<(Corner, bool)> {
    const WORDS: f64 = 110.0;
    let width = (viewport.width * 0.4).min(164.0);
    let corners = if node.center().x < viewport.width / 2.0 {
        [Corner::TopRight, Corner::BottomRight, Corner::TopLeft, Corner::BottomLeft]
    } else {
        [Corner::TopLeft, Corner::BottomLeft, Corner::TopRight, Corner::BottomRight]
    };
    let nodes: Vec<Rect> = current.into_iter().chain([node]).collect();
    [(width + WORDS, true), (WORDS, false)].into_iter().find_map(|(height, has_miniature)| {
        Some((free_corner(viewport, &corners, (width, height), &nodes)?, has_miniature))
    })
}

pub(super) fn free_corner(
    viewport: Viewport,
    corners: &[Corner],
    (width, height): (f64, f64),
    nodes: &[Rect],
) -> Option<Corner> {
    let (right, bottom) = (viewport.width - width / 2.0, viewport.height - height / 2.0);
    corners.iter().copied().find(|corner| {
        let centre = match corner {
            Corner::TopLeft => Point::new(width / 2.0, height / 2.0),
            Corner::TopRight => Point::new(right, height / 2.0),
            Corner::BottomLeft => Point::new(width / 2.0, bottom),
            Corner::BottomRight => Point::new(right, bottom),
        };
        let card = Rect::from_center_size(centre, (width, height));
        !nodes.iter().any(|node| card.overlaps(*node))
    })
}

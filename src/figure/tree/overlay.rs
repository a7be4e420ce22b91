//! Where the cards that lie over a tree go, so that they never cover its current node.

use super::{NODE_SIDE, TreeProjection};
use crate::figure::geometry::Point;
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
        self.is_partial().then(|| self.free_corner(&corners, (width, width * 0.56), &[self.tree.current]))?
    }

    /// The corner for the preview of a node, and whether there is room for its board above its words.
    pub fn preview_corner(&self, node: usize) -> Option<(Corner, bool)> {
        const WORDS: f64 = 110.0;
        let width = (self.viewport.width * 0.4).min(164.0);
        let corners = if self.locate(&self.tree.nodes[node]).x < self.viewport.width / 2.0 {
            [Corner::TopRight, Corner::BottomRight, Corner::TopLeft, Corner::BottomLeft]
        } else {
            [Corner::TopLeft, Corner::BottomLeft, Corner::TopRight, Corner::BottomRight]
        };
        [(width + WORDS, true), (WORDS, false)].into_iter().find_map(|(height, has_board)| {
            Some((self.free_corner(&corners, (width, height), &[self.tree.current, node])?, has_board))
        })
    }

    fn free_corner(
        &self,
        corners: &[Corner],
        (width, height): (f64, f64),
        nodes: &[usize],
    ) -> Option<Corner> {
        let side = NODE_SIDE * self.camera.scale + 16.0;
        let (right, bottom) = (self.viewport.width - width / 2.0, self.viewport.height - height / 2.0);
        corners.iter().copied().find(|corner| {
            let centre = match corner {
                Corner::TopLeft => Point::new(width / 2.0, height / 2.0),
                Corner::TopRight => Point::new(right, height / 2.0),
                Corner::BottomLeft => Point::new(width / 2.0, bottom),
                Corner::BottomRight => Point::new(right, bottom),
            };
            let card = Bounds::around(centre, width, height);
            let mut nodes = nodes.iter().filter_map(|&index| self.tree.nodes.get(index));
            !nodes.any(|node| {
                let pill = self.tree.pill_width(node).unwrap_or(0.0) * self.camera.scale;
                card.overlaps(&Bounds::around(self.locate(node), side.max(pill), side))
            })
        })
    }
}

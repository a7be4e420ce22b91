//! The state-space tree, as far as the camera sees it.

mod edges;

mod labels;
mod lettering;
mod nodes;
mod overview;

pub use overview::overview;

use super::{Detail, NODE_SIDE, TreeProjection};
use crate::scene::{Ink, Layer, Paint, Point, Rect, Scene, Text, Viewport};
use crate::tree::level_names::LevelNames;
use crate::tree::{Glyph, Path, ShownTree, TreeNode};
use lettering::{Lettering, Priority};

/// All that decides how a tree is drawn.
#[derive(Clone, Copy)]
pub struct TidyPicture<'a> {
    pub projection: TreeProjection<'a>,

    /// Nodes to ring: the one under the pointer, and the one that has the keyboard.
    pub attended: [Option<Path>; 2],
    /// The nodes at each depth, if the level profile is shown.
    pub profile: Option<&'a [u64]>,
    /// Leave out the fine print, which is costly to draw and cannot be read while moments fly by.
    pub is_hurried: bool,
    /// More nodes than this in view are drawn as dots.
    pub most_labelled: usize,
    /// No text is smaller. What has no room at this size is left out.
    pub smallest_text: f64,
}

/// A scene being drawn, with what its parts share.
struct TidyPainter<'a> {
    scene: Scene,
    lettering: Lettering,
    projection: TreeProjection<'a>,
    tree: &'a ShownTree,
    detail: Detail,
    scale: f64,
    is_hurried: bool,
    smallest_text: f64,
}

impl<'a> TidyPicture<'a> {
    /// With nothing that belongs to a screen.
    pub fn plain(projection: TreeProjection<'a>) -> Self {
        Self {
            projection,
            attended: [None; 2],
            profile: None,
            is_hurried: false,
            most_labelled: usize::MAX,
            smallest_text: 0.0,
        }
    }

    /// The tree and, apart from it so that it can lie on top, the strip that names the levels.
    pub fn scenes(&self) -> [Scene; 2] {
        let (projection, tree) = (self.projection, &self.projection.layout.tree);
        let is_seen = |node: &&TreeNode| {
            !node.status.is_hidden() && projection.sees(projection.locate(node), projection.locate(node))
        };
        let seen: Vec<&TreeNode> = tree.nodes.iter().filter(is_seen).collect();
        let labelled = seen.iter().filter(|node| node.status.is_revealed()).count();
        let Viewport { width, height } = projection.viewport;
        let mut painter = TidyPainter {
            scene: Scene::new(width, height),
            lettering: Lettering::new(Rect::new(projection.viewport.gutter(), 0.0, width, height)),
            projection,
            tree,
            detail: if labelled > self.most_labelled { Detail::Dots } else { projection.detail() },
            scale: projection.camera.scale,
            is_hurried: self.is_hurried,
            smallest_text: self.smallest_text,
        };
        painter.draw_edges();
        for node in seen {
            painter.draw_node(node);
        }
        if let Some([from, to]) = tree.outline.now.jump.map(|ends| ends.map(|end| tree.nearest(&end))) {
            painter.scene.draw_jump(projection.locate(from), projection.locate(to), painter.reach(to));
        }
        for path in self.attended.iter().flatten() {
            painter.draw_ring(tree.nearest(path));
        }
        painter.lettering.finish(&mut painter.scene);
        [painter.scene, self.gutter()]
    }

    /// The names of the levels, on a ground that hides the part of the tree that is panned beneath them.
    fn gutter(&self) -> Scene {
        let TreeProjection { viewport, layout, level, .. } = self.projection;
        let root_y = self.projection.project(0.0, 0.0).y;
        let names = LevelNames {
            viewport,
            outline: &layout.tree.outline,
            root_y,
            level,
            least_text: self.smallest_text,
        };
        let mut scene = names.scene(self.profile);
        scene.draw(Layer::Back, Paint::fill(Ink::Panel)).rectangle(
            Point::ZERO,
            viewport.gutter(),
            viewport.height,
        );

        // This drops the names that would be cut or overprinted.
        let mut lettering = Lettering::new(Rect::new(0.0, 0.0, scene.width, scene.height));
        for text in std::mem::take(&mut scene.texts) {
            lettering.label(Priority::Face, [Text { size: text.size.max(self.smallest_text), ..text }]);
        }
        lettering.finish(&mut scene);
        scene
    }
}

impl TidyPainter<'_> {
    /// Half the height of a node's mark, in pixels.
    fn radius(&self, node: &TreeNode) -> f64 {
        let at_scale_one = match (self.detail, self.tree.look(node).glyph) {
            (Detail::Dots, _) => return 0.0,
            (_, Glyph::Stub | Glyph::Blank | Glyph::PassedOver) => 5.5,
            (_, Glyph::Cross | Glyph::ValueOverCross) => 7.0,
            (_, Glyph::Triangle) | (Detail::Labels, _) => {
                // Large letters may swell a node until it meets its neighbours.
                (self.smallest_text * 0.8 / self.scale)
                    .clamp(12.5, self.projection.layout.circle_room() / 2.0)
            }
            (Detail::Miniatures, _) => NODE_SIDE / 2.0,
        };
        at_scale_one * self.scale
    }

    /// Half the width of a node's miniature, circle or pill, in pixels.
    fn reach(&self, node: &TreeNode) -> f64 {
        let has_pill = self.detail != Detail::Dots && node.status.is_revealed();
        let pill = self.projection.layout.pill_width(node).filter(|_| has_pill);
        self.radius(node).max(pill.unwrap_or(0.0) / 2.0 * self.scale)
    }

    /// Text shrinks with the tree only as far as it stays legible, and grows more slowly than it.
    fn font(&self, size: f64) -> f64 {
        (size * self.scale.clamp(0.88, 1.6)).max(self.smallest_text)
    }
}

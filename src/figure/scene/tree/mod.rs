//! The state-space tree, as far as the camera sees it.

mod edges;
mod flags;
mod gutter;
mod labels;
mod lettering;
mod nodes;
mod overview;
#[cfg(test)]
mod tests;
mod wording;

pub use overview::overview;
pub use wording::Wording;

use super::{Bounds, Ink, Scene, Text};
use crate::figure::tree::{Detail, Fold, NODE_SIDE, NodeKind, TreeNode, TreeProjection, Visit};
use crate::search::Path;
use crate::text::notation::Naming;
use lettering::{Lettering, Rank};

/// All that decides how a tree is drawn.
#[derive(Clone, Copy, Debug)]
pub struct TreePicture<'a> {
    pub projection: TreeProjection<'a>,
    pub naming: Naming,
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
struct Painter<'a> {
    scene: Scene,
    lettering: Lettering,
    projection: TreeProjection<'a>,
    naming: Naming,
    wording: Wording<'a>,
    detail: Detail,
    scale: f64,
    is_hurried: bool,
    smallest_text: f64,
}

impl TreePicture<'_> {
    /// The tree and, apart from it so that it can lie on top, the strip that names the levels.
    pub fn scenes(&self) -> [Scene; 2] {
        let projection = self.projection;
        let is_seen = |node: &TreeNode| {
            node.visit != Visit::Hidden && projection.sees(projection.locate(node), projection.locate(node))
        };
        let seen: Vec<usize> = (0..projection.tree.nodes.len())
            .filter(|&index| is_seen(&projection.tree.nodes[index]))
            .collect();
        let labelled = seen.iter().filter(|&&index| projection.tree.nodes[index].visit.is_revealed()).count();
        let wording = Wording::new(projection.tree, self.naming);
        let finest = if wording.shows_boards() { Detail::Boards } else { Detail::Labels };
        let detail = if labelled > self.most_labelled {
            Detail::Dots
        } else {
            projection.detail(self.naming.n).min(finest)
        };

        let scene = Scene::new(projection.viewport.width, projection.viewport.height);
        let pane =
            Bounds { left: projection.viewport.gutter(), top: 0.0, right: scene.width, bottom: scene.height };
        let mut painter = Painter {
            scene,
            lettering: Lettering::new(pane),
            projection,
            naming: self.naming,
            wording,
            detail,
            scale: projection.camera.scale,
            is_hurried: self.is_hurried,
            smallest_text: self.smallest_text,
        };
        painter.draw_edges();
        for index in seen {
            painter.draw_node(index);
        }
        if let Some([from, to]) = projection
            .tree
            .jump
            .map(|ends| ends.map(|end| &projection.tree.nodes[projection.tree.nearest(&end)]))
        {
            painter.scene.draw_jump(projection.locate(from), projection.locate(to), painter.reach(to));
        }
        for (path, &flag) in &projection.tree.flags {
            painter.draw_flag(&projection.tree.nodes[projection.tree.nearest(path)], flag);
        }
        for path in self.attended.iter().flatten() {
            painter.draw_ring(projection.tree.nearest(path));
        }
        painter.lettering.finish(&mut painter.scene);
        [painter.scene, self.legible(gutter::gutter(self))]
    }

    /// The scene with its texts large enough, and without those that would be cut or overprinted.
    fn legible(&self, mut scene: Scene) -> Scene {
        let mut lettering =
            Lettering::new(Bounds { left: 0.0, top: 0.0, right: scene.width, bottom: scene.height });
        for text in std::mem::take(&mut scene.texts) {
            lettering.label(Rank::Face, [Text { size: text.size.max(self.smallest_text), ..text }]);
        }
        lettering.finish(&mut scene);
        scene
    }
}

impl Painter<'_> {
    /// Half the height of a node's mark, in pixels.
    fn radius(&self, node: &TreeNode) -> f64 {
        let at_scale_one = match (self.detail, node.kind, node.fold) {
            (Detail::Dots, ..) => return 0.0,
            _ if node.visit == Visit::Untried => 5.5,
            (_, NodeKind::Rejected, _) if self.wording.refusal(node).is_none() => 7.0,
            (_, NodeKind::Placed, Fold::Closed(_)) | (Detail::Labels, ..) => {
                // Large letters may swell a node until it meets its neighbours.
                (self.smallest_text * 0.8 / self.scale).clamp(12.5, self.projection.tree.circle_room() / 2.0)
            }
            (Detail::Boards, ..) => NODE_SIDE / 2.0,
        };
        at_scale_one * self.scale
    }

    /// Half the width of a node's board, circle or pill, in pixels.
    fn reach(&self, node: &TreeNode) -> f64 {
        let pill = self
            .projection
            .tree
            .pill_width(node)
            .filter(|_| self.detail != Detail::Dots && node.visit.is_revealed());
        self.radius(node).max(pill.unwrap_or(0.0) / 2.0 * self.scale)
    }

    /// Text shrinks with the tree only as far as it stays legible, and grows more slowly than it.
    fn font(&self, size: f64) -> f64 {
        (size * self.scale.clamp(0.88, 1.6)).max(self.smallest_text)
    }
}

/// The colour that a node and the edge above it take from their standing.
fn ink_of(node: &TreeNode) -> Ink {
    match node.visit {
        Visit::OnPath if node.kind != NodeKind::Solution => Ink::Now,
        _ if node.is_lit => Ink::Solution,
        _ => Ink::Faint,
    }
}

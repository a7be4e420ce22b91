use super::{Priority, TidyPainter};
use crate::scene::text_width;
use crate::scene::{Ink, Layer, Moved, Paint, Point, Text};
use crate::tree::TreeNode;
use crate::tree::tidy::Detail;
use crate::tree::tidy::arrange::EDGE_LETTERS;

impl TidyPainter<'_> {
    pub(super) fn draw_edges(&mut self) {
        let tree = self.tree;
        for parent in (0..tree.nodes.len()).filter(|&index| tree.nodes[index].end > index + 1) {
            let shown: Vec<&TreeNode> = tree.shown_children(parent).collect();
            if self.projection.layout.is_whole {
                self.draw_fan(&tree.nodes[parent], &shown);
            } else {
                self.draw_bus(&tree.nodes[parent], &shown);
            }
        }
    }

    fn foot(&self, node: &TreeNode) -> Point {
        self.projection.locate(node).moved(0.0, self.radius(node))
    }

    fn head(&self, node: &TreeNode) -> Point {
        self.projection.locate(node).moved(0.0, -self.radius(node))
    }

    /// Straight lines, as in a textbook's figure.
    fn draw_fan(&mut self, parent: &TreeNode, children: &[&TreeNode]) {
        for child in children {
            self.draw_edge(child, self.tree.look(child).ink, &[self.foot(parent), self.head(child)]);
        }
    }

    /// One line across with a drop to each child, which stays clear of the counts under the row above.
    fn draw_bus(&mut self, parent: &TreeNode, children: &[&TreeNode]) {
        let from = self.foot(parent);
        let clearance = if self.detail == Detail::Miniatures { 25.0 } else { 20.0 };
        let drop = (clearance * self.scale).min(self.projection.level / 2.0);
        let y = self.projection.locate(parent).y + self.projection.level - drop;
        let on_bus = |node: &TreeNode| Point::new(self.projection.locate(node).x, y);
        let junction = on_bus(parent);
        let mut edges: Vec<(&TreeNode, Ink, Vec<Point>)> = Vec::new();
        for (index, &child) in children.iter().enumerate() {
            // Each child draws only the stretch from its neighbour, so that dashes are not overdrawn.
            let here = on_bus(child);
            let neighbour =
                if here.x < junction.x { children.get(index + 1) } else { children[..index].last() };
            let between = |x: f64| x.clamp(here.x.min(junction.x), here.x.max(junction.x));
            let inner = neighbour.map_or(junction, |node| Point::new(between(on_bus(node).x), y));
            if self.tree.look(child).is_on_path {
                edges.push((child, self.tree.look(child).ink, vec![from, junction, here, self.head(child)]));
            } else if inner == junction {
                edges.push((child, Ink::Faint, vec![from, junction, here, self.head(child)]));
            } else {
                edges.push((child, Ink::Faint, vec![inner, here, self.head(child)]));
            }
        }
        for (child, ink, points) in edges {
            self.draw_edge(child, ink, &points);
        }
    }

    fn draw_edge(&mut self, child: &TreeNode, ink: Ink, points: &[Point]) {
        if !self.projection.sees(points[0], points[points.len() - 1]) {
            return;
        }
        let (look, is_far) = (self.tree.look(child), self.detail == Detail::Dots);
        let (layer, width) = match ink {
            _ if look.is_on_path => (Layer::PathEdges, 2.6),
            Ink::Solution => (Layer::LitEdges, if is_far { 1.0 } else { 1.8 }),
            _ => (Layer::Edges, if is_far { 0.6 } else { 1.0 }),
        };
        let is_dashed = !is_far && !self.is_hurried && look.is_ahead;
        let paint = Paint::stroke(ink, width).dashed(is_dashed);
        if is_far {
            self.scene.draw(layer, paint).line(points);
            return;
        }
        self.lettering.edge(layer, paint, points);
        if let Some(label) = self.tree.edge_label(child) {
            self.label_edge(&label, points);
        }
    }

    /// As near the child as there is room, for there neighbouring edges are farthest apart.
    fn label_edge(&mut self, label: &str, points: &[Point]) {
        let [.., from, to] = *points else { return };
        let size = self.font(EDGE_LETTERS);
        let choices = [1.2, 2.3, 0.7, 3.4].map(|lines| {
            let back = (size * lines / (to.y - from.y).max(1.0)).min(1.0);
            let mut at = to.lerp(from, back);
            // Between two choices, a label that lay on both edges would seem to name the wrong one.
            if self.tree.outline.branching == 2 {
                let clear = text_width(label, size, false) / 2.0 + 2.0;
                at.x = from.x + (at.x - from.x).abs().max(clear).copysign(to.x - from.x);
            }
            Text::new(at, label, size, Ink::Text)
        });
        self.lettering.label(Priority::Edge, choices);
    }
}

//! The growing tree as shapes.

use super::captions::text_size;
use super::{GrowingTree, Metrics, Motion, NodeDetail, Pointed, Spot, Strip, Tint};
use crate::figure::geometry::Point;
use crate::figure::level_names::LevelNames;
use crate::figure::scene::tree::Wording;
use crate::figure::scene::{Ink, Layer, Paint, Scene};
use crate::figure::tree::{Fold, NodeKind, TreeNode, Visit};
use crate::solvers::timeline::BranchSize;
use crate::text::notation::Naming;

/// All that decides how a growing tree is drawn.
pub struct GrowingPicture<'a> {
    pub layout: &'a GrowingTree,
    pub motion: &'a Motion,
    pub naming: Naming,
    /// What is under the pointer, and what has the keyboard.
    pub attended: [Option<Pointed>; 2],
    /// The nodes at each depth, if the level profile is shown.
    pub profile: Option<&'a [u64]>,
}

struct Painter<'a> {
    scene: Scene,
    layout: &'a GrowingTree,
    metrics: &'a Metrics,
    strips: Vec<Strip>,
    /// For each node, the radius of its largest child.
    clearances: Vec<f64>,
    wording: Wording<'a>,
}

impl GrowingPicture<'_> {
    pub fn scene(&self) -> Scene {
        let (layout, metrics) = (self.layout, &self.layout.metrics);
        let levels = LevelNames {
            viewport: metrics.frame.viewport,
            lines: &layout.tree.lines,
            root_y: metrics.y(0),
            level: metrics.level,
            least_text: metrics.frame.least_text,
        };
        let mut painter = Painter {
            scene: levels.scene(self.naming, self.profile),
            layout,
            metrics,
            strips: (0..layout.spots.len()).map(|index| self.motion.strip(layout, index)).collect(),
            clearances: vec![0.0; layout.spots.len()],
            wording: Wording::new(&layout.tree, self.naming),
        };
        for (index, node) in layout.tree.nodes.iter().enumerate() {
            if let Some(parent) = node.parent {
                painter.clearances[parent] = painter.clearances[parent].max(painter.radius(index));
            }
        }
        for (index, (node, spot)) in layout.tree.nodes.iter().zip(&layout.spots).enumerate() {
            painter.draw_edge(index, node, spot);
            if let Fold::Closed(size) = node.fold {
                painter.draw_silhouette(index, size);
            }
            match node.kind {
                NodeKind::PassedOver => {
                    let paint = Paint::stroke(Ink::Muted, 1.0);
                    painter.scene.draw_passed_over(painter.centre(index), spot.radius.max(1.0), paint);
                }
                _ if node.visit == Visit::Untried => painter.draw_untried(index, spot),
                NodeKind::Rejected => painter.draw_cross(index, node, spot),
                _ => painter.draw_node(index, node, spot),
            }
        }
        if let Some([from, to]) =
            layout.tree.jump.map(|ends| ends.map(|end| painter.centre(layout.tree.nearest(&end))))
        {
            painter.scene.draw_jump(from, to, metrics.spine_radius);
        }
        painter.draw_captions();
        for &pointed in self.attended.iter().flatten() {
            painter.draw_attention(pointed);
        }
        painter.scene
    }
}

/// The colour that a node and the edge above it take from their standing.
fn ink_of(node: &TreeNode, spot: &Spot) -> Ink {
    match (node.visit, spot.tint) {
        (_, Tint::Wrong | Tint::Skipped) => Ink::Attack,
        (Visit::OnPath, _) if node.kind != NodeKind::Solution => Ink::Now,
        _ if node.is_lit => Ink::Solution,
        (_, Tint::Kept) => Ink::Now,
        (_, Tint::Pruned) => Ink::Pruned,
        (_, Tint::Reference) => Ink::Backdrop,
        (_, Tint::Plain) => Ink::Faint,
    }
}

impl Painter<'_> {
    fn centre(&self, index: usize) -> Point {
        Point::new(self.strips[index].x, self.metrics.y(self.layout.tree.nodes[index].depth()))
    }

    /// The radius as drawn. The current path stays in sight where the levels leave no room for labels.
    fn radius(&self, index: usize) -> f64 {
        let spot = &self.layout.spots[index];
        if spot.is_on_spine { self.metrics.spine_radius.max(2.5) } else { spot.radius }
    }

    fn draw_edge(&mut self, index: usize, node: &TreeNode, spot: &Spot) {
        let Some(parent) = node.parent else { return };
        // Between close levels, the edges to a row of stubs would lie flat on each other.
        if node.visit == Visit::Untried && self.metrics.level < 30.0 && spot.radius < 3.0 {
            return;
        }
        // It stays between the two rows, and so clear of their labels, until it is above its own node.
        let above = |radius: f64| self.centre(index).moved(0.0, -radius);
        let points = [
            self.centre(parent).moved(0.0, self.radius(parent)),
            above(self.clearances[parent]),
            above(self.radius(index)),
        ];
        let ends = if points[2].y - points[1].y > 2.5 { &points[..] } else { &[points[0], points[2]] };
        let ink = ink_of(node, spot);
        let is_large = spot.detail == NodeDetail::Labelled;
        // Lines of one pixel or less are several times cheaper to rasterise than wider ones.
        let (layer, width) = match (node.visit, ink) {
            (Visit::OnPath, _) => (Layer::PathEdges, 2.4),
            (Visit::Untried, _) => (Layer::Edges, 0.3),
            _ if spot.tint == Tint::Skipped => (Layer::LitEdges, 3.0),
            (_, Ink::Solution) => (Layer::LitEdges, if is_large { 1.6 } else { 0.9 }),
            _ if spot.detail == NodeDetail::Speck || node.kind == NodeKind::Rejected => (Layer::Edges, 0.5),
            _ => (Layer::Edges, 0.9),
        };
        let width = if node.visit == Visit::Ahead { width * 0.55 } else { width };
        self.scene.draw(layer, Paint::stroke(ink, width)).line(ends);
    }

    /// A body that widens below its top node. With solutions it reaches the last level, the broader the more
    /// of its nodes they are.
    fn draw_silhouette(&mut self, index: usize, size: BranchSize) {
        let (top, strip, level) = (self.centre(index), self.strips[index], self.metrics.level);
        let bottom = self.metrics.y(self.metrics.height);
        let has_solutions = size.solutions() > Some(0);
        // A branch of k nodes cannot be more than k levels high.
        let tip = if has_solutions {
            bottom
        } else {
            (bottom - level).min(top.y + level * size.nodes().sqrt() * 1.5)
        };
        let shoulder = (top.y + level).min(top.y.midpoint(tip));
        let hip = shoulder + (tip - shoulder) * 0.68;
        let half = (strip.width() / 2.0 - 0.4).max(0.4);
        let x = strip.left.midpoint(strip.right);
        let body = [(0.0, top.y), (half, shoulder), (half, hip), (0.0, tip), (-half, hip), (-half, shoulder)];
        let ink = if has_solutions { Ink::SolutionWash } else { Ink::Shade };
        self.scene
            .draw(Layer::Back, Paint::fill(ink))
            .polygon(&body.map(|(across, y)| Point::new(x + across, y)));
        if let Some(solutions @ 1..) = size.solutions() {
            let is_rich = solutions as f64 >= 0.012 * size.nodes();
            let stem = Paint::stroke(Ink::Solution, if is_rich { 0.8 } else { 0.4 });
            let foot = top.moved(0.0, self.radius(index));
            self.scene.draw(Layer::LitEdges, stem).line(&[foot, Point::new(x, bottom)]);
        }
    }

    fn draw_untried(&mut self, index: usize, spot: &Spot) {
        let centre = self.centre(index);
        let paint = Paint::stroke(Ink::Faint, 0.8).dashed(spot.radius > 3.5);
        self.scene.draw(Layer::Bodies, paint).circle(centre, spot.radius.max(0.5));
    }

    fn draw_cross(&mut self, index: usize, node: &TreeNode, spot: &Spot) {
        let centre = self.centre(index);
        let is_current = index == self.layout.tree.current;
        let reach = (spot.radius * 0.7).clamp(1.5, 3.8);
        let ring = (reach * 2.2).min(self.metrics.spine_radius).max(4.0);
        if is_current {
            self.scene
                .draw(Layer::Frames, Paint::stroke(Ink::Now, 1.8).filled(Ink::NowWash))
                .circle(centre, ring);
        }
        let ink = if node.visit == Visit::Ahead { Ink::Faint } else { Ink::Attack };
        self.scene
            .draw(Layer::Front, Paint::stroke(ink, if reach > 2.8 { 1.7 } else { 1.0 }))
            .cross(centre, reach);

        let (label, size) = (self.wording.face(node), self.metrics.frame.least_text.max(10.5));
        let is_leaf = node.end == index + 1;
        let drop = ring + size * 0.7;
        // Under the last level there are the counts.
        let room_below = if node.depth() < self.metrics.height {
            self.metrics.level
        } else {
            self.metrics.spine_radius + 3.5
        };
        let fits =
            label.len() as f64 * size * 0.64 + 2.0 <= spot.strip.width() && drop + size * 0.4 < room_below;
        if is_leaf && fits {
            self.scene.write(centre.moved(0.0, drop), label, size, Ink::Muted);
        }
    }

    fn draw_node(&mut self, index: usize, node: &TreeNode, spot: &Spot) {
        let (centre, radius, ink) = (self.centre(index), self.radius(index), ink_of(node, spot));
        let is_solution = node.kind == NodeKind::Solution;
        if index == self.layout.tree.current {
            self.scene.draw(Layer::Back, Paint::fill(Ink::NowWash)).circle(centre, radius + 5.0);
        }
        match spot.detail {
            NodeDetail::Labelled => {
                let is_strong = node.visit == Visit::OnPath || is_solution || node.parent.is_none();
                let (body, letters) = match spot.tint {
                    _ if is_strong => (ink, Ink::Panel),
                    Tint::Pruned => (Ink::Panel, Ink::Muted),
                    Tint::Reference => (Ink::Panel, Ink::Faint),
                    Tint::Wrong | Tint::Skipped => (Ink::Panel, Ink::Attack),
                    _ => (Ink::Panel, Ink::Text),
                };
                let outline = Paint::stroke(ink, 1.0).dashed(node.visit == Visit::Ahead && !is_strong);
                self.scene.draw(Layer::Bodies, outline.filled(body)).circle(centre, radius);
                // Few sizes, so that Yew seldom has to change one.
                let size = self.metrics.text_in(radius).floor().max(self.metrics.frame.least_text);
                self.scene.write(centre, self.wording.face(node), size, letters).bold(is_strong);
            }
            _ if spot.is_on_spine => {
                _ = self.scene.draw(Layer::Front, Paint::fill(ink)).circle(centre, radius)
            }
            _ if is_solution => {
                _ = self.scene.draw(Layer::Marks, Paint::fill(ink)).circle(centre, radius.max(1.4) + 0.4)
            }
            NodeDetail::Dot => _ = self.scene.draw(Layer::Bodies, Paint::fill(ink)).circle(centre, radius),
            // Thousands of discs are slow to rasterise, and at this size a short stroke looks the same.
            NodeDetail::Speck => {
                let ink = if ink == Ink::Faint { Ink::Muted } else { ink };
                self.scene
                    .draw(Layer::Bodies, Paint::stroke(ink, 1.0))
                    .line(&[centre.moved(0.0, -1.0), centre.moved(0.0, 1.0)]);
            }
        }
        if self.layout.has_dead_end_bar(index) {
            let under = centre.moved(0.0, radius + 3.5);
            let bar = [under.moved(-radius * 0.7, 0.0), under.moved(radius * 0.7, 0.0)];
            self.scene.draw(Layer::Front, Paint::stroke(Ink::Attack, 2.0)).line(&bar);
        }
    }

    fn draw_captions(&mut self) {
        let metrics = self.metrics;
        let (size, line_height) = (text_size(metrics), Metrics::line_height(metrics.frame.least_text));
        let top = metrics.y(metrics.height) + metrics.spine_radius + 5.0;
        for caption in &self.layout.captions {
            let (left, right) =
                (self.strips[caption.nodes.0].left + 3.0, self.strips[caption.nodes.1].right - 3.0);
            self.scene
                .draw(Layer::Edges, Paint::stroke(Ink::Faint, 0.5))
                .line(&[Point::new(left, top - 1.0), Point::new(right, top - 1.0)]);
            let line = |index: f64| Point::new(left.midpoint(right), top + line_height * (index + 0.55));
            self.scene.write(line(0.0), &caption.size, size, Ink::Muted);
            if let Some((words, has_any)) = caption.solutions.as_ref().filter(|_| metrics.caption_lines > 1) {
                self.scene
                    .write(line(1.0), words, size, if *has_any { Ink::Solution } else { Ink::Muted })
                    .bold(*has_any);
            }
        }
    }

    fn draw_attention(&mut self, pointed: Pointed) {
        let (Pointed::Node(index) | Pointed::Branch(index)) = pointed;
        let (centre, radius, strip) = (self.centre(index), self.radius(index), self.strips[index]);
        if matches!(pointed, Pointed::Node(_)) || self.layout.spots[index].is_on_spine {
            self.scene.draw(Layer::Frames, Paint::stroke(Ink::Text, 1.5)).circle(centre, radius + 4.0);
            return;
        }
        let corner = Point::new(strip.left - 1.0, centre.y - radius - 4.0);
        let height = self.metrics.y(self.metrics.height) + self.metrics.spine_radius - corner.y;
        self.scene.draw(Layer::Frames, Paint::stroke(Ink::Now, 1.0)).rectangle(
            corner,
            strip.width() + 2.0,
            height,
        );
    }
}

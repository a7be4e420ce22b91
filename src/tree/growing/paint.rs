//! The growing tree as shapes.

use super::captions::text_size;
use super::{FinishedBranch, GrowingTree, Metrics, Motion, NodeDetail, Pointed, Spot, Strip};
use crate::scene::{Ink, Layer, Moved, Paint, Point, Scene, text_width};
use crate::tree::level_names::LevelNames;
use crate::tree::{BranchSize, Glyph, Look, Tint, TreeNode};

/// The top levels change slowly even in a fast run, so they keep their labels.
const LEVELS_READ_IN_A_HURRY: usize = 3;

/// All that decides how a growing tree is drawn.
pub struct GrowingPicture<'a> {
    pub layout: &'a GrowingTree,
    pub motion: &'a Motion,
    /// Whether moments go by too quickly for the labels of small branches to be read.
    pub is_hurried: bool,
    /// What is under the pointer, and what has the keyboard.
    pub attended: [Option<Pointed>; 2],
    /// The nodes at each depth, if the level profile is shown.
    pub profile: Option<&'a [u64]>,
}

pub(super) struct GrowingPainter<'a> {
    pub scene: Scene,
    layout: &'a GrowingTree,
    metrics: &'a Metrics,
    motion: &'a Motion,
    /// Where the scene begins in the pane.
    left: f64,
    is_hurried: bool,
}

impl GrowingTree {
    /// At rest, with nothing that belongs to a screen.
    pub fn scene(&self, profile: Option<&[u64]>) -> Scene {
        GrowingPicture {
            layout: self,
            motion: &Motion::default(),
            is_hurried: false,
            attended: [None; 2],
            profile,
        }
        .scene_without(&[])
    }
}

impl GrowingPicture<'_> {
    /// All but the `branches`, which the caller draws.
    pub fn scene_without(&self, branches: &[FinishedBranch]) -> Scene {
        let (layout, metrics) = (self.layout, &self.layout.metrics);
        let levels = LevelNames {
            viewport: metrics.frame.viewport,
            outline: &layout.tree.outline,
            root_y: metrics.y(0),
            level: metrics.level,
            least_text: metrics.frame.least_text,
        };
        let mut painter =
            GrowingPainter::new(levels.scene(self.profile), layout, self.motion, 0.0, self.is_hurried);
        let (mut next, count) = (0, layout.spots.len());
        for gap in branches.iter().map(FinishedBranch::nodes).chain(std::iter::once(count..count)) {
            (next..gap.start).for_each(|index| painter.draw(index));
            next = gap.end;
        }
        if let Some([from, to]) = layout
            .tree
            .outline
            .now
            .jump
            .map(|ends| ends.map(|end| painter.centre(layout.tree.nearest(&end).index)))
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

impl<'a> GrowingPainter<'a> {
    pub fn new(
        scene: Scene,
        layout: &'a GrowingTree,
        motion: &'a Motion,
        left: f64,
        is_hurried: bool,
    ) -> Self {
        Self { scene, layout, metrics: &layout.metrics, motion, left, is_hurried }
    }

    /// Draws a node, and the edge above it.
    pub fn draw(&mut self, index: usize) {
        let (node, spot) = (&self.layout.tree.nodes[index], &self.layout.spots[index]);
        let look = self.layout.tree.look(node);
        self.draw_edge(node, &look, spot);
        if let Some(size) = look.hidden_branch {
            self.draw_silhouette(index, size);
        }
        match look.glyph {
            Glyph::PassedOver => {
                let paint = Paint::stroke(Ink::Muted, 1.0);
                self.scene.draw_passed_over(self.centre(index), spot.radius.max(1.0), paint);
            }
            Glyph::Stub | Glyph::Blank => self.draw_untried(index, spot),
            Glyph::Cross | Glyph::ValueOverCross | Glyph::Marked(_) => self.draw_cross(node, &look, spot),
            Glyph::Body | Glyph::Triangle => self.draw_node(node, &look, spot),
        }
    }

    fn strip(&self, index: usize) -> Strip {
        let Strip { left, x, right } = self.motion.strip(self.layout, index);
        Strip { left: left - self.left, x: x - self.left, right: right - self.left }
    }

    fn centre(&self, index: usize) -> Point {
        Point::new(self.strip(index).x, self.metrics.y(self.layout.tree.nodes[index].depth()))
    }

    fn radius(&self, index: usize) -> f64 {
        self.layout.spots[index].drawn_radius(self.metrics)
    }

    fn draw_edge(&mut self, node: &TreeNode, look: &Look, spot: &Spot) {
        let index = node.index;
        let Some(parent) = node.parent else { return };
        // Between close levels, the edges to a row of stubs would lie flat on each other.
        if look.is_untried() && self.metrics.level < 30.0 && spot.radius < 3.0 {
            return;
        }
        // The edge bends just above the children's row and then drops to its node, so it crosses no label.
        let centre = self.centre(index);
        let above = |radius: f64| centre.moved(0.0, -radius);
        let points = [
            self.centre(parent).moved(0.0, self.radius(parent)),
            above(self.layout.spots[parent].clearance),
            above(self.radius(index)),
        ];
        let ends = if points[2].y - points[1].y > 2.5 { &points[..] } else { &[points[0], points[2]] };

        let is_large = spot.detail == NodeDetail::Labelled;
        // Lines of one pixel or less are several times cheaper to rasterise than wider ones.
        let (layer, width) = match () {
            () if look.is_on_path => (Layer::PathEdges, 2.4),
            () if look.is_untried() => (Layer::Edges, 0.3),
            () if look.tint == Tint::Skipped => (Layer::LitEdges, 3.0),
            () if look.ink == Ink::Solution => (Layer::LitEdges, if is_large { 1.6 } else { 0.9 }),
            () if spot.detail == NodeDetail::Speck || look.is_rejected() => (Layer::Edges, 0.5),
            () => (Layer::Edges, 0.9),
        };
        let width = if look.is_ahead && !look.is_untried() { width * 0.55 } else { width };
        self.scene.draw(layer, Paint::stroke(look.ink, width)).line(ends);
    }

    /// Draws a branch as a shape that widens downward. One with solutions reaches the last level, and its
    /// foot is wider the larger their share of its nodes.
    fn draw_silhouette(&mut self, index: usize, size: BranchSize) {
        let (top, strip, level) = (self.centre(index), self.strip(index), self.metrics.level);
        let bottom = self.metrics.y(self.metrics.height);
        let Some(solutions) = size.solutions() else {
            // Nothing is known of its solutions, so it gets an open outline and no colour.
            let (left, right, shoulder) = (strip.left + 0.4, strip.right - 0.4, (top.y + level).min(bottom));
            let outline =
                [(left, bottom), (left, shoulder), (top.x, top.y), (right, shoulder), (right, bottom)];
            self.scene
                .draw(Layer::Back, Paint::stroke(Ink::Faint, 0.8).dashed(true))
                .line(&outline.map(Point::from));
            return;
        };
        let has_solutions = solutions > 0;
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
        if has_solutions {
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

    fn draw_cross(&mut self, node: &TreeNode, look: &Look, spot: &Spot) {
        let index = node.index;
        let centre = self.centre(index);
        let is_current = Some(index) == self.layout.tree.current;
        let reach = (spot.radius * 0.7).clamp(1.5, 3.8);
        let ring = (reach * 2.2).min(self.metrics.spine_radius).max(4.0);
        if is_current {
            self.scene
                .draw(Layer::Frames, Paint::stroke(Ink::Now, 1.8).filled(Ink::NowWash))
                .circle(centre, ring);
        }
        let ink = look.cross_ink();
        self.scene
            .draw(Layer::Front, Paint::stroke(ink, if reach > 2.8 { 1.7 } else { 1.0 }))
            .cross(centre, reach);

        let (label, size) = (self.layout.tree.face(node), self.metrics.frame.least_text.max(10.5));
        let is_leaf = node.end == index + 1;
        let drop = ring + size * 0.7;
        // There is less room under the last level, as the counts are written there.
        let room_below = if node.depth() < self.metrics.height {
            self.metrics.level
        } else {
            self.metrics.spine_radius + 3.5
        };
        let fits =
            text_width(&label, size, false) + 2.0 <= spot.strip.width() && drop + size * 0.4 < room_below;
        if is_leaf && fits {
            self.scene.write(centre.moved(0.0, drop), label, size, Ink::Muted);
        }
    }

    fn draw_node(&mut self, node: &TreeNode, look: &Look, spot: &Spot) {
        let index = node.index;
        let (centre, radius, ink) = (self.centre(index), self.radius(index), look.ink);
        if Some(index) == self.layout.tree.current {
            self.scene.draw(Layer::Back, Paint::fill(Ink::NowWash)).circle(centre, radius + 5.0);
        }
        match spot.detail {
            NodeDetail::Labelled => {
                let outline = Paint::stroke(ink, 1.0).dashed(look.is_ahead && !look.is_strong);
                self.scene.draw(Layer::Bodies, outline.filled(look.fill)).circle(centre, radius);
                if !self.is_hurried || spot.is_on_spine || node.depth() <= LEVELS_READ_IN_A_HURRY {
                    // Few sizes, so that Yew seldom has to change one.
                    let size = self.metrics.text_in(radius).floor().max(self.metrics.frame.least_text);
                    self.scene
                        .write(centre, self.layout.tree.face(node), size, look.letters)
                        .bold(look.is_strong);
                }
            }
            _ if spot.is_on_spine => {
                _ = self.scene.draw(Layer::Front, Paint::fill(ink)).circle(centre, radius)
            }
            _ if look.is_solution() => {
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
        if look.has_dead_end_bar() && spot.detail == NodeDetail::Labelled {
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
                (self.strip(caption.nodes.0).left + 3.0, self.strip(caption.nodes.1).right - 3.0);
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
        let (centre, radius, strip) = (self.centre(index), self.radius(index), self.strip(index));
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

use super::{Painter, Rank, ink_of};
use crate::figure::geometry::Point;
use crate::figure::scene::board::Grid;
use crate::figure::scene::{Bounds, Ink, Layer, Paint, Text};
use crate::figure::tree::{Detail, Fold, LETTERS, Marks, NodeKind, TreeNode, Visit};
use crate::solvers::timeline::BranchSize;
use crate::text::notation::{approximate, grouped};

/// The counts down to this depth change slowly enough to be read even in a hurry.
const SLOW_DEPTH: usize = 4;

impl Painter<'_> {
    pub(super) fn draw_node(&mut self, index: usize) {
        let tree = self.projection.tree;
        let node = &tree.nodes[index];
        let (centre, is_current) = (self.projection.locate(node), index == tree.current);
        match (node.kind, node.fold) {
            _ if self.detail == Detail::Dots => self.draw_dot(node, centre, is_current),
            (NodeKind::PassedOver, _) => {
                self.scene.draw_passed_over(centre, self.radius(node), Paint::stroke(Ink::Muted, 1.0))
            }
            _ if node.visit == Visit::Untried && self.is_hurried => {}
            _ if node.visit == Visit::Untried => {
                let radius = self.radius(node);
                self.scene
                    .draw(Layer::Bodies, Paint::stroke(Ink::Faint, 1.0).dashed(true))
                    .circle(centre, radius);
            }
            (NodeKind::Rejected, _) if self.wording.refusal(node).is_none() => {
                self.draw_rejected(node, centre, is_current)
            }
            (NodeKind::Placed, Fold::Closed(size)) => self.draw_folded(node, centre, size),
            _ => self.draw_placed(index, centre, is_current),
        }
    }

    pub(super) fn draw_ring(&mut self, index: usize) {
        let node = &self.projection.tree.nodes[index];
        let (across, down) = (self.reach(node) + 6.0, self.radius(node) + 6.0);
        let corner = self.projection.locate(node).moved(-across, -down);
        self.scene.draw(Layer::Frames, Paint::stroke(Ink::Text, 1.5)).rectangle(
            corner,
            2.0 * across,
            2.0 * down,
        );
        // In a whole tree every node is open, so the handle shows only where the user is looking.
        if node.fold == Fold::Open && self.detail != Detail::Dots {
            self.draw_handle(node);
        }
    }

    fn draw_dot(&mut self, node: &TreeNode, centre: Point, is_current: bool) {
        let size = (self.scale * 22.0).clamp(2.2, 8.0);
        let (layer, ink, width) = match (node.visit, node.kind) {
            _ if is_current => (Layer::Front, Ink::Now, size + 7.0),
            (Visit::OnPath, _) => (Layer::Front, Ink::Now, size + 2.5),
            (Visit::Untried, _) => (Layer::Bodies, Ink::Faint, size * 0.5),
            (_, NodeKind::Rejected) => (Layer::Bodies, Ink::Attack, size * 0.55),
            (_, NodeKind::Solution) => (Layer::Frames, Ink::Solution, size + 2.5),
            _ if node.is_lit => (Layer::Marks, Ink::Solution, size),
            _ => (Layer::Pattern, Ink::Muted, size),
        };
        if node.kind == NodeKind::Placed && matches!(node.fold, Fold::Closed(_)) {
            self.scene.draw(layer, Paint::fill(ink)).polygon(&triangle(centre, size * 0.7));
        } else if width < 2.5 {
            // Thousands of overlapping discs are slow to rasterise, and at this size a tick looks the same.
            let tick = [centre.moved(0.0, -width / 2.0), centre.moved(0.0, width / 2.0)];
            self.scene.draw(layer, Paint::stroke(ink, 1.0)).line(&tick);
        } else {
            self.scene.draw(layer, Paint::stroke(ink, width)).dot(centre);
        }
    }

    fn draw_rejected(&mut self, node: &TreeNode, centre: Point, is_current: bool) {
        let reach = (4.2 * self.scale).max(3.2);
        if self.projection.tree.style.marks == Marks::Under {
            let (label, size) = (self.wording.face(node), self.font(11.0));
            let face = Text::new(centre, label, size, if is_current { Ink::Now } else { Ink::Text });
            self.lettering.label(Rank::Face, [Text { is_bold: is_current, ..face }]);
            let under = centre.moved(0.0, size * 0.7 + reach);
            self.scene.draw(Layer::Front, Paint::stroke(Ink::Attack, 1.8)).cross(under, reach * 0.85);
            self.lettering.reserve(Bounds::around(under, 2.0 * reach, 2.0 * reach));
            return;
        }
        if is_current {
            self.scene
                .draw(Layer::Frames, Paint::stroke(Ink::Now, 2.0).filled(Ink::NowWash))
                .circle(centre, reach * 2.3);
        }
        let ink = if node.visit == Visit::Ahead { Ink::Faint } else { Ink::Attack };
        // A line of one pixel is several times cheaper to rasterise than a wider one.
        self.scene
            .draw(Layer::Front, Paint::stroke(ink, if self.is_hurried { 1.0 } else { 1.8 }))
            .cross(centre, reach);
        self.lettering.reserve(Bounds::around(centre, 2.0 * reach, 2.0 * reach));
        if self.is_hurried {
            return;
        }
        let (label, size) = (self.wording.face(node), self.font(11.0));
        let below = if is_current { reach * 2.3 } else { reach + 1.0 } + size * 0.75;
        self.lettering.label(Rank::FinePrint, [Text::new(centre.moved(0.0, below), label, size, Ink::Muted)]);
    }

    fn draw_folded(&mut self, node: &TreeNode, centre: Point, size: BranchSize) {
        let (radius, font) = (self.radius(node), self.font(10.5));
        let paint = match (node.is_lit, node.visit) {
            (true, Visit::Past) => Paint::stroke(Ink::Solution, 1.2).filled(Ink::SolutionWash),
            (true, _) => Paint::stroke(Ink::Solution, 1.2).filled(Ink::Panel),
            (false, _) => Paint::stroke(Ink::Faint, 1.2).filled(Ink::Panel),
        };
        self.scene
            .draw(Layer::Bodies, paint.dashed(node.visit == Visit::Ahead))
            .polygon(&triangle(centre, radius));
        let label = self.wording.face(node);
        self.lettering.reserve(Bounds::around(centre, 2.4 * radius, 2.0 * radius));
        self.lettering
            .label(Rank::Face, [Text::new(centre.moved(0.0, radius * 0.4), label, font, Ink::Text)]);

        // The counts need about as much room as they have at the scale that following keeps to.
        if self.scale < 0.78 || (self.is_hurried && node.depth() > SLOW_DEPTH) {
            return;
        }
        let line = |index: f64| centre.moved(0.0, radius + font * (0.8 + index * 1.12));
        let nodes = match size {
            BranchSize::Exact { nodes, .. } => grouped(nodes),
            BranchSize::Estimate { nodes } => approximate(nodes),
            BranchSize::Pending => "…".to_owned(),
        };
        self.lettering.label(Rank::FinePrint, [Text::new(line(0.0), nodes, font, Ink::Muted)]);
        // Large letters would reach down to the edges of the next level.
        let has_room = line(1.5).y < centre.y + self.projection.level - 20.0 * self.scale;
        if has_room && let BranchSize::Exact { solutions, .. } = size {
            let ink = if solutions > 0 { Ink::Solution } else { Ink::Muted };
            let count = Text::new(line(1.0), format!("{} ✓", grouped(solutions)), font, ink);
            self.lettering.label(Rank::FinePrint, [Text { is_bold: solutions > 0, ..count }]);
        }
    }

    fn draw_placed(&mut self, index: usize, centre: Point, is_current: bool) {
        let tree = self.projection.tree;
        let node = &tree.nodes[index];
        let (radius, ink) = (self.radius(node), ink_of(node));
        let reach = self.reach(node);
        self.lettering.reserve(Bounds::around(centre, 2.0 * reach, 2.0 * radius));
        let is_strong = node.visit == Visit::OnPath || node.kind == NodeKind::Solution;
        let frame = Paint::stroke(ink, if is_strong { 2.6 } else { 1.2 })
            .dashed(node.visit == Visit::Ahead && !is_strong);
        let halo = Paint::stroke(Ink::NowWash, 11.0);
        if self.detail == Detail::Boards {
            Grid::centred(self.naming.n, centre, 2.0 * radius)
                .draw_small(&mut self.scene, &tree.queens(index));
            self.scene.draw(Layer::Frames, frame).square(centre, 2.0 * radius);
            if is_current {
                self.scene.draw(Layer::Back, halo).square(centre, 2.0 * radius);
            }
        } else {
            let (body, letters) = if is_strong { (ink, Ink::Panel) } else { (Ink::Panel, Ink::Text) };
            self.scene.draw(Layer::Bodies, frame.filled(body)).pill(centre, reach - 1.0, radius - 1.0);
            self.write_face(node, letters, is_strong);
            if is_current {
                self.scene.draw(Layer::Back, halo).pill(centre, reach, radius);
            }
        }

        let under = centre.moved(0.0, radius + 4.5);
        match node.kind {
            NodeKind::DeadEnd if tree.style.marks_dead_ends() => {
                let bar = [under.moved(-radius * 0.75, 0.0), under.moved(radius * 0.75, 0.0)];
                self.scene.draw(Layer::Front, Paint::stroke(Ink::Attack, 3.0)).line(&bar);
            }
            NodeKind::Solution => self.write_tuple(node, under),
            _ => {}
        }
        if let Some(mark) = self.wording.refusal(node) {
            let size = self.font(LETTERS);
            let mark = Text::new(under.moved(0.0, size * 0.4), mark, size * 1.15, Ink::Attack);
            self.lettering.label(Rank::Refusal, [Text { is_bold: true, ..mark }]);
        }
        if let Some(number) = self.wording.side_note(node) {
            self.write_number(node, &number);
        }
        if node.fold == Fold::Open && !tree.is_whole {
            self.draw_handle(node);
        }
    }

    fn draw_handle(&mut self, node: &TreeNode) {
        let offset = self.projection.handle_offset(node);
        let at = self.projection.locate(node).moved(offset.x, offset.y);
        self.lettering.reserve(Bounds::around(at, 13.0, 13.0));
        let handle = self.scene.draw(Layer::Front, Paint::stroke(Ink::Muted, 1.3).filled(Ink::Panel));
        handle.circle(at, 6.5).line(&[at.moved(-3.0, 0.0), at.moved(3.0, 0.0)]);
    }
}

fn triangle(centre: Point, radius: f64) -> [Point; 3] {
    [centre.moved(0.0, -radius), centre.moved(radius * 1.2, radius), centre.moved(-radius * 1.2, radius)]
}

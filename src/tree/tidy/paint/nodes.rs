use super::{Priority, TidyPainter};
use crate::prose::{approximate, grouped};
use crate::scene::{Ink, Layer, Moved, Paint, Point, Rect, Text};
use crate::tree::tidy::{Detail, LETTERS};
use crate::tree::{BranchSize, Fold, Glyph, Look, TreeNode};

/// The counts down to this depth change slowly enough to be read even in a hurry.
const SLOW_DEPTH: usize = 4;

impl TidyPainter<'_> {
    pub(super) fn draw_node(&mut self, node: &TreeNode) {
        let (centre, look) = (self.projection.locate(node), self.tree.look(node));
        let is_current = self.tree.current == Some(node.index);
        match (look.glyph, look.hidden_branch) {
            _ if self.detail == Detail::Dots => self.draw_dot(&look, centre, is_current),
            (Glyph::PassedOver, _) => {
                self.scene.draw_passed_over(centre, self.radius(node), Paint::stroke(Ink::Muted, 1.0))
            }
            (Glyph::Stub, _) if self.is_hurried => {}
            (Glyph::Stub | Glyph::Blank, _) => {
                let radius = self.radius(node);
                self.scene
                    .draw(Layer::Bodies, Paint::stroke(Ink::Faint, 1.0).dashed(true))
                    .circle(centre, radius);
            }
            (Glyph::Cross | Glyph::ValueOverCross, _) => self.draw_rejected(node, &look, centre, is_current),
            (Glyph::Triangle, Some(size)) => self.draw_folded(node, &look, centre, size),
            _ => self.draw_body(node, &look, centre, is_current),
        }
        if let Some(badge) = look.badge {
            let reach = self.reach(node).max(8.0) + 4.0;
            badge.draw(&mut self.scene, centre, reach);
            if look.glyph == Glyph::Blank {
                let face = Text::new(centre, self.tree.short_face(node), self.font(11.0), Ink::Now);
                self.lettering.label(Priority::Face, [face]);
            }
        }
    }

    pub(super) fn draw_ring(&mut self, node: &TreeNode) {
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

    fn draw_dot(&mut self, look: &Look, centre: Point, is_current: bool) {
        let size = (self.scale * 22.0).clamp(2.2, 8.0);
        let (layer, ink, width) = match () {
            () if is_current => (Layer::Front, Ink::Now, size + 7.0),
            () if look.is_on_path => (Layer::Front, Ink::Now, size + 2.5),
            () if look.is_untried() => (Layer::Bodies, Ink::Faint, size * 0.5),
            () if look.is_rejected() => (Layer::Bodies, Ink::Attack, size * 0.55),
            () if look.is_solution() => (Layer::Frames, look.ink, size + 2.5),
            () if look.is_lit => (Layer::Marks, look.ink, size),
            () => (Layer::Pattern, Ink::Muted, size),
        };
        if look.glyph == Glyph::Triangle {
            self.scene.draw(layer, Paint::fill(ink)).polygon(&triangle(centre, size * 0.7));
        } else if width < 2.5 {
            // Thousands of overlapping discs are slow to rasterise, and at this size a tick looks the same.
            let tick = [centre.moved(0.0, -width / 2.0), centre.moved(0.0, width / 2.0)];
            self.scene.draw(layer, Paint::stroke(ink, 1.0)).line(&tick);
        } else {
            self.scene.draw(layer, Paint::stroke(ink, width)).dot(centre);
        }
    }

    fn draw_rejected(&mut self, node: &TreeNode, look: &Look, centre: Point, is_current: bool) {
        let reach = (4.2 * self.scale).max(3.2);
        if look.glyph == Glyph::ValueOverCross {
            let (label, size) = (self.tree.face(node), self.font(11.0));
            let face = Text::new(centre, label, size, if is_current { Ink::Now } else { Ink::Text });
            self.lettering.label(Priority::Face, [Text { is_bold: is_current, ..face }]);
            let under = centre.moved(0.0, size * 0.7 + reach);
            self.scene.draw(Layer::Front, Paint::stroke(Ink::Attack, 1.8)).cross(under, reach * 0.85);
            self.lettering.reserve(Rect::from_center_size(under, (2.0 * reach, 2.0 * reach)));
            return;
        }
        if is_current {
            self.scene
                .draw(Layer::Frames, Paint::stroke(Ink::Now, 2.0).filled(Ink::NowWash))
                .circle(centre, reach * 2.3);
        }
        let ink = look.cross_ink();
        // A line of one pixel is several times cheaper to rasterise than a wider one.
        self.scene
            .draw(Layer::Front, Paint::stroke(ink, if self.is_hurried { 1.0 } else { 1.8 }))
            .cross(centre, reach);
        self.lettering.reserve(Rect::from_center_size(centre, (2.0 * reach, 2.0 * reach)));
        if self.is_hurried {
            return;
        }
        let (label, size) = (self.tree.face(node), self.font(11.0));
        let below = if is_current { reach * 2.3 } else { reach + 1.0 } + size * 0.75;
        self.lettering
            .label(Priority::FinePrint, [Text::new(centre.moved(0.0, below), label, size, Ink::Muted)]);
    }

    fn draw_folded(&mut self, node: &TreeNode, look: &Look, centre: Point, size: BranchSize) {
        let (radius, font) = (self.radius(node), self.font(10.5));
        let fill = if look.is_lit && !look.is_ahead { Ink::SolutionWash } else { Ink::Panel };
        let paint = Paint::stroke(look.ink, 1.2).filled(fill);
        self.scene.draw(Layer::Bodies, paint.dashed(look.is_ahead)).polygon(&triangle(centre, radius));
        let label = self.tree.face(node);
        self.lettering.reserve(Rect::from_center_size(centre, (2.4 * radius, 2.0 * radius)));
        self.lettering
            .label(Priority::Face, [Text::new(centre.moved(0.0, radius * 0.4), label, font, Ink::Text)]);

        // The counts are left out below this scale, where they do not fit, and on deep nodes in a fast run.
        if self.scale < 0.78 || (self.is_hurried && node.depth() > SLOW_DEPTH) {
            return;
        }
        let line = |index: f64| centre.moved(0.0, radius + font * (0.8 + index * 1.12));
        let nodes = match size {
            BranchSize::Exact { nodes, .. } => grouped(nodes),
            BranchSize::Estimate { nodes } => approximate(nodes),
        };
        self.lettering.label(Priority::FinePrint, [Text::new(line(0.0), nodes, font, Ink::Muted)]);
        // Large letters would reach down to the edges of the next level.
        let has_room = line(1.5).y < centre.y + self.projection.level - 20.0 * self.scale;
        if has_room && let BranchSize::Exact { solutions, .. } = size {
            let ink = if solutions > 0 { Ink::Solution } else { Ink::Muted };
            let count = Text::new(line(1.0), format!("{} ✓", grouped(solutions)), font, ink);
            self.lettering.label(Priority::FinePrint, [Text { is_bold: solutions > 0, ..count }]);
        }
    }

    fn draw_body(&mut self, node: &TreeNode, look: &Look, centre: Point, is_current: bool) {
        let (tree, radius, reach) = (self.tree, self.radius(node), self.reach(node));
        self.lettering.reserve(Rect::from_center_size(centre, (2.0 * reach, 2.0 * radius)));
        let frame = Paint::stroke(look.ink, if look.is_strong { 2.6 } else { 1.2 })
            .dashed(look.is_ahead && !look.is_strong);
        let halo = Paint::stroke(Ink::NowWash, 11.0);
        if self.detail == Detail::Miniatures {
            tree.vocabulary().draw_miniature(&mut self.scene, &tree.labels(node), centre, 2.0 * radius);
            self.scene.draw(Layer::Frames, frame).square(centre, 2.0 * radius);
            if is_current {
                self.scene.draw(Layer::Back, halo).square(centre, 2.0 * radius);
            }
        } else {
            self.scene.draw(Layer::Bodies, frame.filled(look.fill)).pill(centre, reach - 1.0, radius - 1.0);
            self.write_face(node, look.letters, look.is_strong);
            if is_current {
                self.scene.draw(Layer::Back, halo).pill(centre, reach, radius);
            }
        }

        let under = centre.moved(0.0, radius + 4.5);
        if look.has_dead_end_bar() {
            let bar = [under.moved(-radius * 0.75, 0.0), under.moved(radius * 0.75, 0.0)];
            self.scene.draw(Layer::Front, Paint::stroke(Ink::Attack, 3.0)).line(&bar);
        }
        if look.is_solution() {
            self.write_solution(node, under);
        }
        if let Glyph::Marked(mark) = look.glyph {
            let size = self.font(LETTERS);
            let mark = Text::new(under.moved(0.0, size * 0.4), mark, size * 1.15, Ink::Attack);
            self.lettering.label(Priority::Rejection, [Text { is_bold: true, ..mark }]);
        }
        if let Some(number) = look.side_number {
            self.write_number(node, &number.to_string());
        }
        if node.fold == Fold::Open && !self.projection.layout.is_whole {
            self.draw_handle(node);
        }
    }

    fn draw_handle(&mut self, node: &TreeNode) {
        let offset = self.projection.handle_offset(node);
        let at = self.projection.locate(node).moved(offset.x, offset.y);
        self.lettering.reserve(Rect::from_center_size(at, (13.0, 13.0)));
        let handle = self.scene.draw(Layer::Front, Paint::stroke(Ink::Muted, 1.3).filled(Ink::Panel));
        handle.circle(at, 6.5).line(&[at.moved(-3.0, 0.0), at.moved(3.0, 0.0)]);
    }
}

fn triangle(centre: Point, radius: f64) -> [Point; 3] {
    [centre.moved(0.0, -radius), centre.moved(radius * 1.2, radius), centre.moved(-radius * 1.2, radius)]
}

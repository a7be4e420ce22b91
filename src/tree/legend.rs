//! What the looks in a tree mean. The page and the exports show the same entries.

use super::{
    BranchSize, Fold, Glyph, Include, Look, NodeKind, ShownTree, SlipBadge, Status, Tint, TreeNode, Visit,
};
use crate::scene::{Anchor, Ink, Layer, Moved, Paint, Point, Scene, text_width};

/// The side of a sample.
const SAMPLE: f64 = 16.0;
const LETTERS: f64 = 11.5;
const LINE: f64 = 20.0;
const GAP: f64 = 14.0;

/// In the order in which a legend lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LegendEntry {
    CurrentPath,
    Kept,
    Pruned,
    Wrong,
    Skipped,
    Reference,
    Rejected,
    Bounded,
    DeadEnd,
    Solution,
    Number,
    Folded,
    Silhouette,
    Estimate,
    Untried,
    PassedOver,
    Ahead,
    Slip(SlipBadge),
}

impl LegendEntry {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::CurrentPath => "current path",
            Self::Kept => "placed by both",
            Self::Pruned => "pruned",
            Self::Wrong => "wrongly placed",
            Self::Skipped => "skipped",
            Self::Reference => "correct search",
            Self::Silhouette => "too many to draw",
            Self::Rejected => "rejected",
            Self::Bounded => "bounded",
            Self::DeadEnd => "dead end",
            Self::Solution => "solution",
            Self::Number => "order of visit",
            Self::Folded => "folded, with its placed nodes and solutions",
            Self::Estimate => "estimate, solutions unknown",
            Self::Untried => "still to try",
            Self::PassedOver => "jumped over",
            Self::Ahead => "comes later",
            Self::Slip(SlipBadge::Wrong) => "wrong",
            Self::Slip(SlipBadge::Extra) => "extra",
            Self::Slip(SlipBadge::Missing) => "missing",
        }
    }

    pub fn sample(self) -> Scene {
        let mut scene = Scene::new(SAMPLE, SAMPLE);
        self.draw(&mut scene, Point::new(SAMPLE / 2.0, SAMPLE / 2.0));
        scene
    }

    fn draw(self, scene: &mut Scene, centre: Point) {
        let at = |right, down| centre.moved(right, down);
        let ring = |scene: &mut Scene, ink, is_dashed| {
            let width = if is_dashed { 1.0 } else { 1.2 };
            scene.draw(Layer::Front, Paint::stroke(ink, width).dashed(is_dashed)).circle(centre, 5.5);
        };
        let mut stroke = |ink, width, is_dashed, points: &[Point]| {
            scene.draw(Layer::Front, Paint::stroke(ink, width).dashed(is_dashed)).line(points);
        };
        match self {
            Self::CurrentPath => stroke(Ink::Now, 2.6, false, &[at(-5.0, 5.0), at(5.0, -5.0)]),
            Self::DeadEnd => stroke(Ink::Attack, 3.0, false, &[at(-6.0, 0.0), at(6.0, 0.0)]),
            Self::Solution => {
                stroke(Ink::Solution, 2.0, false, &[at(-5.0, 0.5), at(-1.5, 4.0), at(5.0, -4.5)])
            }
            Self::Folded => {
                stroke(Ink::Faint, 1.2, false, &[at(0.0, -6.0), at(7.0, 6.0), at(-7.0, 6.0), at(0.0, -6.0)]);
            }
            Self::Ahead => stroke(Ink::Faint, 1.2, true, &[at(-6.5, 6.5), at(6.5, -6.5)]),
            Self::Rejected => {
                _ = scene.draw(Layer::Front, Paint::stroke(Ink::Attack, 1.8)).cross(centre, 4.0)
            }
            Self::Untried | Self::Reference => ring(scene, Ink::Faint, true),
            Self::PassedOver => scene.draw_passed_over(centre, 4.5, Paint::stroke(Ink::Muted, 1.0)),
            Self::Kept => ring(scene, Ink::Now, false),
            Self::Pruned => ring(scene, Ink::Pruned, false),
            Self::Wrong => ring(scene, Ink::Attack, false),
            Self::Skipped => ring(scene, Ink::Attack, true),
            Self::Silhouette => {
                let body = [(0.0, -8.0), (5.0, -3.0), (5.0, 3.0), (0.0, 8.0), (-5.0, 3.0), (-5.0, -3.0)];
                scene.draw(Layer::Front, Paint::fill(Ink::Shade)).polygon(&body.map(|(x, y)| at(x, y)));
            }
            Self::Slip(badge) => badge.draw(scene, centre, 5.2),
            Self::Bounded => _ = scene.write(centre, "B", 13.0, Ink::Attack).bold(true),
            Self::Number => _ = scene.write(centre, "1", 12.0, Ink::Text).bold(true),
            Self::Estimate => _ = scene.write(centre, "≈", 13.0, Ink::Muted),
        }
    }
}

impl SlipBadge {
    pub(super) fn draw(self, scene: &mut Scene, centre: Point, reach: f64) {
        let (paint, far) = (Paint::stroke(Ink::Attack, 2.4), reach * 1.3);
        let diamond = [(0.0, -far), (far, 0.0), (0.0, far), (-far, 0.0)].map(|(x, y)| centre.moved(x, y));
        match self {
            Self::Wrong => scene.draw(Layer::Front, paint).square(centre, 2.0 * reach),
            Self::Extra => scene.draw(Layer::Front, paint).polygon(&diamond),
            Self::Missing => {
                let paint = Paint::stroke(Ink::Now, 2.0).filled(Ink::NowWash).dashed(true);
                scene.draw(Layer::Front, paint).circle(centre, reach)
            }
        };
    }
}

impl Look {
    /// The entries that explain it.
    fn entries(self) -> impl Iterator<Item = LegendEntry> {
        let glyph = match self.glyph {
            Glyph::Body | Glyph::Blank => None,
            Glyph::Marked("B") => Some(LegendEntry::Bounded),
            Glyph::Marked(_) | Glyph::Cross | Glyph::ValueOverCross => Some(LegendEntry::Rejected),
            Glyph::Triangle => Some(LegendEntry::Folded),
            Glyph::Stub => Some(LegendEntry::Untried),
            Glyph::PassedOver => Some(LegendEntry::PassedOver),
        };
        let tint = match self.tint {
            Tint::Plain => (self.is_ahead && !self.is_untried()).then_some(LegendEntry::Ahead),
            Tint::Kept => Some(LegendEntry::Kept),
            Tint::Pruned => Some(LegendEntry::Pruned),
            Tint::Wrong => Some(LegendEntry::Wrong),
            Tint::Reference => Some(LegendEntry::Reference),
            Tint::Skipped => Some(LegendEntry::Skipped),
        };
        let entries = [
            glyph,
            tint,
            self.is_on_path.then_some(LegendEntry::CurrentPath),
            self.is_lit.then_some(LegendEntry::Solution),
            self.has_dead_end_bar().then_some(LegendEntry::DeadEnd),
            self.side_number.map(|_| LegendEntry::Number),
            (self.has_silhouette && self.hidden_branch.and_then(BranchSize::solutions).is_some())
                .then_some(LegendEntry::Silhouette),
            matches!(self.hidden_branch, Some(BranchSize::Estimate { .. })).then_some(LegendEntry::Estimate),
            self.badge.map(LegendEntry::Slip),
        ];
        entries.into_iter().flatten()
    }
}

impl ShownTree {
    /// Notes those of the source's foreseen nodes that this layout would show.
    pub(super) fn foresee(&mut self, include: Include) {
        let is_included = |status: &&Status| match (status.visit, status.kind) {
            (Visit::Untried, _) => include.untried,
            (_, NodeKind::Rejected) => include.rejected,
            _ => true,
        };
        let statuses = self.outline.foreseen.iter().filter(is_included);
        self.foreseen.extend(statuses.map(|&status| TreeNode::lone(status, Fold::Fixed)));
    }

    /// The entries for the looks in use at this moment.
    pub fn legend(&self) -> Vec<LegendEntry> {
        self.entries_with(&[])
    }

    /// Those, and all that a step could bring. Such a legend stands still while the search runs.
    pub fn steady_legend(&self) -> Vec<LegendEntry> {
        self.entries_with(&self.foreseen)
    }

    fn entries_with(&self, more: &[TreeNode]) -> Vec<LegendEntry> {
        let shown = self.nodes.iter().chain(more).filter(|node| !node.status.is_hidden());
        merged(shown.flat_map(|node| self.look(node).entries()))
    }
}

/// Each entry once, in the order of a legend.
pub fn merged(entries: impl IntoIterator<Item = LegendEntry>) -> Vec<LegendEntry> {
    let mut legend = Vec::new();
    for entry in entries {
        if let Err(place) = legend.binary_search(&entry) {
            legend.insert(place, entry);
        }
    }
    legend
}

/// Adds a legend below a scene, on as many lines as it takes.
pub fn append(scene: &mut Scene, entries: &[LegendEntry]) {
    let mut left = f64::INFINITY;
    for entry in entries {
        let width = SAMPLE + 4.0 + text_width(entry.meaning(), LETTERS, false);
        if left + width > scene.width {
            left = 0.0;
            scene.height += LINE;
            scene.width = scene.width.max(width);
        }
        let start = Point::new(left, scene.height - LINE / 2.0);
        entry.draw(scene, start.moved(SAMPLE / 2.0, 0.0));
        scene
            .write(start.moved(SAMPLE + 4.0, 0.0), entry.meaning(), LETTERS, Ink::Muted)
            .anchored(Anchor::Start);
        left += width + GAP;
    }
}

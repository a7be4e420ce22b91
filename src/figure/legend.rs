//! What the marks of a tree mean. The page and the exports show the same entries.

use super::geometry::Point;
use super::scene::{Anchor, Ink, Layer, Paint, Scene, text_width};
use super::tree::{Fold, Marks, NodeKind, TreeNode, TreeOptions, VisibleTree, Visit};
use crate::solvers::timeline::BranchSize;

/// The side of a sample.
const SAMPLE: f64 = 16.0;
const LETTERS: f64 = 11.5;
const LINE: f64 = 20.0;
const GAP: f64 = 14.0;

/// In the order in which a legend lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    CurrentPath,
    Kept,
    Pruned,
    Wrong,
    Skipped,
    Reference,
    Refused,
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
}

impl Mark {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::CurrentPath => "current path",
            Self::Kept => "placed by both",
            Self::Pruned => "pruned",
            Self::Wrong => "wrongly placed",
            Self::Skipped => "skipped",
            Self::Reference => "correct search",
            Self::Silhouette => "too many to draw",
            Self::Refused => "refused",
            Self::Bounded => "bounded",
            Self::DeadEnd => "dead end",
            Self::Solution => "solution",
            Self::Number => "order of visit",
            Self::Folded => "folded, with its nodes and solutions",
            Self::Estimate => "estimate",
            Self::Untried => "still to try",
            Self::PassedOver => "jumped over",
            Self::Ahead => "seen ahead",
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
            Self::Refused => _ = scene.draw(Layer::Front, Paint::stroke(Ink::Attack, 1.8)).cross(centre, 4.0),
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
            Self::Bounded => _ = scene.write(centre, "B", 13.0, Ink::Attack).bold(true),
            Self::Number => _ = scene.write(centre, "1", 12.0, Ink::Text).bold(true),
            Self::Estimate => _ = scene.write(centre, "≈", 13.0, Ink::Muted),
        }
    }
}

/// The marks that a tree has at this moment.
pub fn marks_in(tree: &VisibleTree) -> Vec<Mark> {
    let mut marks = Vec::new();
    for mark in tree.nodes.iter().flat_map(|node| marks_of(tree, node)).flatten() {
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }
    marks.sort();
    marks
}

/// Those marks, and all that a step could bring. A legend of these stands still while the search runs.
pub fn marks_throughout(tree: &VisibleTree, options: TreeOptions, is_counted: bool) -> Vec<Mark> {
    let is_search = tree.space.is_some();
    let expected = [
        Some(Mark::CurrentPath),
        options.rejected.then_some(refusal(tree)),
        tree.style.marks_dead_ends().then_some(Mark::DeadEnd),
        Some(Mark::Solution),
        tree.style.has_numbers_beside().then_some(Mark::Number),
        (!tree.is_whole || options.fold_failures).then_some(Mark::Folded),
        (!tree.is_whole && !is_counted).then_some(Mark::Estimate),
        (is_search && options.rejected && !options.ahead).then_some(Mark::Untried),
        (options.rejected && tree.space.as_ref().is_some_and(|space| space.jumps.is_some()))
            .then_some(Mark::PassedOver),
        options.ahead.then_some(Mark::Ahead),
    ];
    let mut marks: Vec<Mark> = expected.into_iter().flatten().chain(marks_in(tree)).collect();
    marks.sort();
    marks.dedup();
    marks
}

fn refusal(tree: &VisibleTree) -> Mark {
    if tree.style.marks == Marks::Bound { Mark::Bounded } else { Mark::Refused }
}

fn marks_of(tree: &VisibleTree, node: &TreeNode) -> [Option<Mark>; 5] {
    let standing = match node.visit {
        Visit::OnPath => Some(Mark::CurrentPath),
        Visit::Untried if node.kind == NodeKind::PassedOver => Some(Mark::PassedOver),
        Visit::Untried => Some(Mark::Untried),
        Visit::Ahead => Some(Mark::Ahead),
        Visit::Past | Visit::Hidden => None,
    };
    if !node.visit.is_revealed() {
        return [standing, None, None, None, None];
    }
    let outcome = match node.kind {
        NodeKind::Rejected => Some(refusal(tree)),
        NodeKind::DeadEnd => tree.style.marks_dead_ends().then_some(Mark::DeadEnd),
        NodeKind::Placed | NodeKind::Solution | NodeKind::PassedOver => node.is_lit.then_some(Mark::Solution),
    };
    let is_triangle = node.kind == NodeKind::Placed && matches!(node.fold, Fold::Closed(_));
    [
        standing,
        outcome,
        (node.number.is_some() && tree.style.has_numbers_beside()).then_some(Mark::Number),
        is_triangle.then_some(Mark::Folded),
        matches!(node.fold, Fold::Closed(BranchSize::Estimate { .. })).then_some(Mark::Estimate),
    ]
}

/// Adds a legend below a scene, on as many lines as it takes.
pub fn append(scene: &mut Scene, marks: &[Mark]) {
    let mut left = f64::INFINITY;
    for mark in marks {
        let width = SAMPLE + 4.0 + text_width(mark.meaning(), LETTERS, false);
        if left + width > scene.width {
            left = 0.0;
            scene.height += LINE;
            scene.width = scene.width.max(width);
        }
        let start = Point::new(left, scene.height - LINE / 2.0);
        mark.draw(scene, start.moved(SAMPLE / 2.0, 0.0));
        scene
            .write(start.moved(SAMPLE + 4.0, 0.0), mark.meaning(), LETTERS, Ink::Muted)
            .anchored(Anchor::Start);
        left += width + GAP;
    }
}

use std::rc::Rc;

use proptest::prelude::*;

use crate::queens::notation::Labels;
use crate::queens::timeline::{Indexer, Sizes};
use crate::queens::tree::*;
use crate::scene::checks::assert_labels_are_clear;
use crate::scene::{Colours, Point, Viewport, svg};
use crate::search::{Goal, Method, Pick, Problem, StepUnit, Walk};
use crate::testing::{any_problem, any_turns, moment_in, published, seeded, space};
use crate::tree::TreeOptions;
use crate::tree::growing::*;
use crate::tree::*;

const LAPTOP: Viewport = Viewport { width: 850.0, height: 480.0 };
const PHONE: Viewport = Viewport { width: 340.0, height: 200.0 };

fn lay_out(walk: &Walk, sizes: &Sizes, viewport: Viewport, focus: Path) -> GrowingTree {
    grow(
        &SearchSource::new(walk, sizes, Labels::One, false),
        TreeOptions::default(),
        Frame { viewport, focus, ..Frame::default() },
    )
}

fn grow(source: &impl TreeSource, options: TreeOptions, frame: Frame) -> GrowingTree {
    GrowingTree::new(source, source.outline(), &Plan { frame, ..Plan::new(options, Surface::Screen) })
}

fn finished(problem: &Problem) -> (Walk, Sizes) {
    let timeline = Indexer::new(space(problem)).count_all();
    (timeline.walk_at(&timeline.last), Sizes::Counted(timeline.into()))
}

fn placed(layout: &GrowingTree) -> impl Iterator<Item = (&TreeNode, &Spot)> {
    let is_placed =
        |(node, _): &(&TreeNode, _)| node.status.is_revealed() && node.status.kind != NodeKind::Rejected;
    layout.tree.nodes.iter().zip(&layout.spots).filter(is_placed)
}

/// The nodes that are drawn, and those that the silhouettes stand for.
fn accounted_for(layout: &GrowingTree) -> f64 {
    placed(layout).map(|(node, _)| node.fold.size().map_or(1.0, BranchSize::nodes)).sum()
}

#[test]
fn five_and_six_queens_are_labelled_throughout() {
    for n in [5, 6] {
        let (walk, sizes) = finished(&Problem::new(n));
        let layout = lay_out(&walk, &sizes, LAPTOP, Path::default());
        let labelled = placed(&layout).filter(|(_, spot)| spot.detail == NodeDetail::Labelled);
        assert_eq!(published("A319283", n), labelled.count());
    }
}

#[test]
fn seven_and_eight_queens_show_every_node_and_light_every_solution() {
    for (n, viewport) in [(7, LAPTOP), (8, LAPTOP), (8, PHONE)] {
        let (walk, sizes) = finished(&Problem::new(n));
        let layout = lay_out(&walk, &sizes, viewport, Path::default());
        assert_eq!(published("A319283", n), placed(&layout).count());
        let lit_leaves = placed(&layout).filter(|(node, _)| node.is_lit && node.depth() == usize::from(n));
        assert_eq!(published("A000170", n), lit_leaves.count());
    }
}

#[test]
fn a_few_clicks_lead_from_a_silhouette_to_single_nodes() {
    let (walk, sizes) = finished(&Problem::new(13));
    let mut layout = lay_out(&walk, &sizes, LAPTOP, Path::default());
    let mut clicks = 0;
    while let Some(Pointed::Branch(index)) = layout.hit(Point::new(431.0, layout.metrics.y(13) + 9.0)) {
        layout = lay_out(&walk, &sizes, LAPTOP, layout.tree.nodes[index].path);
        clicks += 1;
        assert!(clicks <= 6);
    }
    assert!(clicks >= 2 && placed(&layout).all(|(_, spot)| spot.detail == NodeDetail::Labelled));
}

#[test]
fn a_step_eases_from_the_picture_before_it() {
    let mut walk = Walk::new(&Problem::new(8)).unwrap();
    walk.advance_by(StepUnit::Step, 5_000);
    let sizes = Sizes::new(walk.space());
    let (mut old, mut motion) = (lay_out(&walk, &sizes, LAPTOP, Path::default()), Motion::default());
    for _ in 0..100 {
        walk.forward();
        let new = lay_out(&walk, &sizes, LAPTOP, Path::default());
        let mut next = motion.then(&old, &new);
        for (index, node) in new.tree.nodes.iter().enumerate() {
            let before = old.tree.nearest(&node.path).index;
            let moved = next.strip(&new, index).x - motion.strip(&old, before).x;
            assert!(old.tree.nodes[before].path != node.path || moved.abs() < 1e-6);
        }
        next.advance(0.5);
        (old, motion) = (new, next);
    }
}

#[test]
fn an_overlay_keeps_just_the_inner_method_s_placements() {
    use crate::search::Values::{LeastConstraining, Middle, Rising};
    for (goal, values, inner_values) in
        [(Goal::All, Rising, Rising), (Goal::First, Middle, Middle), (Goal::All, Middle, LeastConstraining)]
    {
        let outer = Problem { goal, values, ..Problem::new(6) };
        let inner = Problem { method: Method::Forward, values: inner_values, ..outer.clone() };
        assert_eq!(outer_and_inner(&inner, &outer), Some([&outer, &inner]));
        let (walk, sizes) = finished(&outer);
        let (inner, _) = finished(&inner);
        let source = OverlaySource {
            outer: SearchSource::new(&walk, &sizes, Labels::One, false),
            inner: inner.space(),
        };
        let layout = grow(&source, TreeOptions::default(), Frame { viewport: LAPTOP, ..Frame::default() });
        let kept = layout.tree.nodes.iter().filter(|node| node.status.tint == Tint::Kept).count() as u64;
        assert_eq!(
            (layout.spots.len() as u64, kept),
            (walk.counters().placements + 1, inner.counters().placements + 1)
        );
    }
    assert_eq!(
        outer_and_inner(
            &Problem { method: Method::Forward, pick: Pick::Fewest, ..Problem::new(6) },
            &Problem::new(6)
        ),
        None
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn labels_are_clear_and_the_current_node_is_in_the_pane(
        problem in prop_oneof![any_problem(9), any_problem(32)],
        turns in any_turns(),
        (width, height) in (220.0..2000.0, 110.0..1100.0),
        (rejected, ahead, is_presenting) in any::<(bool, bool, bool)>(),
    ) {
        let space = space(&problem);
        let (sizes, moment) = (Sizes::new(&space), moment_in(&space, &turns));
        let walk = sizes.timeline().map_or_else(|| Walk::at(space.clone(), &moment, None), |all| all.walk_at(&moment));
        let options = TreeOptions { rejected, ahead, ..TreeOptions::default() };
        let frame = Frame { viewport: Viewport { width, height }, focus: Path::default(), least_text: if is_presenting { 12.5 } else { 9.0 } };
        let layout = grow(&SearchSource::new(&walk, &sizes, Labels::One, ahead), options, frame);

        let at = layout.centre(layout.tree.current.unwrap());
        prop_assert!((frame.viewport.gutter()..width).contains(&at.x) && (0.0..height).contains(&at.y), "{:?}", at);
        let scene = layout.scene(None);
        assert_labels_are_clear(&scene);
        prop_assert!(scene.texts.len() + scene.figures.len() < 2_400);
        // It shows all that has been searched, and gives nothing more away.
        if let Some(timeline) = sizes.timeline() {
            let shown = if ahead { timeline.total } else { walk.counters() };
            prop_assert_eq!(accounted_for(&layout) as u64, shown.placements + 1);
        }
    }
}

/// The page draws a branch again only if it differs from the last one, so a wrong "equal" would leave a stale picture.
#[test]
fn most_steps_leave_finished_branches_as_they_are_and_equal_ones_look_alike() {
    let timeline = Rc::new(Indexer::new(space(&Problem::new(8))).count_all());
    let sizes = Sizes::Counted(timeline.clone());
    let branches_at = |step| {
        let layout = lay_out(&timeline.walk_at(&timeline.step(step)), &sizes, LAPTOP, Path::default());
        FinishedBranch::all(&layout.into(), &Motion::default(), false)
    };
    let numbers = |branch: &FinishedBranch| -> Vec<f64> {
        let picture = svg::standalone(branch.scene(), "", Colours::Full);
        picture
            .split(|sign: char| !sign.is_ascii_digit() && sign != '.')
            .filter_map(|word| word.parse().ok())
            .collect()
    };
    let (mut kept, mut changed, mut before) = (0, 0, branches_at(9_000));
    for step in 9_001..9_150 {
        let after = branches_at(step);
        for (old, new) in before.iter().zip(&after) {
            if old != new {
                changed += 1;
                continue;
            }
            kept += 1;
            let (old, new) = (numbers(old), numbers(new));
            assert!(
                old.len() == new.len() && old.iter().zip(new).all(|(old, new)| (old - new).abs() < 0.21),
                "{step}"
            );
        }
        before = after;
    }
    assert!(changed > 0 && kept > 4 * changed, "{kept} kept, {changed} changed");
}

#[test]
fn a_breadth_first_tree_accounts_for_every_queen_placed_so_far() {
    let timeline =
        Rc::new(Indexer::new(space(&Problem { method: Method::Breadth, ..Problem::new(9) })).count_all());
    for step in (0..timeline.total.steps()).step_by(1_777) {
        let walk = timeline.walk_at(&timeline.step(step));
        let layout = lay_out(&walk, &Sizes::Counted(timeline.clone()), PHONE, Path::default());
        assert_eq!(accounted_for(&layout) as u64, 1 + walk.counters().placements, "{step}");
    }
}

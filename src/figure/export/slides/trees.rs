//! The tree on each slide, in a pane that never changes.

use std::sync::Arc;

use super::frame::{LEGEND_PANE, TREE_PANE};
use crate::figure::export::ExportRequest;
use crate::figure::export::print_layout::{MARGINS, PrintLayout};
use crate::figure::export::selection::counted_sizes;
use crate::figure::growing::{Frame, GrowingPicture, GrowingTree, Motion, SearchSource};
use crate::figure::legend::{self, Mark};
use crate::figure::scene::Scene;
use crate::figure::tree::{Folds, TreeOptions, TreeShape, VisibleTree};
use crate::search::{Path, Space, Walk};
use crate::solvers::timeline::Sizes;

/// A tree with more placements is not even laid out to see whether it fits.
const MOST_PLACEMENTS_WHOLE: u64 = 200;
/// A whole tree that has to shrink further cannot be read.
const LEAST_SCALE: f64 = 0.55;
const LEAST_TEXT: f64 = 12.0;

/// A tree for each walk, and one legend for them all.
pub fn draw(search: &ExportRequest, space: &Arc<Space>, walks: &[&Walk]) -> (Vec<Scene>, Scene) {
    let mut legend = Scene::new(LEGEND_PANE.width, 0.0);
    if walks.is_empty() {
        return (Vec::new(), legend);
    }
    let sizes = counted_sizes(space);
    let is_small = sizes.timeline().is_some_and(|all| all.total.placements <= MOST_PLACEMENTS_WHOLE);
    let whole_trees: Option<Vec<_>> = (is_small && search.tree.shape != TreeShape::Growing)
        .then(|| walks.iter().map(|walk| whole(search, walk, &sizes)).collect())
        .flatten();
    let trees =
        whole_trees.unwrap_or_else(|| walks.iter().map(|walk| growing(search, walk, &sizes)).collect());
    let (scenes, marks): (Vec<Scene>, Vec<Vec<Mark>>) = trees.into_iter().unzip();
    let mut marks = marks.concat();
    marks.sort();
    marks.dedup();
    legend::append(&mut legend, &marks);
    (scenes, legend)
}

/// The textbook's picture, if it fits. Nodes that are still to come keep their room, so nothing moves.
fn whole(search: &ExportRequest, walk: &Walk, sizes: &Sizes) -> Option<(Scene, Vec<Mark>)> {
    let options = TreeOptions { shape: TreeShape::Whole, fold_failures: false, ..search.tree };
    let tree = VisibleTree::of_search(walk, sizes, options, &Folds::new());
    let layout = PrintLayout::new(&tree, search.naming());
    let scale = (TREE_PANE.width / layout.projection.viewport.width).min(1.2);
    let level = ((TREE_PANE.height / scale - MARGINS) / tree.lines.len().max(1) as f64).clamp(70.0, 170.0);
    let layout = layout.with_level(level);
    let scale = scale.min(TREE_PANE.height / layout.projection.viewport.height);
    (tree.is_whole && scale >= LEAST_SCALE && layout.remark().is_none()).then(|| {
        let [mut scene, gutter] = layout.picture().scenes();
        scene.texts.extend(gutter.texts);
        (scene, legend::marks_in(&tree))
    })
}

fn growing(search: &ExportRequest, walk: &Walk, sizes: &Sizes) -> (Scene, Vec<Mark>) {
    let frame = Frame { viewport: TREE_PANE, focus: Path::default(), least_text: LEAST_TEXT };
    let layout = GrowingTree::new(&SearchSource::new(walk, sizes, search.tree), frame, search.problem.n);
    let picture = GrowingPicture {
        layout: &layout,
        motion: &Motion::default(),
        naming: search.naming(),
        attended: [None; 2],
        profile: None,
    };
    (picture.scene(), layout.marks())
}

//! Which nodes go into a figure.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use super::{ExportError, ExportRequest, Extent};
use crate::choice::Choice;
use crate::figure::tree::{Folds, TreeOptions, TreeShape, VisibleTree};
use crate::search::{Goal, Path, Space, StepUnit, Walk};
use crate::solvers::timeline::Sizes;
use crate::text::notation::grouped;

/// The tree of a figure, unless there is none or it has more than `most_nodes`.
pub fn select(
    request: &ExportRequest,
    space: &Arc<Space>,
    extent: Extent,
    most_nodes: u64,
) -> Result<VisibleTree, ExportError> {
    if let Some((local_config, _)) = request.local {
        return Err(ExportError::new(format!(
            "{} moves the queens of one board, so it has no tree. Export its board or its steps instead.",
            local_config.method.title()
        )));
    }
    let too_large = || ExportError {
        message: format!(
            "This figure holds {} nodes at most, and the tree has more. It fits when folded.",
            grouped(most_nodes)
        ),
        offers_folded: true,
        alternative: None,
    };
    let shape = match extent {
        Extent::Screen => request.tree.shape,
        Extent::Whole => TreeShape::Whole,
        Extent::Folded => TreeShape::Folded,
    };
    // Asked before any counting, which can take seconds.
    if shape == TreeShape::Whole && has_more_placements(space, most_nodes - 1) {
        return Err(too_large());
    }

    let (sizes, options) = (counted_sizes(space), TreeOptions { shape, ..request.tree });
    let (walk, folds) = match extent {
        Extent::Screen => {
            (Walk::at(space.clone(), &request.moment, None), request.folds.iter().copied().collect())
        }
        Extent::Whole => (at_end(space, &sizes), Folds::new()),
        Extent::Folded => (at_end(space, &sizes), way_to_first_solution(&sizes)),
    };
    let on_screen =
        (extent == Extent::Screen).then(|| VisibleTree::of_search(&walk, &sizes, options, &folds));
    let tree = on_screen
        .filter(|tree| tree.is_whole || shape != TreeShape::Whole)
        .unwrap_or_else(|| VisibleTree::with_limit(&walk, &sizes, options, &folds, most_nodes - 1));
    if shape == TreeShape::Whole && !tree.is_whole {
        let message = "A tree beyond counting range is drawn only folded.".to_owned();
        return Err(ExportError { message, offers_folded: true, alternative: None });
    }
    let tree = tree.trimmed(space.problem.n, walk.is_done());
    if tree.nodes.len() as u64 > most_nodes { Err(too_large()) } else { Ok(tree) }
}

fn has_more_placements(space: &Arc<Space>, most: u64) -> bool {
    let mut walk = Walk::start(space.clone());
    walk.advance_by(StepUnit::Placement, most + 1);
    walk.tally().is_some_and(|tally| tally.placements > most)
}

pub fn counted_sizes(space: &Arc<Space>) -> Sizes {
    match Sizes::new(space) {
        Sizes::Counting(indexer) => Sizes::Counted(Rc::new(indexer.count_all())),
        sizes => sizes,
    }
}

fn at_end(space: &Arc<Space>, sizes: &Sizes) -> Walk {
    if let Some(timeline) = sizes.timeline() {
        return timeline.walk_at(&timeline.last);
    }
    if space.problem.goal == Goal::All {
        return Walk::at(space.clone(), &space.exhausted(), None);
    }
    let mut walk = Walk::start(space.clone());
    walk.advance_by(StepUnit::Solution, 1);
    walk
}

fn way_to_first_solution(sizes: &Sizes) -> Folds {
    let first = sizes.timeline().and_then(|timeline| timeline.solution(1)).unwrap_or_default().path;
    (0..first.len()).map(|depth| (first[..depth].iter().copied().collect::<Path>(), true)).collect()
}

/// A figure with more leaves side by side than this cannot be read on a page or a screen.
const MOST_READABLE_LEAVES: usize = 100;

/// A warning for a tree that will come out as a long strip, with the way to one that does not.
pub fn strip_warning(tree: &VisibleTree) -> Option<String> {
    let parents: BTreeSet<usize> = tree.nodes.iter().filter_map(|node| node.parent).collect();
    let leaves = tree.nodes.len() - parents.len();
    (leaves > MOST_READABLE_LEAVES).then(|| {
        let leaves = grouped(leaves as u64);
        format!(
            "With {leaves} leaves side by side, it is a long strip. “{}” is narrower.",
            Extent::Folded.title()
        )
    })
}

//! Which nodes go into a figure.

use std::rc::Rc;
use std::sync::Arc;

use crate::notation::grouped;
use crate::search::{Goal, Path, Space, Stride, Walk};
use crate::state::Choice;
use crate::timeline::Sizes;
use crate::tree::{Folds, Outline, Shape, TreeOptions};
use crate::work::export::{Extent, Refusal, Request};

/// The tree of a figure, unless there is none or it has more than `most_nodes`.
pub fn select(
    request: &Request,
    space: &Arc<Space>,
    extent: Extent,
    most_nodes: u64,
) -> Result<Outline, Refusal> {
    if let Some((recipe, _)) = request.climb {
        return Err(Refusal::new(format!(
            "{} moves the queens of one board, so it has no tree. Export its board or its steps instead.",
            recipe.method.title()
        )));
    }
    let too_large = || Refusal {
        message: format!(
            "This figure holds {} nodes at most, and the tree has more. It fits when folded.",
            grouped(most_nodes)
        ),
        offers_folded: true,
    };
    let shape = match extent {
        Extent::Screen => request.options.shape,
        Extent::Whole => Shape::Whole,
        Extent::Folded => Shape::Folded,
    };
    // Asked before any counting, which can take seconds.
    if shape == Shape::Whole && has_more_placements(space, most_nodes - 1) {
        return Err(too_large());
    }

    let (sizes, options) = (counted_sizes(space), TreeOptions { shape, ..request.options });
    let (walk, folds) = match extent {
        Extent::Screen => {
            (Walk::at(space.clone(), &request.moment, None), request.folds.iter().copied().collect())
        }
        Extent::Whole => (at_end(space, &sizes), Folds::new()),
        Extent::Folded => (at_end(space, &sizes), way_to_first_solution(&sizes)),
    };
    let on_screen = (extent == Extent::Screen).then(|| Outline::of_search(&walk, &sizes, options, &folds));
    let outline = on_screen
        .filter(|outline| outline.is_whole || shape != Shape::Whole)
        .unwrap_or_else(|| Outline::with_limit(&walk, &sizes, options, &folds, most_nodes - 1));
    if shape == Shape::Whole && !outline.is_whole {
        let message = "A tree beyond counting range is drawn only folded.".to_owned();
        return Err(Refusal { message, offers_folded: true });
    }
    let outline = outline.trimmed(space.problem.n, walk.is_done());
    if outline.nodes.len() as u64 > most_nodes { Err(too_large()) } else { Ok(outline) }
}

fn has_more_placements(space: &Arc<Space>, most: u64) -> bool {
    let mut walk = Walk::start(space.clone());
    walk.travel(Stride::Placement, most + 1);
    walk.tally().is_some_and(|tally| tally.placements > most)
}

fn counted_sizes(space: &Arc<Space>) -> Sizes {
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
    walk.travel(Stride::Solution, 1);
    walk
}

fn way_to_first_solution(sizes: &Sizes) -> Folds {
    let first = sizes.timeline().and_then(|timeline| timeline.solution(1)).unwrap_or_default().path;
    (0..first.len()).map(|depth| (first[..depth].iter().copied().collect::<Path>(), true)).collect()
}

//! Which nodes go into a figure.

use std::rc::Rc;
use std::sync::Arc;

use super::{ExportError, ExportOptions, ExportRequest, Extent};
use crate::choice::Choice;
use crate::export::stops::step_of;
use crate::problems::InstanceRun;
use crate::prose::grouped;
use crate::queens::target::Target;
use crate::queens::timeline::Sizes;
use crate::queens::tree::SearchSource;
use crate::search::{Goal, Space, StepUnit, Walk};
use crate::tree::tidy::TidyTree;
use crate::tree::{Folds, Path, Plan, Surface, TreeOptions, TreeShape, TreeSource};

/// The most nodes in an SVG or a DOT file.
pub const MOST_NODES: u64 = 50_000;

/// The tree of a figure, unless there is none or it has more than `most_nodes`.
pub fn select(request: &ExportRequest, most_nodes: u64) -> Result<TidyTree, ExportError> {
    let (search, extent, space) = (&request.search, request.options.extent, request.search.space());
    if let Some(config) = search.local {
        return Err(ExportError::new(format!(
            "{} moves the queens of one board, so it has no tree. Export its board or its steps instead.",
            config.method.title()
        )));
    }
    let refusal = |message: String| {
        let folded = ExportOptions { extent: Extent::Folded, ..request.options };
        ExportError::new(message).offering("Export it folded", folded)
    };
    let too_large = || {
        let most = grouped(most_nodes);
        refusal(format!(
            "This figure holds {most} nodes at most, and the tree has more. It fits when folded."
        ))
    };
    let shape = match extent {
        Extent::Screen => search.tree.shape,
        Extent::Whole => TreeShape::Whole,
        Extent::Folded => TreeShape::Folded,
    };
    if let Some(run) = search.instance_run()? {
        let layout = of_instance(&run, request, shape, most_nodes);
        let fits =
            layout.tree.nodes.len() as u64 <= most_nodes && (layout.is_whole || shape != TreeShape::Whole);
        return if fits { Ok(layout) } else { Err(too_large()) };
    }

    // Asked before any counting, which can take seconds.
    if shape == TreeShape::Whole && has_more_placements(&space, most_nodes - 1) {
        return Err(too_large());
    }
    let sizes = counted_sizes(&space);
    let (walk, folds) = match extent {
        Extent::Screen => (search.walk_to(&space, search.place)?, search.folds.clone()),
        Extent::Whole => (at_end(&space, &sizes), Folds::new()),
        Extent::Folded => (at_end(&space, &sizes), way_to_first_solution(&sizes)),
    };
    let source = SearchSource::new(&walk, &sizes, search.labels, search.tree.ahead);
    let (outline, mut plan) =
        (source.outline(), Plan::new(TreeOptions { shape, ..search.tree }, Surface::Paper));
    plan.folds = folds;
    // A tree that the screen can show whole keeps to the screen's limit, and so leaves out the same nodes.
    if extent != Extent::Screen || !outline.size.places_at_most(plan.most_nodes) {
        plan.most_nodes = most_nodes - 1;
    }
    let layout = TidyTree::new(&source, outline, &plan);
    if shape == TreeShape::Whole && !layout.is_whole {
        return Err(refusal("This tree is too large to count, so it is drawn only folded.".to_owned()));
    }
    if layout.tree.nodes.len() as u64 > most_nodes { Err(too_large()) } else { Ok(layout) }
}

fn of_instance(run: &InstanceRun, request: &ExportRequest, shape: TreeShape, most_nodes: u64) -> TidyTree {
    let search = &request.search;
    let (place, folds) = match request.options.extent {
        Extent::Screen => (search.place, search.folds.clone()),
        Extent::Whole => (Target::End, Folds::new()),
        Extent::Folded => {
            (Target::End, opened(&run.history.path(run.history.node_of(step_of(run, Target::Solution(1))))))
        }
    };
    let source = run.source(step_of(run, place), search.tree.ahead);
    let options = run.tree_options(TreeOptions { shape, ..search.tree });
    TidyTree::new(
        &source,
        source.outline(),
        &Plan { folds, most_nodes: most_nodes - 1, ..Plan::new(options, Surface::Paper) },
    )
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
    opened(&sizes.timeline().and_then(|timeline| timeline.solution(1)).unwrap_or_default().path)
}

/// Opens every node above the end of a path.
fn opened(path: &Path) -> Folds {
    (0..path.len()).map(|depth| (path[..depth].iter().copied().collect::<Path>(), true)).collect()
}

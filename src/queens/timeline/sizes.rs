use std::rc::Rc;
use std::sync::Arc;

use super::memo::Memo;
use super::{Indexer, Timeline, is_countable, is_quick};
use crate::queens::count;
use crate::search::{Node, Space};
use crate::tree::{BranchSize, Path};

/// A branch up to this size is counted exactly on any board.
const SMALL_BRANCH: u64 = 1_500;
const PROBES: u32 = 48;
const LEAST_PROBES: u32 = 8;

/// What is known about the sizes of a tree's branches.
#[derive(Clone, Debug)]
pub enum Sizes {
    Counting(Indexer),
    Counted(Rc<Timeline>),
    /// The tree is beyond counting range.
    Estimated(Rc<Memo<BranchSize>>),
}

impl Sizes {
    pub fn new(space: &Arc<Space>) -> Self {
        if !is_countable(&space.problem) {
            return Self::by_estimate();
        }
        let indexer = Indexer::new(space.clone());
        // A large board's search may end so near the root that there is no batch to wait for.
        if is_quick(space) || indexer.batches().next().is_none() {
            Self::Counted(Rc::new(indexer.count_all()))
        } else {
            Self::Counting(indexer)
        }
    }

    /// For a tree whose steps need no numbers.
    pub fn by_estimate() -> Self {
        Self::Estimated(Rc::new(Memo::new()))
    }

    pub fn timeline(&self) -> Option<&Rc<Timeline>> {
        match self {
            Self::Counted(timeline) => Some(timeline),
            _ => None,
        }
    }

    /// While the count is on its way, this is a rough estimate.
    pub fn of(&self, space: &Space, path: &Path, node: &Node) -> BranchSize {
        match self {
            Self::Counting(_) => estimate(space, node, LEAST_PROBES),
            Self::Counted(timeline) => {
                let below = timeline.below(path, node);
                BranchSize::Exact {
                    nodes: 1 + below.placements,
                    solutions: below.solutions + u64::from(node.is_solution()),
                }
            }
            Self::Estimated(memo) => memo.get_or(path, || estimate(space, node, probes(space))),
        }
    }
}

/// Under arc consistency a probe costs as much as ten others.
fn probes(space: &Space) -> u32 {
    if space.uses_arc_consistency() { LEAST_PROBES } else { PROBES }
}

/// Knuth's estimate, or the exact size of a branch that turns out to be small.
fn estimate(space: &Space, node: &Node, probes: u32) -> BranchSize {
    let nodes = count::estimate_nodes(space, node, probes);
    let exact = (nodes < SMALL_BRANCH as f64).then(|| count_if_small(space, node)).flatten();
    exact.unwrap_or(BranchSize::Estimate { nodes })
}

fn count_if_small(space: &Space, top: &Node) -> Option<BranchSize> {
    let (mut waiting, mut nodes, mut solutions) = (vec![*top], 0, 0);
    while let Some(node) = waiting.pop() {
        nodes += 1;
        solutions += u64::from(node.is_solution());
        if nodes > SMALL_BRANCH {
            return None;
        }
        waiting.extend(node.accepted.iter().map(|rank| space.child(&node, rank)));
    }
    Some(BranchSize::Exact { nodes, solutions })
}

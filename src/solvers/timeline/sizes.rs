use std::rc::Rc;
use std::sync::Arc;

use super::memo::Memo;
use super::{Indexer, Timeline, is_countable, is_quick};
use crate::search::{Node, Path, Space, Tally};
use crate::solvers::count;

/// Branches this low are counted exactly on any board.
const LOW_BRANCH: usize = 7;
const PROBES: u32 = 48;

/// The size of a branch, its top node included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BranchSize {
    Exact {
        nodes: u64,
        solutions: u64,
    },
    Estimate {
        nodes: f64,
    },
    /// The count is on its way.
    Pending,
}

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
            return Self::Estimated(Rc::new(Memo::new()));
        }
        let indexer = Indexer::new(space.clone());
        // A large board's search may end so near the root that there is no batch to wait for.
        if is_quick(space) || indexer.batches().next().is_none() {
            Self::Counted(Rc::new(indexer.count_all()))
        } else {
            Self::Counting(indexer)
        }
    }

    pub fn timeline(&self) -> Option<&Rc<Timeline>> {
        match self {
            Self::Counted(timeline) => Some(timeline),
            _ => None,
        }
    }

    pub fn of(&self, space: &Space, path: &Path, node: &Node) -> BranchSize {
        let exact = |below: Tally| BranchSize::Exact {
            nodes: 1 + below.placements,
            solutions: below.solutions + u64::from(node.is_solution()),
        };
        match self {
            Self::Counting(_) => BranchSize::Pending,
            Self::Counted(timeline) => exact(timeline.below(path, node)),
            Self::Estimated(memo) => memo.get_or(path, || {
                if space.height(node) <= LOW_BRANCH {
                    exact(count::census(space, node).tally)
                } else {
                    BranchSize::Estimate { nodes: count::estimate_nodes(space, node, PROBES) }
                }
            }),
        }
    }
}

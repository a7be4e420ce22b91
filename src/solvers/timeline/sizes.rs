use std::ops::Add;
use std::rc::Rc;
use std::sync::Arc;

use super::memo::Memo;
use super::{Indexer, Timeline, is_countable, is_quick};
use crate::search::{Node, Path, Space};
use crate::solvers::count;

/// A branch up to this size is counted exactly on any board.
const SMALL_BRANCH: u64 = 1_500;
const PROBES: u32 = 48;
const LEAST_PROBES: u32 = 8;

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

impl BranchSize {
    pub const NOTHING: Self = Self::Exact { nodes: 0, solutions: 0 };

    pub fn nodes(self) -> f64 {
        match self {
            Self::Exact { nodes, .. } => nodes as f64,
            Self::Estimate { nodes } => nodes,
            Self::Pending => 0.0,
        }
    }

    pub fn solutions(self) -> Option<u64> {
        if let Self::Exact { solutions, .. } = self { Some(solutions) } else { None }
    }
}

/// A sum with an estimate in it is an estimate.
impl Add for BranchSize {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match (self, other) {
            (Self::Pending, _) | (_, Self::Pending) => Self::Pending,
            (Self::Exact { nodes, solutions }, Self::Exact { nodes: more, solutions: further }) => {
                Self::Exact { nodes: nodes + more, solutions: solutions + further }
            }
            _ => Self::Estimate { nodes: self.nodes() + other.nodes() },
        }
    }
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

    pub fn of(&self, space: &Space, path: &Path, node: &Node) -> BranchSize {
        match self {
            Self::Counting(_) => BranchSize::Pending,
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

    /// As [`Self::of`], but with a rough estimate while the count is on its way.
    pub fn exact_or_estimated(&self, space: &Space, path: &Path, node: &Node) -> BranchSize {
        match self.of(space, path, node) {
            BranchSize::Pending => estimate(space, node, LEAST_PROBES),
            size => size,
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

//! Counts a tree in batches that workers can share.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Timeline;
use super::index::BranchIndex;
use crate::queens::count;
use crate::queens::count::Levels;
use crate::search::{Node, Problem, Space, Tally};
use crate::tree::Path;

/// About ten milliseconds of counting at N = 16.
const BRANCHES_IN_A_BATCH: usize = 96;

/// At this depth a branch is about a pixel of the timeline, which can then be drawn from the index alone.
const LEAST_DEPTH: usize = 3;

/// Some branches to count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    problem: Problem,
    number: usize,
    /// Each with the number of branches that it stands for: two if it has a mirror image in the tree.
    branches: Vec<(Path, u8)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BatchCount {
    sizes: Vec<Tally>,
    levels: Vec<u64>,
}

impl Batch {
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn count(&self, space: &Space) -> BatchCount {
        let mut levels = vec![0; usize::from(self.problem.n) + 1];
        let size = |(path, weight): &(Path, u8)| {
            let census = count::census(space, &space.node_at(path));
            for (total, nodes) in levels[path.len()..].iter_mut().zip(census.levels) {
                *total += nodes * u64::from(*weight);
            }
            census.tally
        };
        BatchCount { sizes: self.branches.iter().map(size).collect(), levels }
    }
}

/// A [`Timeline`] in the making.
#[derive(Clone, Debug)]
pub struct Indexer {
    searched: Arc<Space>,
    /// The tree that is counted: that one, or its rising twin.
    space: Arc<Space>,
    depth: usize,
    /// The branches at `depth` in depth-first order, less those whose mirror image comes first.
    branches: Arc<[(Path, u8)]>,
    counts: Vec<Option<Arc<BatchCount>>>,
}

impl Indexer {
    pub fn new(space: Arc<Space>) -> Self {
        let too_high = space.height(&space.root).saturating_sub(space.method.quick_height);
        let depth = if too_high == 0 { 0 } else { too_high.max(LEAST_DEPTH) };
        Self::with_depth(space, depth)
    }

    pub(super) fn with_depth(searched: Arc<Space>, depth: usize) -> Self {
        let space = searched.rising_twin().unwrap_or_else(|| searched.clone());
        let mut branches = Vec::new();
        collect(&space, Path::default(), &space.root, depth, &mut branches);
        let counts = vec![None; branches.len().div_ceil(BRANCHES_IN_A_BATCH)];
        Self { searched, space, depth, branches: branches.into(), counts }
    }

    /// The batches that are still to be counted.
    pub fn batches(&self) -> impl Iterator<Item = Batch> {
        let numbered = self.branches.chunks(BRANCHES_IN_A_BATCH).enumerate();
        numbered.filter(|(number, _)| self.counts[*number].is_none()).map(|(number, branches)| Batch {
            problem: self.space.problem.clone(),
            number,
            branches: branches.to_vec(),
        })
    }

    /// Takes a batch's count, unless the batch belongs to another problem.
    pub fn accept(&mut self, batch: &Batch, count: &BatchCount) {
        if batch.problem == self.space.problem {
            self.counts[batch.number] = Some(Arc::new(count.clone()));
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.counts.iter().flatten().count() as f64 / self.counts.len().max(1) as f64
    }

    /// The timeline, once every batch is in.
    pub fn finish(&self) -> Option<Timeline> {
        let counts: Vec<&BatchCount> = self.counts.iter().map(Option::as_deref).collect::<Option<_>>()?;
        let mut levels: Levels = [0; _];
        for count in &counts {
            levels.iter_mut().zip(&count.levels).for_each(|(total, nodes)| *total += nodes);
        }
        let counted = |path: &Path| {
            let wanted = representative(&self.space, path);
            let slot = self.branches.partition_point(|(branch, _)| *branch < wanted);
            counts[slot / BRANCHES_IN_A_BATCH].sizes[slot % BRANCHES_IN_A_BATCH]
        };
        Some(Timeline::new(
            self.searched.clone(),
            BranchIndex::new(&self.space, self.depth, &levels, &counted),
        ))
    }

    /// Counts what is left, here and now.
    pub fn count_all(mut self) -> Timeline {
        for batch in self.batches().collect::<Vec<_>>() {
            self.accept(&batch, &batch.count(&self.space));
        }
        self.finish().expect("every batch has just been counted")
    }
}

/// Whether mirror images are the same size. What a backjump passes over depends on the order of values.
fn is_symmetric(space: &Space) -> bool {
    space.problem.is_plain() && space.jumps.is_none()
}

/// The first of two mirror images stands for both.
fn representative(space: &Space, path: &Path) -> Path {
    if is_symmetric(space) { path.mirrored(space.problem.n).min(*path) } else { *path }
}

/// Lists the branches at `depth` that stand for themselves, each with its weight.
fn collect(space: &Space, path: Path, node: &Node, depth: usize, branches: &mut Vec<(Path, u8)>) {
    if path.len() < depth {
        for rank in node.accepted.iter() {
            collect(space, path.child(rank), &space.child(node, rank), depth, branches);
        }
    } else if representative(space, &path) == path {
        let image = path.mirrored(space.problem.n);
        let has_image = is_symmetric(space) && image != path && space.root.accepts(image[0]);
        branches.push((path, 1 + u8::from(has_image)));
    }
}

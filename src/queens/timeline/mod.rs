//! From a step number to a moment and back, by adding up the sizes of branches.
//!
//! A small tree is counted at once. For a large one, workers count every branch at depth 3 or 4, one of each mirror pair,
//! and the timeline stores those sizes. It counts the small branches below that when asked. To find step k it goes down
//! from the root, passing over whole branches by their sizes. Beyond counting range, a worker walks there a slice at a
//! time, and sizes are Knuth's estimates from 48 random probes, or 8 under arc consistency.
//!
//! The order of values does not change the size of a branch, so branches are counted in rising order. Backjumping is the
//! exception: what it passes over depends on all that came before. It is run once, each node's cut is noted, and the tree
//! is then walked and counted like any other.
//!
//! Backtracking trees are counted by the SIMD kernel in `count/frontier.rs`, and those of forward checking and
//! brute force by plain recursion.

mod density;
mod index;
mod indexer;
mod limits;
mod memo;
mod queue;
mod sizes;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use indexer::{Batch, BatchCount, Indexer};
pub use limits::{is_countable, is_quick, max_totalled_n};
pub use sizes::Sizes;

use super::count::Levels;
use crate::bits::BitSet;
use crate::search::{Goal, Moment, Node, Space, Tally, Walk};
use crate::tree::Path;
use index::BranchIndex;
use queue::Queue;

/// Random access to every moment of a search whose tree has been counted.
#[derive(Debug)]
pub struct Timeline {
    pub space: Arc<Space>,
    index: BranchIndex,
    /// Only for a breadth-first search, whose moments are not in the order of the branches.
    pub queue: Option<Queue>,
    /// The moment at which the search ends, and the counters there.
    pub last: Moment,
    pub total: Tally,
}

impl Timeline {
    fn new(space: Arc<Space>, index: BranchIndex) -> Self {
        let last = space.exhausted();
        let queue =
            space.is_breadth_first().then(|| Queue::new(&space, index.levels.iter().sum::<u64>() as usize));
        let mut timeline = Self { space, index, queue, last, total: Tally::default() };
        if timeline.space.problem.goal == Goal::First {
            timeline.last = timeline.descend(1, |tally| tally.solutions).unwrap_or(last);
        }
        timeline.total = timeline.tally_at(&timeline.last);
        timeline
    }

    /// The nodes at each depth of the whole tree, wherever the search ends.
    pub fn levels(&self) -> &Levels {
        &self.index.levels
    }

    /// What happens below the node at `path`.
    pub fn below(&self, path: &Path, node: &Node) -> Tally {
        self.index.below(&self.space, path, node)
    }

    /// A walk at `moment`, or at the end if the search ends sooner, with exact counters.
    pub fn walk_at(&self, moment: &Moment) -> Walk {
        let moment = if self.space.compare(moment, &self.last).is_gt() { &self.last } else { moment };
        Walk::at(self.space.clone(), moment, Some(self.tally_at(moment)))
    }

    /// The moment of a step number; the last moment for any number past it.
    pub fn step(&self, number: u64) -> Moment {
        self.descend(number.min(self.total.steps()), Tally::steps).unwrap_or(self.last)
    }

    /// The moment of a try, counted from 1; the last moment for any number past it.
    pub fn attempt(&self, number: u64) -> Moment {
        self.descend(number, |tally| tally.tries).unwrap_or(self.last)
    }

    /// The solutions that `found` stand for when a mirrored search adds their reflections. Those in the
    /// middle branch of an odd board are each other's reflections.
    pub fn with_reflections(&self, found: u64) -> u64 {
        let (mut left, mut total, root) = (found, found, &self.space.root);
        for rank in root.candidates.iter() {
            let here = left.min(self.whole_try(&Path::default(), root, rank).solutions);
            left -= here;
            total += if 2 * self.space.offset(root, rank) + 1 == self.space.problem.n { 0 } else { here };
        }
        total
    }

    /// The moment of a solution, counted from 1.
    pub fn solution(&self, number: u64) -> Option<Moment> {
        (1..=self.total.solutions).contains(&number).then(|| self.descend(number, |tally| tally.solutions))?
    }

    pub fn tally_at(&self, moment: &Moment) -> Tally {
        if let Some(queue) = &self.queue {
            return queue.tally_at(&self.space, moment);
        }
        let (mut node, mut path, mut tally) =
            (self.space.root, Path::default(), Tally::start(&self.space.root));
        for &rank in moment.path.iter() {
            for earlier in (node.candidates & BitSet::below(rank)).iter() {
                tally += self.whole_try(&path, &node, earlier);
            }
            if !node.accepts(rank) {
                return tally + Tally::REJECT;
            }
            node = self.space.child(&node, rank);
            path.push(rank);
            tally += Tally::place(node.is_solution());
        }
        if moment.lifted { tally + self.below(&path, &node) + Tally::BACKTRACK } else { tally }
    }

    /// The first moment at which the counter that `measure` reads has reached `target`.
    fn descend(&self, target: u64, measure: fn(&Tally) -> u64) -> Option<Moment> {
        if let Some(queue) = &self.queue {
            return queue.find(&self.space, target, measure);
        }
        let (mut node, mut path) = (self.space.root, Path::default());
        let mut so_far = measure(&Tally::start(&self.space.root));
        'down: while so_far < target {
            for rank in node.candidates.iter() {
                let after = so_far + measure(&self.whole_try(&path, &node, rank));
                if after < target {
                    so_far = after;
                    continue;
                }
                path.push(rank);
                if !node.accepts(rank) {
                    break 'down;
                }
                node = self.space.child(&node, rank);
                so_far += measure(&Tally::place(node.is_solution()));
                continue 'down;
            }
            // The target lies within this node's try but after all of its children: it is the lifting.
            return (!path.is_empty()).then_some(Moment::lifted(path));
        }
        Some(Moment::tried(path))
    }

    /// All that comes of trying one candidate, up to and including its lifting.
    fn whole_try(&self, path: &Path, node: &Node, rank: u8) -> Tally {
        if !node.accepts(rank) {
            return Tally::REJECT;
        }
        let child = self.space.child(node, rank);
        Tally::place(child.is_solution()) + self.below(&path.child(rank), &child) + Tally::BACKTRACK
    }
}

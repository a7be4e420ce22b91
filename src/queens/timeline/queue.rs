//! The timeline of a breadth-first search, which is small enough to replay once.

use std::collections::VecDeque;

use crate::search::{Moment, Node, Space, Tally};
use crate::tree::BranchSize;
use crate::tree::Path;

/// Every node in the order in which it joins the queue, with the counters when its turn comes.
#[derive(Debug)]
pub struct Queue(Vec<(Path, Tally)>);

/// The counters after each of a node's tries.
fn tries<'a>(space: &'a Space, node: &'a Node, before: Tally) -> impl Iterator<Item = (u8, Tally)> {
    // Breadth first places only safe queens, so the last of them makes a solution.
    let place = Tally::place(space.height(node) == 1);
    node.candidates.iter().scan(before, move |tally, rank| {
        *tally += if node.accepts(rank) { place } else { Tally::REJECT };
        Some((rank, *tally))
    })
}

impl Queue {
    pub fn new(space: &Space, nodes: usize) -> Self {
        let (mut turns, mut tally) = (Vec::with_capacity(nodes), Tally::start(&space.root));
        let mut waiting = VecDeque::from([(Path::default(), space.root)]);
        while let Some((path, node)) = waiting.pop_front() {
            turns.push((path, tally));
            let (tried, placed) = (u64::from(node.candidates.len()), u64::from(node.accepted.len()));
            tally.tries += tried;
            tally.placements += placed;
            tally.solutions += if space.height(&node) == 1 { placed } else { 0 };
            waiting.extend(space.children(&node).map(|(rank, child)| (path.child(rank), child)));
        }
        Self(turns)
    }

    fn turn_of(&self, node: &Path) -> usize {
        self.0.partition_point(|(path, _)| (path.len(), path) < (node.len(), node))
    }

    pub fn tally_at(&self, space: &Space, moment: &Moment) -> Tally {
        let (parent, before) = self.0[self.turn_of(&moment.path.parent())];
        let node = space.node_at(&parent);
        let found = tries(space, &node, before).find(|(rank, _)| Some(rank) == moment.path.last());
        found.map_or(before, |(_, tally)| tally)
    }

    /// The first moment at which the counter that `measure` reads has reached `target`.
    pub fn find(&self, space: &Space, target: u64, measure: fn(&Tally) -> u64) -> Option<Moment> {
        let turns_begun = self.0.partition_point(|(_, before)| measure(before) < target);
        let Some(&(parent, before)) = self.0[..turns_begun].last() else { return Some(Moment::default()) };
        let node = space.node_at(&parent);
        let (rank, _) = tries(space, &node, before).find(|(_, tally)| measure(tally) >= target)?;
        Some(Moment::tried(parent.child(rank)))
    }

    /// The size of the branch at `top` after so many placements. Each of its levels is one stretch of the queue.
    pub fn branch_size(&self, space: &Space, top: &Path, placements: u64) -> BranchSize {
        let placed = &self.0[..=placements as usize];
        let at_depth = |depth: usize| {
            let place = |path: &Path| path.len().cmp(&depth).then_with(|| path[..top.len()].cmp(top));
            let start = placed.partition_point(|(path, _)| place(path).is_lt());
            placed[start..].partition_point(|(path, _)| place(path).is_eq()) as u64
        };
        let height = space.height(&space.root);
        BranchSize::Exact { nodes: (top.len()..=height).map(at_depth).sum(), solutions: at_depth(height) }
    }

    /// The nodes that wait for their turn at a moment with these counters, the next one first.
    pub fn waiting(&self, moment: Moment, tally: Tally) -> impl ExactSizeIterator<Item = &Path> {
        let taken = if moment.path.is_empty() { 0 } else { self.turn_of(&moment.path.parent()) + 1 };
        self.0[taken..=tally.placements as usize].iter().map(|(path, _)| path)
    }
}

//! Counts a branch of any method by plain recursion.

use super::Census;
use crate::search::{Node, Space};

pub fn census(space: &Space, node: &Node) -> Census {
    let mut census = Census::default();
    visit(space, node, 1, &mut census);
    census.tally.placements = census.levels.iter().sum();
    census.tally.backtracks = census.tally.placements;
    census
}

fn visit(space: &Space, parent: &Node, depth: usize, census: &mut Census) {
    census.tally.tries += u64::from(parent.candidates.len());
    for rank in parent.accepted.iter() {
        let child = space.child(parent, rank);
        census.levels[depth] += 1;
        census.tally.solutions += u64::from(child.is_solution());
        visit(space, &child, depth + 1, census);
    }
}

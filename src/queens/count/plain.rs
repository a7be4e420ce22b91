//! Counts a branch of any method by plain recursion.

use super::Census;
use crate::search::{Jumps, Node, Space};

pub fn census(space: &Space, node: &Node) -> Census {
    let mut census = Census::default();
    match &space.jumps {
        Some(jumps) => visit_record(jumps, node.record, 1, &mut census),
        None => visit(space, node, 1, &mut census),
    }
    census.tally.placements = census.levels.iter().sum();
    census.tally.backtracks = census.tally.placements;
    census
}

fn visit(space: &Space, parent: &Node, depth: usize, census: &mut Census) {
    census.tally.tries += u64::from(parent.candidates.len());
    for (_, child) in space.children(parent) {
        census.levels[depth] += 1;
        census.tally.solutions += u64::from(child.is_solution());
        visit(space, &child, depth + 1, census);
    }
}

/// A backjumping search has been run already, so no node need be made again.
fn visit_record(jumps: &Jumps, parent: u32, depth: usize, census: &mut Census) {
    census.tally.tries += u64::from(jumps.tries(parent));
    for child in jumps.children(parent) {
        census.levels[depth] += 1;
        census.tally.solutions += u64::from(jumps.is_solution(child));
        visit_record(jumps, child, depth + 1, census);
    }
}

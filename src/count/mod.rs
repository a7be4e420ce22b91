//! Counting without stepping: the sizes of branches, exact or estimated.

mod estimate;
mod plain;

pub use estimate::estimate_nodes;

use crate::search::{MAX_N, Node, Space, Tally};

/// Nodes at each depth.
pub type Levels = [u64; MAX_N as usize + 1];

/// What the search does below a node, from just after its placement to just before its lifting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    pub tally: Tally,
    /// Depth 0 is the node itself, which is not counted.
    pub levels: Levels,
}

impl Default for Census {
    fn default() -> Self {
        Self { tally: Tally::default(), levels: [0; _] }
    }
}

/// Counts the branch below `node`, however long that takes.
pub fn census(space: &Space, node: &Node) -> Census {
    plain::census(space, node)
}

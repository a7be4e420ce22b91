//! The exact size of a branch, by the fastest means that suits it.

use std::sync::LazyLock;

use super::meet::{Counter, share_count};
use super::{CountCheckpoint, frontier, plain};
use crate::search::{LineChoice, MAX_N, Node, Problem, Refuses, Space, Tally, Tries};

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

/// Some browsers miscompile SIMD, so the kernel is trusted only if it counts a small board as plain recursion does.
static IS_KERNEL_SOUND: LazyLock<bool> = LazyLock::new(|| {
    let space = Space::of_valid(&Problem::new(TRIAL_N));
    frontier::levels(&space, &space.root) == plain::census(&space, &space.root).levels
});
const TRIAL_N: u8 = 8;

/// Whether both SIMD kernels agree with plain recursion, on an even and an odd board.
pub fn kernels_are_sound() -> bool {
    let agrees = |n| {
        let space = Space::of_valid(&Problem::new(n));
        let (mut checkpoint, Ok(mut counter)) = (CountCheckpoint::new(n), Counter::new(n)) else {
            return false;
        };
        (0..share_count(n)).for_each(|share| checkpoint.enter(share, counter.count(share)));
        checkpoint.totals().map(|(all, _)| all) == Some(plain::census(&space, &space.root).tally.solutions)
    };
    *IS_KERNEL_SOUND && agrees(TRIAL_N) && agrees(TRIAL_N + 1)
}

/// Counts the branch below `node`, however long that takes.
pub fn census(space: &Space, node: &Node) -> Census {
    /// In a lower branch the piles of the SIMD kernel would stay nearly empty.
    const LEAST_HEIGHT: usize = 7;
    if let Some((rising, node)) = space.in_rising_order(node) {
        return census(&rising, &node);
    }
    let height = space.height(node);
    let problem = &space.problem;
    // The kernel counts only nodes, so the tries at a node must follow from its depth.
    let tries_all = space.method.tries == Tries::Every;
    let tries_unused = space.method.tries == Tries::Unused && problem.blocked.is_empty();
    let is_backtracking = (space.method.refuses, space.method.line_choice)
        == (Refuses::Attacked, LineChoice::Next)
        && space.jumps.is_none();
    if !(is_backtracking && (tries_all || tries_unused))
        || problem.n > frontier::MAX_N
        || height < LEAST_HEIGHT
        || !*IS_KERNEL_SOUND
    {
        return plain::census(space, node);
    }
    let levels = frontier::levels(space, node);
    let placements = levels.iter().sum();

    let later_lines = space.empty_lines(node.position).iter().skip(1);
    let later_tries = later_lines.zip(1..).map(|(line, depth)| {
        let tries_a_node = if tries_all { space.open(line).len().into() } else { (height - depth) as u64 };
        levels[depth] * tries_a_node
    });
    let tries = u64::from(node.candidates.len()) + later_tries.sum::<u64>();
    Census { tally: Tally { tries, placements, backtracks: placements, solutions: levels[height] }, levels }
}

//! What this search took, and what its method takes at worst.

use crate::prose::{grouped, pluralize, superscript};
use crate::scene::article::Block;
use crate::search::{Problem, Refuses, Tally, Traversal, Tries};

pub fn account(problem: &Problem, tally: Tally) -> Vec<Block> {
    let method = problem.info();
    let counts = [
        ("Squares tried", tally.tries),
        ("Squares rejected", tally.tries - tally.placements),
        ("Queens placed", tally.placements),
        ("Backtracks", tally.backtracks),
        ("Solutions", tally.solutions),
    ];
    let time = match (method.refuses, method.tries) {
        (Refuses::Never, Tries::Every) => "Time: with no pruning, the tree has O(Nᴺ) nodes.",
        (Refuses::Never, _) => "Time: with no pruning, the tree of permutations has O(N!) nodes.",
        _ => {
            "Time: the first queen has N squares, the second at most N − 1, and so on, so at worst O(N!) nodes \
             get a queen. Each of them tries at most N squares."
        }
    };
    let memory = match method.traversal {
        Traversal::BreadthFirst => {
            "Memory: the queue holds a whole level of the tree, so O(N!) boards at worst."
        }
        Traversal::DepthFirst => "Memory: only the path from the root is kept, which is O(N) nodes.",
    };
    let mut blocks = vec![Block::Table(counts.map(|(name, count)| (name, grouped(count))).to_vec())];
    blocks.extend(comparison(problem, tally));
    blocks.extend([time, memory].map(Block::text));
    blocks
}

/// Compares the search with trying every board. `None` if the number of boards does not fit in 64 bits.
fn comparison(problem: &Problem, tally: Tally) -> Option<Block> {
    let (n, free) = (u64::from(problem.n), u32::from(problem.n) - problem.pinned.len() as u32);
    let boards = n.checked_pow(free).filter(|_| free > 1 && problem.blocked.is_empty())?;
    let permutations: u64 = (1..=u64::from(free)).product();
    Some(Block::text(format!(
        "There are {n}{} = {} ways to give each of the {free} queens a square in its line, and in {free}! = {} of \
         them no two share a row or a column. This search tried {}.",
        superscript(free),
        grouped(boards),
        grouped(permutations),
        pluralize(tally.tries, "square")
    )))
}

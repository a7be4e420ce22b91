//! The first look at a position: one completion, and what counting them all would take.

use serde::{Deserialize, Serialize};

use super::{FreeSquares, MAX_KERNEL_N, PartialBoard};
use crate::board::Square;
use crate::queens::random::Random;

const PROBES: u32 = 2_000;
/// Roughly what a worker visits in a second, and how many times faster the kernel gets through a tree.
const NODES_A_SECOND: f64 = 8e6;
const KERNEL_GAIN: f64 = 8.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CompletionEstimate {
    /// All the queens of one completion.
    pub completion: Vec<Square>,
    /// Knuth's estimate of the completions, unless they are so rare that no probe met one.
    pub ways: Option<f64>,
    seconds: f64,
}

/// How long an exact count would take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountingTime {
    Seconds,
    Minutes,
    Hopeless,
}

impl CompletionEstimate {
    /// `None` at a dead end.
    pub fn of(board: &PartialBoard) -> Option<Self> {
        let (root, mut random) = (FreeSquares::new(board), Random::new(1, 0));
        let completion = find(&root, &mut random)?.queens(board.n);
        let (mut nodes, mut completions) = (0.0, 0.0);
        for _ in 0..PROBES {
            let (mut open, mut width) = (root, 1.0 / f64::from(PROBES));
            loop {
                let line = open.tightest();
                let Some(square) = line.squares().nth(random.below(line.len()) as usize) else { break };
                (open, width) = (open.with(square), width * f64::from(line.len()));
                nodes += width;
            }
            completions += if open.is_full() { width } else { 0.0 };
        }
        let speed = NODES_A_SECOND * if board.n <= MAX_KERNEL_N { KERNEL_GAIN } else { 1.0 };
        let ways = (completions > 0.0).then_some(f64::max(completions, 1.0));
        Some(Self { completion, ways, seconds: nodes / speed })
    }

    pub fn counting_time(&self) -> CountingTime {
        match self.seconds {
            ..20.0 => CountingTime::Seconds,
            ..7_200.0 => CountingTime::Minutes,
            _ => CountingTime::Hopeless,
        }
    }

    /// Into how many parts to cut the count, for some ten a second.
    pub fn parts(&self) -> u32 {
        ((self.seconds * 10.0) as u32).clamp(1, 1_000)
    }
}

/// Finds one completion. A bad early queen can cost hours, so the search restarts with a larger limit each
/// time. Only a search that ends within its limit proves that there is none.
fn find(root: &FreeSquares, random: &mut Random) -> Option<FreeSquares> {
    let mut allowance = 500_u64;
    loop {
        let mut patience = allowance;
        let found = descend(root, random, &mut patience);
        if found.is_some() || patience > 0 {
            return found;
        }
        allowance *= 2;
    }
}

fn descend(open: &FreeSquares, random: &mut Random, patience: &mut u64) -> Option<FreeSquares> {
    if open.is_full() {
        return Some(*open);
    }
    *patience = patience.checked_sub(1)?;
    let line = open.tightest();
    let first = random.below(line.len()) as usize;
    let mut squares = line.squares().skip(first).chain(line.squares().take(first));
    squares.find_map(|square| descend(&open.with(square), random, patience))
}

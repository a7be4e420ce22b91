//! All solutions: their symmetry classes, and how often they use each square.
//!
//! Solutions are never stored. A [`SolutionIndex`] counts how many lie in each small branch, and finds any of them
//! again by searching that branch alone.

mod branches;
mod index;
mod search;
mod slice;
mod solution;
#[cfg(test)]
mod tests;

pub use index::SolutionIndex;
pub use slice::{IndexSlice, SliceCounts};
pub use solution::Solution;

/// The largest board whose solutions are indexed.
pub const MAX_INDEXED_N: u8 = 16;

/// What a gallery shows, in the order in which backtracking finds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grouping {
    #[default]
    Solutions,
    /// The first solution of each symmetry class.
    Classes,
}

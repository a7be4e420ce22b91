//! All solutions: their symmetry classes, and how often they use each square.
//!
//! Solutions are never stored. A [`Survey`] counts how many lie in each small branch, and finds any of them
//! again by searching that branch alone.

mod branches;
mod query;
mod scroll;
mod search;
mod solution;
mod survey;
#[cfg(test)]
mod tests;

pub use query::{Finding, Query};
pub use scroll::Scroll;
pub use solution::Solution;
pub use survey::Survey;

/// The largest board whose solutions are surveyed.
pub const MAX_SURVEYED_N: u8 = 16;

/// What a gallery shows, in the order in which backtracking finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhibit {
    Solutions,
    /// The first solution of each symmetry class.
    Classes,
}

//! Counting without stepping: the sizes of branches, exact or estimated, and all solutions of a board.

pub mod bitmask;
mod census;
mod estimate;
mod experiment;
mod frontier;
mod lanes;
mod ledger;
pub mod meet;
mod plain;
mod programs;
#[cfg(test)]
mod tests;

pub use census::{Census, Levels, census};
pub use estimate::estimate_nodes;
pub use experiment::{Experiment, PROBE_LIMIT};
pub use ledger::Ledger;
pub use programs::Program;

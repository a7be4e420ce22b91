//! Counting without stepping: the sizes of branches, exact or estimated, and all solutions of a board.

pub mod bitmask;
mod census;
mod checkpoint;
mod estimate;
mod experiment;
mod frontier;
mod lanes;
pub mod meet;
mod plain;
mod programs;
#[cfg(test)]
mod tests;

pub use census::{Census, Levels, census, kernels_are_sound};
pub use checkpoint::CountCheckpoint;
pub use estimate::estimate_nodes;
pub use experiment::{KnuthProbes, PROBE_LIMIT};
pub use programs::Program;

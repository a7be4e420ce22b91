//! The other problems of the backtracking chapter. Each is a folder with its choices, its test, its sentences and
//! its picture. Their trees are small, so a search is recorded whole.

mod code;
mod colouring;
mod graph;
mod hamilton;
mod instance;
mod narration;
mod problem;
mod rules;
mod run;
mod subset;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use code::InstanceListing;
pub use colouring::MOST_COLOURS;
pub use graph::{Graph, GraphLayout};
pub use instance::{Instance, InstanceOptions, ProblemKind};
pub use problem::{PartialSolution, Tentative};
pub use run::{InstanceRun, InstanceSearch};
pub use subset::{LARGEST_TARGET, NumberSet, read_numbers};

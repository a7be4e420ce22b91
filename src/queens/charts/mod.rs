//! Charts of searches and counts.

pub mod conflicts;
pub mod growth;
pub mod probes;
pub mod solution_marks;
pub mod totals;

//! The search, one event at a time, forward and backward.
//!
//! The tree is never stored. A [`Walk`] holds the path from the root and what just happened there, and
//! both the next moment and the previous one follow from that alone.
//!
//! A *line* is a row, or a column when the board is filled column by column.

// An *offset* is a place along a line. A *rank* is a place in the order in which a line's offsets are tried.
// Nodes and paths hold ranks, so that rising numbers are the order of time under any order of values.

mod arc_consistency;
mod backjumping;

mod event;
mod level_order;
mod methods;
mod moment;
mod node;

mod position;
mod problem;
mod refusal;
mod safety;
mod seek;
mod space;
mod tally;
#[cfg(test)]
mod tests;
mod values;
mod walk;

pub use event::Event;
pub use methods::Method;
pub use problem::{Goal, Order, Pick, Problem, ProblemError, Values};
pub use tally::Tally;
pub use walk::{Step, Walk};

pub(crate) use arc_consistency::{Ac3, Domains, Revision};
pub(crate) use backjumping::Jumps;

pub(crate) use methods::{LineChoice, MethodInfo, Refuses, Retreat, Traversal, Tries};
pub(crate) use moment::Moment;
pub(crate) use node::Node;

pub(crate) use position::Position;
pub(crate) use problem::MAX_N;
pub(crate) use refusal::Refusal;
pub(crate) use safety::SafetyTest;
pub(crate) use seek::{Direction, Seek, StepUnit};
pub(crate) use space::Space;

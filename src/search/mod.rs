//! The search, one event at a time, forward and backward.
//!
//! The tree is never stored. A [`Walk`] holds the path from the root and what just happened there, and
//! both the next moment and the previous one follow from that alone.
//!
//! A *line* is a row, or a column when the board is filled column by column.

// An *offset* is a place along a line. A set of offsets is a `u32` with one bit each.

pub(crate) mod bits;
mod event;
mod level_order;
mod methods;
mod moment;
mod node;
mod path;
mod position;
mod problem;
mod safety;
mod space;
mod tally;
#[cfg(test)]
mod tests;
mod trip;
mod walk;

pub use event::Event;
pub use methods::Method;
pub use problem::{Goal, Order, Problem, ProblemError};
pub use tally::Tally;
pub use walk::{Step, Walk};

pub(crate) use moment::Moment;
pub(crate) use node::Node;
pub(crate) use path::Path;
pub(crate) use position::Position;
pub(crate) use problem::MAX_N;
pub(crate) use safety::SafetyTest;
pub(crate) use space::Space;
pub(crate) use trip::{Direction, Stride, Trip};

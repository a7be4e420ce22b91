//! What just happened, and why, in one plain sentence.

mod node;
mod sentence;
mod step;

pub use node::describe_node;
pub use sentence::{Sentence, Tone};
pub use step::describe_step;

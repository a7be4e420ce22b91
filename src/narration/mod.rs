//! What just happened, and why, in one plain sentence.

mod climb;
mod exercises;
mod methods;
mod node;
mod programs;
mod sentence;
mod step;

pub use climb::describe_climb;
pub use exercises::{Hint, describe_hint, describe_layout, describe_practice};
pub use methods::explain;
pub use node::describe_node;
pub use programs::introduce;
pub use sentence::{Sentence, Tone};
pub use step::{describe_safety_test, describe_step};

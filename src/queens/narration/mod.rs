//! What just happened, and why, in one plain sentence.

mod backjump;

mod fine;
mod local;
mod methods;
mod programs;
mod reasons;
mod rejection;

mod step;
mod trace;

pub use fine::describe_arc;
pub use local::describe_temperature;
pub use methods::{explain, explain_filtering, explain_pick, explain_values};
pub use programs::introduce;
pub use rejection::{explain_rejection, rejection_in_brief};
pub use step::{describe, describe_with_prompt};

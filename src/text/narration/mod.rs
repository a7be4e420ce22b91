//! What just happened, and why, in one plain sentence.

mod backjump;
mod drawing;
mod exercises;
mod fine;
mod local;
mod methods;
mod programs;
mod reasons;
mod sentence;
mod step;
mod trace;

pub use drawing::{Asking, Help, Remark, ask, describe_remark, describe_slip};
pub use exercises::{Hint, Mistake, describe_hint, describe_practice, describe_setup};
pub use fine::describe_arc;
pub use local::describe_temperature;
pub use methods::{explain, explain_filtering, explain_pick, explain_values};
pub use programs::introduce;
pub use sentence::{Sentence, Tone, queen_on};
pub use step::describe;

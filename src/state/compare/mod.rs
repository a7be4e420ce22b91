//! The Compare view: a race, the work that each method does, and Knuth's estimate.

mod estimate;
mod race;
mod work;

pub use estimate::{Estimate, EstimateAction};
pub use race::RaceState;
pub use work::Work;

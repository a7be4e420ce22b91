//! The Compare view: a race, what pruning saves, the work that each method does, and Knuth's estimate.

mod estimate;
mod findings;
mod pruning;
mod race;
mod work;

pub use estimate::{Estimate, EstimateAction};
pub use findings::common_ground;
pub use pruning::{NoOverlay, Pruning};
pub use race::RaceState;
pub use work::{Cost, Work};

//! The Count view: all solutions at once, five ever faster programs, and one solution for a huge N.

mod huge;
mod programs;
mod run;
mod series;

pub use huge::{HugeAction, HugeBoard};
pub use programs::{Programs, ProgramsAction};
pub use run::{CountError, CountRun};
pub use series::{CountSeries, SeriesAction};

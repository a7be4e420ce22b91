//! Everything that the page shows, and the one pure function that changes it.

mod action;
mod audience;
mod choice;
mod clashes;
mod climb;
mod count_options;
mod explorer;
mod hand;
mod layout;
pub mod lessons;
pub mod link;
mod look;
mod model;
mod notice;
mod pane;
mod player;
mod practice;
mod progress;
mod race;
mod roamer;
mod settings;
mod shelf;
mod snapshot;
#[cfg(test)]
mod tests;

pub use action::{Action, Dialog, Move, Side};
pub use audience::{Audience, Embedding};
pub use choice::Choice;
pub use climb::Climb;
pub use count_options::{CountOptions, Topic};
pub use explorer::Explorer;
pub use hand::{Edit, Hand};
pub use layout::Layout;
pub use look::{Look, Relative};
pub use model::Model;
pub use notice::Notice;
pub use pane::Pane;
pub use player::{Player, Target};
pub use practice::{Guess, Mistake, Practice};
pub use progress::Progress;
pub use race::Race;
pub use roamer::{Columns, Roamer};
pub use settings::{Part, Settings, Speed, Task, Theme, View};
pub use snapshot::Snapshot;

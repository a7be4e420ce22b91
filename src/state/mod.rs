//! Everything that the page shows, and the one pure function that changes it.

mod action;
mod choice;
mod explorer;
pub mod link;
mod model;
mod notice;
mod pane;
mod player;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;

pub use action::{Action, Dialog, Move};
pub use choice::Choice;
pub use explorer::{Explorer, Look, Relative};
pub use model::Model;
pub use notice::Notice;
pub use pane::Pane;
pub use player::{Player, Target};
pub use settings::{Settings, Speed, Theme};

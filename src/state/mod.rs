//! Everything that the page shows, and the one pure function that changes it.

mod action;
pub mod compare;
pub mod count;
pub mod dialogs;
pub mod examples;
pub mod learn;
pub mod link;
mod model;
mod notice;
mod pane;
pub mod playback;
mod saved;
mod screen;
pub mod search;
mod settings;
mod shared;
mod shortcuts;
pub mod solutions;
#[cfg(test)]
mod tests;
mod textbook;
mod transport;
pub mod tree_view;
pub mod try_it;

pub use action::{Action, Effect};
pub use model::{Device, Model};
pub use notice::Notice;
pub use pane::Pane;
pub use playback::{Move, Playback, Progress, Target};
pub use screen::{Context, Screen, Side};
pub use settings::{
    CompareTab, CountOptions, CountTab, DisplayMode, Embedding, Settings, Speed, StepRange, Theme, TryTab,
    View,
};
pub use shared::Shared;
pub use shortcuts::Shortcut;
pub use textbook::TextbookStyle;
pub use tree_view::TreeViewState;

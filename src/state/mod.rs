//! Everything that the page shows, and the one pure function that changes it.

mod action;
pub mod compare;
pub mod count;
mod device;
pub mod dialogs;
pub mod examples;
pub mod kept;
pub mod learn;
pub mod link;
mod model;
mod notice;
mod pane;
pub mod playback;

mod screen;
pub mod search;
mod settings;
mod shared;

pub mod solutions;
#[cfg(test)]
mod tests;

pub mod tree_view;
pub mod try_it;

pub use action::Action;
pub use device::Device;
pub use link::Link;
pub use model::{Model, Shortcut};
pub use notice::Notice;
pub use pane::Pane;
pub use playback::{Move, Playback, Progress};
pub use screen::{Context, Effect, Screen};
pub use settings::{
    DisplayMode, DrawOptions, Embedding, HomeworkOptions, LearnOptions, MOST_NUMBER, Purpose, Route,
    Settings, Side, Speed, StartBoard, StepRange, TextbookStyle, Theme, View,
};
pub use shared::Shared;
pub use tree_view::TreeViewState;

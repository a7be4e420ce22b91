//! The trees of N queens, as sources for [`crate::tree`].

mod moves;
mod numbering;
mod overlay;
mod reach;
mod rules;
mod search;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use moves::MoveTree;
pub use overlay::{OverlaySource, outer_and_inner};
pub use rules::{QueensDrawing, refusal_at};
pub use search::SearchSource;
pub use vocabulary::{BoardVocabulary, label_of, square_of};

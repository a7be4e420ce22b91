//! The Try it view: solving by hand, checking a program's output, and practising.

mod checker;
mod completions;
pub mod draw;
mod hand;

pub mod homework;
mod practice;

pub use super::kept::BoardEdit;
pub use checker::{
    CheckAction, Checker, Chosen, FileError, Filter, InputError, MOST_SHOWN, Replaying, RunAction, Runner,
    text_of_file,
};
pub use completions::{CompletionStatus, Completions};
pub use draw::{Draw, DrawAction};
pub use hand::{Hand, HandAction};
pub use practice::{Guess, Practice};

//! The Try it view: solving by hand, checking a program's output, and practising.

mod checker;
mod completions;
mod hand;
mod practice;

pub use checker::{CheckAction, Checker, FileError, Filter, InputError, MOST_SHOWN, text_of_file};
pub use completions::{CompletionStatus, Completions};
pub use hand::{Edit, Hand, HandAction};
pub use practice::{Guess, Practice};

//! The Try it view: solving by hand, checking a program's output, and practising.

mod checker;
mod completions;
pub mod draw;
mod hand;
mod hand_boards;
pub mod homework;
mod practice;
mod practice_records;

pub use checker::SavedText;
pub use checker::{
    CheckAction, Checker, Chosen, FileError, Filter, InputError, MOST_SHOWN, Replaying, text_of_file,
};
pub use completions::{CompletionStatus, Completions};
pub use draw::{Draw, DrawAction};
pub use hand::{Hand, HandAction};
pub use hand_boards::{BoardEdit, HandBoard, HandBoards};
pub use practice::{Guess, Practice};
pub use practice_records::PracticeRecords;

//! Boards and squares as text.

mod labels;

mod print;
mod sets;

pub use labels::{Labels, Naming};

pub use print::{Form, LIST_LIMIT, print_solutions};

//! Boards, squares and numbers as text.

mod labels;
mod numbers;
mod print;
mod sets;

pub use labels::{Labels, Naming};
pub use numbers::{approximate, duration, grouped, pluralize, superscript};
pub use print::{Form, LIST_LIMIT, print_solutions};
pub use sets::listed;

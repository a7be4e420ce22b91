//! Boards, squares and numbers as text.

mod labels;
mod numbers;
mod print;

pub use labels::{Labels, Naming};
pub use numbers::{approximate, counted, duration, grouped, superscript};
pub use print::{Form, print_solutions};

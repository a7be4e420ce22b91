//! The algorithm as code.

mod options;

pub use options::{CodeOptions, Language, Style};

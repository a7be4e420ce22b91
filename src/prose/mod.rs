//! Numbers and sentences in English. It knows no puzzle.

mod numbers;
mod sentence;

pub use numbers::{approximate, duration, grouped, pluralize, subscript, superscript};
pub use sentence::{Sentence, Tone, listed};

use std::fmt;

use crate::board::Square;
use crate::text::notation::Naming;

/// Words, some of which are stressed in the colour of what they name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub Vec<(Tone, String)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Now,
    Attack,
    Solution,
}

impl Sentence {
    pub fn plain(self, words: impl Into<String>) -> Self {
        self.with(Tone::Plain, words)
    }

    pub fn with(mut self, tone: Tone, words: impl Into<String>) -> Self {
        self.0.push((tone, words.into()));
        self
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, words)| f.write_str(words))
    }
}

/// `Q2 on (2, 4)`.
pub fn queen_on(square: Square, naming: Naming) -> String {
    format!("{} on {}", naming.queen(square), naming.square(square))
}

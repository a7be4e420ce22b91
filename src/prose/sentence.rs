use std::fmt;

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
    pub fn then(mut self, rest: Self) -> Self {
        self.0.extend(rest.0);
        self
    }

    pub fn plain(self, words: impl Into<String>) -> Self {
        self.with(Tone::Plain, words)
    }

    pub fn with(mut self, tone: Tone, words: impl Into<String>) -> Self {
        let words = words.into();
        self.0.extend((!words.is_empty()).then_some((tone, words)));
        self
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, words)| f.write_str(words))
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

use crate::prose::{grouped, pluralize};
use crate::queens::target::spell;
use crate::search::Moment;

/// Something that the user must be told. A newer notice replaces an older one on the same topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub topic: &'static str,
    pub text: String,
}

impl Notice {
    /// The topic of an example's line on what to notice, which is no complaint.
    pub const EXAMPLE: &str = "example";

    /// The topic of what a frame forbids, which a dialog shows too.
    pub const FRAME: &str = "frame";
    pub const STORAGE: &str = "storage";

    /// Whether it is about the browser, and so stays true whatever the user does next.
    pub fn is_lasting(&self) -> bool {
        self.topic == Self::STORAGE
    }

    pub fn new(topic: &'static str, text: impl Into<String>) -> Self {
        Self { topic, text: text.into() }
    }

    /// If a step or a solution was `wanted` that lies past the `last`.
    pub fn past_the_end(noun: &'static str, wanted: u64, last: u64) -> Option<Self> {
        let text = || {
            format!(
                "There is no {noun} {}: this search has {}. Showing its end.",
                grouped(wanted),
                pluralize(last, noun)
            )
        };
        (wanted > last).then(|| Self::new(noun, text()))
    }

    /// If a link `asked` for a path, and the search `reached` only another.
    pub fn no_such_path(asked: &Moment, reached: &Moment) -> Option<Self> {
        let used = if reached.path.is_empty() { "the start".to_owned() } else { spell(reached) };
        (asked != reached)
            .then(|| Self::bad_value("at", &spell(asked), "a path that this search takes", &used))
    }

    /// A link's `key` had a value that is not allowed.
    pub fn bad_value(key: &'static str, given: &str, allowed: &str, used: &str) -> Self {
        const LONGEST_QUOTE: usize = 40;
        let mut quote: String = given.chars().take(LONGEST_QUOTE).collect();
        if quote.len() < given.len() {
            quote.push('…');
        }
        Self::new(key, format!("The link has “{key}={quote}”, but {key} must be {allowed}. Using {used}."))
    }
}

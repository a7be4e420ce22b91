/// Something that the user must be told. A newer notice replaces an older one on the same topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub topic: &'static str,
    pub text: String,
}

impl Notice {
    pub fn new(topic: &'static str, text: impl Into<String>) -> Self {
        Self { topic, text: text.into() }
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

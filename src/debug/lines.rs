//! The lines of a user's text, by the numbers that the readers give them.

use std::rc::Rc;

/// A carriage return and a line feed together end only one line.
pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The whole lines within the first `bytes`.
pub fn head(text: &str, bytes: usize) -> &str {
    let Some(start) = text.as_bytes().get(..bytes) else { return text };
    &text[..start.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(0)]
}

pub struct Lines {
    text: Rc<String>,
    starts: Vec<usize>,
}

impl Lines {
    pub fn new(text: Rc<String>) -> Self {
        let ends = text.match_indices(is_line_end).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
        let starts = [0].into_iter().chain(ends.map(|(at, end)| at + end.len())).collect();
        Self { text, starts }
    }

    /// A line without its end, by its number from 1.
    pub fn get(&self, number: u32) -> Option<&str> {
        let start = *self.starts.get(number.checked_sub(1)? as usize)?;
        let end = self.starts.get(number as usize).copied().unwrap_or(self.text.len());
        (start < end).then(|| self.text[start..end].trim_end_matches(is_line_end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let lines = Lines::new("a\r\n\r\nb\rc\u{2028}d\n".to_owned().into());
        let found = [0, 1, 2, 3, 4, 5, 6].map(|number| lines.get(number));
        assert_eq!(found, [None, Some("a"), Some(""), Some("b"), Some("c"), Some("d"), None]);
    }
}

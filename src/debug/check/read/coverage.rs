//! How much of a text its boards explain.

use super::tokens::Line;

/// A title or a line of a log has no more words than this. Any more are prose.
const WORDS_IN_A_TITLE: usize = 12;
/// The same, for the words on a line with a list or a square.
const WORDS_IN_A_CAPTION: usize = 6;

/// The numbers and words that no board accounts for. A title's one or two numbers do not count.
#[derive(Default)]
pub struct Unexplained {
    pub count: usize,
    pub has_words: bool,
    /// The words of the last caption, as a print statement may repeat a long one.
    caption: String,
}

impl Unexplained {
    pub fn note(&mut self, line: &Line, holds_queens: bool) {
        let words = line.words().count();
        self.has_words |= words > 0;
        if !holds_queens {
            let numbers = line.numbers().count();
            self.count +=
                words.saturating_sub(WORDS_IN_A_TITLE) + if words == 0 || numbers > 2 { numbers } else { 0 };
        } else if words > WORDS_IN_A_CAPTION {
            let caption: String = line.words().collect();
            self.count += if caption == self.caption { 0 } else { words - WORDS_IN_A_CAPTION };
            self.caption = caption;
        }
    }
}

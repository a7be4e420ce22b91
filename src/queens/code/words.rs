//! Just enough of a lexer to rename words and to colour a line.

use std::iter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeToken {
    Plain,
    Keyword,
    Comment,
}

/// Those that shape the search, in any of the languages.
const KEYWORDS: &str = "class continue def elif else fn for function if procedure return stop while";

/// Runs of letters and digits, and each character between them.
pub fn split(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let first = text.chars().next()?.len_utf8();
        let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len());
        let word;
        (word, text) = text.split_at(end.max(first));
        Some(word)
    })
}

/// A line's code, and its comment if it has one.
pub fn split_comment<'a>(line: &'a str, comment_sign: &str) -> (&'a str, &'a str) {
    line.split_at(line.find(comment_sign).unwrap_or(line.len()))
}

/// A line as runs of one colour.
pub fn tokens(line: &str, comment_sign: &str) -> Vec<(CodeToken, String)> {
    let (code, comment) = split_comment(line, comment_sign);
    let mut tokens: Vec<(CodeToken, String)> = Vec::new();
    for word in split(code) {
        match tokens.last_mut() {
            _ if KEYWORDS.split(' ').any(|keyword| keyword == word) => {
                tokens.push((CodeToken::Keyword, word.into()))
            }
            Some((CodeToken::Plain, run)) => run.push_str(word),
            _ => tokens.push((CodeToken::Plain, word.into())),
        }
    }
    if !comment.is_empty() {
        tokens.push((CodeToken::Comment, comment.into()));
    }
    tokens
}

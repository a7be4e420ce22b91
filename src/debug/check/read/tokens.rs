//! A line as numbers, words and marks.

use std::iter::repeat_n;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A whole number. `1.0` and `1.2e+01` are too, and so are `true` and `false`.
    Number(i32),
    /// Letters, or a fraction, a range, a date or a time such as `0.25`, `1..9` and `10:15:32`.
    Word,
    Mark(char),
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: TokenKind,
    /// Byte offsets in the line.
    pub start: u32,
    pub end: u32,
}

pub struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
    pub tokens: Vec<Token>,
}

impl<'a> Line<'a> {
    pub fn new(number: u32, text: &'a str) -> Self {
        let (mut tokens, mut start) = (Vec::<Token>::with_capacity(text.len().min(32)), 0);
        while let Some(first) = text[start..].chars().next() {
            let rest = &text[start..];
            if first == ' ' || first == '\t' {
                start += 1;
                continue;
            }
            let follows_value = tokens.last().is_some_and(|last| {
                last.end as usize == start
                    && matches!(last.kind, TokenKind::Number(_) | TokenKind::Word | TokenKind::Mark('-'))
            });
            let sign = if matches!(first, '-' | '–') && !follows_value { first.len_utf8() } else { 0 };
            let (kind, length) = if let Some(length) = timestamp(rest) {
                (TokenKind::Word, length)
            } else if digits(&rest[sign..]) > 0 {
                numeral(rest, sign)
            } else if first.is_alphabetic() {
                let length = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
                match &rest[..length] {
                    "true" => (TokenKind::Number(1), length),
                    "false" => (TokenKind::Number(0), length),
                    _ => (TokenKind::Word, length),
                }
            } else {
                (TokenKind::Mark(first), first.len_utf8())
            };
            tokens.push(Token { kind, start: start as u32, end: (start + length) as u32 });
            start += length;
        }
        Self { number, text, tokens }
    }

    /// The text of a token. Like the other accessors, it gives nothing outside the line.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| &self.text[token.start as usize..token.end as usize])
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    pub fn value(&self, index: usize) -> Option<i32> {
        if let TokenKind::Number(value) = self.tokens.get(index)?.kind { Some(value) } else { None }
    }

    pub fn is_number(&self, index: usize) -> bool {
        self.value(index).is_some()
    }

    pub fn is_word(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == TokenKind::Word)
    }

    /// Whether a token touches the one before it.
    pub fn is_glued(&self, index: usize) -> bool {
        index > 0 && self.tokens.get(index).is_some_and(|token| token.start == self.tokens[index - 1].end)
    }

    pub fn indices(&self) -> std::ops::Range<usize> {
        0..self.tokens.len()
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.indices().filter(|&index| self.is_word(index)).map(|index| self.at(index))
    }

    pub fn has_words(&self) -> bool {
        self.words().next().is_some()
    }

    pub fn numbers(&self) -> impl Iterator<Item = i32> {
        self.indices().filter_map(|index| self.value(index))
    }

    /// The tokens of a leading `1.`, `1)` or `1 |`. In `1. 0. 0.` the dots are decimal points.
    pub fn counter_length(&self) -> usize {
        let is_decimal = self.is_number(2) && self.at(3) == ".";
        let is_counter = self.is_number(0)
            && match self.at(1) {
                "." => self.is_glued(1) && !self.is_glued(2) && !is_decimal,
                "|" => self.is_number(2) && self.is_number(3),
                mark => mark == ")",
            };
        if is_counter { 2 } else { 0 }
    }
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The length of the date or the time that a text starts with.
fn timestamp(text: &str) -> Option<usize> {
    let fits = |form: &&str| {
        let is_alike =
            |(wanted, byte): (u8, u8)| if wanted == b'0' { byte.is_ascii_digit() } else { byte == wanted };
        text.len() >= form.len()
            && form.bytes().zip(text.bytes()).all(is_alike)
            && !text[form.len()..].starts_with([':', '-'])
    };
    ["0000-00-00", "00:00:00"].into_iter().find(fits).map(str::len)
}

/// The number that a text starts with, after a minus sign of `sign` bytes, and its length.
fn numeral(text: &str, sign: usize) -> (TokenKind, usize) {
    let mut rest = &text[sign..];
    let [whole, range_end, fraction, exponent] = ["", "..", ".", "e+"].map(|mark| {
        let Some(after) = rest.strip_prefix(mark).filter(|after| digits(after) > 0) else { return "" };
        rest = &after[digits(after)..];
        &after[..digits(after)]
    });
    let (places, fraction) = (exponent.parse::<u8>().map_or(0, usize::from), fraction.trim_end_matches('0'));
    let Some(noughts) = places.checked_sub(fraction.len()).filter(|_| range_end.is_empty()) else {
        return (TokenKind::Word, text.len() - rest.len());
    };
    let append = |value: i32, digit: u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    let value = whole.bytes().chain(fraction.bytes()).chain(repeat_n(b'0', noughts)).fold(0, append);
    (TokenKind::Number(if sign > 0 { -value } else { value }), text.len() - rest.len())
}

pub fn opens(token: &str) -> bool {
    matches!(token, "(" | "[" | "{" | "<" | "⟨")
}

pub fn closes(token: &str) -> bool {
    matches!(token, ")" | "]" | "}" | ">" | "⟩")
}

/// The 1-based column of a chess file: a to z, then aa, ab, …
pub fn file_number(word: &str) -> Option<i32> {
    let is_file = (1..=2).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase());
    is_file.then(|| word.bytes().fold(0, |number, letter| number * 26 + i32::from(letter - b'a') + 1))
}

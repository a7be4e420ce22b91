//! Takes out the differences between texts that mean nothing.

use crate::debug::lines::is_line_end;

/// Lower case, with one kind of line end, space, quote and bar, and nothing invisible.
pub fn normalise(text: &str) -> String {
    let (mut plain, mut chars) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(c) = chars.next() {
        match c {
            '\r' if chars.peek() == Some(&'\n') => {}
            _ if is_line_end(c) => plain.push('\n'),
            // A terminal's colour code.
            '\u{1b}' if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|&c| c.is_ascii_digit() || c == ';').is_some() {}
                chars.next_if(char::is_ascii_alphabetic);
            }
            '\0' | '\u{1a}' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {
            }
            _ if c.is_ascii() && c != '\'' && c != '`' => plain.push(c.to_ascii_lowercase()),
            '\'' | '`' | '‘' | '’' | '“' | '”' => plain.push('"'),
            '│' | '┃' | '║' | '¦' => plain.push('|'),
            '−' => plain.push('-'),
            '×' => plain.push('x'),
            '…' => plain.push_str("..."),
            // Full-width forms.
            '！'..='～' => plain.push(char::from((c as u32 - 0xFEE0) as u8).to_ascii_lowercase()),
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.extend(c.to_lowercase()),
        }
    }
    plain
}

//! The runs of numbers on a line, which brackets and words set apart.

use super::Refusal;
use super::tokens::{Line, closes, file_number, opens};

/// The entry of a row with no queen.
pub const GAP: i32 = -1;

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent clues to what the run is")]
pub struct Run {
    pub line: u32,
    pub entries: Vec<i32>,
    pub is_bracketed: bool,
    /// The brackets around it close too.
    pub ends_group: bool,
    /// Its entries are chess files, which have no base.
    pub is_lettered: bool,
    /// It could be a date, a total or a time: it is a string of digits, or stands bare among words.
    pub is_doubtful: bool,
    /// Nothing else stands on its line.
    pub is_alone: bool,
}

impl Run {
    pub fn is_list(&self) -> bool {
        match self.entries[..] {
            [] => false,
            [only] => self.is_alone && (only == 1 || (self.is_bracketed && only == 0)),
            [first, second] => self.is_bracketed && (self.is_lettered || first == GAP || second == GAP),
            _ => true,
        }
    }
}

pub fn unclosed(run: &Run) -> Refusal {
    Refusal::at(run.line, "the list is cut short, as its bracket never closes")
}

/// `open` carries a list whose bracket is still open from one line to the next.
pub fn runs_in(line: &Line, open: &mut Option<Run>) -> Result<Vec<Run>, Refusal> {
    let has_words = line.words().next().is_some();
    let fresh = |is_bracketed| Run { line: line.number, is_bracketed, ..Run::default() };
    let mut run = open.take().unwrap_or_else(|| fresh(false));
    let mut runs = Vec::new();
    let mut finish = |mut run: Run, is_closed: bool| {
        run.is_bracketed &= is_closed;
        run.is_doubtful = has_words && !run.is_bracketed;
        run.is_alone = line.tokens.len() == 1 + 2 * usize::from(run.is_bracketed);
        if !run.entries.is_empty() && (run.is_bracketed || !run.is_lettered) {
            runs.push(run);
        }
    };
    let mut strings = Vec::new();
    for index in counter_length(line)..line.tokens.len() {
        let (token, next) = (line.at(index), line.at(index + 1));
        let is_delimited =
            (opens(line.before(index)) || line.before(index) == ",") && (closes(next) || next == ",");
        let is_dash = matches!(token, "-" | "–") && line.is_glued(index) && line.is_glued(index + 1);
        match (token, line.value(index)) {
            (_, Some(_)) if run.entries.is_empty() && is_digit_string(line, index) => {
                let entries = token.bytes().map(|digit| i32::from(digit - b'0')).collect();
                strings.push(Run { entries, is_doubtful: true, is_alone: !has_words, ..fresh(false) });
            }
            (_, Some(value)) => run.entries.push(value),
            ("." | "_" | "-" | "–" | "—" | "?" | "none" | "null" | "nil" | "nan", _) if is_delimited => {
                run.entries.push(GAP)
            }
            (".", _) if next == "." && line.at(index + 2) == "." && run.entries.len() > 1 => {
                return Err(Refusal::at(line.number, "the list is cut short by “...”"));
            }
            ("_" | "-" | "–" | "?", _)
                if !has_words
                    && !line.is_glued(index)
                    && !line.is_glued(index + 1)
                    && next != token
                    && line.value(index + 1).is_none()
                    && !run.entries.is_empty() =>
            {
                run.entries.push(GAP)
            }
            ("," | ";", _) if next == token && !run.entries.is_empty() && line.value(index + 2).is_some() => {
                run.entries.push(GAP)
            }
            ("," | ";" | "|" | "\"" | "." | "/" | "&", _) => {}
            _ if is_dash && next != ">" => {}
            _ if closes(token) => {
                run.ends_group = closes(next);
                finish(std::mem::replace(&mut run, fresh(false)), true);
            }
            _ => match file_number(token).filter(|_| {
                is_delimited && (run.is_lettered || run.entries.iter().all(|&entry| entry == GAP))
            }) {
                Some(file) => {
                    run.entries.push(file);
                    run.is_lettered = true;
                }
                None if run.is_bracketed && run.entries.len() > 1 && (opens(token) || is_delimited) => {
                    return Err(Refusal::at(
                        line.number,
                        format!("“{token}” stands where the list needs a number or its end"),
                    ));
                }
                None => finish(std::mem::replace(&mut run, fresh(opens(token))), false),
            },
        }
    }
    if run.is_bracketed {
        *open = Some(run);
    } else {
        finish(run, false);
    }
    if !strings.is_empty() {
        runs.retain(|run| run.entries.len() > 2);
        runs.append(&mut strings);
    }
    Ok(runs)
}

/// The tokens of a line's `1.`, `1)`, `1:` or `1 |` before a list. In `1. 0. 0.` the dots are decimal points.
pub fn counter_length(line: &Line) -> usize {
    let is_counter = line.value(0).is_some()
        && match line.at(1) {
            "." => line.is_glued(1) && !line.is_glued(2) && !(line.value(2).is_some() && line.at(3) == "."),
            "|" => line.value(2).is_some() && line.value(3).is_some(),
            mark => mark == ")",
        };
    if is_counter { 2 } else { 0 }
}

/// `2413`, unless it is one number of a longer list.
fn is_digit_string(line: &Line, index: usize) -> bool {
    let token = line.at(index);
    let is_bits = token.bytes().all(|digit| matches!(digit, b'0' | b'1'));
    let is_peer = |at| line.value(at).is_none() || line.at(at).len() == token.len();
    let is_long_list = line.tokens.len() > 999 && !is_bits && token.len() < 8;
    token.len() >= 4
        && token.bytes().all(|digit| digit.is_ascii_digit())
        && !is_long_list
        && is_peer(index + 1)
        && (line.at(index + 1) != "," || is_peer(index + 2))
        && !matches!(line.at(index + 1), ":" | "-" | "/")
        && line.before(index) != "#"
}

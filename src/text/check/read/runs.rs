//! The runs of numbers on a line, which brackets and words set apart.

use super::ReadError;
use super::tokens::{Line, closes, file_number, opens};
use super::unreadable::Unreadable;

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
    /// Its fault has been reported, and the rest of it is passed over.
    is_broken: bool,
}

impl Run {
    fn refuse(&mut self, line: u32, cause: &str, unreadable: &mut Unreadable) {
        if !std::mem::replace(&mut self.is_broken, true) {
            unreadable.add(ReadError::at(line, cause));
        }
    }

    pub fn is_list(&self) -> bool {
        match self.entries[..] {
            [] => false,
            [only] => self.is_alone && (only == 1 || (self.is_bracketed && only == 0)),
            [first, second] => self.is_bracketed && (self.is_lettered || first == GAP || second == GAP),
            _ => true,
        }
    }
}

/// For a bracket that is still open where no list can go on. Around a single number it is only prose.
pub fn refuse_unclosed(open: Option<Run>, unreadable: &mut Unreadable) {
    if let Some(mut run) = open.filter(|run| run.entries.len() > 1) {
        run.refuse(run.line, "the list is cut short, as its bracket never closes", unreadable);
    }
}

/// What a token means to the run that it follows.
enum Role {
    Entry(i32),
    /// A chess file, by its number.
    File(i32),
    /// A run of its own.
    DigitString,
    Separator,
    Ellipsis,
    /// It has no place inside a list's brackets.
    Intruder,
    Close,
    /// It ends the run, and may open the next.
    Break,
}

/// `open` carries a list whose bracket is still open from one line to the next.
pub fn runs_in(line: &Line, open: &mut Option<Run>, unreadable: &mut Unreadable) -> Vec<Run> {
    let has_words = line.has_words();
    let fresh = |is_bracketed| Run { line: line.number, is_bracketed, ..Run::default() };
    let mut run = open.take().unwrap_or_else(|| fresh(false));
    let (mut runs, mut strings) = (Vec::new(), Vec::new());
    let mut finish = |mut run: Run, is_closed: bool| {
        run.is_bracketed &= is_closed;
        run.is_doubtful = has_words && !run.is_bracketed;
        run.is_alone = line.tokens.len() == 1 + 2 * usize::from(run.is_bracketed);
        if !run.entries.is_empty() && !run.is_broken && (run.is_bracketed || !run.is_lettered) {
            runs.push(run);
        }
    };
    for index in line.counter_length()..line.tokens.len() {
        let token = line.at(index);
        match role(line, index, &run, has_words) {
            Role::Entry(entry) => run.entries.push(entry),
            Role::File(file) => {
                run.entries.push(file);
                run.is_lettered = true;
            }
            Role::DigitString => {
                let entries = token.bytes().map(|digit| i32::from(digit - b'0')).collect();
                strings.push(Run { entries, is_doubtful: true, is_alone: !has_words, ..fresh(false) });
            }
            Role::Separator => {}
            Role::Ellipsis => run.refuse(line.number, "the list is cut short by “...”", unreadable),
            Role::Intruder if opens(token) => {
                refuse_unclosed(Some(std::mem::replace(&mut run, fresh(true))), unreadable)
            }
            Role::Intruder => run.refuse(
                line.number,
                &format!("“{token}” stands where the list needs a number"),
                unreadable,
            ),
            Role::Close => {
                run.ends_group = closes(line.at(index + 1));
                finish(std::mem::replace(&mut run, fresh(false)), true);
            }
            Role::Break => finish(std::mem::replace(&mut run, fresh(opens(token))), false),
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
    runs
}

fn role(line: &Line, index: usize, run: &Run, has_words: bool) -> Role {
    let (before, token, next) = (line.before(index), line.at(index), line.at(index + 1));
    let (has_begun, is_under_way) = (!run.entries.is_empty(), run.entries.len() > 1);
    if let Some(value) = line.value(index) {
        return if !has_begun && is_digit_string(line, index) {
            Role::DigitString
        } else {
            Role::Entry(value)
        };
    }
    let is_whole_field = (opens(before) || before == ",") && (closes(next) || next == ",");
    let is_empty_field = next == token && line.is_number(index + 2);
    let takes_files = || run.is_lettered || run.entries.iter().all(|&entry| entry == GAP);
    match token {
        "." | "_" | "-" | "–" | "—" | "?" | "none" | "null" | "nil" | "nan" if is_whole_field => {
            Role::Entry(GAP)
        }
        "_" | "-" | "–" | "?" if has_begun && !has_words && is_loose_mark(line, index) => Role::Entry(GAP),
        "," | ";" if has_begun && is_empty_field => Role::Entry(GAP),
        "." if is_under_way && next == "." && line.at(index + 2) == "." => Role::Ellipsis,
        "," | ";" | "|" | "\"" | "." | "/" | "&" => Role::Separator,
        "-" | "–" if line.is_wedged(index) && next != ">" => Role::Separator,
        _ if closes(token) => Role::Close,
        _ => match file_number(token) {
            Some(file) if is_whole_field && takes_files() => Role::File(file),
            _ if run.is_bracketed && is_under_way && (opens(token) || is_whole_field) => Role::Intruder,
            _ => Role::Break,
        },
    }
}

/// The `_` of `2 4 1 _`. One that a number follows may only stand between two.
fn is_loose_mark(line: &Line, index: usize) -> bool {
    let is_spaced = !line.is_glued(index) && !line.is_glued(index + 1);
    is_spaced && line.at(index + 1) != line.at(index) && !line.is_number(index + 1)
}

/// `2413`, unless it is one number of a longer list.
fn is_digit_string(line: &Line, index: usize) -> bool {
    let (token, next) = (line.at(index), line.at(index + 1));
    if token.len() < 4 || !token.bytes().all(|digit| digit.is_ascii_digit()) {
        return false;
    }
    let is_bits = token.bytes().all(|digit| matches!(digit, b'0' | b'1'));
    let is_of_huge_list = line.tokens.len() > 999 && !is_bits && token.len() < 8;
    let neighbour = if next == "," { index + 2 } else { index + 1 };
    let has_unlike_neighbour = line.is_number(neighbour) && line.at(neighbour).len() != token.len();
    let is_date_or_label = matches!(next, ":" | "-" | "/") || line.before(index) == "#";
    !(is_of_huge_list || has_unlike_neighbour || is_date_or_label)
}

//! The runs of numbers on a line, which brackets and words set apart.

use super::ReadError;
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
    pub is_digit_string: bool,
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

/// The runs of a line, or for each broken one the reason.
pub fn runs_in(line: &Line) -> Vec<Result<Run, ReadError>> {
    let has_words = line.has_words();
    let fresh = |is_bracketed| Run { line: line.number, is_bracketed, ..Run::default() };
    let (mut runs, mut strings, mut run, mut fault) = (Vec::new(), Vec::new(), fresh(false), None);
    // One step past the last token ends the last run.
    for index in line.counter_length()..=line.tokens.len() {
        let (token, next) = (line.at(index), line.at(index + 1));
        let (has_begun, is_under_way) = (!run.entries.is_empty(), run.entries.len() > 1);
        let is_whole_field = is_whole_field(line, index);
        let takes_files = || run.is_lettered || run.entries.iter().all(|&entry| entry == GAP);
        // The `;` of `2 4 1 3; 3 1 4 2` stands between two lists.
        let ends_spaced_list = || index > 2 && (index - 3..index).all(|at| line.is_number(at));
        match (token, line.value(index)) {
            (_, Some(_)) if !has_begun && is_digit_string(line, index) => {
                let entries = token.bytes().map(|digit| i32::from(digit - b'0')).collect();
                strings.push(Ok(Run {
                    entries,
                    is_doubtful: true,
                    is_digit_string: true,
                    is_alone: !has_words,
                    ..fresh(false)
                }));
            }
            (_, Some(entry)) => run.entries.push(entry),
            _ if is_gap(line, index, has_begun, has_words) => run.entries.push(GAP),
            (".", _) if is_under_way && next == "." && line.at(index + 2) == "." => {
                fault = Some("the list is cut short by “...”".to_owned());
            }
            ("," | ";" | "|" | "\"" | "." | "/" | "&", _) if !ends_spaced_list() || next == "." => {}
            ("-" | "–", _) if line.is_glued(index) && line.is_glued(index + 1) && next != ">" => {}
            _ if is_whole_field && file_number(token).is_some() && fault.is_none() && takes_files() => {
                run.entries.extend(file_number(token));
                run.is_lettered = true;
            }
            _ if run.is_bracketed && is_under_way && is_whole_field && !closes(token) => {
                fault = Some(format!("“{token}” stands where the list needs a number"));
            }
            _ => {
                if run.is_bracketed && is_under_way && (opens(token) || token.is_empty()) {
                    fault.get_or_insert("the list is cut short, as its bracket never closes".to_owned());
                }
                let mut run = std::mem::replace(&mut run, fresh(opens(token)));
                run.is_bracketed &= closes(token);
                run.ends_group = closes(token) && closes(next);
                run.is_doubtful = (has_words || token == ":") && !run.is_bracketed;
                run.is_alone =
                    line.tokens.len() == 1 + 2 * usize::from(run.is_bracketed) && line.at(0) != "true";
                if has_begun && (run.is_bracketed || !run.is_lettered) {
                    runs.push(fault.take().map_or(Ok(run), |cause| Err(ReadError::at(line.number, cause))));
                }
            }
        }
    }
    if !strings.is_empty() {
        runs.retain(|run| !run.as_ref().is_ok_and(|run| run.entries.len() <= 2));
    }
    runs.append(&mut strings);
    runs
}

fn is_whole_field(line: &Line, index: usize) -> bool {
    let (before, next) = (line.before(index), line.at(index + 1));
    (opens(before) || before == ",") && (closes(next) || next == ",")
}

/// The empty row in `(2, –, 1)`, `2,,1` and `2 4 1 _`. A loose mark before a number may only separate.
fn is_gap(line: &Line, index: usize, has_begun: bool, has_words: bool) -> bool {
    let is_doubled = line.at(index + 1) == line.at(index);
    let is_loose = !line.is_glued(index) && !line.is_glued(index + 1) && !line.is_number(index + 1);
    match line.at(index) {
        "_" | "-" | "–" | "?" if has_begun && !has_words && is_loose && !is_doubled => true,
        "." | "_" | "-" | "–" | "—" | "?" | "none" | "null" | "nil" | "nan" => {
            is_whole_field(line, index)
        }
        token => matches!(token, "," | ";") && has_begun && is_doubled && line.is_number(index + 2),
    }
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
    let is_in_name = line.is_glued(index) && line.is_word(index - 1);
    let is_date_or_label = matches!(next, ":" | "-" | "/") || line.before(index) == "#" || is_in_name;
    !(is_of_huge_list || has_unlike_neighbour || is_date_or_label)
}

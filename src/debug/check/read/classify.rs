//! Sorts the lines of a text by their look.

use super::grid::{self, Alphabet, Row};
use super::layout::{Ruler, TextLayout, ruler};
use super::mentions::{Mention, linked, mentions_in};
use super::runs::{Run, runs_in};
use super::statements::Statements;
use super::tokens::Line;
use super::wrapped::joined_lines;
use super::{ParsedBoard, ReadError, csplib, fen, sift, squares, within_limit};
use crate::debug::check::read::coverage::Unexplained;

#[derive(Default)]
pub struct ClassifiedLines {
    pub rows: Vec<Row>,
    pub runs: Vec<Run>,
    pub mentions: Vec<Mention>,
    /// Boards in a fixed notation such as FEN, and the words for it.
    pub spelled: Vec<ParsedBoard>,
    pub notation: Option<&'static str>,
    pub layout: TextLayout,
    pub statements: Statements,
    pub unreadable: Vec<ReadError>,
    /// Lines that might hold positions, but are not read as such.
    pub skipped: Vec<u32>,
    /// Numbers that have a line to themselves, each after that line.
    pub lone_numbers: Vec<(u32, i32)>,
    pub unexplained: Unexplained,
    /// Lines such as `4,3 done` and `took 1,250 ms`, with what stands between their two numbers.
    worded_pairs: Vec<(String, Mention)>,
}

impl ClassifiedLines {
    /// It gives up at twice the limit of boards, as each may be printed in two forms.
    pub fn of(text: &str) -> Result<Self, ReadError> {
        if let Some(board) = csplib::read(text) {
            return Ok(Self { spelled: vec![board?], notation: Some(csplib::WORDS), ..Self::default() });
        }
        let (alphabet, mut all) = (Alphabet::learn(joined_lines(text).map(|line| line.1)), Self::default());
        // A Prolog query stands above its answers, with blanks where they have queens.
        for (number, text) in joined_lines(text).filter(|line| !line.1.starts_with("?-")) {
            let text = alphabet.iter().fold(text, |text, alphabet| alphabet.translate(text));
            let line = Line::new(number, without_remark(&text));
            all.statements.note(&line);
            let held = all.held();
            all.sort(&line);

            all.unexplained.note(
                &line,
                all.held() > held || all.worded_pairs.last().is_some_and(|pair| pair.1.line == number),
            );
            all.lone_numbers
                .extend(line.value(0).filter(|_| line.tokens.len() == 1).map(|value| (number, value)));
            let drawn = all.rows.last().map_or(0, |row| all.rows.len() / row.cells.len().max(4));
            let printed = drawn + all.runs.len() + all.spelled.len() + all.unreadable.len();
            within_limit(printed / 2)?;
        }
        squares::adopt_worded(&all.worded_pairs, &mut all.mentions, &mut all.skipped);
        Ok(all)
    }

    /// How many parts of boards there are so far.
    fn held(&self) -> usize {
        self.rows.len()
            + self.runs.len()
            + self.mentions.len()
            + self.spelled.len()
            + self.layout.rulers.len()
    }

    fn sort(&mut self, line: &Line) {
        let fens = fen::read(line);
        if !fens.is_empty() {
            self.notation = Some("FEN, with the top rank first");
            return self.spelled.extend(sift(fens, &mut self.unreadable));
        }
        if let Some(ruler @ Ruler { has_letters, .. }) = ruler(line) {
            self.layout.titles.push(line.number);
            self.layout.rulers.push(ruler);
            if has_letters {
                return;
            }
        }
        if is_trace(line) {
            return self.skipped.push(line.number);
        }
        let rows = grid::rows_in(line);
        if !rows.is_empty() {
            return self.rows.extend(rows);
        }
        let runs = sift(runs_in(line), &mut self.unreadable);
        let mentions = mentions_in(line, &runs);
        if !mentions.is_empty() {
            self.mentions.extend(mentions);
            self.skipped.extend(lacks_number(line).then_some(line.number));
        } else if runs.iter().any(Run::is_list) {
            self.runs.extend(runs.into_iter().filter(Run::is_list));
        } else if self.unreadable.last().is_none_or(|error| error.line != Some(line.number)) {
            self.layout.titles.extend(line.has_words().then_some(line.number));
            let worded = linked(line).filter(|(_, pairs)| pairs.len() == 1);
            self.worded_pairs.extend(worded.map(|(link, pairs)| (link.to_owned(), pairs[0])));
            if line.numbers().count() > 3 || has_queen(line) || lacks_number(line) {
                self.skipped.push(line.number);
            }
        }
    }
}

/// A table's last column may hold remarks, as in `2,4,1,3,found first`.
fn without_remark(line: &str) -> &str {
    let Some((cells, remark)) = line.rsplit_once([',', ';', '\t']) else { return line };
    let is_prose =
        remark.trim_start_matches([' ', '"']).bytes().take_while(u8::is_ascii_alphabetic).count() > 1;
    let is_value = ["true", "false", "none", "null", "nil", "nan"].contains(&remark.trim());
    let is_table = || cells.split([',', ';', '\t']).filter(|cell| cell.trim().len() < 4).count() > 3;
    if is_prose && !is_value && !line.contains(['[', '(', '{']) && is_table() { cells } else { line }
}

/// Whether a line that is no row has a queen among other symbols.
fn has_queen(line: &Line) -> bool {
    let symbols = || line.indices().filter_map(|at| line.at(at).parse().ok());
    symbols().any(grid::is_queen) && symbols().count() > 3
}

/// A debug print such as `Removing the queen at (2, 3)` tells of a move, and not of a position.
fn is_trace(line: &Line) -> bool {
    const VERBS: &str = "try trying checking attacks debug remove removed removing backtrack backtracking";
    let is_verb = |word| VERBS.split(' ').any(|verb| verb == word);
    let holds_list = || runs_in(line).iter().flatten().any(|run| run.entries.len() > 3);
    (2..=4).contains(&line.numbers().count()) && line.words().any(is_verb) && !holds_list()
}

/// Half of a pair, as a spreadsheet or a program spells it: `3,`, `3,#REF!` or `"col": null`.
fn lacks_number(line: &Line) -> bool {
    let is_missing = |at| match line.at(at) {
        "nan" | "null" | "none" | "nil" | "inf" | "infinity" | "na" => true,
        "n" => line.at(at + 1) == "/" && line.at(at + 2) == "a",
        "#" => line.is_glued(at + 1) && line.is_word(at + 1),
        _ => false,
    };
    let has_empty_field = line.tokens.len() == 2 && line.text.contains([',', ';']);
    line.numbers().next().is_some() && (has_empty_field || line.indices().any(is_missing))
}

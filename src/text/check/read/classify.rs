//! Sorts the lines of a text by their look.

use super::grid::{self, Row};
use super::indented::joined_lines;
use super::layout::{TextLayout, ruler};
use super::mentions::{Mention, mentions_in};
use super::runs::{self, Run};
use super::statements::Statements;
use super::tokens::Line;
use super::{ParsedBoard, ReadError, fen};

#[derive(Default)]
pub struct ClassifiedLines {
    pub rows: Vec<Row>,
    pub runs: Vec<Run>,
    pub mentions: Vec<Mention>,
    pub fens: Vec<ParsedBoard>,
    pub layout: TextLayout,
    pub statements: Statements,
    /// Lines that might hold positions, but are not read as such.
    pub skipped: Vec<u32>,
    /// Lines such as `4,3 done` and `took 1,250 ms`, which only their neighbours tell apart.
    worded_pairs: Vec<u32>,
}

impl ClassifiedLines {
    pub fn of(text: &str) -> Result<Self, ReadError> {
        let mut classified = Self::default();
        let mut open_list = None;
        for (number, text) in joined_lines(text) {
            let line = Line::new(number, &text);
            classified.statements.note(&line);
            classified.sort(&line, &mut open_list)?;
        }
        runs::refuse_unclosed(open_list)?;
        let has_square =
            |line| classified.mentions.binary_search_by_key(&line, |mention| mention.line).is_ok();
        let among_squares =
            classified.worded_pairs.iter().filter(|&&line| has_square(line - 1) || has_square(line + 1));
        classified.skipped.extend(among_squares);
        Ok(classified)
    }

    fn sort(&mut self, line: &Line, open_list: &mut Option<Run>) -> Result<(), ReadError> {
        if let Some(board) = fen::read(line) {
            self.fens.push(board?);
            return Ok(());
        }
        if let Some(labels) = ruler(line).filter(|_| open_list.is_none()) {
            self.layout.rulers.push((line.number, labels));
            // Bare numbers may be a list after all.
            if line.has_words() {
                return Ok(());
            }
        }
        if is_trace(line) {
            self.skipped.push(line.number);
            return Ok(());
        }
        let rows = grid::rows_in(line);
        if !rows.is_empty() {
            self.rows.extend(rows);
            return runs::refuse_unclosed(open_list.take());
        }
        let runs = runs::runs_in(line, open_list)?;
        let mentions = mentions_in(line, &runs);
        if !mentions.is_empty() {
            self.mentions.extend(mentions);
            self.skipped.extend(lacks_number(line).then_some(line.number));
            *open_list = None;
        } else if runs.iter().any(Run::is_list) {
            self.runs.extend(runs.into_iter().filter(Run::is_list));
        } else if open_list.is_none() {
            if line.has_words() {
                self.layout.titles.push(line.number);
            }
            if runs.iter().any(|run| run.entries.len() == 2) {
                self.worded_pairs.push(line.number);
            }
            if line.numbers().count() > 3 || grid::has_queen(line) || lacks_number(line) {
                self.skipped.push(line.number);
            }
        }
        Ok(())
    }
}

/// A debug print such as `Removing the queen at (2, 3)` tells of a move, and not of a position.
fn is_trace(line: &Line) -> bool {
    let is_verb = |word| {
        matches!(word, "try" | "trying" | "checking" | "attacks" | "debug")
            || matches!(word, "remove" | "removed" | "removing" | "backtrack" | "backtracking")
    };
    let holds_list =
        || runs::runs_in(line, &mut None).is_ok_and(|runs| runs.iter().any(|run| run.entries.len() > 3));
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

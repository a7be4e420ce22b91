//! Sorts the lines of a text by their look.

use super::grid::{self, Row};
use super::layout::{Layout, ruler};
use super::mentions::{Mention, mentions_in};
use super::runs::{self, Run};
use super::statements::Statements;
use super::tokens::Line;
use super::{Position, Refusal, fen};

#[derive(Default)]
pub struct Survey {
    pub rows: Vec<Row>,
    pub runs: Vec<Run>,
    pub mentions: Vec<Mention>,
    pub fens: Vec<Position>,
    pub layout: Layout,
    pub statements: Statements,
    /// Lines that might hold positions, but are not read as such.
    pub skipped: Vec<u32>,
}

impl Survey {
    pub fn of(text: &str) -> Result<Self, Refusal> {
        let mut survey = Self::default();
        let mut open_list = None;
        for (number, text) in (1..).zip(text.lines()) {
            let line = Line::new(number, text);
            survey.statements.note(&line);
            survey.sort(&line, &mut open_list)?;
        }
        match open_list {
            Some(run) if run.entries.len() > 1 => Err(runs::unclosed(&run)),
            _ => Ok(survey),
        }
    }

    fn sort(&mut self, line: &Line, open_list: &mut Option<Run>) -> Result<(), Refusal> {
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
            *open_list = None;
            return Ok(());
        }
        let runs = runs::runs_in(line, open_list)?;
        let mentions = mentions_in(line, &runs);
        if !mentions.is_empty() {
            self.mentions.extend(mentions);
            *open_list = None;
        } else if runs.iter().any(Run::is_list) {
            self.runs.extend(runs.into_iter().filter(Run::is_list));
        } else if open_list.is_none() {
            if line.has_words() {
                self.layout.titles.push(line.number);
            }
            if line.numbers().count() > 3 || grid::has_queen(line) {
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

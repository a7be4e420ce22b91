//! Sorts the lines of a text by their look.

use super::grid::{self, Row};
use super::indented::joined_lines;
use super::layout::{TextLayout, ruler};
use super::mentions::{Mention, mentions_in};
use super::runs::{self, Run};
use super::statements::Statements;
use super::tokens::Line;
use super::unreadable::Unreadable;
use super::{ParsedBoard, fen, lists};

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
    pub unreadable: Unreadable,
    /// Lines such as `4,3 done` and `took 1,250 ms`, which only their neighbours tell apart.
    worded_pairs: Vec<u32>,
}

impl ClassifiedLines {
    /// It gives up as soon as one form clearly has more than `most_boards`.
    pub fn of(text: &str, most_boards: usize) -> Option<Self> {
        let (mut classified, mut open_list) = (Self::default(), None);
        let (mut listed, mut drawn) = (0, 0.0);
        let share_of_board = |width: usize| 1.0 / width.max(4) as f64;
        for (number, text) in joined_lines(text) {
            let line = Line::new(number, &text);
            let (old_runs, old_rows) = (classified.runs.len(), classified.rows.len());
            classified.statements.note(&line);
            classified.sort(&line, &mut open_list);
            for Run { entries, .. } in &classified.runs[old_runs..] {
                if lists::is_cells(entries) { drawn += share_of_board(entries.len()) } else { listed += 1 }
            }
            drawn +=
                classified.rows[old_rows..].iter().map(|row| share_of_board(row.cells.len())).sum::<f64>();
            // Rules and echoes look like rows too, so grids get some slack here.
            if listed.max(classified.fens.len()).max(drawn as usize / 2) > most_boards {
                return None;
            }
        }
        runs::refuse_unclosed(open_list, &mut classified.unreadable);
        let has_square =
            |line| classified.mentions.binary_search_by_key(&line, |mention| mention.line).is_ok();
        let among_squares =
            classified.worded_pairs.iter().filter(|&&line| has_square(line - 1) || has_square(line + 1));
        classified.skipped.extend(among_squares);
        Some(classified)
    }

    fn sort(&mut self, line: &Line, open_list: &mut Option<Run>) {
        if let Some(board) = fen::read(line) {
            return self.fens.extend(self.unreadable.sift([board]));
        }
        if let Some(labels) = ruler(line).filter(|_| open_list.is_none()) {
            self.layout.rulers.push((line.number, labels));
            // Bare numbers may be a list after all.
            if line.has_words() {
                return;
            }
        }
        if is_trace(line) {
            self.skipped.push(line.number);
            return;
        }
        let rows = grid::rows_in(line);
        if !rows.is_empty() {
            self.rows.extend(rows);
            return runs::refuse_unclosed(open_list.take(), &mut self.unreadable);
        }
        let runs = runs::runs_in(line, open_list, &mut self.unreadable);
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
    }
}

/// A debug print such as `Removing the queen at (2, 3)` tells of a move, and not of a position.
fn is_trace(line: &Line) -> bool {
    let is_verb = |word| {
        matches!(word, "try" | "trying" | "checking" | "attacks" | "debug")
            || matches!(word, "remove" | "removed" | "removing" | "backtrack" | "backtracking")
    };
    let holds_list =
        || runs::runs_in(line, &mut None, &mut Unreadable::default()).iter().any(|run| run.entries.len() > 3);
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

//! Sorts the lines of a text by their look.

use super::grid::{self, Row};
use super::runs::{self, Run};
use super::squares::{self, Mention};
use super::statements::Statements;
use super::tokens::{Line, file_number};
use super::{Position, Refusal, fen};

#[derive(Default)]
pub struct Survey {
    pub rows: Vec<Row>,
    pub runs: Vec<Run>,
    pub squares: Vec<Mention>,
    pub fens: Vec<Position>,
    pub layout: Layout,
    pub statements: Statements,
    /// Lines that might hold positions, but are not read as such.
    pub skipped: Vec<u32>,
}

/// The lines around boards.
#[derive(Default)]
pub struct Layout {
    titles: Vec<u32>,
    /// The line of each row of column labels, and the offset of each label.
    rulers: Vec<(u32, Vec<u32>)>,
}

impl Layout {
    pub fn has_title_between(&self, upper: u32, lower: u32) -> bool {
        let next = self.titles.partition_point(|&line| line <= upper);
        self.titles.get(next).is_some_and(|&line| line < lower)
    }

    pub fn ruler_above(&self, line: u32) -> Option<&[u32]> {
        let above = &self.rulers[..self.rulers.partition_point(|ruler| ruler.0 < line)];
        above.last().map(|ruler| &ruler.1[..])
    }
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
            if line.words().next().is_some() {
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
        let squares = squares::mentions_in(line, &runs);
        if !squares.is_empty() {
            self.squares.extend(squares);
            *open_list = None;
        } else if runs.iter().any(Run::is_list) {
            self.runs.extend(runs.into_iter().filter(Run::is_list));
        } else if open_list.is_none() {
            if line.words().next().is_some() {
                self.layout.titles.push(line.number);
            }
            if line.numbers().count() > 3 || grid::has_queen(line) {
                self.skipped.push(line.number);
            }
        }
        Ok(())
    }
}

/// Where the labels of `a b c d`, `0 1 2 3` or `c1 c2 c3 c4` stand.
fn ruler(line: &Line) -> Option<Vec<u32>> {
    let (mut offsets, mut last) = (Vec::new(), None);
    for index in line.indices() {
        let token = line.at(index);
        let is_prefix = matches!(token, "c" | "col" | "column" | "q") && line.value(index + 1).is_some();
        if is_prefix || matches!(token, "|" | "," | ";" | "\"" | "#" | "row" | "rank" | "index") {
            continue;
        }
        if token == ":" && offsets.is_empty() {
            continue;
        }
        let label = line.value(index).or(file_number(token))?;
        if !last.map_or(matches!(label, 0 | 1), |last| label == last + 1) {
            return None;
        }
        last = Some(label);
        offsets.push(line.tokens[index].start);
    }
    (offsets.len() > 2).then_some(offsets)
}

/// A debug print such as `Removing the queen at (2, 3)` tells of a move, and not of a position.
fn is_trace(line: &Line) -> bool {
    const VERBS: [&str; 10] = [
        "try",
        "trying",
        "remove",
        "removed",
        "removing",
        "backtrack",
        "backtracking",
        "checking",
        "debug",
        "attacks",
    ];
    (2..=4).contains(&line.numbers().count())
        && line.words().any(|word| VERBS.contains(&word))
        && !runs::runs_in(line, &mut None).is_ok_and(|runs| runs.iter().any(|run| run.entries.len() > 3))
}

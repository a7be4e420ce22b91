//! Finds the boards in whatever a program prints.
//!
//! The reader has no list of formats. It first sorts each line by its look, and then lets lines of one kind
//! explain each other, since only their company tells a counter from a column, or a rule from an empty row.
//!
//! 1. [`normalise`] removes the differences that mean nothing, and [`wrapped`] puts a list on one line.
//! 2. [`classify`] cuts each line into [`tokens`]. It finds rows of a [`grid`], [`runs`] of numbers,
//!    [`mentions`] of squares, a [`fen`], or else a title, which may make [`statements`] about the size.
//! 3. [`grid`] cuts the rows into boards, [`lists`] decides which runs are boards, and [`squares`] groups the
//!    mentions. Then [`coordinates`] chooses one base for the text, and turns numbers into squares.
//!
//! A misread is worse than a refusal. So a broken board is reported with its line while the others are read,
//! and a line that looks like part of a board but fits nowhere gets a remark.

mod classify;
mod coordinates;
mod csplib;
mod fen;
mod grid;
mod layout;
mod lists;
mod mentions;
pub mod normalise;
mod parsed;
mod runs;
mod squares;
mod statements;
pub mod tokens;
mod wrapped;

pub use parsed::ParsedBoard;

use super::{Overrides, ReadError, Reading};
use crate::prose::{grouped, pluralize};
use classify::ClassifiedLines;
use coordinates::CoordinateReader;

pub struct Contents {
    pub reading: Reading,
    pub boards: Vec<ParsedBoard>,
    /// The boards that could not be read, in the order of the text.
    pub unreadable: Vec<ReadError>,
    pub stated_total: Option<u64>,
    pub remarks: Vec<String>,
}

/// It fails if no board can be read, or if there are more than `most_boards`.
pub fn read(text: &str, overrides: Overrides, most_boards: Option<usize>) -> Result<Contents, ReadError> {
    // Grids need about this much. A wasm memory grows far sooner in one step than in hundreds.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 * text.len())));
    let text = normalise::normalise(text);
    let most_boards = most_boards.unwrap_or(usize::MAX);
    let mut lines = ClassifiedLines::of(&text, most_boards)?;
    lists::move_matrices(&mut lines.runs, &mut lines.rows);
    lists::drop_rulers(&mut lines.runs, &lines.rows, &lines.layout);
    lists::drop_counters(&mut lines.runs);

    let (grids, grid_words) = grid::read(&mut lines);
    let drawn_size = grids.iter().chain(&lines.spelled).map(|board| board.n as usize).next();
    lists::drop_strays(&mut lines.runs, drawn_size, &mut lines.skipped);
    if drawn_size.is_some() || !lines.runs.is_empty() {
        squares::drop_strays(&mut lines.mentions, &mut lines.skipped);
    }

    let mut unreadable = std::mem::take(&mut lines.unreadable);
    let groups = squares::boards(&lines.mentions, &lines.layout);
    let mut reader = CoordinateReader::new(overrides, &lines, &groups);
    let lists = sift(lines.runs.iter().map(|run| reader.list(run)), &mut unreadable);
    let pairs = sift(groups.iter().map(|group| reader.squares(group)), &mut unreadable);
    let reading = reader.reading(grid_words.as_deref().into_iter().chain(lines.notation));

    let mut remarks = Vec::new();
    let boards = merge([grids, lines.spelled, lists, pairs], &mut remarks);
    unreadable.sort_by_key(|error| error.line);
    if boards.is_empty() {
        return Err(unreadable.into_iter().next().unwrap_or_else(|| no_board(&lines.skipped)));
    }
    within_limit(boards.len(), most_boards)?;
    remarks.extend(lines.statements.disagreements(&boards, unreadable.len()));
    remarks.extend(skipped_remark(lines.skipped));
    Ok(Contents { reading, boards, unreadable, stated_total: lines.statements.total(), remarks })
}

/// Gives what was read, and sets the errors aside.
fn sift<T>(results: impl IntoIterator<Item = Result<T, ReadError>>, errors: &mut Vec<ReadError>) -> Vec<T> {
    results.into_iter().filter_map(|result| result.map_err(|error| errors.push(error)).ok()).collect()
}

/// The boards of all forms in the order of the text. Programs often print each board in two forms.
fn merge(forms: [Vec<ParsedBoard>; 4], remarks: &mut Vec<String>) -> Vec<ParsedBoard> {
    let tagged = (0..).zip(forms).flat_map(|(form, boards)| boards.into_iter().map(move |b| (1 << form, b)));
    let mut all: Vec<(u8, ParsedBoard)> = tagged.collect();
    all.sort_by_key(|(_, board)| board.line);
    let before = all.len();
    all.dedup_by(|(form, later), (seen, earlier)| {
        let is_echo = *form & *seen == 0 && later.identity() == earlier.identity();
        *seen |= if is_echo { *form } else { 0 };
        is_echo
    });
    if all.len() < before {
        remarks.push("A board that is printed again in another form is counted once.".to_owned());
    }
    all.into_iter().map(|(_, board)| board).collect()
}

fn within_limit(boards: usize, most_boards: usize) -> Result<(), ReadError> {
    if boards <= most_boards {
        return Ok(());
    }
    let limit = grouped(most_boards as u64);
    Err(ReadError::new(&format!("The text holds more than the limit of {limit} boards. Check it in parts.")))
}

fn no_board(skipped: &[u32]) -> ReadError {
    const FORMS: &str = "Give a grid of Q and dots, a list such as (2, 4, 1, 3), or squares such as b4 d5";
    let at_line = |&line| ReadError::at(line, format!("the form was not recognised. {FORMS}"));
    skipped.iter().min().map_or(ReadError::new(&format!("The form was not recognised. {FORMS}.")), at_line)
}

fn skipped_remark(mut lines: Vec<u32>) -> Option<String> {
    lines.sort_unstable();
    lines.dedup();
    let first = lines.first()?;
    let more = lines.len() as u64 - 1;
    let others = if more > 0 { format!(" and {}", pluralize(more, "later line")) } else { String::new() };
    Some(format!("What looks like part of a position on line {first}{others} was not read as a board."))
}

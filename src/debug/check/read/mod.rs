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
mod coverage;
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

pub use mentions::chess_squares;
pub use parsed::{MAX_SIZE, ParsedBoard};
pub use runs::GAP;

use super::{Overrides, ReadError, Reading};
use crate::debug::check::Base;
use crate::debug::check::ListShape;
use crate::debug::check::MOST_BOARDS;
use crate::debug::check::read::runs::Run;
use crate::debug::lines::head;
use crate::prose::{grouped, pluralize};
use classify::ClassifiedLines;
use coordinates::CoordinateReader;
use std::collections::HashMap;

pub struct Contents {
    pub reading: Reading,
    pub boards: Vec<ParsedBoard>,
    /// The boards that could not be read, in the order of the text.
    pub unreadable: Vec<ReadError>,
    pub stated_total: Option<u64>,
    pub stated_size: Option<u32>,
    pub remarks: Vec<String>,
    pub explains_most: bool,
    pub echoes: usize,
    pub is_size_inferred: bool,
}

/// Whether the text is a file of the CSP library, whose form leaves no doubt.
pub fn is_instance(text: &str) -> bool {
    csplib::read(&normalise::normalise(head(text, 64 << 10))).is_some()
}

/// It fails if no board can be read in this shape, or if there are too many.
pub fn read(text: &str, overrides: Overrides, shape: ListShape) -> Result<Contents, ReadError> {
    // Grids need about this much. A wasm memory grows far sooner in one step than in hundreds.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 * text.len())));
    let text = normalise::normalise(text);

    let mut lines = ClassifiedLines::of(&text)?;
    lists::drop_codes(&mut lines.runs, !lines.rows.is_empty());
    lists::move_matrices(&mut lines.runs, &mut lines.rows);
    lists::drop_rulers(&mut lines.runs, &lines.rows, &lines.layout);
    if !lists::reshape(shape, &mut lines.runs, &lines.lone_numbers) {
        return Err(ReadError::new("The text has no lists that can be read in this way."));
    }
    let cells: usize = lines.rows.iter().map(|row| row.cells.len()).sum();
    let numbers = |lines: &ClassifiedLines| {
        lines.runs.iter().map(|run| run.entries.len()).sum::<usize>() + 2 * lines.mentions.len()
    };
    let numbers_before = numbers(&lines);

    let (grids, grid_words) = grid::read(&mut lines);
    let drawn_size = grids.iter().chain(&lines.spelled).map(|board| board.n as usize).next();
    lists::drop_strays(&mut lines.runs, drawn_size, &mut lines.skipped);
    if drawn_size.is_some() || !lines.runs.is_empty() {
        squares::drop_strays(&mut lines.mentions, &mut lines.skipped);
    }

    // Among words, a bare number or three is no evidence of a board.
    let is_slight = |run: &&Run| run.entries.len() < 4 && !run.is_bracketed && lines.unexplained.has_words;
    let slight: usize = lines.runs.iter().filter(is_slight).map(|run| run.entries.len()).sum();
    let explained = cells + numbers(&lines) - slight
        + lines.spelled.iter().map(|board| 2 * board.n as usize).sum::<usize>();
    let stacked = if shape == ListShape::OnePerLine { numbers_before } else { 0 };
    let unexplained = lines.unexplained.count.saturating_sub(stacked) + numbers_before - numbers(&lines);
    let mut unreadable = std::mem::take(&mut lines.unreadable);
    let groups = squares::boards(&lines.mentions, &lines.layout);
    let overrides = if shape == ListShape::ZeroIsEmpty {
        Overrides { base: Some(Base::One), ..overrides }
    } else {
        overrides
    };
    let mut reader = CoordinateReader::new(overrides, &lines, &groups);
    let lists = sift(lines.runs.iter().map(|run| reader.list(run)), &mut unreadable);
    let pairs = sift(groups.iter().map(|group| reader.squares(group)), &mut unreadable);
    let reading = reader.reading(grid_words.as_deref().into_iter().chain(lines.notation), shape);

    let stated_size = lines.statements.size_at(u32::MAX);
    let is_size_inferred = !pairs.is_empty() && overrides.size.or(stated_size).is_none();
    // A few pairs far apart are a table of figures, and not queens on a huge board.
    let is_sparse =
        is_size_inferred && pairs.iter().all(|board| board.n as usize > 4 * board.queens.len().max(4));
    let (boards, echoes) = merge([grids, lines.spelled, lists, pairs]);
    let mut remarks = Vec::new();
    remarks.extend(
        (echoes > 0).then(|| "A board that is printed again in another form is counted once.".to_owned()),
    );
    unreadable.sort_by_key(|error| error.line);
    if boards.is_empty() {
        return Err(unreadable.into_iter().next().unwrap_or_else(|| no_board(&lines.skipped)));
    }
    within_limit(boards.len())?;
    remarks.extend(lines.statements.disagreements(&boards, unreadable.len()));
    remarks.extend(skipped_remark(lines.skipped));
    let readable = boards.len() as f64 / (boards.len() + unreadable.len()) as f64;
    let explains_most =
        explained > 0 && !is_sparse && 2.0 * readable * explained as f64 >= (explained + unexplained) as f64;
    let stated_total = lines.statements.total();
    Ok(Contents {
        reading,
        boards,
        unreadable,
        stated_total,
        stated_size,
        remarks,
        explains_most,
        echoes,
        is_size_inferred,
    })
}

/// Gives what was read, and sets the errors aside.
fn sift<T>(results: impl IntoIterator<Item = Result<T, ReadError>>, errors: &mut Vec<ReadError>) -> Vec<T> {
    results.into_iter().filter_map(|result| result.map_err(|error| errors.push(error)).ok()).collect()
}

/// The boards of all forms in the order of the text. Programs often print each board in two forms, so
/// with them comes the number of such echoes that follow at once, or 1 if all come later.
fn merge(forms: [Vec<ParsedBoard>; 4]) -> (Vec<ParsedBoard>, usize) {
    let tagged = (0..).zip(forms).flat_map(|(form, boards)| boards.into_iter().map(move |b| (1 << form, b)));
    let mut all: Vec<(u8, ParsedBoard)> = tagged.collect();
    all.sort_by_key(|(_, board)| board.line);
    let is_beside =
        |pair: &&[(u8, ParsedBoard)]| pair[0].0 != pair[1].0 && pair[0].1.identity() == pair[1].1.identity();
    let (before, echoes) = (all.len(), all.windows(2).filter(is_beside).count());
    if all.iter().any(|(form, _)| *form != all[0].0) {
        // The forms in which each board has been printed. A board that comes again in one of them is a true duplicate.
        let mut seen = HashMap::new();
        let mut is_echo = |(form, board): &(u8, ParsedBoard)| {
            let forms = seen.entry((board.n, board.queens.clone(), board.blocked.clone())).or_insert(0);
            let is_echo = *forms != 0 && *forms & form == 0;
            *forms = if is_echo { *forms | form } else { *form };
            is_echo
        };
        all.retain(|printed| !is_echo(printed));
    }
    let is_merged = all.len() < before;
    (all.into_iter().map(|(_, board)| board).collect(), echoes.max(is_merged.into()))
}

fn within_limit(boards: usize) -> Result<(), ReadError> {
    if boards <= MOST_BOARDS {
        return Ok(());
    }
    let limit = grouped(MOST_BOARDS as u64);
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

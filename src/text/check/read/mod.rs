//! From any text to the positions in it.
//!
//! Each line is cut into [`tokens`] and sorted by its look in [`classify`]. Lines of one kind are then read
//! together, since only their company tells a counter from a column, or a rule from an empty row.

mod classify;
mod coordinates;
mod csplib;
mod fen;
mod grid;
mod indented;
mod layout;
mod lists;
mod mentions;
pub mod normalise;
mod position;
mod runs;
mod squares;
mod statements;
pub mod tokens;
mod unreadable;

pub use position::ParsedBoard;

use super::{Overrides, ReadError, Reading};
use crate::text::notation::{grouped, pluralize};
use classify::ClassifiedLines;
use coordinates::Placer;
use normalise::normalise;

pub struct Contents {
    pub reading: Reading,
    pub positions: Vec<ParsedBoard>,
    /// The first 100 boards that could not be read, in the order of the text.
    pub unreadable: Vec<ReadError>,
    pub stated_total: Option<u64>,
    pub remarks: Vec<String>,
}

/// It fails if no board can be read, or if there are more than `most_boards`.
pub fn read(text: &str, overrides: Overrides, most_boards: Option<usize>) -> Result<Contents, ReadError> {
    // Grids need about this much. A wasm memory grows far sooner in one step than in hundreds.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 * text.len())));
    let text = normalise(text);
    if let Some(contents) = csplib::read(&text) {
        return contents;
    }
    let most_boards = most_boards.unwrap_or(usize::MAX);
    let ClassifiedLines {
        mut rows,
        mut runs,
        mut mentions,
        fens,
        layout,
        statements,
        mut skipped,
        mut unreadable,
        ..
    } = ClassifiedLines::of(&text, most_boards).ok_or_else(|| too_many(most_boards))?;
    lists::drop_rulers(&mut runs, &rows);
    lists::move_matrices(&mut runs, &mut rows);
    lists::drop_counters(&mut runs);

    let (grids, grid_words) = grid::read(rows, &layout, &mut unreadable);
    let drawn_size = grids.iter().chain(&fens).map(|board| board.n as usize).next();
    lists::drop_strays(&mut runs, drawn_size, &mut skipped);
    if drawn_size.is_some() || !runs.is_empty() {
        squares::drop_strays(&mut mentions, &mut skipped);
    }

    let groups: Vec<_> = squares::boards(&mentions, &layout).collect();
    let mut placer = Placer::new(overrides, &statements, &runs, &groups);
    let lists = unreadable.sift(runs.iter().map(|run| placer.list(run)));
    let pairs = unreadable.sift(groups.iter().map(|group| placer.squares(group)));
    let fen_words = (!fens.is_empty()).then(|| "FEN, with the top rank first".to_owned());
    let reading = placer.reading(grid_words.into_iter().chain(fen_words).collect());

    let mut remarks = Vec::new();
    let positions = merge([grids, fens, lists, pairs], &mut remarks);
    if positions.is_empty() {
        return Err(unreadable.first.into_iter().next().unwrap_or_else(|| no_board(&skipped)));
    }
    if positions.len() > most_boards {
        return Err(too_many(most_boards));
    }
    remarks.extend(statements.disagreements(&positions, unreadable.count));
    remarks.extend(skipped_remark(skipped));
    Ok(Contents {
        reading,
        positions,
        unreadable: unreadable.first,
        stated_total: statements.total(),
        remarks,
    })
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

fn too_many(most_boards: usize) -> ReadError {
    let limit = grouped(most_boards as u64);
    ReadError::new(&format!("The text holds more than the limit of {limit} boards. Check it in parts."))
}

fn no_board(skipped: &[u32]) -> ReadError {
    const FORMS: &str = "Give a grid of Q and dots, a list such as (2, 4, 1, 3), or squares such as b4 d5";
    match skipped.iter().min() {
        Some(&line) => ReadError::at(line, format!("this is not a board, and none was found. {FORMS}")),
        None => ReadError::new(&format!("No board was found. {FORMS}.")),
    }
}

fn skipped_remark(mut lines: Vec<u32>) -> Option<String> {
    lines.sort_unstable();
    lines.dedup();
    let first = lines.first()?;
    let others = match lines.len() as u64 - 1 {
        0 => String::new(),
        more => format!(" and {}", pluralize(more, "later line")),
    };
    Some(format!("What looks like part of a position on line {first}{others} was not read as a board."))
}

//! The moves between boards in a row, which the board reader reads.

use super::MaybeRead;
use super::notes::GAP;
use super::vectors::{Followed, PrintedVector, follow};
use super::verbs::Verb;
use crate::debug::check::ListShape;
use crate::debug::check::read::ParsedBoard;
use crate::debug::check::{Overrides, ReadError, read};
use crate::debug::lines::head;
use crate::debug::trace::PrintedSearch;
use crate::debug::trace::runs::MAX_TRACE_N;
use crate::debug::trace::runs::Notation;
use crate::search::Order;

/// Enough for the first few boards of any size.
const OPENING_BYTES: usize = 24 << 10;
/// The most lines that one board takes, with rules between its rows.
const BOARD_LINES: usize = 2 * MAX_TRACE_N as usize + 2;

pub fn read(text: &str) -> MaybeRead<PrintedSearch> {
    search_in(&opening(text)?)?;
    let boards = match boards(text) {
        Ok(boards) => boards,
        Err(error) => return Some(Err(error)),
    };
    let (followed, order) = search_in(&boards)?;
    let width = Some(boards.first()?.n);
    let shape = "one board after another";
    Some(followed.finish().map(|moves| PrintedSearch {
        moves,
        order,
        shape,
        width,
        notation: Notation::Drawings,
    }))
}

/// The size of the first board that is drawn among other lines.
pub fn size(text: &str) -> Option<u32> {
    let is_row = |line: &&str| {
        !line.contains(['(', ':', '=', '>'])
            && line.chars().filter(|c| c.is_alphanumeric()).all(|c| "01QqXxOo".contains(c))
    };
    let lines = head(text, OPENING_BYTES).lines();
    let mut rows = lines.skip_while(|line| !is_row(line) || line.trim().is_empty());
    let drawing: Vec<&str> = rows.by_ref().take_while(is_row).take(BOARD_LINES).collect();
    let n = boards(&drawing.join("\n")).ok()?.first()?.n;
    (n > 3 && drawing.len() >= n as usize && drawing[0].chars().count() >= n as usize).then_some(n)
}

fn boards(text: &str) -> Result<Vec<ParsedBoard>, ReadError> {
    let contents = read::read(text, Overrides::default(), ListShape::Plain)?;
    // The last board may be cut off.
    let last = contents.boards.last().map(|board| board.line);
    contents.unreadable.into_iter().find(|error| error.line <= last).map_or(Ok(contents.boards), Err)
}

/// The first boards of the text. Lines are dropped from the end until no board is cut in half.
fn opening(text: &str) -> Option<Vec<ParsedBoard>> {
    let lines: Vec<&str> = head(text, OPENING_BYTES).lines().take(5 * BOARD_LINES).collect();
    (1..=lines.len()).rev().take(BOARD_LINES).find_map(|count| boards(&lines[..count].join("\n")).ok())
}

fn search_in(boards: &[ParsedBoard]) -> Option<(Followed, Order)> {
    let n = boards.first().filter(|board| board.queens.len() <= 1 && board.n <= u8::MAX.into())?.n;
    let readings = [Order::Columns, Order::Rows].map(|order| {
        let vectors: Vec<_> = boards.iter().map_while(|board| vector(board, n, order)).collect();
        let is_full = |index: usize| boards[index].queens.len() == n as usize;
        let printed = |index: usize| {
            // A solution is often printed again, and as a list it may come out transposed.
            let names_solution = index > 0 && is_full(index - 1) && is_full(index);
            PrintedVector {
                line: boards[index].line,
                verb: Verb::Unsaid,
                names_solution,
                entries: &vectors[index],
            }
        };
        let mut followed = follow(&(0..vectors.len()).map(printed).collect::<Vec<_>>(), GAP);
        followed.stumble = followed.stumble.or(boards.get(vectors.len()).map(|board| board.line));
        (followed, order)
    });
    readings
        .into_iter()
        .filter(|(followed, _)| followed.is_search())
        .max_by_key(|(followed, _)| followed.reach())
}

/// `None` for a board of another size, or with two queens in a line.
fn vector(board: &ParsedBoard, n: u32, order: Order) -> Option<Vec<i32>> {
    let mut entries = (board.n == n).then(|| vec![GAP; n as usize])?;
    for &queen in &board.queens {
        let (line, offset) = order.locate(queen);
        if std::mem::replace(&mut entries[usize::from(line)], offset.into()) != GAP {
            return None;
        }
    }
    Some(entries)
}

//! From what a program prints while it searches to that search, and the first fault in it.
//!
//! [`notes`] takes from each line what it may tell. The moves are then found in the [`squares`] that lines name,
//! or in the [`vectors`] or [`grids`] that follow one another, and [`steps`] puts them on a board.

mod grids;
mod notes;
mod replay;
mod squares;
mod steps;
#[cfg(test)]
mod tests;
mod vectors;
mod verbs;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use replay::{Replay, print_line};

use super::check::{Overrides, ReadError, TEXT_LIMIT};
use notes::Notes;
use steps::PrintedSearch;

/// How much of a text is read to tell whether it is a trace, so that a long list of boards is not read whole.
const HEAD_BYTES: usize = 64 << 10;

/// `None` if the text is no trace, and an error if it is one that cannot be read.
type MaybeRead<T> = Option<Result<T, ReadError>>;

/// Whether one descent with no way back is a search. It looks the same as a finished board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Descent {
    IsBoard,
    IsSearch,
}

/// Reads a text that may be a trace, or may be finished boards.
pub fn read(text: &str, overrides: Overrides) -> MaybeRead<Replay> {
    read_as(text, overrides, Descent::IsBoard)
}

/// A text that is said to be a trace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayRequest {
    pub text: Rc<String>,
}

impl ReplayRequest {
    pub fn answer(&self) -> Result<Replay, ReadError> {
        read_as(&self.text, Overrides::default(), Descent::IsSearch).unwrap_or_else(|| {
            let message = "No search was found in the text. Print a line such as “place (0, 2)” for each queen \
                           that is placed.";
            Err(ReadError::new(message))
        })
    }
}

fn read_as(text: &str, overrides: Overrides, descent: Descent) -> MaybeRead<Replay> {
    if text.len() > HEAD_BYTES {
        let head = head(text, HEAD_BYTES);
        let _ = find_search(head, &Notes::of(head), descent)?;
    }
    if text.len() > TEXT_LIMIT {
        return Some(Err(ReadError::new(TOO_LONG)));
    }
    let notes = Notes::of(text);
    Some(find_search(text, &notes, descent)?.and_then(|search| steps::replay(&search, &notes, overrides)))
}

pub const TOO_LONG: &str = "The trace is longer than the limit of 16 MB. Run the program with a smaller N.";

/// The search from the first form (squares, vectors or grids) that can be read, or else the first error.
fn find_search(text: &str, notes: &Notes, descent: Descent) -> MaybeRead<PrintedSearch> {
    let squares = || {
        let drawn_size = || notes.size.is_none().then(|| grids::size(text)).flatten();
        Some(squares::read(notes, descent)?.map(|search| PrintedSearch { width: drawn_size(), ..search }))
    };
    if notes.places_on_squares() {
        return squares();
    }
    let mut complaint = None;
    let shapes: [&dyn Fn() -> MaybeRead<PrintedSearch>; 3] =
        [&|| vectors::read(notes, descent), &squares, &|| grids::read(text)];
    for outcome in shapes.into_iter().filter_map(|shape| shape()) {
        if outcome.is_ok() {
            return Some(outcome);
        }
        complaint.get_or_insert(outcome);
    }
    complaint
}

/// The whole lines within the first `bytes`.
fn head(text: &str, bytes: usize) -> &str {
    let Some(start) = text.as_bytes().get(..bytes) else { return text };
    &text[..start.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(0)]
}

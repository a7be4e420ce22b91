//! From what a program prints while it searches to that search, and the first fault in it.
//!
//! [`notes`] takes from each line what it may tell. The moves are then found in the [`squares`] that lines name,
//! or in the [`vectors`] or [`grids`] that follow one another. [`runs`] cuts them into searches, and [`steps`]
//! puts each on a board.

mod grids;
mod notes;
mod replay;
mod runs;
mod squares;
mod steps;
#[cfg(test)]
pub(super) mod tests;
mod vectors;
mod verbs;

pub use replay::Replay;
pub use runs::TraceReadings;

use super::check::{Overrides, ReadError, read};
use notes::Notes;
use runs::PrintedSearch;

/// `None` if the text is no trace, and an error if it is one that cannot be read.
type MaybeRead<T> = Option<Result<T, ReadError>>;

/// Whether one descent with no way back is a search. It looks the same as a finished board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Descent {
    IsBoard,
    IsSearch,
}

/// A text that may be a trace.
pub struct TraceText<'a> {
    text: &'a str,
    notes: Notes,
    descent: Descent,
}

impl<'a> TraceText<'a> {
    /// `None` for a text that says itself that it is something else.
    pub fn new(text: &'a str, descent: Descent) -> Option<Self> {
        (!read::is_instance(text)).then(|| Self { text, notes: Notes::of(text), descent })
    }

    /// The ways to tell which lines are placements: by their verbs, and then by each wording alone.
    pub fn wordings(&self) -> impl Iterator<Item = Option<u8>> + use<> {
        [None].into_iter().chain((0..self.notes.wordings().len() as u8).map(Some))
    }

    pub fn read(&self, wording: Option<u8>, overrides: Overrides) -> MaybeRead<TraceReadings> {
        let search = match wording {
            Some(rank) => {
                self.squares(&self.notes.with_wording(*self.notes.wordings().get(usize::from(rank))?))
            }
            None => self.find_search(),
        };
        Some(search?.and_then(|search| runs::read(&search, &self.notes, overrides)))
    }

    fn squares(&self, notes: &Notes) -> MaybeRead<PrintedSearch> {
        let drawn_size = || notes.sizes.is_empty().then(|| grids::size(self.text)).flatten();
        Some(
            squares::read(notes, self.descent)?.map(|search| PrintedSearch { width: drawn_size(), ..search }),
        )
    }

    /// The search from the first form (vectors, squares or grids) that can be read, or else the first error.
    fn find_search(&self) -> MaybeRead<PrintedSearch> {
        if self.notes.places_on_squares() {
            return self.squares(&self.notes);
        }
        let mut complaint = None;
        let shapes: [&dyn Fn() -> MaybeRead<PrintedSearch>; 3] =
            [&|| vectors::read(&self.notes, self.descent), &|| self.squares(&self.notes), &|| {
                grids::read(self.text)
            }];
        for outcome in shapes.into_iter().filter_map(|shape| shape()) {
            if outcome.is_ok() {
                return Some(outcome);
            }
            complaint.get_or_insert(outcome);
        }
        complaint
    }
}

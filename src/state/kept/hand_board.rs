//! The boards set up by hand: one for each N, with its history and its tree.

use indexmap::IndexMap;

use serde::{Deserialize, Serialize};

use super::Keepable;
use super::keeping::{from_json, to_json};
use crate::board::Square;
use crate::prose::pluralize;
use crate::queens::setup::BoardSetup;
use crate::queens::tree::MoveTree;
use crate::search::MAX_N;
use crate::state::Notice;

const LONGEST_HISTORY: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEdit {
    /// Places a queen, or lifts the one that is there.
    Queen(Square),
    /// Blocks a square, or opens it again.
    Block(Square),
    Drag(Square, Square),
    Clear,
    Undo,
    Redo,
}

#[derive(Serialize, Deserialize)]
struct StoredBoards<B> {
    /// The size that was changed last.
    n: u8,
    boards: IndexMap<u8, B>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct HandBoard {
    #[serde(skip)]
    pub n: u8,
    /// Each board so far. Those after `now` can be redone.
    history: Vec<BoardSetup>,
    now: usize,
    pub moves: MoveTree,
}

impl Keepable for HandBoard {
    const NOUN: &str = "the board that you set up by hand";

    fn read(_: &str, text: &str) -> Option<Vec<Self>> {
        let StoredBoards::<Self> { n: latest, boards } = from_json(text)?;
        let mut boards: Vec<Self> = boards.into_iter().map(|(n, board)| Self { n, ..board }).collect();
        tiny_sort::stable::sort_by_key(&mut boards, |board| board.n == latest);
        Some(boards)
    }

    fn write(pieces: &[&Self]) -> String {
        let boards = pieces.iter().map(|&board| (board.n, board)).collect();
        to_json(&StoredBoards { n: pieces[pieces.len() - 1].n, boards })
    }

    fn name(&self) -> String {
        self.n.to_string()
    }

    fn is_sound(&self) -> bool {
        let fits = |setup: &BoardSetup| {
            setup.queens.len() <= MAX_N.into()
                && setup.queens.iter().chain(&setup.blocked).all(|square| square.is_on_board(self.n))
        };
        (1..=MAX_N).contains(&self.n)
            && self.now < self.history.len()
            && self.history.iter().all(fits)
            && self.moves.is_sound(self.n)
    }
}

impl HandBoard {
    pub fn new(n: u8) -> Self {
        Self { n, ..Self::default() }
    }

    pub fn setup(&self) -> Option<&BoardSetup> {
        self.history.get(self.now)
    }

    /// Whether the user has changed it.
    pub fn has_work(&self) -> bool {
        self.history.len() > 1
    }

    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.history.len()
    }

    /// Notes the board that stands now, however it came about.
    pub fn record(&mut self, setup: &BoardSetup) {
        if self.setup() != Some(setup) {
            self.history.truncate(self.now + 1);
            self.history.push(setup.clone());
            self.history.drain(..self.history.len().saturating_sub(LONGEST_HISTORY));
            self.now = self.history.len() - 1;
        }
    }

    /// The board after an edit, or why it cannot be made.
    pub fn edited(&mut self, edit: BoardEdit) -> Result<BoardSetup, Notice> {
        let refuse = |text: String| Err(Notice::new("hand", text));
        let (n, mut setup) = (self.n, self.setup().cloned().unwrap_or_default());
        let BoardSetup { queens, blocked } = &mut setup;
        match edit {
            BoardEdit::Queen(square) | BoardEdit::Drag(_, square) if blocked.contains(&square) => {
                return refuse("That square is blocked.".to_owned());
            }
            BoardEdit::Block(square) | BoardEdit::Drag(_, square) if queens.contains(&square) => {
                return refuse("A queen stands there. Remove it first.".to_owned());
            }
            BoardEdit::Queen(square) if !queens.contains(&square) && queens.len() >= n.into() => {
                return refuse(format!(
                    "The board has its {}. Remove or drag one.",
                    pluralize(n.into(), "queen")
                ));
            }
            BoardEdit::Queen(square) => toggle(queens, square),
            BoardEdit::Block(square) => toggle(blocked, square),
            BoardEdit::Drag(from, to) => {
                queens.retain(|&queen| queen != from);
                queens.push(to);
            }
            // Clear removes the queens first, and the blocks only at a second press, as they define the puzzle.
            BoardEdit::Clear if queens.is_empty() => blocked.clear(),
            BoardEdit::Clear => queens.clear(),
            BoardEdit::Undo | BoardEdit::Redo => {
                self.now = if edit == BoardEdit::Undo {
                    self.now.saturating_sub(1)
                } else {
                    self.now + usize::from(self.can_redo())
                };
                return Ok(self.setup().cloned().unwrap_or(setup));
            }
        }
        Ok(setup)
    }
}

fn toggle(squares: &mut Vec<Square>, square: Square) {
    if squares.contains(&square) {
        squares.retain(|&other| other != square);
    } else {
        squares.push(square);
    }
}

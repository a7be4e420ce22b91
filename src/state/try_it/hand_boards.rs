//! The boards set up by hand: one for each N, with its history and its tree.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::prose::pluralize;
use crate::queens::setup::BoardSetup;
use crate::queens::tree::MoveTree;
use crate::search::MAX_N;
use crate::state::Notice;
use crate::state::saved::Saved;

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

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HandBoards {
    /// The size that was on show last.
    pub n: u8,
    pub boards: BTreeMap<u8, HandBoard>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct HandBoard {
    /// Each board so far. Those after `now` can be redone.
    history: Vec<BoardSetup>,
    now: usize,
    pub moves: MoveTree,
}

impl Saved for HandBoards {
    const KEY: &str = "hand";
    const NAME: &str = "The board that you set up by hand";

    fn is_sound(&self) -> bool {
        self.boards.iter().all(|(&n, board)| {
            let fits = |setup: &BoardSetup| {
                setup.queens.len() <= MAX_N.into()
                    && setup.queens.iter().chain(&setup.blocked).all(|square| square.is_on_board(n))
            };
            (1..=MAX_N).contains(&n)
                && board.now < board.history.len()
                && board.history.iter().all(fits)
                && board.moves.is_sound(n)
        })
    }
}

impl HandBoard {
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
    pub fn edited(&mut self, n: u8, setup: &BoardSetup, edit: BoardEdit) -> Result<BoardSetup, Notice> {
        let refuse = |text: String| Err(Notice::new("hand", text));
        let mut setup = setup.clone();
        let BoardSetup { queens, blocked } = &mut setup;
        match edit {
            BoardEdit::Queen(square) | BoardEdit::Drag(_, square) if blocked.contains(&square) => {
                return refuse("That square is blocked.".to_owned());
            }
            BoardEdit::Block(square) | BoardEdit::Drag(_, square) if queens.contains(&square) => {
                return refuse("A queen stands there. Lift her first.".to_owned());
            }
            BoardEdit::Queen(square) if !queens.contains(&square) && queens.len() >= n.into() => {
                return refuse(format!(
                    "The board has its {}. Lift or drag one.",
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

//! Solving by hand: the edits, their history, and the tree that they grow.

use std::rc::Rc;

use super::{Explorer, Layout, Notice};
use crate::board::Square;
use crate::notation::counted;
use crate::tree::Trail;

const LONGEST_HISTORY: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Places a queen, or lifts the one that is there.
    Queen(Square),
    /// Blocks a square, or opens it again.
    Block(Square),
    Drag(Square, Square),
    Clear,
    Undo,
    Redo,
}

#[derive(Clone, Debug, Default)]
pub struct Hand {
    /// Each board so far with its N. Those after `now` can be redone.
    history: Vec<Rc<(u8, Layout)>>,
    now: usize,
    trail: Rc<Trail>,
    /// The size of board that the trail was grown on.
    n: u8,
    pub explorer: Explorer,
}

impl Hand {
    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.history.len()
    }

    /// The size and the board after an edit, or why it cannot be made.
    pub fn edited(&mut self, n: u8, layout: &Layout, edit: Edit) -> Result<(u8, Layout), Notice> {
        let refuse = |text: String| Err(Notice::new("hand", text));
        let mut layout = layout.clone();
        let Layout { queens, blocked } = &mut layout;
        match edit {
            Edit::Queen(square) | Edit::Drag(_, square) if blocked.contains(&square) => {
                return refuse("That square is blocked.".to_owned());
            }
            Edit::Block(square) | Edit::Drag(_, square) if queens.contains(&square) => {
                return refuse("A queen stands there. Lift her first.".to_owned());
            }
            Edit::Queen(square) if !queens.contains(&square) && queens.len() >= n.into() => {
                return refuse(format!(
                    "The board has its {}. Lift or drag one.",
                    counted(n.into(), "queen")
                ));
            }
            Edit::Queen(square) => toggle(queens, square),
            Edit::Block(square) => toggle(blocked, square),
            Edit::Drag(from, to) => {
                queens.retain(|&queen| queen != from);
                queens.push(to);
            }
            // The blocks are the puzzle, so they go only at a second press.
            Edit::Clear if queens.is_empty() => blocked.clear(),
            Edit::Clear => queens.clear(),
            Edit::Undo | Edit::Redo => {
                self.now = if edit == Edit::Undo {
                    self.now.saturating_sub(1)
                } else {
                    self.now + usize::from(self.can_redo())
                };
                return Ok(self.history.get(self.now).map_or((n, layout), |entry| (**entry).clone()));
            }
        }
        Ok((n, layout))
    }

    /// Notes the board that stands now, however it came about.
    pub fn record(&mut self, n: u8, layout: &Layout) {
        if self.history.get(self.now).is_none_or(|entry| (entry.0, &entry.1) != (n, layout)) {
            self.history.truncate(self.now + 1);
            self.history.push(Rc::new((n, layout.clone())));
            self.history.drain(..self.history.len().saturating_sub(LONGEST_HISTORY));
            self.now = self.history.len() - 1;
        }
        if std::mem::replace(&mut self.n, n) != n {
            self.trail = Rc::default();
            self.explorer.reset();
        }
        Rc::make_mut(&mut self.trail).visit(&layout.queens);
        self.explorer.show(self.trail.outline(n, &layout.queens, &layout.judge(n)));
    }
}

fn toggle(squares: &mut Vec<Square>, square: Square) {
    if squares.contains(&square) {
        squares.retain(|&other| other != square);
    } else {
        squares.push(square);
    }
}

//! The list of boards: its filter, its pages, and the one that is shown large.

use std::rc::Rc;

use super::{Checker, Filter};
use crate::debug::check::{CheckedBoard, Findings};

/// The board that is shown large.
pub struct Chosen {
    pub index: usize,
    pub board: CheckedBoard,
    among: Rc<Findings>,
}

impl Checker {
    pub const PAGE_LENGTH: usize = 50;

    /// The filter in force. Mending the text can empty the one that was picked.
    pub fn filter_in_use(&self) -> Filter {
        if self.findings().is_some_and(|findings| self.filter.count(&findings.boards) > 0) {
            self.filter
        } else {
            Filter::All
        }
    }

    pub fn last_page(&self) -> usize {
        self.findings().map_or(0, |findings| {
            self.filter_in_use().count(&findings.boards).saturating_sub(1) / Self::PAGE_LENGTH
        })
    }

    pub fn chosen(&self) -> Option<&Chosen> {
        self.chosen.as_deref()
    }

    /// The user's pick if it is still there, or else the first bad board. Each is unpacked only once, as it
    /// may have millions of queens.
    pub(super) fn choose(&self) -> Option<Rc<Chosen>> {
        let findings = self.findings()?;
        let boards = &findings.boards;
        let index = self.picked.filter(|&index| index < boards.len()).or(boards.first_flawed()).unwrap_or(0);
        let kept = self.chosen.clone().filter(|old| old.index == index && Rc::ptr_eq(&old.among, findings));
        kept.or_else(|| Some(Rc::new(Chosen { index, board: boards.board(index), among: findings.clone() })))
    }
}

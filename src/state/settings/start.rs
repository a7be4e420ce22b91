//! The board from which a local search starts, if not a random one.

use crate::queens::local::{LocalMethod, Placing};
use crate::search::Order;
use crate::state::{Notice, Route, Settings, StepRange};

/// Each line's offset, from 1, as a link gives them. With none the board is random.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StartBoard(pub Vec<u32>);

impl StartBoard {
    pub fn is_given(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn placing(&self, n: u8) -> Option<Placing> {
        Placing::from_numbers(n, &self.0).ok()
    }
}

impl Settings {
    /// Drops a start that does not go with the method or with N.
    pub(in crate::state) fn settle_start(&mut self) -> Option<Notice> {
        let text = match Placing::from_numbers(self.problem.n, &self.start.0) {
            _ if !self.start.is_given() => return None,
            _ if self.local.is_none() => {
                "Only a local search begins with a full board, so the start board is left out.".to_owned()
            }
            Ok(_) => return None,
            Err(cause) => format!("{cause}, so the search starts from a random board."),
        };
        self.start = StartBoard::default();
        Some(Notice::new("start", text))
    }

    /// A local search from the board placed by hand, along whichever lines have one queen each.
    pub fn local_search_from_hand(&self) -> Result<Self, Notice> {
        let along = |order: Order| {
            let mut places: Vec<_> = self.hand.queens.iter().map(|&queen| order.locate(queen)).collect();
            tiny_sort::stable::sort(&mut places);
            let has_one_each = places.iter().map(|&(line, _)| line).eq(0..self.problem.n);
            let numbers = places.iter().map(|&(_, offset)| u32::from(offset) + 1);
            has_one_each.then(|| (order, StartBoard(numbers.collect())))
        };
        let Some((order, start)) =
            [self.problem.order, Order::Rows, Order::Columns].into_iter().find_map(along)
        else {
            let text = "A local search starts from one queen in every row, or one in every column.";
            return Err(Notice::new("start", text));
        };
        let local = self.local.or(Some(LocalMethod::Hill));
        let (route, range) = (Route::Search, StepRange::ALL);
        let mut settings = Self { route, range, local, start, experiment: 0, ..self.clone() };
        settings.problem.order = order;
        Ok(settings)
    }
}

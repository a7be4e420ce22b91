//! Which boards the list shows.

use crate::choice::choices;
use crate::debug::check::{Boards, Flaw};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Conflicts,
    Partial,
    Duplicates,
    OtherSize,
}

choices!(Filter {
    All => "all" "All",
    Conflicts => "conflicts" "With attacks",
    Partial => "partial" "Partial",
    Duplicates => "duplicates" "Duplicates",
    OtherSize => "size" "Other size",
});

impl Filter {
    pub fn count(self, boards: &Boards) -> usize {
        self.flaw().map_or(boards.len(), |flaw| boards.count_with(flaw))
    }

    /// The index of one of the boards that pass, by its rank among them.
    pub fn nth(self, boards: &Boards, rank: usize) -> Option<usize> {
        match self.flaw() {
            Some(flaw) => boards.nth_with(flaw, rank),
            None => (rank < boards.len()).then_some(rank),
        }
    }

    fn flaw(self) -> Option<Flaw> {
        match self {
            Self::All => None,
            Self::Conflicts => Some(Flaw::Conflict),
            Self::Partial => Some(Flaw::Partial),
            Self::Duplicates => Some(Flaw::Duplicate),
            Self::OtherSize => Some(Flaw::OtherSize),
        }
    }
}

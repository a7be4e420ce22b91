use serde::{Deserialize, Serialize};

/// What a step did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// Nothing yet: this is step 0.
    #[default]
    Start,
    /// A square was tried and a queen went on it.
    Place,
    /// A square was tried and rejected.
    Reject,
    /// The newest queen was removed, as nothing is left to try below it.
    Backtrack,
    /// A queen moved within its line. Only the page's local searches do this, and never a walk.
    #[doc(hidden)]
    Move,
    /// A local search was stuck, and began again from a random board.
    #[doc(hidden)]
    Restart,
}

impl Event {
    /// The event's name in lower case, such as `place`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Place => "place",
            Self::Reject => "reject",
            Self::Backtrack => "backtrack",
            Self::Move => "move",
            Self::Restart => "restart",
        }
    }
}

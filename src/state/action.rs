use super::{Edit, Guess, Look, Notice, Settings, Target, Theme};
use crate::search::{Direction, Stride};
use crate::work::{Answer, Job};

/// Everything that can happen to the [`Model`](super::Model).
#[derive(Clone, Debug)]
pub enum Action {
    /// Replaces all settings, and the moment, with a link's.
    Open(String),
    /// A setting was changed on the page.
    Configure(Box<Settings>),
    /// Pauses, and goes to another moment.
    Move(Move),
    /// The timeline is dragged to a place, or let go.
    Scrub(Option<u64>),
    Run,
    /// Stops a run, and any journey under way.
    Pause,
    /// A frame has passed. `effort` is how much walking fits in the next one.
    Tick {
        seconds: f64,
        effort: u32,
    },
    Answered(Box<(Job, Answer)>),
    Look(Side, Look),
    Edit(Edit),
    Guess(Guess),
    Notify(Notice),
    Dismiss(&'static str),
    Show(Option<Dialog>),
    SetTheme(Theme),
    /// Blacks the screen out, or brings it back.
    Blank,
}

/// Which tree is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Own,
    Rival,
    /// The tree of the moves made by hand.
    Hand,
}

/// The ways to get to another moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// One stop of the chosen stride.
    Once(Direction),
    By(Direction, Stride, u64),
    /// To the lifting of the newest queen.
    SkipBranch,
    /// Back to the placement of the queen above the current square.
    Up,
    To(Target),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Export,
    Help,
    Share,
    SolutionsText,
}

use super::compare::EstimateAction;
use super::count::{HugeAction, ProgramsAction, SeriesAction};
use super::dialogs::DialogAction;
use super::learn::{DraftAction, LearnAction};
use super::search::Picture;
use super::search::experiment::ExperimentAction;
use super::solutions::GalleryAction;
use super::try_it::homework::HomeworkAction;
use super::try_it::{CheckAction, DrawAction, Guess, HandAction};
use super::{Move, Notice, Settings, Side, Theme};
use crate::figure::view_input::ViewInput;
use crate::jobs::{Attachment, Reply};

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
    /// Stops a run, and any seek under way.
    Pause,
    /// A frame has passed. `effort` is how much walking fits in the next one.
    Tick {
        seconds: f64,
        effort: u32,
    },
    /// A frame of a fast run that is not drawn, and so needs no layout.
    Walk {
        seconds: f64,
        effort: u32,
    },
    Answered(Box<Reply>),
    /// A pointer or a key acts on a tree, or on a huge board.
    View(Side, ViewInput),
    Notify(Notice),
    Dismiss(&'static str),
    Dialog(DialogAction),
    SetTheme(Theme),
    /// Turns the shortcuts that are single letters, digits or signs on or off.
    SetLetterKeys(bool),
    /// Blacks the screen out, or brings it back.
    Blank,
    /// Whether an [`Effect::Store`] with this key worked.
    Stored(String, bool),
    /// Another tab has stored a value under this key, or with `None` dropped it.
    StoredElsewhere(String, Option<String>),

    // The rest belong to one screen each.
    /// Gives one picture the whole of a small screen, or with `None` shows both.
    Enlarge(Option<Picture>),
    Experiment(ExperimentAction),
    Estimate(EstimateAction),
    Hand(HandAction),
    Check(CheckAction),
    Guess(Guess),
    Draw(DrawAction),
    Homework(HomeworkAction),
    Learn(LearnAction),
    Draft(DraftAction),
    Gallery(GalleryAction),
    Series(SeriesAction),
    Programs(ProgramsAction),
    Huge(HugeAction),
}

/// What the model asks the browser to do, besides jobs and frames.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Keeps a value between visits, or with `None` drops it.
    Store {
        key: String,
        value: Option<String>,
    },
    Download {
        name: String,
        content: Attachment,
    },
}

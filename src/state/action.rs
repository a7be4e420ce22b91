use std::rc::Rc;

use super::compare::EstimateAction;
use super::count::{HugeAction, ProgramsAction, SeriesAction};
use super::dialogs::DialogAction;
use super::kept::Versions;
use super::learn::{DraftAction, LearnAction};
use super::search::EnlargedPane;
use super::search::experiment::ExperimentAction;
use super::solutions::GalleryAction;
use super::try_it::homework::HomeworkAction;
use super::try_it::{CheckAction, DrawAction, Guess, HandAction};
use super::{Link, Move, Notice, Purpose, Route, Settings, Side, Theme};
use crate::jobs::{Job, JobError, Reply};
use crate::scene::ViewInput;

/// Everything that can happen to the [`Model`](super::Model).
#[derive(Clone, Debug)]
pub enum Action {
    /// Replaces all settings, and the moment, with a link's.
    Open(Box<Link>),
    /// The same for a link as text, from the address bar or a script.
    OpenAddress(String),
    /// Goes to the screen for a purpose.
    Show(Purpose),
    /// Goes to a screen, as it was left.
    Go(Route),
    /// A setting was changed on the page.
    Configure(Box<Settings>),
    /// Pauses, and goes to another moment.
    Move(Move),
    /// The timeline is dragged to a place, or let go.
    Scrub(Option<u64>),
    /// Runs, or stops what is going on.
    RunOrPause,
    /// Stops a run, and any seek under way.
    Pause,
    /// A frame has passed. `effort` is how much walking fits in the next one.
    Tick {
        seconds: f64,
        effort: u32,
        /// Whether this frame is drawn. A fast run leaves some frames undrawn, and those need no layout.
        is_drawn: bool,
    },
    Answered(Box<Reply>),
    JobFailed(Rc<Job>, JobError),
    /// Gives the workers another chance after a failure.
    Retry,
    /// A pointer or a key acts on a tree, or on a huge board.
    View(Side, ViewInput),
    Notify(Notice),
    Dismiss(&'static str),
    Dialog(DialogAction),
    SetTheme(Theme),
    ToggleContrast,
    /// Turns the shortcuts that are single letters, digits or signs on or off.
    SetLetterKeys(bool),
    /// Blacks the screen out, or brings it back.
    Blank,
    /// Whether an [`Effect::Keep`] with this key worked.
    Stored(String, bool),
    /// Storage holds this under a key, perhaps from another tab.
    StoredElsewhere(String, Option<String>),
    /// Shows an earlier version of some work in place of the current one.
    BringBack(Versions),

    // The rest belong to one screen each.
    /// Gives one picture the whole of a small screen, or takes it back.
    ToggleEnlarged(EnlargedPane),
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

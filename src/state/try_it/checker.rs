//! Check my answer: the user's text, how it is read, and which of its boards is shown.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Completions;
use crate::choice::choices;
use crate::jobs::{Inquiry, Job, JobError, Reply};
use crate::search::MAX_N;
use crate::solvers::completion::PartialBoard;
use crate::state::saved::Saved;
use crate::state::{Context, Screen};
use crate::text::check::{
    Board, CheckRequest, Findings, Overrides, ReadError, TEXT_LIMIT, TOO_LONG, Verdict,
};

/// Laying out more bytes than this in a text box would freeze the page.
pub const MOST_SHOWN: usize = 30_000;
/// Browsers store about 5 MB for a whole site, and writing more than this would hold up the page.
const MOST_KEPT: usize = 1 << 20;
const TYPING_PAUSE_SECONDS: f64 = 0.25;

#[derive(Clone, Default)]
pub struct Checker {
    pub text: Rc<String>,
    /// Whether the box shows only the start. Never so for text from the box itself, or its next edit
    /// would replace the whole with the start.
    pub is_cut_short: bool,
    pub overrides: Overrides,
    /// Why the last paste or file was not taken.
    pub input_error: Option<InputError>,
    /// The latest outcome. It stays until the next one comes, so that its switches keep the focus.
    pub outcome: Option<Result<Result<Rc<Findings>, ReadError>, JobError>>,
    pub filter: Filter,
    /// The page of the list, from 0.
    pub list_page: usize,
    pub completions: Completions,
    /// What was there before the text was last cleared or replaced as a whole.
    pub replaced: Option<SavedText>,
    picked: Option<usize>,
    check: Inquiry<CheckRequest>,
    /// While the user types: how long it still is until the text is checked.
    seconds_to_wait: Option<f64>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SavedText {
    text: Rc<String>,
    overrides: Overrides,
}

impl Saved for SavedText {
    const KEY: &str = "check";
    const NAME: &str = "The text that you checked";

    fn is_sound(&self) -> bool {
        self.text.len() <= TEXT_LIMIT
    }
}

#[derive(Clone, Debug)]
pub enum CheckAction {
    /// The text of the box after a key.
    Type(String),
    /// A whole new text, or why there is none.
    Replace(Result<String, InputError>),
    /// Brings back the text that was cleared or replaced.
    Undo,
    /// What suited one text may misread the next.
    ForgetChoices,
    Override(Overrides),
    Filter(Filter),
    TurnTo(usize),
    Pick(usize),
    CountCompletions(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    #[error("{TOO_LONG}")]
    TooLong,
    #[error("Drop one file at a time.")]
    SeveralFiles,
    #[error("{0}: {1}")]
    File(String, FileError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("{TOO_LONG}")]
    TooLong,
    #[error("The file could not be read.")]
    Unreadable,
    #[error("The file is empty.")]
    Empty,
    #[error("This is not a UTF-8 text file. Save it as plain text or CSV in UTF-8, or paste its cells.")]
    NotText,
}

/// What the browser made of a file, unless that shows it to be no text.
pub fn text_of_file(text: String) -> Result<String, FileError> {
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(FileError::NotText);
    }
    if text.trim_start().is_empty() { Err(FileError::Empty) } else { Ok(text) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Conflicts,
    Partial,
    Duplicates,
}

choices!(Filter {
    All => "all" "All",
    Conflicts => "conflicts" "With attacks",
    Partial => "partial" "Partial",
    Duplicates => "duplicates" "Duplicates",
});

impl Filter {
    pub fn indices(self, findings: &Findings) -> impl Iterator<Item = usize> {
        let admits = move |board: &Board| match self {
            Self::All => true,
            Self::Conflicts => board.verdict == Verdict::Conflict,
            Self::Partial => board.verdict == Verdict::Partial,
            Self::Duplicates => board.duplicate_of.is_some(),
        };
        (0..findings.boards.len()).filter(move |&index| admits(&findings.boards[index]))
    }
}

impl Checker {
    pub fn new(saved: SavedText) -> Self {
        let mut checker = Self::default();
        checker.replace(saved);
        checker.ask();
        checker
    }

    pub fn is_too_long_to_keep(&self) -> bool {
        self.text.len() > MOST_KEPT
    }

    fn saved(&self) -> SavedText {
        SavedText { text: self.text.clone(), overrides: self.overrides }
    }

    fn replace(&mut self, SavedText { text, overrides }: SavedText) {
        let old = std::mem::take(self);
        let replaced = if old.text.is_empty() {
            old.replaced.clone().filter(|_| text.is_empty())
        } else {
            Some(old.saved())
        };
        let Self { check, outcome, .. } = old;
        *self = Self {
            is_cut_short: text.len() > MOST_SHOWN,
            text,
            overrides,
            replaced,
            check,
            outcome,
            ..Self::default()
        };
    }

    pub fn update(&mut self, action: CheckAction, context: &mut Context) {
        let before = (self.text.clone(), self.overrides);
        match action {
            CheckAction::Type(text) if text.is_empty() => *self = Self::default(),
            CheckAction::Type(text) => {
                self.text = text.into();
                self.replaced = None;
                self.input_error = None;
                self.seconds_to_wait = Some(TYPING_PAUSE_SECONDS);
            }
            CheckAction::Replace(Ok(text)) if text.len() > TEXT_LIMIT => {
                self.input_error = Some(InputError::TooLong)
            }
            CheckAction::Replace(Ok(text)) => {
                self.replace(SavedText { text: text.into(), ..SavedText::default() })
            }
            CheckAction::Undo => {
                let Some(replaced) = self.replaced.take() else { return };
                self.replace(replaced);
            }
            CheckAction::Replace(Err(error)) => self.input_error = Some(error),
            CheckAction::ForgetChoices => {
                (self.overrides, self.picked, self.filter, self.list_page) = Default::default();
            }
            CheckAction::Override(overrides) => self.overrides = overrides,
            CheckAction::Filter(filter) => {
                self.picked = self.findings().and_then(|findings| filter.indices(findings).next());
                self.filter = filter;
                self.list_page = 0;
            }
            CheckAction::TurnTo(page) => self.list_page = page,
            CheckAction::Pick(index) => self.picked = Some(index),
            CheckAction::CountCompletions(is_wanted) => self.completions.set_wanted(is_wanted),
        }
        self.ask();
        if before != (self.text.clone(), self.overrides) {
            let is_kept = !self.text.is_empty() && !self.is_too_long_to_keep();
            if is_kept { self.saved().save(context) } else { context.store(SavedText::KEY, None) }
        }
    }

    pub fn is_checking(&self) -> bool {
        self.check.is_pending()
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.outcome.as_ref()?.as_ref().ok()?.as_deref().ok()
    }

    /// The board to show large: the user's pick if it is still there, or else the first with attacks.
    pub fn chosen(&self, findings: &Findings) -> usize {
        let picked = self.picked.filter(|&index| index < findings.boards.len());
        picked.or_else(|| Filter::Conflicts.indices(findings).next()).unwrap_or(0)
    }

    fn ask(&mut self) {
        if self.seconds_to_wait.is_none() {
            let has_text = !self.text.trim_start().is_empty();
            self.check
                .ask(has_text.then(|| CheckRequest { text: self.text.clone(), overrides: self.overrides }));
        }
        if !self.is_checking() {
            self.outcome = self.check.outcome().cloned();
        }
        let chosen = self.findings().map(|findings| &findings.boards[self.chosen(findings)]);
        let partial = chosen.filter(|board| board.verdict == Verdict::Partial && board.n <= MAX_N.into());
        self.completions.ask(partial.map(|board| PartialBoard {
            n: board.n as u8,
            queens: board.queens.clone(),
            blocked: board.blocked.clone(),
        }));
    }
}

impl Screen for Checker {
    fn follow(&mut self, _: &mut Context) {}

    /// A text that is being worked on here stays.
    fn stored_elsewhere(&mut self, key: &str, value: &str, _: &mut Context) {
        if let Some(saved) =
            (key == SavedText::KEY && self.text.is_empty()).then(|| SavedText::read(value)).flatten()
        {
            *self = Self::new(saved);
        }
    }

    /// A check that a worker failed at gets another chance on the next visit.
    fn leave(&mut self) {
        if self.check.error().is_some() {
            self.check = Inquiry::new(self.check.question().cloned());
        }
    }

    fn jobs(&self, _: usize) -> Vec<Job> {
        self.check.job().into_iter().chain(self.completions.job()).collect()
    }

    fn accept(&mut self, reply: &Reply, _: &mut Context) {
        self.completions.accept(reply);
        if self.check.accept(reply) {
            self.ask();
        }
    }

    fn wants_frames(&self) -> bool {
        self.seconds_to_wait.is_some()
    }

    fn tick(&mut self, seconds: f64, _: &mut Context) {
        self.seconds_to_wait = self.seconds_to_wait.map(|left| left - seconds).filter(|&left| left > 0.0);
        self.ask();
    }
}

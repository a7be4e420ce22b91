//! Check my answer: the user's text, how it is read, and which of its boards is shown.

use std::rc::Rc;

use super::Completions;
use crate::choice::choices;
use crate::jobs::{Inquiry, Job, JobError, Reply};
use crate::search::MAX_N;
use crate::solvers::completion::PartialBoard;
use crate::state::{Context, Screen};
use crate::text::check::{
    Board, CheckRequest, Findings, Overrides, ReadError, TEXT_LIMIT, TOO_LONG, Verdict,
};

/// Laying out more bytes than this in a text box would freeze the page.
pub const MOST_SHOWN: usize = 30_000;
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
    picked: Option<usize>,
    check: Inquiry<CheckRequest>,
    /// While the user types: how long it still is until the text is checked.
    seconds_to_wait: Option<f64>,
}

#[derive(Clone, Debug)]
pub enum CheckAction {
    /// The text of the box after a key.
    Type(String),
    /// A whole new text, or why there is none.
    Replace(Result<String, InputError>),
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
    pub fn update(&mut self, action: CheckAction) {
        match action {
            CheckAction::Type(text) if text.is_empty() => *self = Self::default(),
            CheckAction::Type(text) => {
                self.text = text.into();
                self.input_error = None;
                self.seconds_to_wait = Some(TYPING_PAUSE_SECONDS);
            }
            CheckAction::Replace(Ok(text)) if text.len() > TEXT_LIMIT => {
                self.input_error = Some(InputError::TooLong)
            }
            CheckAction::Replace(Ok(text)) => {
                let (check, outcome) = (std::mem::take(&mut self.check), self.outcome.take());
                *self = Self {
                    is_cut_short: text.len() > MOST_SHOWN,
                    text: text.into(),
                    check,
                    outcome,
                    ..Self::default()
                };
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

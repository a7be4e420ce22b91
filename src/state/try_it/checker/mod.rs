//! Debug: the user's text, how it is read, and which of its boards is shown.

mod filter;
mod input;
mod list;
mod replay;
mod runner;
mod screen;
mod text;

use std::rc::Rc;

pub use filter::Filter;
pub use input::{FileError, InputError, text_of_file};
pub use list::Chosen;
pub use replay::Replaying;
pub use runner::{RunAction, Runner};

use super::Completions;
use crate::debug::check::Sense;
use crate::debug::check::{Base, Findings, ListAxis, Overrides, TEXT_LIMIT, Verdict};
use crate::debug::examination::{Examination, Examined};
use crate::debug::program::ProgramRun;
use crate::debug::program::UserProgram;
use crate::debug::weighing::Scope;
use crate::jobs::JobSlot;
use crate::queens::completion::PartialBoard;
use crate::search::MAX_N;
use crate::state::Context;
use crate::state::Effect;
use crate::state::kept::SavedText;
use crate::state::link::LinkedProgram;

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
    pub outcome: Option<Examined>,
    /// The outcome's trace, if it is one.
    pub replaying: Option<Replaying>,
    pub runner: Runner,
    pub filter: Filter,
    /// The page of the list, from 0.
    pub list_page: usize,
    pub completions: Completions,
    /// What was there before the text was last cleared or replaced as a whole.
    pub replaced: Option<SavedText>,
    /// What the shelf held when this screen last read or wrote it.
    seen: Option<SavedText>,
    /// The text came from a link. It is kept once the user changes it, and what was kept is then set aside.
    is_borrowed: bool,
    /// The step at which a link wants the trace, until that has been read.
    wanted_step: Option<u64>,
    picked: Option<usize>,
    chosen: Option<Rc<Chosen>>,
    check: JobSlot<Examination>,
    /// While the user types: how long it still is until the text is checked.
    seconds_to_wait: Option<f64>,
}

#[derive(Clone, Debug)]
pub enum CheckAction {
    /// The text of the box after a key.
    Type(String),
    /// A whole new text, or why there is none.
    Replace(Result<String, InputError>),
    /// Brings back the text that was cleared or replaced.
    Undo,
    /// Drops the user's choices, as those made for one text may be wrong for the next.
    ForgetChoices,
    SetBase(Base),
    SetAxis(ListAxis),
    SetSize(u32),
    /// Answers the page's question of how the text is meant.
    SetSense(Sense),
    /// Reads the text in the way that the page finds likeliest.
    ClearOverrides,
    Filter(Filter),
    /// Goes some pages on or back in the list, and stops at its ends.
    TurnPages(isize),
    Pick(usize),
    CountCompletions(bool),
    Run(RunAction),
}

impl Checker {
    /// The program in the box, if the page can run it.
    pub fn program(&self) -> Option<UserProgram> {
        let Examined::Source(Some(language)) = *self.examined()? else { return None };
        let SavedText { text: source, input, call, .. } = self.saved();
        language.is_runnable().then_some(UserProgram { language, source, input, call })
    }

    /// The last run, while the box still holds a program.
    pub fn run(&self) -> Option<&Rc<ProgramRun>> {
        self.runner.run.as_ref().filter(|_| self.holds_program())
    }

    pub fn holds_program(&self) -> bool {
        matches!(self.examined(), Some(Examined::Source(Some(language))) if language.is_runnable())
    }

    pub fn update(&mut self, action: CheckAction, context: &mut Context) {
        let (before, was_borrowed, was_running) =
            (self.saved(), self.is_borrowed, self.runner.loaded.is_some());
        let is_run = matches!(action, CheckAction::Run(_));
        match action {
            CheckAction::Type(text) if text.is_empty() => {
                let old = std::mem::take(self);
                (self.seen, self.runner.input, self.runner.call) =
                    (old.seen, old.runner.input, old.runner.call);
            }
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
            CheckAction::SetBase(base) => self.overrides.base = Some(base),
            CheckAction::SetAxis(axis) => self.overrides.axis = Some(axis),
            CheckAction::SetSize(size) => self.overrides.size = Some(size),
            CheckAction::SetSense(sense) => self.overrides.sense = Some(sense),
            CheckAction::ClearOverrides => self.overrides = Overrides::default(),
            CheckAction::Filter(filter) => {
                self.picked = self.findings().and_then(|findings| filter.nth(&findings.boards, 0));
                self.filter = filter;
                self.list_page = 0;
            }
            CheckAction::TurnPages(pages) => {
                let last = self.last_page();
                self.list_page = self.list_page.min(last).saturating_add_signed(pages).min(last);
            }
            CheckAction::Pick(index) => self.picked = Some(index),
            CheckAction::CountCompletions(is_wanted) => self.completions.set_wanted(is_wanted),
            CheckAction::Run(action) => self.runner.update(action, self.program(), context),
        }
        if was_running && !is_run && self.runner.loaded.is_none() {
            context.request(Effect::RunProgram(None));
        }
        self.ask();
        if before != self.saved() {
            self.keep(was_borrowed, context);
        }
    }

    pub fn is_checking(&self) -> bool {
        self.check.is_pending()
    }

    pub fn findings(&self) -> Option<&Rc<Findings>> {
        if let Examined::Boards(findings, _) = self.examined()? { Some(findings) } else { None }
    }

    pub fn examined(&self) -> Option<&Examined> {
        self.outcome.as_ref()
    }

    /// The outcome's trace, which stays at its step until another takes its place.
    fn replay(&mut self) -> Option<Replaying> {
        let old = self.replaying.take();
        let replay = match self.examined()? {
            Examined::Trace(replay) => replay,
            _ => &self.run()?.search.as_ref()?.replay,
        };
        match old {
            Some(old) if Rc::ptr_eq(&old.replay, replay) => Some(old),
            _ => Some(Replaying::new(replay.clone(), self.text.clone(), old)),
        }
    }

    fn ask(&mut self) {
        if self.seconds_to_wait.is_none() {
            let has_text = !self.text.trim_start().is_empty();
            self.check.ask(has_text.then(|| Examination {
                text: self.text.clone(),
                overrides: self.overrides,
                scope: Scope::Anything,
            }));
        }
        if !self.is_checking() {
            self.outcome = self.check.answer().cloned();
        }
        if !self.is_checking()
            && self.seconds_to_wait.is_none()
            && self.runner.linked.as_ref().is_none_or(|linked| !self.holds(linked))
        {
            let program = self.program().filter(|program| program.refusal().is_none());
            self.runner.linked =
                program.and_then(|program| LinkedProgram::pack(program.source, program.input, program.call));
        }
        self.replaying = self.replay();
        // A program has its steps only once it has been run.
        let is_read = !self.is_checking() && (self.run().is_some() || !self.holds_program());
        if let Some((step, replaying)) = self.wanted_step.take_if(|_| is_read).zip(self.replaying.as_mut()) {
            replaying.playback.step = (step as usize).min(replaying.replay.trace.steps.len());
        }
        self.chosen = self.choose();
        let chosen = self.chosen.as_ref().map(|chosen| &chosen.board);
        let partial = chosen.filter(|board| board.verdict == Verdict::Partial && board.n <= MAX_N.into());
        self.completions.ask(partial.map(|board| PartialBoard {
            n: board.n as u8,
            queens: board.queens.clone(),
            blocked: board.blocked.clone(),
        }));
    }
}

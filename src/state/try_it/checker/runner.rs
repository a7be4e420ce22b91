//! Running the program in the box, and what came of it.

use std::rc::Rc;

use crate::debug::program::{Analysis, CallTree, Need, ProgramRun, Report, UserProgram};
use crate::jobs::{Job, JobSlot, Reply};
use crate::queens::target::Target;
use crate::scene::ViewInput;
use crate::state::link::LinkedProgram;
use crate::state::playback::Recorded;
use crate::state::screen::{Context, Effect};
use crate::state::settings::Settings;
use crate::state::shared::Shared;
use crate::state::tree_view::{SourceVersion, TreeViewState, Wishes};

#[derive(Clone, Default)]
pub struct Runner {
    /// What the program reads, and the line that starts it.
    pub input: String,
    pub call: String,
    /// The program as a link holds it, if it fits.
    pub linked: Option<LinkedProgram>,
    /// The program of the last run, which the box may no longer hold.
    pub program: Option<UserProgram>,
    /// While it is in the sandbox: how much of its language has been loaded, from 0 to 1.
    pub loaded: Option<f64>,
    /// Why it could not be run.
    pub failure: Option<String>,
    /// It stays on show until the next one comes.
    pub run: Option<Rc<ProgramRun>>,
    pub calls: Option<CallPlayback>,
    analysis: JobSlot<Analysis>,
}

#[derive(Clone, Debug)]
pub enum RunAction {
    Start,
    Stop,
    SetInput(String),
    SetCall(String),
    /// Says which variable holds the board.
    ChooseVariable(String),
    Loaded(f64),
    Ended(UserProgram, Result<Report, String>),
}

/// A tree of calls being played.
#[derive(Clone)]
pub struct CallPlayback {
    pub playback: Recorded<Rc<CallTree>>,
    pub tree_view: Shared<TreeViewState>,
}

impl Runner {
    pub fn is_busy(&self) -> bool {
        self.loaded.is_some() || self.analysis.is_pending()
    }

    /// `in_box` is the program that Start runs.
    pub(super) fn update(&mut self, action: RunAction, in_box: Option<UserProgram>, context: &mut Context) {
        match action {
            RunAction::Start if self.loaded.is_none() => {
                let Some(program) = in_box else { return };
                self.failure = program.refusal().map(str::to_owned);
                if self.failure.is_none() {
                    (self.loaded, self.program) = (Some(0.0), Some(program.clone()));
                    self.analysis.ask(None);
                    context.request(Effect::RunProgram(Some(program)));
                }
            }
            RunAction::Stop if self.loaded.is_none() => self.analysis.ask(None),
            // The sandbox answers with the report so far.
            RunAction::Stop => context.request(Effect::RunProgram(None)),
            RunAction::SetInput(input) => self.input = input,
            RunAction::SetCall(call) => self.call = call,
            RunAction::ChooseVariable(name) => {
                let chosen =
                    self.analysis.request().map(|old| Analysis { variable: Some(name), ..old.clone() });
                self.analysis.ask(chosen);
            }
            RunAction::Loaded(fraction) => self.loaded = self.loaded.map(|_| fraction),
            RunAction::Ended(program, report) if self.program.as_ref() == Some(&program) => {
                self.loaded = None;
                self.failure = report.as_ref().err().cloned();
                self.analysis.ask(report.ok().map(|report| Analysis {
                    source: program.source,
                    report,
                    variable: None,
                }));
            }
            RunAction::Start | RunAction::Ended(..) => {}
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        self.analysis.job()
    }

    /// Says whether the reply was a new run.
    pub(super) fn accept(&mut self, reply: &Reply) -> bool {
        if !self.analysis.accept(reply) {
            return false;
        }
        self.run = self.analysis.answer().cloned();
        let mut tree_view = self.calls.take().map(|old| old.tree_view).unwrap_or_default();
        tree_view.reset();
        self.calls = self.run.as_ref().and_then(|run| run.call_tree.clone()).map(|tree| {
            let mut playback = Recorded::new(tree);
            playback.step = playback.recording.history.last_step();
            CallPlayback { playback, tree_view }
        });
        if let Some(Need::Call(suggestion)) = self.run.as_ref().and_then(|run| run.need.as_ref()) {
            self.call.clone_from(suggestion);
        }
        true
    }
}

impl CallPlayback {
    pub(super) fn refresh(&mut self, settings: &Settings) -> &mut Shared<TreeViewState> {
        let Recorded { recording, step, .. } = &self.playback;
        self.tree_view.show(
            &recording.source(*step),
            SourceVersion::Step(*step),
            Wishes::new(recording.options(), settings),
        );
        &mut self.tree_view
    }

    pub(super) fn view_input(&mut self, input: ViewInput, context: &mut Context) {
        let history = &self.playback.recording.history;
        if let Some(node) = self.tree_view.apply(input).and_then(|path| history.node_at(&path)) {
            context.go_to(Target::Step(history.nodes[node].tried as u64));
        }
    }
}

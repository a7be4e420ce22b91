//! A program's trace being played: its step, its tree, and the lines of its text.

use std::rc::Rc;

use crate::figure::growing::TraceSource;
use crate::figure::view_input::ViewInput;
use crate::solvers::timeline::Sizes;
use crate::solvers::trace::TraceTree;
use crate::state::playback::Recorded;
use crate::state::tree_view::{Subject, least_text};
use crate::state::{Action, Context, Move, Settings, Shared, Target, TreeViewState};
use crate::text::lines::Lines;
use crate::text::trace::Replay;

#[derive(Clone)]
pub struct Replaying {
    pub replay: Rc<Replay>,
    pub playback: Recorded<TraceTree>,
    pub tree_view: Shared<TreeViewState>,
    pub lines: Rc<Lines>,
    /// Those of the correct tree.
    sizes: Sizes,
}

impl Replaying {
    /// It opens on the first fault, or else on the whole search. `old` hands on the size of its pane.
    pub fn new(replay: Rc<Replay>, text: Rc<String>, old: Option<Self>) -> Self {
        let mut playback = Recorded::new(TraceTree::new(&replay.trace, replay.fault));
        playback.step = replay.fault.map_or(replay.trace.steps.len(), |fault| fault.step);
        let mut tree_view = old.map(|old| old.tree_view).unwrap_or_default();
        tree_view.reset();
        Self { replay, playback, tree_view, lines: Lines::new(text).into(), sizes: Sizes::by_estimate() }
    }

    pub fn refresh(&mut self, settings: &Settings) -> &mut Shared<TreeViewState> {
        let Recorded { recording, step, .. } = &self.playback;
        self.tree_view
            .show(Subject::Trace { tree: recording, sizes: &self.sizes, step: *step }, least_text(settings));
        &mut self.tree_view
    }

    /// A node of the correct tree that the program never tries has no step to go to.
    pub fn view_input(&mut self, input: ViewInput, context: &mut Context) {
        let Some(moment) = self.tree_view.apply(input) else { return };
        let source = TraceSource::new(&self.playback.recording, &self.sizes, self.playback.step);
        if let Some(step) = source.step_of(&moment.path) {
            context.send(Action::Move(Move::To(Target::Step(step as u64))));
        }
    }
}

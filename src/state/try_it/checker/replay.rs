//! A program's trace being played: its step, its tree, and the lines of its text.

use std::rc::Rc;

use crate::debug::lines::Lines;
use crate::debug::replay::{TraceSource, TraceTree};
use crate::debug::trace::Replay;
use crate::queens::target::Target;
use crate::queens::timeline::Sizes;
use crate::scene::ViewInput;
use crate::state::playback::Recorded;
use crate::state::tree_view::{SourceVersion, Wishes};
use crate::state::{Context, Settings, Shared, TreeViewState};
use crate::tree::{TreeOptions, TreeShape};

#[derive(Clone)]
pub struct Replaying {
    pub replay: Rc<Replay>,
    pub playback: Recorded<TraceTree>,
    pub tree_view: Shared<TreeViewState>,
    pub lines: Rc<Lines>,
    /// Those of the correct tree.
    sizes: Sizes,
}

fn first_step(replay: &Replay) -> usize {
    replay.assessment.fault.map_or(replay.trace.steps.len(), |fault| fault.step)
}

impl Replaying {
    /// It opens on the first fault, or else on the whole search. `old` hands on the size of its pane.
    pub fn new(replay: Rc<Replay>, text: Rc<String>, old: Option<Self>) -> Self {
        let mut playback = Recorded::new(TraceTree::new(&replay.trace, replay.assessment.fault));
        playback.step = first_step(&replay);
        let mut tree_view = old.map(|old| old.tree_view).unwrap_or_default();
        tree_view.reset();
        Self { replay, playback, tree_view, lines: Lines::new(text).into(), sizes: Sizes::by_estimate() }
    }

    /// The step on show, unless it is the one that the trace opens on.
    pub fn moved_to(&self) -> Option<u64> {
        (self.playback.step != first_step(&self.replay)).then_some(self.playback.step as u64)
    }

    pub fn refresh(&mut self, settings: &Settings) -> &mut Shared<TreeViewState> {
        let Recorded { recording, step, .. } = &self.playback;
        let source = TraceSource::new(recording, &self.sizes, self.replay.reading.labels, *step);
        let options = TreeOptions { shape: TreeShape::Growing, ..TreeOptions::default() };
        self.tree_view.show(&source, SourceVersion::Step(*step), Wishes::new(options, settings));
        &mut self.tree_view
    }

    /// A node of the correct tree that the program never tries has no step to go to.
    pub fn view_input(&mut self, input: ViewInput, context: &mut Context) {
        let Some(path) = self.tree_view.apply(input) else { return };
        let source = TraceSource::new(
            &self.playback.recording,
            &self.sizes,
            self.replay.reading.labels,
            self.playback.step,
        );
        if let Some(step) = source.step_of(&path) {
            context.go_to(Target::Step(step as u64));
        }
    }
}

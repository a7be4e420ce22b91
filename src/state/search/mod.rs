//! The Search view: one search, by a tree method or a local one.

pub mod experiment;

use indexmap::IndexMap;

use super::kept::Shelf;
use super::playback::Recorded;
use super::tree_view::Wishes;
use super::{Context, Pane, Playback, Screen, Settings, Shared, Side, StartBoard, TreeViewState};
use crate::jobs::{Job, Reply};
use crate::problems::InstanceRun;
use crate::problems::InstanceSearch;
use crate::queens::local::LocalRun;
use crate::queens::target::Target;
use crate::scene::ViewInput;
use crate::search::Moment;
use crate::state::tree_view::SourceVersion;
use crate::tree::TreeShape;
use experiment::Trials;

const MOST_TRIES_PRESENTED_WHOLE: u64 = 30;

/// The two pictures of a search. A local search has its chart in the tree's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnlargedPane {
    Board,
    Tree,
}

#[derive(Clone)]
pub struct SearchState {
    pub pane: Pane,
    /// A local search, which takes the place of the tree search.
    pub local: Option<Recorded<LocalRun>>,
    /// The search of another problem, which takes the place of both, and shows its tree in the pane.
    pub other: Option<Recorded<InstanceRun>>,
    pub experiment: Shared<Trials>,
    /// The picture that has a small screen to itself.
    pub enlarged: Option<EnlargedPane>,
    /// The start boards that a change of N has left behind.
    starts: IndexMap<u8, StartBoard>,
}

impl SearchState {
    pub fn new(settings: &Settings) -> Self {
        Self {
            pane: Pane::new(settings.space()),
            local: None,
            other: None,
            experiment: Shared::default(),
            enlarged: None,
            starts: IndexMap::new(),
        }
    }

    pub fn toggle_enlarged(&mut self, pane: EnlargedPane) {
        self.enlarged = (self.enlarged != Some(pane)).then_some(pane);
    }

    pub fn current(&self) -> &dyn Playback {
        match (&self.other, &self.local) {
            (Some(run), _) => run,
            (_, Some(run)) => run,
            _ => &self.pane.search,
        }
    }

    pub fn current_mut(&mut self) -> &mut dyn Playback {
        match (&mut self.other, &mut self.local) {
            (Some(run), _) => run,
            (_, Some(run)) => run,
            _ => &mut self.pane.search,
        }
    }

    /// Another goal is the same search with another end, so it keeps the step.
    fn show_instance(&mut self, search: Option<InstanceSearch>) {
        if search.as_ref() == self.other.as_ref().map(|run| &run.recording.search) {
            return;
        }
        let old = self.other.take();
        self.other = search.map(|search| {
            let step =
                old.filter(|old| old.recording.search.instance == search.instance).map_or(0, |old| old.step);
            let mut run = Recorded::new(InstanceRun::new(search));
            run.step = step.min(run.recording.history.last_step());
            run
        });
        self.pane.search.open(Target::START);
        self.pane.tree_view.reset();
    }
}

impl Screen for SearchState {
    fn on_settings(&mut self, Context { settings, .. }: &mut Context) {
        let is_new = self.pane.show(&settings.problem);
        let config = settings.local_config();
        self.experiment.follow(settings);
        self.show_instance(settings.instance_search());
        if is_new || config != self.local.as_ref().map(|run| run.recording.config) {
            let step =
                self.local.as_ref().filter(|run| Some(run.recording.config) == config).map(|run| run.step);
            self.local = config.map(|config| Recorded::new(LocalRun::new(config, settings.space())));
            // Filling columns for rows turns the same run on its side.
            if let Some((run, step)) = self.local.as_mut().zip(step) {
                run.step = step;
            }
            self.pane.search.stop_seeking();
        }
        if !settings.stepping().is_fine {
            self.pane.search.tests_shown = 0;
        }
    }

    fn resize(&mut self, old: &Settings, new: &mut Settings, _: &Shelf) {
        if old.start.is_given() {
            self.starts.insert(old.problem.n, old.start.clone());
        }
        if let Some(start) = self.starts.swap_remove(&new.problem.n).filter(|_| new.local.is_some()) {
            new.start = start;
        }
    }

    fn detail(&self) -> Option<u64> {
        Some(self.pane.search.tests_shown as u64).filter(|&shown| shown > 0)
    }

    fn open_detail(&mut self, shown: u64, context: &mut Context) {
        if context.settings.stepping().is_fine {
            self.pane.search.tests_shown = shown.min(self.pane.search.tests_ahead() as u64) as usize;
        }
    }

    fn jobs(&self, most: usize) -> Vec<Job> {
        self.current().jobs(most).into_iter().chain(self.experiment.jobs(most)).collect()
    }

    fn accept(&mut self, reply: &Reply, _: &mut Context) {
        self.current_mut().accept(reply);
        self.experiment.accept(reply);
    }

    fn playback(&self) -> Option<&dyn Playback> {
        Some(self.current())
    }

    fn playback_mut(&mut self) -> Option<&mut dyn Playback> {
        Some(self.current_mut())
    }

    fn trees(&self) -> Vec<&TreeViewState> {
        vec![&self.pane.tree_view]
    }

    fn refresh_trees(&mut self, settings: &Settings) -> Vec<&mut Shared<TreeViewState>> {
        let Some(Recorded { recording: run, step, .. }) = &self.other else {
            return vec![self.pane.refresh(Wishes::new(settings.tree, settings))];
        };
        let mut options = settings.tree;
        // In large type a wide figure would be cut off, and nobody pans it from a remote.
        let is_wide = !run.history.size().tries_at_most(MOST_TRIES_PRESENTED_WHOLE);
        if settings.display.is_presenting
            && is_wide
            && options.shape == TreeShape::Auto
            && options.style.is_plain()
        {
            options.shape = TreeShape::Growing;
        }
        let wishes = Wishes::new(run.tree_options(options), settings);
        self.pane.tree_view.show(&run.source(*step, settings.tree.ahead), SourceVersion::Step(*step), wishes);
        vec![&mut self.pane.tree_view]
    }

    fn view_input(&mut self, _: Side, input: ViewInput, context: &mut Context) {
        let Some(path) = self.pane.tree_view.apply(input) else { return };
        match self.other.as_ref().map(|run| &run.recording.history) {
            None => context.go_to(Target::Moment(Moment::tried(path))),
            Some(history) => {
                context.go_to(Target::Step(history.nodes[history.node_at(&path).unwrap_or(0)].tried as u64))
            }
        }
    }
}

//! What pruning saves: two methods as one tree, where one's lies inside the other's.

use crate::jobs::{Job, Reply};
use crate::queens::strategy::Strategy;
use crate::queens::target::Target;
use crate::queens::timeline::is_countable;
use crate::queens::tree::{OverlaySource, SearchSource, outer_and_inner};
use crate::scene::ViewInput;
use crate::search::{Moment, Problem, Space};
use crate::state::playback::Computed;
use crate::state::tree_view::{SourceVersion, Wishes};
use crate::state::{Context, Link, Playback, Screen, Settings, Shared, Side, TreeViewState};
use crate::tree::{Tint, TreeOptions, TreeShape};

#[derive(Clone, Default)]
pub struct Pruning {
    /// The search that places more queens and the one that places fewer, both sent to their ends.
    searches: Option<Result<[Computed; 2], NoOverlay>>,
    pub tree_view: Shared<TreeViewState>,
}

/// Why two methods have no picture in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoOverlay {
    NotNested,
    /// With the largest N at which it is counted.
    TooLarge(Strategy, u8),
}

impl Pruning {
    /// Each method with its placements, the outer one first. `None` while they are being counted.
    pub fn placements(&self) -> Option<Result<[(Strategy, u64); 2], NoOverlay>> {
        let total = |search: &Computed| {
            Some((Strategy::of(&search.space().problem), search.timeline()?.total.placements))
        };
        match self.searches.as_ref()? {
            Ok([outer, inner]) => Some(Ok([total(outer)?, total(inner)?])),
            Err(reason) => Some(Err(*reason)),
        }
    }

    /// Near the root of a large tree, both methods place the same queens.
    pub fn shows_pruned(&self) -> bool {
        self.tree_view
            .growing()
            .is_some_and(|view| view.layout.tree.nodes.iter().any(|node| node.status.tint == Tint::Pruned))
    }

    fn searches(&self) -> impl Iterator<Item = &Computed> {
        self.searches.iter().flatten().flatten()
    }
}

fn problems(settings: &Settings) -> Result<[Problem; 2], NoOverlay> {
    let rival = settings.rival.applied_to(&settings.problem);
    let [outer, inner] = outer_and_inner(&settings.problem, &rival).ok_or(NoOverlay::NotNested)?;
    let checked = |problem: &Problem| {
        let too_large = NoOverlay::TooLarge(Strategy::of(problem), problem.info().max_counted_n);
        (problem.validate().is_ok() && is_countable(problem)).then(|| problem.clone()).ok_or(too_large)
    };
    Ok([checked(outer)?, checked(inner)?])
}

impl Screen for Pruning {
    fn on_settings(&mut self, context: &mut Context) {
        let problems = problems(context.settings);
        let shown = self.searches().map(|search| &search.space().problem);
        if problems.as_ref().is_ok_and(|problems| shown.eq(problems)) {
            return;
        }
        let finished = |problem| {
            let mut search = Computed::new(Space::of_valid(&problem));
            search.go(Target::End);
            search
        };
        self.searches = Some(problems.map(|problems| problems.map(finished)));
        self.tree_view.reset();
    }

    fn jobs(&self, most: usize) -> Vec<Job> {
        self.searches().flat_map(|search| search.jobs(most)).collect()
    }

    fn accept(&mut self, reply: &Reply, _: &mut Context) {
        self.searches.iter_mut().flatten().flatten().for_each(|search| search.accept(reply));
    }

    fn trees(&self) -> Vec<&TreeViewState> {
        Vec::from_iter(matches!(self.placements(), Some(Ok(_))).then_some(&*self.tree_view))
    }

    fn refresh_trees(&mut self, settings: &Settings) -> Vec<&mut Shared<TreeViewState>> {
        let Some(Ok([Computed { walk, sizes, .. }, inner])) = &self.searches else { return Vec::new() };
        let source = OverlaySource {
            outer: SearchSource::new(walk, sizes, settings.labels, false),
            inner: inner.space(),
        };
        let options = TreeOptions { shape: TreeShape::Growing, rejected: false, ..TreeOptions::default() };
        self.tree_view.show(&source, SourceVersion::Step(0), Wishes::new(options, settings));
        vec![&mut self.tree_view]
    }

    /// Picking a node opens its moment in the outer search, as only that one is sure to have the node.
    fn view_input(&mut self, _: Side, input: ViewInput, context: &mut Context) {
        if let Some((moment, outer)) =
            self.tree_view.apply(input).map(Moment::tried).zip(self.searches().next())
        {
            let settings = context.settings.searching(outer.space().problem.clone());
            context.open(Link::new(settings, Target::At(outer.space().by_offsets(moment))));
        }
    }
}

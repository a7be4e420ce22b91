//! What is on show, as a request to the exporters.

use super::Model;
use crate::export::{ExportFormat, ExportOptions, ExportRequest, Extent, ShownSearch, SlideRange, TalkPage};
use crate::queens::target::Target;
use crate::scene::Colours;
use crate::search::Moment;
use crate::state::link::{self, Link};
use crate::state::try_it::Practice;
use crate::state::{Pane, Route};
use crate::teach::lesson::Slide;
use crate::tree::TreeShape;

/// The whole tree of a longer search is too wide to read.
const MOST_STEPS_SHOWN_WHOLE: u64 = 150;

impl Model {
    /// A request for what is on screen, in colour, with the link's range and unit for slides.
    pub fn export_request(&self, format: ExportFormat) -> ExportRequest {
        let (range, drawing) = (self.settings.range, self.screens.draw.drawing());
        let slides = SlideRange { unit: self.settings.unit, from: range.from, to: range.to };
        let mut search = self.shown_search();
        if format == ExportFormat::DrawingSvg {
            search = search.of(drawing.rules().problem.clone());
        }
        ExportRequest {
            options: ExportOptions { format, extent: Extent::Screen, colours: Colours::Full, slides },
            search,
            talk: self.lesson().iter().flat_map(|open| &open.lesson.moments).filter_map(page).collect(),
            drawing: drawing.moves().to_vec(),
        }
    }

    /// What the Export dialog opens with. Before the first step there is nothing on screen yet, so the finished
    /// tree is what is wanted.
    pub(super) fn first_export_request(&self) -> ExportRequest {
        let is_local = self.screens.search.local.is_some();
        let mut request =
            self.export_request(if is_local { ExportFormat::BoardSvg } else { ExportFormat::TreeSvg });
        if request.search.place == Target::Moment(Moment::default()) {
            let is_short = self.playback().progress().last.is_some_and(|last| last <= MOST_STEPS_SHOWN_WHOLE);
            request.options.extent = if is_short { Extent::Whole } else { Extent::Folded };
        }
        // A whole tree that is too large to draw is folded on screen, although a file could hold it.
        let is_folded = self.pane_on_show().tree_view.tidy().is_some_and(|view| !view.layout.is_whole);
        if request.search.tree.shape == TreeShape::Whole && is_folded {
            request.search.tree.shape = TreeShape::Folded;
        }
        request
    }

    fn shown_search(&self) -> ShownSearch {
        let (Pane { search, tree_view }, settings) = (self.pane_on_show(), &self.settings);
        let local = self.screens.search.local.as_ref().filter(|_| settings.route == Route::Search);
        ShownSearch {
            problem: search.space().problem.clone(),
            local: local.map(|run| run.recording.config),
            place: local.map_or(Target::Moment(search.walk.moment()), |run| Target::Step(run.step as u64)),
            tally: search.walk.tally(),
            labels: settings.labels,
            tree: if settings.route == Route::Practise {
                Practice::tree_options(settings)
            } else {
                settings.tree
            },
            folds: tree_view.folds(),
            growing: tree_view.growing().map(|view| view.layout.metrics.frame),
        }
    }

    fn pane_on_show(&self) -> &Pane {
        match &self.screens.race.race {
            Some(race) => &race.own,
            None if self.settings.route == Route::Practise => &self.screens.practice.pane,
            None => &self.screens.search.pane,
        }
    }
}

/// Only a link past the limit has no page, and no lesson or talk can hold one.
fn page(slide: &Slide) -> Option<TalkPage> {
    let Link { settings, target } = link::read(&slide.link).ok()?.link;
    let search = ShownSearch {
        local: settings.local_config(),
        place: target,
        ..ShownSearch::new(settings.problem, settings.labels, settings.tree)
    };
    Some(TalkPage { title: slide.title.clone(), text: slide.text.clone(), search })
}

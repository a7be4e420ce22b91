//! What is on show, as a request to the exporters.

use super::Model;
use crate::export::{
    ExportFormat, ExportOptions, ExportRequest, Extent, PageView, ShownSearch, SlideRange, TalkPage,
};
use crate::queens::symmetry::MAX_INDEXED_N;
use crate::queens::target::Target;
use crate::queens::tree::outer_and_inner;
use crate::scene::Colours;
use crate::search::{Moment, Problem};
use crate::state::dialogs::Dialogs;
use crate::state::link::Link;
use crate::state::try_it::Practice;
use crate::state::{Pane, Route};
use crate::teach::lesson::{Pacing, Slide};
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
            search = search.of(self.settings.problem.clone());
        }
        // A whole tree that is too large to draw is folded on screen, although a file could hold it.
        let is_folded = self.pane_on_show().tree_view.tidy().is_some_and(|view| !view.layout.is_whole);
        if search.tree.shape == TreeShape::Whole && is_folded {
            search.tree.shape = TreeShape::Folded;
        }
        ExportRequest {
            options: ExportOptions { format, extent: Extent::Screen, colours: Colours::Full, slides },
            search,
            talk: self
                .lesson()
                .iter()
                .flat_map(|open| &open.lesson.moments)
                .map(|slide| page(slide, &self.dialogs))
                .collect(),
            drawing: drawing.moves().to_vec(),
        }
    }

    /// What the Export dialog opens with. Before the first step there is nothing on screen yet, so the finished
    /// tree is what is wanted.
    pub(super) fn first_export_request(&self) -> ExportRequest {
        let is_local = self.settings.route == Route::Search && self.screens.search.local.is_some();
        let mut request =
            self.export_request(if is_local { ExportFormat::BoardSvg } else { ExportFormat::TreeSvg });
        if matches!(request.search.place, Target::Step(0) if !is_local)
            || request.search.place == Target::Moment(Moment::default())
        {
            let is_short = self.playback().progress().last.is_some_and(|last| last <= MOST_STEPS_SHOWN_WHOLE);
            request.options.extent = if is_short { Extent::Whole } else { Extent::Folded };
        }
        request
    }

    fn shown_search(&self) -> ShownSearch {
        let (Pane { search, tree_view }, settings) = (self.pane_on_show(), &self.settings);
        let local = self.screens.search.local.as_ref().filter(|_| settings.route == Route::Search);
        let recorded = local.map(|run| run.step).or(self.screens.search.other.as_ref().map(|run| run.step));
        ShownSearch {
            problem: search.space().problem.clone(),
            instance: settings.instance.instance().map(Box::new),
            local: local.map(|run| run.recording.config),
            place: recorded.map_or(Target::Moment(search.walk.moment()), |step| Target::Step(step as u64)),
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

/// A moment as it ends, with its answer.
fn page(slide: &Slide, dialogs: &Dialogs) -> TalkPage {
    let link = Link::written(&slide.link);
    let Link { settings, target, detail, .. } = &link;
    let is_race = settings.route == Route::Race;
    let end =
        slide.played_span().map(|span| if is_race { Target::Try(span.to) } else { Target::Step(span.to) });
    let mut search = ShownSearch {
        local: settings.local_config().filter(|_| settings.route == Route::Search),
        place: end.unwrap_or(*target),
        instance: settings.instance.instance().map(Box::new),
        ..ShownSearch::new(settings.problem.clone(), settings.labels, settings.tree)
    };
    let rival = settings.rival.applied_to(&settings.problem);
    let can_compare = settings.raced_rival().is_some();
    let nested = outer_and_inner(&settings.problem, &rival).filter(|_| can_compare);
    let view = match (settings.route, nested) {
        _ if slide.play == Pacing::Qr => PageView::Address(dialogs.address_of(&link)),
        (Route::Search, _) if settings.code.is_shown => PageView::Code(settings.code),
        (Route::Search, _) => PageView::BoardAndTree,
        (Route::Practise | Route::Draw | Route::OwnHomework, _) => PageView::Board,
        (Route::Hand, _) => PageView::ByHand(settings.hand.clone()),
        (Route::Solutions, _) if settings.problem.n <= MAX_INDEXED_N => {
            search = ShownSearch {
                place: Target::Solution(settings.solution.into()),
                ..search.of(Problem::new(settings.problem.n))
            };
            PageView::Board
        }
        (Route::Race, _) if can_compare => PageView::Race(rival.clone()),
        (Route::Pruning, Some([outer, inner])) => {
            search = search.of(outer.clone());
            PageView::Pruning(inner.clone())
        }
        (Route::Work, _) => PageView::Work(settings.lineup, settings.measure),
        (Route::Estimate, _) => PageView::Estimate {
            seed: settings.seed,
            probes: detail.unwrap_or(0).try_into().unwrap_or(u32::MAX),
        },
        _ => PageView::Address(dialogs.address_of(&link)),
    };
    let question = slide.question.iter().map(|question| format!("{} {}", question.ask, question.right));
    let answer = (slide.play == Pacing::Ask).then(|| slide.answer.clone());
    let text: Vec<String> = [slide.text.clone()].into_iter().chain(question).chain(answer).collect();
    TalkPage { title: slide.title.clone(), text: text.join("\n"), search, view }
}

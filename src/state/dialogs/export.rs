use super::Dialog;
use crate::figure::export::{
    Colours, ExportFormat, ExportOptions, ExportRequest, Extent, Medium, SlideOptions, SlidesRequest,
};
use crate::figure::tree::TreeShape;
use crate::jobs::Inquiry;
use crate::search::Moment;
use crate::state::tree_view::Picture;
use crate::state::try_it::Practice;
use crate::state::{Model, Pane, View};

/// The whole tree of a longer search is too wide to read.
const MOST_STEPS_SHOWN_WHOLE: u64 = 150;

#[derive(Clone)]
pub struct ExportDialog {
    pub options: ExportOptions,
    /// The size of the board that is exported, which names the file.
    pub n: u8,
    pub file: Inquiry<ExportRequest>,
    /// Asked in place of `file` in the Slides tab.
    pub slides: Inquiry<SlidesRequest>,
}

impl ExportDialog {
    pub(super) fn new(model: &Model, options: ExportOptions) -> Self {
        if options.format != ExportFormat::Slides {
            let mut request = model.export_request(options);
            // A whole tree that is too large to draw is folded on screen, although a file could hold it.
            if request.tree.shape == TreeShape::Whole && !model.pane_on_show().tree_view.tree().is_whole {
                request.tree.shape = TreeShape::Folded;
            }
            return Self::asking(request);
        }
        let picked = Self::open_in(model).and_then(|dialog| dialog.slides.question());
        let medium = if model.lesson().is_some() { Medium::Talk } else { Medium::Pages };
        let slides = picked.map_or_else(|| model.slide_options(medium), |request| request.options);
        Self::asking_for_slides(model.slides_request(options, slides))
    }

    pub(super) fn of_slides(model: &Model, slides: SlideOptions) -> Self {
        let options =
            Self::open_in(model).map_or_else(|| model.first_export_options(), |dialog| dialog.options);
        let options = ExportOptions { format: ExportFormat::Slides, ..options };
        Self::asking_for_slides(model.slides_request(options, slides))
    }

    fn open_in(model: &Model) -> Option<&Self> {
        if let Some(Dialog::Export(dialog)) = &model.dialogs.open { Some(dialog) } else { None }
    }

    fn asking_for_slides(request: SlidesRequest) -> Self {
        let (options, n) = (request.search.options, request.search.problem.n);
        Self { options, n, file: Inquiry::default(), slides: Inquiry::new(Some(request)) }
    }

    pub(super) fn asking(request: ExportRequest) -> Self {
        Self {
            options: request.options,
            n: request.problem.n,
            file: Inquiry::new(Some(request)),
            slides: Inquiry::default(),
        }
    }
}

impl Model {
    /// The question whose answer is a file of what is shown now.
    pub fn export_request(&self, options: ExportOptions) -> ExportRequest {
        let Pane { search, tree_view } = self.pane_on_show();
        let local = self.screens.search.local.as_ref().filter(|_| self.settings.view == View::Search);
        let (folds, growing) = match &tree_view.picture {
            Picture::Tidy(view) => {
                (view.folds().iter().map(|(&path, &is_open)| (path, is_open)).collect(), None)
            }
            Picture::Growing(view) => (Vec::new(), view.layout().map(|layout| layout.metrics.frame)),
        };
        ExportRequest {
            options,
            problem: search.space().problem.clone(),
            moment: search.walk.moment(),
            tally: search.walk.tally(),
            local: local.map(|run| (run.recording.config, run.step)),
            labels: self.settings.labels,
            tree: if self.settings.is_practice() { Practice::tree_options() } else { self.settings.tree },
            folds,
            growing,
        }
    }

    fn pane_on_show(&self) -> &Pane {
        match &self.screens.race.race {
            Some(race) => &race.own,
            None if self.settings.is_practice() => &self.screens.practice.pane,
            None => &self.screens.search.pane,
        }
    }

    /// Before the first step there is nothing on screen yet, so the finished tree is what is wanted.
    pub(super) fn first_export_options(&self) -> ExportOptions {
        let is_local = self.screens.search.local.is_some();
        let has_begun = is_local || self.pane_on_show().search.walk.moment() != Moment::default();
        let is_short = self.playback().progress().last.is_some_and(|last| last <= MOST_STEPS_SHOWN_WHOLE);
        let finished = if is_short { Extent::Whole } else { Extent::Folded };
        ExportOptions {
            format: if is_local { ExportFormat::BoardSvg } else { ExportFormat::TreeSvg },
            extent: if has_begun { Extent::Screen } else { finished },
            colours: Colours::Full,
        }
    }
}

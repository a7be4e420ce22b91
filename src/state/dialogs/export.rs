use crate::export::{ExportFormat, ExportOptions, ExportRequest, Extent, Offer};
use crate::jobs::JobSlot;
use crate::scene::Colours;
use crate::search::Problem;
use crate::search::StepUnit;

#[derive(Clone)]
pub struct ExportDialog {
    pub export: JobSlot<ExportRequest>,
    /// The search on show. An offer may export another, until the next format is picked.
    shown: ExportRequest,
    /// The smaller search that the user has accepted for this format.
    offered: Option<Problem>,
}

/// What the user has done in the dialog.
#[derive(Clone, Debug)]
pub enum ExportChange {
    Format(ExportFormat),
    Extent(Extent),
    Colours(Colours),
    Unit(StepUnit),
    From(u64),
    To(u64),
    Take(Offer),
}

impl ExportDialog {
    pub fn new(shown: ExportRequest) -> Self {
        Self { export: JobSlot::new(Some(shown.clone())), shown, offered: None }
    }

    pub fn options(&self) -> ExportOptions {
        self.shown.options
    }

    pub fn has_talk(&self) -> bool {
        !self.shown.talk.is_empty()
    }

    pub fn update(&mut self, change: ExportChange) {
        let options = &mut self.shown.options;
        match change {
            ExportChange::Format(format) => (options.format, self.offered) = (format, None),
            ExportChange::Extent(extent) => options.extent = extent,
            ExportChange::Colours(colours) => options.colours = colours,
            ExportChange::Unit(unit) => options.slides.unit = unit,
            ExportChange::From(from) => options.slides.from = from,
            ExportChange::To(to) => options.slides.to = to,
            ExportChange::Take(offer) => {
                (*options, self.offered) = (offer.options, offer.problem.or(self.offered.take()))
            }
        }
        let mut request = self.shown.clone();
        if let Some(problem) = self.offered.clone() {
            request.search = request.search.of(problem);
        }
        self.export.ask(Some(request));
    }
}

//! A search as files. One request gives named files, or a refusal with offers.
//!
//! This folder searches, lays out and narrates; the writers in `scene` and `tree` only write. Only the worker
//! answers a request, so none of that weighs on the page.

mod answer;
mod board;
mod domains;
mod fitting;
#[cfg(feature = "site")]
mod lesson;
mod lists;
mod outcome;
mod request;
mod selection;
mod slides;
mod stops;
mod talk;
#[cfg(test)]
mod tests;
mod titles;
mod trees;
mod worksheet;

#[cfg(feature = "site")]
pub use answer::model_answer;
#[cfg(feature = "site")]
pub use lesson::illustrations;
pub use outcome::{Export, ExportError, ExportFile, FileKind, Offer};
pub use request::{ExportFormat, ExportGroup, ExportOptions, ExportRequest, Extent, ShownSearch, SlideRange};
pub use talk::{PageView, TalkPage};

impl ExportRequest {
    pub fn answer(&self) -> Result<Export, ExportError> {
        match self.options.format {
            ExportFormat::TreeSvg | ExportFormat::TreeTikz => trees::picture(self),
            ExportFormat::TreeDot => trees::graph(self),
            ExportFormat::DrawingSvg => trees::drawing(self),
            ExportFormat::BoardSvg => board::write(self),
            ExportFormat::FigureSvg => slides::figure(self),
            ExportFormat::TalkPages => talk::write(self),
            ExportFormat::StepPages | ExportFormat::StepsGif | ExportFormat::StepsBeamer => {
                slides::steps(self)
            }
            ExportFormat::StepsCsv => lists::steps(self),
            ExportFormat::SolutionsText => lists::solutions(self),
            format if format.is_domains() && self.search.instance.is_some() => {
                Err(ExportError::new("Only a search for queens has domains."))
            }
            ExportFormat::DomainsCsv | ExportFormat::DomainsText | ExportFormat::DomainsTex => {
                domains::write(self)
            }
            ExportFormat::Worksheet => worksheet::write(self),
            ExportFormat::ModelAnswer => answer::write(self),
        }
    }
}

//! The dialogs. They speak of the moment at which they were opened, so a run pauses then.

mod export;
mod share;
mod slides;
mod solution_text;

pub use export::ExportDialog;
pub use share::ShareDialog;
pub use solution_text::SolutionTextDialog;

use super::saved::Storage;
use super::{Effect, Model, Shared, StepRange};
use crate::figure::export::{ExportOptions, SlideOptions};
use crate::jobs::{Job, Reply};
use crate::search::Problem;
use crate::text::notation::Form;

const SITE_KEY: &str = "site";

#[derive(Clone, Default)]
pub struct Dialogs {
    pub open: Option<Dialog>,
    /// The site's public address, as the user has typed it.
    pub site: String,
}

#[derive(Clone)]
pub enum Dialog {
    Export(Shared<ExportDialog>),
    Help,
    Share(ShareDialog),
    SolutionText(Shared<SolutionTextDialog>),
    Talk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    Export,
    Help,
    Share,
    SolutionText,
    Talk,
}

#[derive(Clone, Debug)]
pub enum DialogAction {
    Open(DialogKind),
    Close,
    SetExport(ExportOptions),
    /// Exports another search, and leaves the page's own as it is.
    ExportInstead(ExportOptions, Problem),
    SetSlides(SlideOptions),
    SetForm(Form),
    SetRange(StepRange),
    SetSite(String),
}

impl Dialogs {
    pub(super) fn new(storage: Storage) -> Self {
        Self { open: None, site: storage(SITE_KEY).unwrap_or_default() }
    }

    pub(super) fn job(&self) -> Option<Job> {
        match self.open.as_ref()? {
            Dialog::Export(dialog) => dialog.file.job().or_else(|| dialog.slides.job()),
            Dialog::SolutionText(dialog) => dialog.list.job(),
            Dialog::Help | Dialog::Share(_) | Dialog::Talk => None,
        }
    }

    pub(super) fn accept(&mut self, reply: &Reply) {
        if self.job().as_ref() != Some(&reply.job) {
            return;
        }
        match &mut self.open {
            Some(Dialog::Export(dialog)) => dialog.file.accept(reply) || dialog.slides.accept(reply),
            Some(Dialog::SolutionText(dialog)) => dialog.list.accept(reply),
            _ => false,
        };
    }
}

impl Model {
    pub(super) fn update_dialog(&mut self, action: DialogAction) {
        self.transport.pause();
        self.dialogs.open = Some(match action {
            DialogAction::Close => return self.dialogs.open = None,
            DialogAction::Open(DialogKind::Help) => Dialog::Help,
            DialogAction::Open(DialogKind::Talk) => Dialog::Talk,
            DialogAction::Open(DialogKind::Export) => {
                Dialog::Export(ExportDialog::new(self, self.first_export_options()).into())
            }
            DialogAction::SetExport(options) => Dialog::Export(ExportDialog::new(self, options).into()),
            DialogAction::SetSlides(slides) => Dialog::Export(ExportDialog::of_slides(self, slides).into()),
            DialogAction::ExportInstead(options, problem) => {
                Dialog::Export(ExportDialog::asking(self.export_request(options).of(problem)).into())
            }
            DialogAction::Open(DialogKind::SolutionText) => Dialog::SolutionText(
                SolutionTextDialog::new(&self.screens.search.pane.search, Form::default()).into(),
            ),
            DialogAction::SetForm(form) => {
                Dialog::SolutionText(SolutionTextDialog::new(&self.screens.search.pane.search, form).into())
            }
            DialogAction::Open(DialogKind::Share) => {
                Dialog::Share(ShareDialog { range: self.settings.range })
            }
            DialogAction::SetRange(range) => Dialog::Share(ShareDialog { range }),
            DialogAction::SetSite(site) => {
                self.outbox
                    .effects
                    .push(Effect::Store { key: SITE_KEY.to_owned(), value: Some(site.clone()) });
                return self.dialogs.site = site;
            }
        });
    }
}

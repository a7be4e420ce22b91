//! The dialogs, and what can be done in them.

mod export;
mod instance;
mod share;

mod solution_text;

pub use export::{ExportChange, ExportDialog};
pub use instance::{InstanceEdit, InstanceEditor};
pub use share::ShareDialog;
pub use solution_text::SolutionTextDialog;

use super::kept::Storage;
use super::link::site;
use super::{Link, Shared};
use crate::export::ExportFormat;
use crate::jobs::{Job, Reply};
use crate::queens::notation::Form;

pub(super) const SITE_KEY: &str = "site";

#[derive(Clone, Default)]
pub struct Dialogs {
    pub open: Option<Dialog>,
    /// The topic of the newest notice, if that came while the dialog was open.
    pub notice_topic: Option<&'static str>,
    /// The site's public address, as the user has typed it.
    pub site: String,
    /// The page's own address, with no query or fragment.
    pub page_address: String,
    /// It outlasts its dialog, so that closing that loses nothing.
    pub instance: InstanceEditor,
}

#[derive(Clone)]
pub enum Dialog {
    Export(Shared<ExportDialog>),
    Help,
    Instance,
    Share(ShareDialog),
    SolutionText(Shared<SolutionTextDialog>),
    Talk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    Export,
    Help,
    Instance,
    Share,
    SolutionText,
    Talk,
}

#[derive(Clone, Debug)]
pub enum DialogAction {
    Open(DialogKind),
    /// Opens Export at one format.
    OpenExport(ExportFormat),
    Close,
    Export(ExportChange),
    Instance(InstanceEdit),
    SetForm(Form),
    SetFrom(u64),
    SetTo(u64),
    SetSite(String),
}

impl Dialogs {
    pub(super) fn new(storage: Storage) -> Self {
        Self { site: storage(SITE_KEY).unwrap_or_default(), ..Self::default() }
    }

    /// The full address of a link, for other people to open.
    pub fn address_of(&self, link: &Link) -> String {
        site::with_fragment(&site::shared_address(&self.page_address, &self.site), &link.to_string())
    }

    pub(super) fn job(&self) -> Option<Job> {
        match self.open.as_ref()? {
            Dialog::Export(dialog) => dialog.export.job(),
            Dialog::SolutionText(dialog) => dialog.list.job(),
            Dialog::Help | Dialog::Instance | Dialog::Share(_) | Dialog::Talk => None,
        }
    }

    pub(super) fn accept(&mut self, reply: &Reply) {
        if self.job().as_ref() != Some(&reply.job) {
            return;
        }
        match &mut self.open {
            Some(Dialog::Export(dialog)) => dialog.export.accept(reply),
            Some(Dialog::SolutionText(dialog)) => dialog.list.accept(reply),
            _ => false,
        };
    }
}

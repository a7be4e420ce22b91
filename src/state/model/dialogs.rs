//! Opening and using the dialogs. They speak of the moment at which they were opened, so a run pauses then.

use super::Model;
use crate::queens::notation::Form;
use crate::state::Notice;
use crate::state::dialogs::{
    Dialog, DialogAction, DialogKind, ExportDialog, SITE_KEY, ShareDialog, SolutionTextDialog,
};

impl Model {
    /// The notice that has come since the dialog opened, or one of what the frame forbids. The dialog would cover it.
    pub fn dialog_notice(&self) -> Option<&Notice> {
        self.notices
            .iter()
            .rfind(|notice| [Some(Notice::FRAME), self.dialogs.notice_topic].contains(&Some(notice.topic)))
    }

    pub(super) fn update_dialog(&mut self, action: DialogAction) {
        self.transport.pause();
        if self.dialogs.open.is_none() {
            self.dialogs.notice_topic = None;
        }
        let solutions = |form| {
            Dialog::SolutionText(SolutionTextDialog::new(&self.screens.search.pane.search, form).into())
        };
        match (action, &mut self.dialogs.open) {
            (DialogAction::Open(kind), _) => {
                self.dialogs.open = Some(match kind {
                    DialogKind::Help => Dialog::Help,
                    DialogKind::Instance => {
                        self.dialogs.instance.follow(&self.settings.instance);
                        Dialog::Instance
                    }
                    DialogKind::Talk => Dialog::Talk,
                    DialogKind::Export => {
                        Dialog::Export(ExportDialog::new(self.first_export_request()).into())
                    }
                    DialogKind::SolutionText => solutions(Form::default()),
                    DialogKind::Share => Dialog::Share(ShareDialog { range: self.settings.range }),
                });
            }
            (DialogAction::OpenExport(format), _) => {
                let mut request = self.first_export_request();
                request.options.format = format;
                self.dialogs.open = Some(Dialog::Export(ExportDialog::new(request).into()));
            }
            (DialogAction::Instance(edit), _) => {
                let mut settings = (*self.settings).clone();
                self.dialogs.instance.follow(&settings.instance);
                self.dialogs.instance.update(edit, &mut settings.instance);
                self.change_settings(settings);
            }
            (DialogAction::Close, open) => *open = None,
            (DialogAction::SetForm(form), open) => *open = Some(solutions(form)),
            (DialogAction::Export(change), Some(Dialog::Export(dialog))) => dialog.update(change),
            (DialogAction::SetFrom(from), Some(Dialog::Share(dialog))) => dialog.range.set_from(from),
            (DialogAction::SetTo(to), Some(Dialog::Share(dialog))) => dialog.range.set_to(to),
            (DialogAction::SetSite(site), _) => {
                self.outbox.store(SITE_KEY, Some(site.clone()));
                self.dialogs.site = site;
            }
            _ => {}
        }
    }
}

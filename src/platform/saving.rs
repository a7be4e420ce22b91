//! Exported files, on their way to the user's disk.

use gloo_file::Blob;

use super::{Store, image, transfer};
use crate::export::{ExportFile, ExportFormat};
use crate::state::dialogs::DialogAction;
use crate::state::{Action, Notice};

impl Store {
    /// Saves what is on show with no dialog.
    pub async fn save(&self, format: ExportFormat, as_png: bool) {
        let request = self.model().export_request(format);
        match self.answer(request).await {
            Ok(Ok(export)) if as_png => self.save_as_png(&export.files[0]).await,
            Ok(Ok(export)) => {
                let file = &export.files[0];
                transfer::download(
                    &file.name(),
                    Blob::new_with_options(&*file.text, Some(file.kind.media_type())),
                );
            }
            Ok(Err(refusal)) => self.tell(refusal.message),
            Err(error) => self.tell(format!("{error} Press the button again to retry.")),
        }
    }

    pub async fn save_as_png(&self, svg: &ExportFile) {
        match image::png(&image::svg_address(&svg.text)).await {
            Ok(blob) => transfer::download(&format!("{}.png", svg.stem), blob.into()),
            Err(_) => self.tell("The browser could not make a PNG. Download the SVG instead.".to_owned()),
        }
    }

    /// Shows a notice. It first closes any dialog, which would cover the notice.
    fn tell(&self, text: String) {
        self.dispatch(Action::Dialog(DialogAction::Close));
        self.dispatch(Action::Notify(Notice::new("export", text)));
    }
}

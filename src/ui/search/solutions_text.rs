use yew::prelude::*;

use crate::state::dialogs::{DialogAction, SolutionTextDialog};
use crate::state::{Action, Shared};
use crate::ui::Page;
use crate::ui::widgets::{CopyButton, Modal, choice, download_button, progress, text_preview};

pub fn solution_text(page: &Page, dialog: &Shared<SolutionTextDialog>) -> Html {
    let name = format!("queens-{}-solutions.txt", page.settings.problem.n);
    html! {
        <Modal page={page.clone()} title="Solutions so far">
            <div class="row">{ choice("Form", dialog.form, page.on(|form| Action::Dialog(DialogAction::SetForm(form)))) }</div>
            <p class="hint">{ &dialog.remark }</p>
            { match dialog.text() {
                None => progress("Listing…".to_owned(), None),

                Some(text) => listed(&text.into(), name),
            } }
        </Modal>
    }
}

fn listed(text: &AttrValue, file_name: String) -> Html {
    html! {
        <>
            { text_preview("Solutions as text", "", text) }
            <div class="row">
                { download_button("Download", file_name, "text/plain", text.clone()).class("primary").html() }
                <CopyButton text={text.clone()} />
            </div>
        </>
    }
}

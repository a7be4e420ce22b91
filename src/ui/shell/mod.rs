//! What surrounds every view: the header, notices, keys and dialogs.

mod export;
mod header;
mod help;
mod keys;
mod offline;
mod share;

use yew::prelude::*;

pub use header::header;
pub use keys::listen_for_keys;

use super::Page;
use super::parts::{Icon, button};
use super::search::SolutionsText;
use crate::state::{Action, Dialog};

pub fn notices(page: &Page) -> Html {
    html! {
        <div class="notices">
            for notice in &page.model.notices {
                <div class="notice" key={notice.topic}>
                    <p role="alert">{ &notice.text }</p>
                    { button("Dismiss", page.on_click(Action::Dismiss(notice.topic))).only_icon(Icon::CLOSE).html() }
                </div>
            }
        </div>
    }
}

pub fn dialog(page: &Page) -> Html {
    match page.model.dialog {
        None => Html::default(),
        Some(Dialog::Export) => html! { <export::Export page={page.clone()} /> },
        Some(Dialog::Help) => help::help(page),
        Some(Dialog::Share) => html! { <share::Share page={page.clone()} /> },
        Some(Dialog::SolutionsText) => html! { <SolutionsText page={page.clone()} /> },
    }
}

//! What surrounds every view: the header, notices, keys and dialogs.

mod examples;
mod export;
mod header;
mod help;
mod keys;
mod notices;
mod offline;
mod present;
mod share;

use yew::prelude::*;

pub use header::header;
pub use keys::listen_for_keys;
pub use notices::notices;

use super::Page;
use super::search::SolutionsText;
use crate::browser::page_address;
use crate::state::{Audience, Dialog, link};

/// In an embedded page, the way to the same moment with all the controls.
pub fn full_page_link(page: &Page) -> Html {
    let mut settings = page.model.settings.clone();
    settings.audience = Audience::default();
    let href = link::site::with_fragment(&page_address(), &link::write(&settings, page.model.place()));
    html! { <footer class="embed-link"><a {href} target="_blank" rel="noopener">{ "Open in Queenwalk" }</a></footer> }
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

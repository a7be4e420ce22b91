//! What surrounds every view: the header, notices, keys and dialogs.

mod examples;
mod export;
mod header;
mod help;
mod keys;
mod offline;
mod present;
mod share;

use yew::prelude::*;

pub use header::header;
pub use keys::listen_for_keys;

use super::Page;
use super::parts::{Icon, button};
use super::search::SolutionsText;
use crate::browser::page_address;
use crate::state::{Action, Audience, Dialog, Notice, link};

pub fn notices(page: &Page) -> Html {
    html! {
        <section class="notices" aria-label="Notices">
            for notice in &page.model.notices {
                <div class={classes!("notice", (notice.topic == Notice::LESSON).then_some("lesson"))} key={notice.topic}>
                    <p role={if notice.topic == Notice::LESSON { "status" } else { "alert" }}>{ &notice.text }</p>
                    { button("Dismiss", page.on_click(Action::Dismiss(notice.topic))).only_icon(Icon::CLOSE).html() }
                </div>
            }
        </section>
    }
}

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

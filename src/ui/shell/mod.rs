//! What surrounds every view: the header, notices, keys and dialogs.

mod deck;
mod export;
mod header;
mod help;
mod keys;
mod notices;
mod offline;
mod options;
mod present;
mod share;
mod talk;
mod translation;

use yew::prelude::*;

pub use header::{HeaderState, header};
pub use keys::listen_for_keys;
pub use notices::notices;
pub use offline::offline_offer;
pub use present::set_presenting;
pub use translation::follow_translation;

use super::Page;
use super::search::solution_text;
use super::widgets::{Icon, memoized, menu, tab_link};
use crate::platform::page_address;
use crate::state::dialogs::Dialog;
use crate::state::{DisplayMode, Link, Model, Settings, StepRange, link};
use crate::ui::search::instance_editor;

/// In an embedded page, the options, and the way to the same moment with all the controls.
pub fn embedded_footer(page: &Page, model: &Model) -> Html {
    let Link { settings, target: place, .. } = model.link();
    let settings = Settings { display: DisplayMode::default(), range: StepRange::ALL, ..settings };
    let href = link::site::with_fragment(&page_address(), &Link::new(settings, place).to_string());
    html! {
        <footer class="embed-link">
            // A page that was handed to its frame as text has no address to open.
            if !href.starts_with("about:") {
                { tab_link(href, "Open in Queenwalk".into()) }
            }
            { memoized(page, model.theme, |page, &theme| menu("Display", Icon::THEME, "up", options::display_settings(page, theme))) }
        </footer>
    }
}

pub fn dialog(page: &Page, model: &Model) -> Html {
    match &model.dialogs.open {
        None => Html::default(),
        Some(Dialog::Export(dialog)) => memoized(page, dialog.clone(), export::export),
        Some(Dialog::Talk) => {
            memoized(page, (model.screens.learn.draft.clone(), model.shelf.talk.versions("")), talk::editor)
        }
        Some(Dialog::Instance) => memoized(page, model.dialogs.instance.clone(), instance_editor),
        Some(Dialog::Help) => help::help(page, model),
        Some(Dialog::Share(dialog)) => share::share(page, model, *dialog),
        Some(Dialog::SolutionText(dialog)) => memoized(page, dialog.clone(), solution_text),
    }
}

//! Presenting: the whole screen, and only what the hall needs to see.

use yew::prelude::*;

use crate::browser::{Store, document};
use crate::state::{Action, Dialog, Part, Theme, View};
use crate::ui::Page;
use crate::ui::parts::{Icon, button};
use crate::ui::search::{code_button, queens_field};

/// The layout does not depend on full screen, which a frame may forbid and a remote's Escape ends.
pub fn set_presenting(store: &Store, is_presenting: bool) {
    if is_presenting && document().fullscreen_enabled() {
        let _ = document().document_element().map(|root| root.request_fullscreen());
    } else if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
    let mut settings = store.model().settings.clone();
    settings.audience.is_presenting = is_presenting;
    store.dispatch(Action::Configure(Box::new(settings)));
}

pub fn present_button(page: &Page) -> Html {
    button("Present", on_presenting(page, true)).icon(Icon::PRESENT).class("present").html()
}

fn on_presenting(page: &Page, is_presenting: bool) -> Callback<MouseEvent> {
    let store = page.store.clone();
    Callback::from(move |_| set_presenting(&store, is_presenting))
}

/// Takes the place of the header and the settings, with what a lecture needs of them.
pub fn present_tools(page: &Page) -> Html {
    let (view, is_contrast) = (page.model.settings.view, page.model.theme == Theme::Contrast);
    let toggle_contrast =
        page.on_click(Action::SetTheme(if is_contrast { Theme::System } else { Theme::Contrast }));
    let toggle_race = page.set(|settings, _| {
        settings.view = if settings.view == View::Compare { View::Search } else { View::Compare };
        settings.part = Part::Race;
    });
    html! {
        <header class="present-tools">
            <h1 class="unseen">{ "Queenwalk" }</h1>
            if view == View::Search {
                { code_button(page).class("only-icon").html() }
            }
            if matches!(view, View::Search | View::Compare) {
                { queens_field(page) }
                { button("Compare", toggle_race).only_icon(Icon::COMPARE).pressed(view == View::Compare).html() }
            }
            { button("High contrast", toggle_contrast).only_icon(Icon::THEME).pressed(is_contrast).html() }
            { button("Share", page.on_click(Action::Show(Some(Dialog::Share)))).only_icon(Icon::SHARE).html() }
            { button("Stop presenting", on_presenting(page, false)).only_icon(Icon::CLOSE).key("Q").html() }
        </header>
    }
}

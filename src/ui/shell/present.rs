//! Presenting: the whole screen, and only what an audience needs to see.

use yew::prelude::*;

use crate::platform::{Store, document, embedding};
use crate::state::dialogs::{DialogAction, DialogKind};
use crate::state::{Action, Route, Theme, View};
use crate::ui::Page;
use crate::ui::search::{code_button, queens_field};
use crate::ui::widgets::{Icon, button};

/// The layout does not depend on full screen, which a frame may forbid and a remote's Escape ends.
pub fn set_presenting(store: &Store, is_presenting: bool) {
    if is_presenting {
        embedding::fill_screen();
    } else if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
    let action = store.model().changed(|settings| settings.display.is_presenting = is_presenting);
    store.dispatch(action);
}

fn on_presenting(page: &Page, is_presenting: bool) -> Callback<MouseEvent> {
    let store = page.store.clone();
    Callback::from(move |_| set_presenting(&store, is_presenting))
}

/// Takes the place of the header and the settings, with what a lecture needs of them.
pub fn present_tools(page: &Page, theme: Theme, is_in_lesson: bool) -> Html {
    let (view, is_contrast) = (page.settings.route.view(), theme == Theme::Contrast);
    let toggle_contrast = page.on_click(Action::ToggleContrast);
    let toggle_race = page.set(|settings, _| {
        settings.route = if settings.route == Route::Search { Route::Race } else { Route::Search };
    });
    html! {
        <header class="present-tools">
            <h1 class="unseen">{ "Queenwalk" }</h1>
            if view == View::Search {
                { code_button(page).class("only-icon").html() }
            }
            // These are hidden in a lesson, as changing the search would end it.
            if matches!(view, View::Search | View::Compare) && !is_in_lesson && page.settings.is_about_queens() {
                { queens_field(page) }
                { button("Compare", toggle_race).only_icon(Icon::COMPARE).pressed(view == View::Compare).html() }
            }
            { button("High contrast", toggle_contrast).only_icon(Icon::THEME).pressed(is_contrast).html() }
            { button("Share", page.on_click(Action::Dialog(DialogAction::Open(DialogKind::Share)))).only_icon(Icon::SHARE).html() }
            { button("Stop presenting", on_presenting(page, false)).only_icon(Icon::CLOSE).key("Q").html() }
        </header>
    }
}

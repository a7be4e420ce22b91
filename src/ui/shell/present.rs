//! Presenting: the whole screen, and only what the hall needs to see.

use yew::prelude::*;

use crate::browser::{Store, document};
use crate::state::{Action, Dialog, Theme};
use crate::ui::Page;
use crate::ui::parts::{Icon, button};

/// The layout does not depend on full screen, which a frame may forbid and a remote's Escape ends.
pub fn set_presenting(store: &Store, is_presenting: bool) {
    if is_presenting {
        let _ = document().document_element().map(|root| root.request_fullscreen());
    } else if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
    let mut settings = store.model().settings.clone();
    settings.audience.is_presenting = is_presenting;
    store.dispatch(Action::Configure(Box::new(settings)));
}

pub fn present_button(page: &Page, is_presenting: bool) -> Html {
    let store = page.store.clone();
    let onclick = Callback::from(move |_| set_presenting(&store, is_presenting));
    if is_presenting {
        button("Present", onclick).icon(Icon::PRESENT).class("present")
    } else {
        button("Stop presenting", onclick).only_icon(Icon::CLOSE).key("Q")
    }
    .html()
}

/// Takes the header's place.
pub fn present_tools(page: &Page) -> Html {
    let (code, theme) = (page.model.settings.code, page.model.theme);
    let other_theme = if theme == Theme::Contrast { Theme::System } else { Theme::Contrast };
    html! {
        <header class="present-tools">
            <h1 class="unseen">{ "Queenwalk" }</h1>
            { button("Code", page.set(|settings, _| settings.code.is_shown ^= true)).only_icon(Icon::CODE).pressed(code.is_shown).html() }
            { button("High contrast", page.on_click(Action::SetTheme(other_theme))).only_icon(Icon::THEME).pressed(theme == Theme::Contrast).html() }
            { button("Share", page.on_click(Action::Show(Some(Dialog::Share)))).only_icon(Icon::SHARE).html() }
            { present_button(page, false) }
        </header>
    }
}

//! How the page looks, which changes no result.

use yew::prelude::*;

use crate::state::{Action, Theme};
use crate::ui::Page;
use crate::ui::widgets::{Icon, choice, menu};

/// `class` says which way the menu opens.
pub fn display_menu(page: &Page, theme: Theme, class: &'static str) -> Html {
    let content = html! {
        <div class="menu-group">
            { choice("Theme", theme, page.on(Action::SetTheme)) }
            { choice("Labels", page.settings.labels, page.set(|settings, to| settings.labels = to)) }
        </div>
    };
    menu("Display", Icon::THEME, class, content)
}

//! How the page looks, which changes no result.

use yew::prelude::*;

use crate::state::{Action, Theme};
use crate::ui::Page;
use crate::ui::widgets::choice;

pub fn display_settings(page: &Page, theme: Theme) -> Html {
    html! {
        <div class="menu-group">
            { choice("Theme", theme, page.on(Action::SetTheme)) }
            { choice("Labels", page.settings.labels, page.set(|settings, to| settings.labels = to)) }
        </div>
    }
}

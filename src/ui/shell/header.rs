use yew::prelude::*;

use super::examples::examples;
use super::present::{present_button, present_tools};
use crate::figure::scene::QUEEN;
use crate::state::dialogs::{DialogAction, DialogKind};
use crate::state::{Action, Model, Theme, View};
use crate::ui::Page;
use crate::ui::widgets::{Icon, button, choice, menu, tabs};

#[derive(PartialEq)]
pub struct HeaderState {
    theme: Theme,
    is_embedded: bool,
    has_transport: bool,
}

impl HeaderState {
    pub fn of(model: &Model) -> Self {
        Self { theme: model.theme, is_embedded: model.is_embedded(), has_transport: model.has_transport() }
    }
}

pub fn header(page: &Page, state: &HeaderState) -> Html {
    if page.settings.display.is_presenting {
        return present_tools(page, state.theme);
    }
    if state.is_embedded {
        return html! { <header><h1 class="unseen">{ "Queenwalk" }</h1></header> };
    }
    let show = |dialog| page.on_click(Action::Dialog(DialogAction::Open(dialog)));
    let views = tabs(page.settings.view, &page.set(|settings, view| settings.view = view));
    let look = html! {
        <>
            { choice("Theme", state.theme, page.on(Action::SetTheme)) }
            { choice("Labels", page.settings.labels, page.set(|settings, to| settings.labels = to)) }
        </>
    };
    html! {
        <header class="header">
            <h1>
                <svg viewBox="-42 -42 84 84" aria-hidden="true"><path d={QUEEN} /></svg>
                <span>{ "Queenwalk" }</span>
            </h1>
            <nav aria-label="Views">{ views }</nav>
            <div class="tools">
                { examples(page) }
                if page.settings.view == View::Search {
                    { button("Export", show(DialogKind::Export)).icon(Icon::EXPORT).html() }
                }
                { button("Share", show(DialogKind::Share)).icon(Icon::SHARE).html() }
                if state.has_transport {
                    { present_button(page) }
                }
                { menu("Appearance", Icon::THEME, "only-icon", look) }
                { button("Help", show(DialogKind::Help)).only_icon(Icon::HELP).key("?").html() }
            </div>
        </header>
    }
}

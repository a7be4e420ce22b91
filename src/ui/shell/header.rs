use yew::prelude::*;

use super::examples::examples;
use super::present::{present_button, present_tools};
use crate::scene::QUEEN;
use crate::state::{Action, Dialog, View};
use crate::ui::Page;
use crate::ui::parts::{Icon, button, choice, menu, tabs};

pub fn header(page: &Page) -> Html {
    if page.model.settings.audience.is_presenting {
        return present_tools(page);
    }
    if page.model.is_embedded() {
        return html! { <header><h1 class="unseen">{ "Queenwalk" }</h1></header> };
    }
    let show = |dialog| page.on_click(Action::Show(Some(dialog)));
    let views = tabs(page.model.settings.view, &page.set(|settings, view| settings.view = view));
    let look = html! {
        <>
            { choice("Theme", page.model.theme, page.on(Action::SetTheme)) }
            { choice("Labels", page.model.settings.labels, page.set(|settings, to| settings.labels = to)) }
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
                if page.model.settings.view == View::Search {
                    { button("Export", show(Dialog::Export)).icon(Icon::EXPORT).html() }
                }
                { button("Share", show(Dialog::Share)).icon(Icon::SHARE).html() }
                if page.model.has_transport() {
                    { present_button(page) }
                }
                { menu("Appearance", Icon::THEME, "only-icon", look) }
                { button("Help", show(Dialog::Help)).only_icon(Icon::HELP).key("?").html() }
            </div>
        </header>
    }
}

use yew::prelude::*;

use super::options::options_menu;
use super::present::{present_button, present_tools};
use crate::choice::Choice;
use crate::queens::picture::QUEEN;
use crate::scene::path_data;
use crate::state::dialogs::{DialogAction, DialogKind};
use crate::state::learn::DraftAction;
use crate::state::{Action, Model, Route, Theme, View};
use crate::ui::Page;
use crate::ui::widgets::{Icon, button, menu_item};

const BEHIND_MORE: [(View, &str); 2] = [
    (View::Solutions, "Browse every solution, or one of each symmetry class."),
    (View::Count, "Count the solutions of a large board, or solve a huge one."),
];

#[derive(PartialEq)]
pub struct HeaderState {
    theme: Theme,
    is_embedded: bool,
    is_in_lesson: bool,
}

impl HeaderState {
    pub fn of(model: &Model) -> Self {
        Self { theme: model.theme, is_embedded: model.is_embedded(), is_in_lesson: model.lesson().is_some() }
    }
}

pub fn header(page: &Page, state: &HeaderState) -> Html {
    if page.settings.display.is_presenting {
        return present_tools(page, state.theme, state.is_in_lesson);
    }
    if state.is_embedded {
        return html! { <header><h1 class="unseen">{ "Queenwalk" }</h1></header> };
    }
    let show = |dialog| page.on_click(Action::Dialog(DialogAction::Open(dialog)));
    html! {
        <header class="header">
            <h1>
                <svg viewBox="-42 -42 84 84" aria-hidden="true"><path d={path_data(QUEEN)} /></svg>
                <span>{ "Queenwalk" }</span>
            </h1>
            <nav aria-label="Views">{ views(page, state.is_in_lesson) }</nav>
            <div class="tools">
                if page.settings.route == Route::Search || state.is_in_lesson {
                    { button("Export", show(DialogKind::Export)).icon(Icon::EXPORT).html() }
                }
                { button("Share", show(DialogKind::Share)).icon(Icon::SHARE).html() }
                { present_button(page) }
                { options_menu(page, state.theme, "") }
                { button("Help", show(DialogKind::Help)).only_icon(Icon::HELP).key("?").html() }
            </div>
        </header>
    }
}

/// The main views as tabs, and the others behind More.
fn views(page: &Page, is_in_lesson: bool) -> Html {
    let (shown, show) =
        (if is_in_lesson { View::Learn } else { page.settings.route.view() }, page.on(Action::Show));
    let tab = |view: View| button(view.title(), show.reform(move |_| view)).pressed(view == shown).html();
    let item = |&(view, explanation): &(View, &str)| {
        menu_item(view.title(), explanation.to_owned(), view == shown, show.reform(move |()| view))
    };
    let homework = page.on(|()| Action::Go(Route::Homework));
    let collect = page.on(|()| Action::Draft(DraftAction::Add));
    let is_behind_more = |view: View| BEHIND_MORE.iter().any(|&(other, _)| other == view);
    html! {
        <div class="tabs">
            { View::all().into_iter().filter(|&view| !is_behind_more(view)).map(tab).collect::<Html>() }
            <details class={classes!("menu", "picker", is_behind_more(shown).then_some("current"))} name="menu">
                <summary class="button">{ "More" }</summary>
                <div class="menu-panel items">
                    { BEHIND_MORE.iter().map(item).collect::<Html>() }
                    { menu_item("Homework", "Set a tree for a class to draw, and mark the results.".to_owned(), false, homework) }
                    { menu_item("Add to talk", "Keep this moment for a lecture.".to_owned(), false, collect) }
                </div>
            </details>
        </div>
    }
}

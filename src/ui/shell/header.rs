use yew::prelude::*;

use super::options::display_settings;
use super::present::{present_tools, set_presenting};
use crate::choice::Choice;
use crate::problems::ProblemKind;
use crate::queens::picture::QUEEN;
use crate::scene::path_data;
use crate::state::dialogs::{DialogAction, DialogKind};
use crate::state::{Action, Model, Purpose, Route, Theme};
use crate::ui::Link;
use crate::ui::Page;
use crate::ui::widgets::{Icon, button, menu, menu_item};

const TO_EXPLORE: [(Route, &str, &str); 5] = [
    (Route::Pruning, "Pruning", "See what backtracking saves over trying everything."),
    (Route::Race, "Compare", "Race two methods, and measure their work."),
    (Route::Solutions, "Solutions", "Look through all the solutions of a board."),
    (Route::Count, "Count", "Count the solutions of a large board, or solve a huge one."),
    (Route::Hand, "By hand", "Place the queens yourself, with hints."),
];

const OTHER_PROBLEMS: &str = "Subset sum, graph colouring and Hamiltonian cycles.";

#[derive(PartialEq)]
pub struct HeaderState {
    theme: Theme,
    is_embedded: bool,
    is_in_lesson: bool,
    purpose: Purpose,
}

impl HeaderState {
    pub fn of(model: &Model) -> Self {
        Self {
            purpose: model.purpose(),
            theme: model.theme,
            is_embedded: model.is_embedded(),
            is_in_lesson: model.lesson().is_some(),
        }
    }
}

pub fn header(page: &Page, state: &HeaderState) -> Html {
    if page.settings.display.is_presenting {
        return present_tools(page, state.theme, state.is_in_lesson);
    }
    if state.is_embedded {
        return html! { <header><h1 class="unseen">{ "Queenwalk" }</h1></header> };
    }
    html! {
        <header class="header">
            <h1>
                <svg viewBox="-42 -42 84 84" aria-hidden="true"><path d={path_data(QUEEN)} /></svg>
                <span>{ "Queenwalk" }</span>
            </h1>
            <nav aria-label="Views">{ purposes(page, state.purpose) }</nav>
            <div class="tools">{ menu("Share and more", Icon::SHARE, "picker at-right", more(page, state)) }</div>
        </header>
    }
}

/// All that is not needed to watch a search.
fn more(page: &Page, state: &HeaderState) -> Html {
    let item = |title, explanation: &str, dialog| {
        let show = page.on(move |()| Action::Dialog(DialogAction::Open(dialog)));
        menu_item(title, explanation.to_owned(), false, show)
    };
    let store = page.store.clone();
    let present = Callback::from(move |()| set_presenting(&store, true));
    html! {
        <>
            { item("Share", "A link or a QR code for this moment.", DialogKind::Share) }
            if page.settings.route == Route::Search || state.is_in_lesson {
                { item("Export", "Pictures, slides, handouts and data.", DialogKind::Export) }
            }
            { menu_item("Present", "The whole screen, in large type.".to_owned(), false, present) }
            { item("Help", "How it works, the keys and the manual.", DialogKind::Help) }
            { display_settings(page, state.theme) }
        </>
    }
}

/// A tab for each purpose. The last drops a menu.
fn purposes(page: &Page, shown: Purpose) -> Html {
    let tab = |purpose: Purpose| {
        button(purpose.title(), page.on_click(Action::Show(purpose))).pressed(purpose == shown).html()
    };
    let item = |&(route, title, explanation): &(Route, &'static str, &str)| {
        let now = page.settings.route;
        let is_same = route.view() == now.view() && (route == Route::Pruning) == (now == Route::Pruning);
        let is_current = shown == Purpose::Explore && is_same;
        menu_item(title, explanation.to_owned(), is_current, page.on(move |()| Action::Go(route)))
    };
    let open_other_problems = page.on(|()| {
        let mut link = Link::to(Route::Search);
        link.settings.instance.choose(ProblemKind::Subset);
        Action::Open(link.into())
    });
    html! {
        <div class="tabs">
            { Purpose::all().into_iter().filter(|&purpose| purpose != Purpose::Explore).map(tab).collect::<Html>() }
            <details class={classes!("menu", "picker", (shown == Purpose::Explore).then_some("current"))} name="menu">
                <summary class="button">{ Purpose::Explore.title() }</summary>
                <div class="menu-panel items">
                    { menu_item("Other problems", OTHER_PROBLEMS.to_owned(), false, open_other_problems) }
                    { TO_EXPLORE.iter().map(item).collect::<Html>() }
                </div>
            </details>
        </div>
    }
}

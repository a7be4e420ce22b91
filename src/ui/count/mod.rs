//! The Count view: all solutions at once, five ever faster programs, and one solution for a huge N.

mod all;
mod huge;
mod race;

use yew::prelude::*;

use super::Page;
use super::widgets::{earlier_button, memoized, settings_bar, size_field, tabs_among};
use crate::queens::count::{Program, meet};
use crate::state::{Action, Model, Route, View};

pub fn view(page: &Page, model: &Model) -> Html {
    let tab = page.settings.route;
    let (fields, panes) = match tab {
        Route::Count => (
            size_field(page, meet::MAX_N, |settings| settings.count.n, |settings, n| settings.count.n = n),
            memoized(page, model.screens.series.clone(), all::all_solutions),
        ),
        Route::Programs => (
            size_field(
                page,
                Program::MAX_N,
                |settings| settings.count.race_n,
                |settings, n| settings.count.race_n = n,
            ),
            memoized(page, model.screens.programs.clone(), race::program_race),
        ),
        _ => (huge::fields(page), memoized(page, model.screens.huge.clone(), huge::panes)),
    };
    let topics = tabs_among(View::Count.routes(), tab, &page.on(Action::Go));
    html! {
        <main class="view">
            { settings_bar(html! { <>{ topics }{ fields }{ earlier_button(page, model.earlier_versions()) }</> }) }
            { panes }
        </main>
    }
}

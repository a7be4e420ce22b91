//! The Count view: all solutions at once, five ever faster programs, and one solution for a huge N.

mod all;
mod huge;
mod race;

use yew::prelude::*;

use super::Page;
use super::widgets::{memoized, settings_bar, size_field, tabs};
use crate::solvers::count::{Program, meet};
use crate::state::{CountOptions, CountTab, Model};

pub fn view(page: &Page, model: &Model) -> Html {
    let CountOptions { tab, n, race_n, .. } = page.settings.count;
    let (fields, panes) = match tab {
        CountTab::All => (
            size_field(page, n, meet::MAX_N, &page.set(|settings, n| settings.count.n = n)),
            memoized(page, model.screens.series.clone(), all::all_solutions),
        ),
        CountTab::Race => (
            size_field(page, race_n, Program::MAX_N, &page.set(|settings, n| settings.count.race_n = n)),
            memoized(page, model.screens.programs.clone(), race::program_race),
        ),
        CountTab::Huge => (huge::fields(page), memoized(page, model.screens.huge.clone(), huge::panes)),
    };
    let topics = tabs(tab, &page.set(|settings, topic| settings.count.tab = topic));
    html! {
        <main class="view">
            { settings_bar(html! { <>{ topics }{ fields }</> }) }
            { panes }
        </main>
    }
}

//! The Count view: all solutions at once, five ever faster programs, and one solution for a huge N.

mod all;
mod huge;
mod race;
mod series;

use yew::prelude::*;

use super::Page;
use super::parts::{settings_bar, size_field, tabs};
use crate::count::{Program, meet};
use crate::state::{CountOptions, Topic};

pub fn view(page: &Page) -> Html {
    let CountOptions { topic, n, race_n, .. } = page.model.settings.count;
    let (fields, panes) = match topic {
        Topic::All => (
            size_field(page, n, meet::MAX_N, &page.set(|settings, n| settings.count.n = n)),
            html! { <all::AllSolutions page={page.clone()} /> },
        ),
        Topic::Race => (
            size_field(page, race_n, Program::MAX_N, &page.set(|settings, n| settings.count.race_n = n)),
            // The key starts each race afresh.
            html! { <><race::ProgramRace key={race_n} page={page.clone()} /></> },
        ),
        Topic::Huge => (huge::fields(page), huge::panes(page)),
    };
    let topics = tabs(topic, &page.set(|settings, topic| settings.count.topic = topic));
    html! {
        <main class="view">
            { settings_bar(html! { <>{ topics }{ fields }</> }) }
            { panes }
        </main>
    }
}

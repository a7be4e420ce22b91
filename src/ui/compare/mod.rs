//! The Compare view: a race, the work that each method does, and Knuth's estimate.

mod estimate;
mod pruning;
mod race;
mod work;

use yew::prelude::*;

use super::Page;
use super::search::{goal_field, pins, queens_field, seed_field, strategy_menu};
use super::widgets::{memoized, rare_settings, settings_bar, tabs};
use crate::choice::Choice;
use crate::solvers::strategy::Strategy;
use crate::state::{CompareTab, Model, Side};

pub fn view(page: &Page, model: &Model) -> Html {
    html! {
        <main class="view">
            { memoized(page, (), |page, ()| settings_bar(fields(page))) }
            { match page.settings.compare_tab {
                CompareTab::Race => race::race(page, model),
                CompareTab::Pruning => pruning::pruning(page, &model.screens.pruning),
                CompareTab::Work => memoized(page, model.screens.work.clone(), work::work),
                CompareTab::Estimate => memoized(page, model.screens.estimate.clone(), estimate::estimate),
            } }
        </main>
    }
}

fn fields(page: &Page) -> Html {
    let settings = &page.settings;
    html! {
        <>
            { tabs(settings.compare_tab, &page.set(|settings, part| settings.compare_tab = part)) }
            { queens_field(page) }
            if settings.compare_tab == CompareTab::Pruning {
                { strategy_menu(page, Side::Own) }
                { strategy_menu(page, Side::Rival) }
            }
            if settings.compare_tab == CompareTab::Work {
                { work::fields(page) }
            }
            if settings.compare_tab == CompareTab::Estimate {
                { strategy_menu(page, Side::Own) }
                { rare_settings(seed_field(page)) }
            } else {
                { goal_field(page) }
            }
            { pins(page) }
        </>
    }
}

/// A strategy as the subject of a sentence: `Forward checking (fewest values)`.
fn subject(strategy: Strategy) -> String {
    let title = strategy.spelled_out().method.title();
    strategy.orderings().map_or_else(|| title.to_owned(), |orderings| format!("{title} ({orderings})"))
}

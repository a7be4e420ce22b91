//! The Compare view: a race, what pruning saves, the work that each method does, and Knuth's estimate.

mod estimate;
mod pruning;
mod race;
mod work;

use yew::prelude::*;

use super::Page;
use super::search::{goal_field, pins, queens_field, seed_field, strategy_menu, style_menu};
use super::widgets::{memoized, rare_settings, settings_bar, tabs_among};
use crate::choice::Choice;
use crate::queens::strategy::Strategy;
use crate::state::{Action, Model, Route, Side, View};

pub fn view(page: &Page, model: &Model) -> Html {
    html! {
        <main class="view">
            { memoized(page, (), |page, ()| settings_bar(fields(page))) }
            { match page.settings.route {
                Route::Race => race::race(page, model),
                Route::Pruning => pruning::pruning(page, &model.screens.pruning),
                Route::Work => memoized(page, model.screens.work.clone(), work::work),
                _ => memoized(page, model.screens.estimate.clone(), estimate::estimate),
            } }
        </main>
    }
}

fn fields(page: &Page) -> Html {
    let settings = &page.settings;
    html! {
        <>
            { tabs_among(View::Compare.routes(), settings.route, &page.on(Action::Go)) }
            { queens_field(page) }
            if settings.route == Route::Pruning {
                { strategy_menu(page, Side::Own) }
                { strategy_menu(page, Side::Rival) }
            }
            if settings.route == Route::Work {
                { work::fields(page) }
            }
            if settings.route == Route::Estimate {
                { strategy_menu(page, Side::Own) }
                { rare_settings(seed_field(page)) }
            } else {
                { goal_field(page) }
            }
            if settings.route == Route::Race {
                { rare_settings(style_menu(page)) }
            }
            { pins(page) }
        </>
    }
}

/// A strategy as the subject of a sentence: `Forward checking (fewest values)`.
fn subject(strategy: Strategy) -> String {
    let title = strategy.method.title();
    strategy.orderings().map_or_else(|| title.to_owned(), |orderings| format!("{title} ({orderings})"))
}

//! The Compare view: a race, the work that each method does, and Knuth's estimate.

mod estimate;
mod pruning;
mod race;
mod work;

use yew::prelude::*;

use super::Page;
use super::search::{goal_field, method_picker, pins, queens_field, seed_field};
use super::widgets::{memoized, rare_settings, settings_bar, tabs};
use crate::solvers::algorithm::Algorithm;
use crate::state::{CompareTab, Model, Settings};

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
    let method = Algorithm::Tree(settings.problem.method);
    html! {
        <>
            { tabs(settings.compare_tab, &page.set(|settings, part| settings.compare_tab = part)) }
            { queens_field(page) }
            if settings.compare_tab == CompareTab::Pruning {
                { pruning::methods(page) }
            }
            if settings.compare_tab == CompareTab::Estimate {
                { method_picker("Method", method, Algorithm::is_tree, &page.set(Settings::set_algorithm)) }
                { rare_settings(seed_field(page)) }
            } else {
                { goal_field(page) }
            }
            { pins(page) }
        </>
    }
}

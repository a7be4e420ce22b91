//! The Compare view: a race, the work that each method does, and Knuth's estimate.

mod estimate;
mod race;
mod work;

use yew::prelude::*;

use super::Page;
use super::parts::{rare_settings, settings_bar, tabs};
use super::search::{goal_and_order, method_picker, pins, queens_field, seed_field};
use crate::algorithm::Algorithm;
use crate::state::{Part, Settings};

pub fn view(page: &Page) -> Html {
    html! {
        <main class="view">
            { settings_bar(fields(page)) }
            { match page.model.settings.part {
                Part::Race => race::race(page),
                Part::Work => html! { <work::WorkPart page={page.clone()} /> },
                Part::Estimate => html! { <estimate::EstimatePart page={page.clone()} /> },
            } }
        </main>
    }
}

fn fields(page: &Page) -> Html {
    let settings = &page.model.settings;
    let method = Algorithm::Tree(settings.problem.method);
    html! {
        <>
            { tabs(settings.part, &page.set(|settings, part| settings.part = part)) }
            { queens_field(page) }
            if settings.part == Part::Estimate {
                { method_picker("Method", method, Algorithm::is_tree, &page.set(Settings::set_algorithm)) }
                { rare_settings(seed_field(page)) }
            } else {
                { rare_settings(goal_and_order(page)) }
            }
            { pins(page) }
        </>
    }
}

//! The Compare view: a race, the work that each method does, and Knuth's estimate.

mod estimate;
mod race;
mod work;

use yew::prelude::*;

use super::Page;
use super::parts::tabs;
use super::search::{goal_and_order, method_picker, pins, queens_field, seed_field};
use crate::algorithm::Algorithm;
use crate::state::{Part, Settings};

pub fn view(page: &Page) -> Html {
    let settings = &page.model.settings;
    html! {
        <main class="view">
            <div class="settings" role="group" aria-label="Settings">
                { tabs(settings.part, &page.set(|settings, part| settings.part = part)) }
                { queens_field(page) }
                if settings.part == Part::Estimate {
                    { method_picker("Method", Algorithm::Tree(settings.problem.method), Algorithm::is_tree, &page.set(Settings::set_algorithm)) }
                    { seed_field(page) }
                } else {
                    { goal_and_order(page) }
                }
                { pins(page) }
            </div>
            { match settings.part {
                Part::Race => race::race(page),
                Part::Work => html! { <work::WorkPart page={page.clone()} /> },
                Part::Estimate => html! { <estimate::EstimatePart page={page.clone()} /> },
            } }
        </main>
    }
}

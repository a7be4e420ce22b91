//! The Try it view: solving by hand, checking a program's output, and practising.

mod check;
mod completions;
mod draw;
mod hand;
mod homework;
mod playable;
mod practice;

use yew::prelude::*;

use super::Page;
use super::search::{goal_field, method_picker, pins, queens_field};
use super::widgets::{earlier_button, memoized, rare_settings, settings_bar, tabs_among};
use crate::queens::strategy::Strategy;
use crate::state::kept::Versions;
use crate::state::try_it::Practice;
use crate::state::{Action, Model, Route};
use crate::teach::drawing::what_to_draw;
use crate::teach::exercises::describe_task;

const EXERCISES: [Route; 4] = [Route::Hand, Route::Check, Route::Practise, Route::Draw];

pub fn view(page: &Page, model: &Model) -> Html {
    let (settings, route) = (&page.settings, page.settings.route);

    let is_drawing = matches!(route, Route::Draw | Route::OwnHomework) && !model.screens.draw.is_finished();
    html! {
        <main class="view">
            { memoized(page, (model.has_homework(), model.earlier_versions()), bar) }
            if route == Route::OwnHomework {
                { homework::hand_in_bar(page, model) }
            }
            if is_drawing || route == Route::Practise {
                <p class="task">
                    { describe_task(&settings.problem) }
                    if is_drawing { { " " }{ what_to_draw(&settings.problem, settings.tree.rejected) } }
                </p>
            }
            { match route {
                Route::Hand => hand::hand(page, &model.screens.hand),
                Route::Check => check::check(page, model),
                Route::Practise => practice::practice(page, &model.screens.practice),
                Route::Draw | Route::OwnHomework => draw::draw(page, &model.screens.draw),
                _ => homework::homework(page, model),
            } }
        </main>
    }
}

fn bar(page: &Page, (has_homework, versions): &(bool, Option<Versions>)) -> Html {
    let task = page.settings.route;
    let tabs = EXERCISES.into_iter().chain(has_homework.then_some(Route::OwnHomework));
    settings_bar(html! {
        <>
            { tabs_among(tabs, task, &page.on(Action::Go)) }
            if task == Route::OwnHomework {
                { homework::student_fields(page) }
            }
            if matches!(task, Route::Hand | Route::Practise | Route::Draw) {
                { queens_field(page) }
            }
            if task == Route::Draw {
                { draw::fields(page) }
            }
            if matches!(task, Route::Practise | Route::Draw) {
                { rare_settings(html! {
                    <>
                        { method_picker(page, Strategy::of(&page.settings.problem), Practice::strategies()) }
                        { goal_field(page) }
                        { draw::style_field(page) }
                    </>
                }) }
                { pins(page) }
            }
            { earlier_button(page, versions.clone()) }
        </>
    })
}

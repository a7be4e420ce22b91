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
use super::widgets::{memoized, rare_settings, settings_bar, tabs_among};
use crate::queens::strategy::Strategy;
use crate::state::try_it::Practice;
use crate::state::{Model, Route};

/// Homework is for teachers, who find it under More.
const EXERCISES: [Route; 4] = [Route::Hand, Route::Check, Route::Practise, Route::Draw];

pub fn view(page: &Page, model: &Model) -> Html {
    html! {
        <main class="view">
            { memoized(page, (), |page, ()| settings_bar(fields(page))) }
            if page.settings.is_doing_homework() {
                { homework::hand_in_bar(page, model) }
            }
            { match page.settings.route {
                Route::Hand => hand::hand(page, &model.screens.hand),
                Route::Check => check::check(page, model),
                Route::Practise => practice::practice(page, &model.screens.practice),
                Route::Draw => draw::draw(page, &model.screens.draw),
                _ => homework::homework(page, model),
            } }
        </main>
    }
}

fn fields(page: &Page) -> Html {
    if page.settings.is_doing_homework() {
        return homework::student_fields(page);
    }
    let task = page.settings.route;
    let method = Strategy::of(&page.settings.problem).with_method(Practice::method(&page.settings));
    html! {
        <>
            { tabs_among(EXERCISES, task, &page.set(|settings, task| settings.route = task)) }
            if !matches!(task, Route::Check | Route::Homework) {
                { queens_field(page) }
            }
            if task == Route::Draw {
                { draw::fields(page) }
            }
            if matches!(task, Route::Practise | Route::Draw) {
                { rare_settings(html! {
                    <>
                        { method_picker(page, method, Practice::strategies()) }
                        { goal_field(page) }
                        { draw::style_field(page) }
                    </>
                }) }
                { pins(page) }
            }
        </>
    }
}

//! The screens of `view=try`: solving by hand, debugging, practising and homework.

mod check;
mod completions;
mod draw;
mod hand;
mod homework;
mod playable;
mod practice;

use yew::prelude::*;

use super::Page;
use super::search::{fill_field, goal_field, method_picker, pins, queens_field, style_menu};
use super::widgets::{button, earlier_button, memoized, rare_settings, settings_bar, with_terms};
use crate::choice::Choice;
use crate::queens::strategy::Strategy;
use crate::search::Goal;
use crate::state::kept::Versions;
use crate::state::try_it::Practice;
use crate::state::{Action, Model, Route};
use crate::teach::drawing::what_to_draw;
use crate::teach::exercises::describe_task;
use crate::teach::lesson::EXAM;
use crate::ui::search::instance_button;
use crate::ui::search::problem_field;

pub fn view(page: &Page, model: &Model) -> Html {
    let (settings, route) = (&page.settings, page.settings.route);

    let is_drawing = matches!(route, Route::Draw | Route::OwnHomework) && !model.screens.draw.is_finished();
    html! {
        <main class="view">
            { memoized(page, (model.has_homework(), model.earlier_versions()), bar) }
            if route == Route::OwnHomework {
                { homework::hand_in_bar(page, model) }
            }
            if let Some(instance) = settings.instance.instance().filter(|_| is_drawing) {
                <p class="task">
                    { instance.task() }{ " " }{ instance.method()[1] }
                    { if settings.problem.goal == Goal::First { " Stop at the first solution." } else { " Find all solutions." } }
                </p>
            } else if is_drawing || route == Route::Practise {
                <p class="task">
                    { with_terms(&describe_task(&settings.problem), true) }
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
    let fields = match page.settings.route {
        Route::Hand => queens_field(page),
        Route::Practise | Route::Draw => {
            html! { <>{ exercise_tabs(page, *has_homework) }{ exercise_fields(page) }</> }
        }
        Route::OwnHomework => html! { <>{ exercise_tabs(page, true) }{ homework::student_fields(page) }</> },
        _ => Html::default(),
    };
    settings_bar(html! { <>{ fields }{ earlier_button(page, versions.clone()) }</> })
}

fn exercise_tabs(page: &Page, has_homework: bool) -> Html {
    let shown = page.settings.route;
    let tab = |route: Route| {
        // The two ways to answer are one exercise, so the search goes along.
        let is_same_search = ![shown, route].contains(&Route::OwnHomework) && page.settings.is_about_queens();
        let onclick = if is_same_search {
            page.set(move |settings, _| settings.route = route)
        } else {
            page.on_click(Action::Go(route))
        };
        button(route.title(), onclick).pressed(route == shown).html()
    };
    let store = page.store.clone();
    let exam = Callback::from(move |_| store.open_example(super::learn::lesson_link(EXAM)));
    html! {
        <div class="tabs exercises">
            { tab(Route::Draw) }
            { tab(Route::Practise) }
            { button("Exam questions", exam).pressed(false).html() }
            if has_homework { { tab(Route::OwnHomework) } }
        </div>
    }
}

fn exercise_fields(page: &Page) -> Html {
    let is_drawing = page.settings.route == Route::Draw;
    let more = html! {
        <div class="menu-group">
            { fill_field(page) }
            if is_drawing { { draw::attackers_switch(page) } }
        </div>
    };
    let rare = html! {
        <>
            if is_drawing { { problem_field(page) } }
            if page.settings.is_about_queens() {
                { method_picker(page, Strategy::of(&page.settings.problem), Practice::strategies(), more) }
            }
            { goal_field(page) }
            { style_menu(page) }
        </>
    };
    html! {
        <>
            { page.settings.instance.instance().map_or_else(|| queens_field(page), |instance| instance_button(page, &instance)) }
            if is_drawing { { draw::test_switch(page) } }
            { rare_settings(rare) }
            { pins(page) }
        </>
    }
}

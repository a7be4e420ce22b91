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
use crate::search::Method;
use crate::solvers::algorithm::Algorithm;
use crate::state::try_it::Practice;
use crate::state::{Model, Settings, TryTab};

/// Homework is for teachers, who find it under More.
const EXERCISES: [TryTab; 4] = [TryTab::Hand, TryTab::Check, TryTab::Practise, TryTab::Draw];

pub fn view(page: &Page, model: &Model) -> Html {
    html! {
        <main class="view">
            { memoized(page, (), |page, ()| settings_bar(fields(page))) }
            if page.settings.is_doing_homework() {
                { homework::hand_in_bar(page, model) }
            }
            { match page.settings.try_tab {
                TryTab::Hand => hand::hand(page, &model.screens.hand),
                TryTab::Check => check::check(page, model),
                TryTab::Practise => practice::practice(page, &model.screens.practice),
                TryTab::Draw => draw::draw(page, &model.screens.draw),
                TryTab::Homework => homework::homework(page, model),
            } }
        </main>
    }
}

fn fields(page: &Page) -> Html {
    if page.settings.is_doing_homework() {
        return homework::student_fields(page);
    }
    let task = page.settings.try_tab;
    let method = Algorithm::Tree(Practice::method(&page.settings));
    let can_be_guessed = |each| matches!(each, Algorithm::Tree(method) if !matches!(method, Method::Breadth | Method::Arc | Method::Backjump | Method::Cbj));
    html! {
        <>
            { tabs_among(EXERCISES, task, &page.set(|settings, task| settings.try_tab = task)) }
            if !matches!(task, TryTab::Check | TryTab::Homework) {
                { queens_field(page) }
            }
            if task == TryTab::Draw {
                { draw::fields(page) }
            }
            if matches!(task, TryTab::Practise | TryTab::Draw) {
                { rare_settings(html! {
                    <>
                        { method_picker("Method", method, can_be_guessed, &page.set(Settings::set_algorithm)) }
                        { goal_field(page) }
                        { draw::style_field(page) }
                    </>
                }) }
                { pins(page) }
            }
        </>
    }
}

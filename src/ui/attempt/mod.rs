//! The Try it view: solving by hand, checking a program's output, and practising.

mod check;
mod completions;
mod hand;
mod playable;
mod practice;

use yew::prelude::*;

use super::Page;
use super::parts::{rare_settings, settings_bar, tabs};
use super::search::{goal_and_order, method_picker, pins, queens_field};
use crate::algorithm::Algorithm;
use crate::search::Method;
use crate::state::{Settings, Task};

pub fn view(page: &Page) -> Html {
    html! {
        <main class="view">
            { settings_bar(fields(page)) }
            { match page.model.settings.task {
                Task::Hand => html! { <hand::HandPart page={page.clone()} /> },
                Task::Check => html! { <check::CheckPart page={page.clone()} /> },
                Task::Practise => practice::practice(page),
            } }
        </main>
    }
}

fn fields(page: &Page) -> Html {
    let task = page.model.settings.task;
    let method = Algorithm::Tree(page.model.player().space().problem.method);
    let is_depth_first = |each| matches!(each, Algorithm::Tree(method) if method != Method::Breadth);
    html! {
        <>
            { tabs(task, &page.set(|settings, task| settings.task = task)) }
            if task != Task::Check {
                { queens_field(page) }
            }
            if task == Task::Practise {
                { method_picker("Method", method, is_depth_first, &page.set(Settings::set_algorithm)) }
                { rare_settings(goal_and_order(page)) }
                { pins(page) }
            }
        </>
    }
}

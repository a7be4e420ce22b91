//! The Try it view: solving by hand, checking a program's output, and practising.

mod check;
mod completions;

use yew::prelude::*;

use super::Page;
use super::parts::tabs;
use crate::state::Task;

pub fn view(page: &Page) -> Html {
    let task = page.model.settings.task;
    html! {
        <main class="view">
            <div class="settings" role="group" aria-label="Settings">
                { tabs(task, &page.set(|settings, task| settings.task = task)) }
            </div>
            if task == Task::Check {
                <check::CheckPart page={page.clone()} />
            }
        </main>
    }
}

use yew::prelude::*;

use crate::ui::Page;
use crate::ui::parts::{choice, size_field};

pub fn settings_bar(page: &Page) -> Html {
    let problem = &page.model.settings.problem;
    html! {
        <div class="settings" role="group" aria-label="Settings">
            { size_field(page, problem.n, problem.method.max_n(), &page.set(|settings, n| settings.problem.n = n)) }
            { choice("Find", problem.goal, page.set(|settings, goal| settings.problem.goal = goal)) }
            { choice("Fill", problem.order, page.set(|settings, order| settings.problem.order = order)) }
        </div>
    }
}

//! Draw it yourself.

mod download;
mod review;
mod sheet;

use yew::prelude::*;

pub use review::review;

use crate::prose::pluralize;
use crate::search::{Goal, Problem};
use crate::state::Action;
use crate::state::dialogs::DialogAction;
use crate::state::dialogs::DialogKind;
use crate::state::try_it::{Draw, DrawAction};
use crate::tree::drawing::MOST_TO_DRAW;
use crate::ui::Page;
use crate::ui::widgets::{Button, button, switch};

pub fn test_switch(page: &Page) -> Html {
    switch("Test", page.settings.draw.is_test, page.set(|settings, to| settings.draw.is_test = to))
}

pub fn attackers_switch(page: &Page) -> Html {
    switch(
        "Name each attacker",
        page.settings.draw.names_attackers,
        page.set(|settings, to| settings.draw.names_attackers = to),
    )
}

pub fn draw(page: &Page, draw: &Draw) -> Html {
    match (&draw.smaller, &draw.review) {
        (Some(smaller), _) => too_large(page, smaller),
        (None, None) => sheet::sheet(page, draw),
        (None, Some(marked)) => html! {
            <>
                { review::review_of(marked, draw.attempt.guide.map(|guide| guide.misses)) }
                <div class="transport actions" role="group" aria-label="Answers">
                    { action_button(page, "Try again", DrawAction::Restart).html() }
                    if !page.settings.draw.is_test {
                        { button("Now as a test", page.set(|settings, _| settings.draw.is_test = true)).class("primary").html() }
                    }
                    { download::buttons(page) }
                </div>
            </>
        },
    }
}

fn action_button(page: &Page, label: &'static str, action: DrawAction) -> Button {
    button(label, page.on_click(Action::Draw(action)))
}

fn too_large(page: &Page, smaller: &Problem) -> Html {
    let goal = if smaller.goal == Goal::First { " to the first solution" } else { "" };
    let subject =
        if page.settings.is_about_queens() { pluralize(smaller.n.into(), "queen") } else { "it".to_owned() };
    let smaller = smaller.clone();
    let (label, change) = if smaller == page.settings.problem {
        (
            "Make it smaller".to_owned(),
            page.on_click(Action::Dialog(DialogAction::Open(DialogKind::Instance))),
        )
    } else {
        (format!("Draw {subject}{goal}"), page.set(move |settings, _| settings.problem = smaller.clone()))
    };
    html! {
        <div class="panes too-large">
            <section class="card">
                <p role="status">{ format!("This tree has more than {MOST_TO_DRAW} nodes, which is too many to draw by hand.") }</p>
                { button(label, change).class("primary").html() }
            </section>
        </div>
    }
}

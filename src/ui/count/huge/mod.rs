//! One solution for a huge N.

mod board;
mod method;

use yew::prelude::*;

use crate::prose::pluralize;
use crate::queens::huge::MAX_HUGE_N;
use crate::state::count::{HugeAction, HugeBoard};
use crate::state::{Action, Shared};
use crate::ui::Page;
use crate::ui::search::seed_field;
use crate::ui::widgets::{Button, button, card_head, number_field, progress, rare_settings, run_button};
use board::HugeBoardCard;

pub fn fields(page: &Page) -> Html {
    let n = page.settings.count.huge_n;
    let set_n = page.set(|settings, n: u64| settings.count.huge_n = n as u32);
    html! {
        <>
            { number_field(page, "Queens", Some(n.into()), 1..=MAX_HUGE_N.into(), set_n) }
            { rare_settings(seed_field(page)) }
        </>
    }
}

pub fn panes(page: &Page, huge: &Shared<HugeBoard>) -> Html {
    let n = page.settings.count.huge_n;
    let send = |action| page.on_click(Action::Huge(action));
    let says = |words: &dyn ToString| html! { <p>{ words.to_string() }</p> };
    let solve = Some(run_button("Solve", false, send(HugeAction::Solve)));
    let cancel = Some(button("Cancel", send(HugeAction::Cancel)));
    let (status, action) = match (huge.puzzle, huge.solving.answer()) {
        (Some(Err(error)), _) => (says(&error), None),
        _ if huge.solving.is_pending() => {
            (progress(format!("Placing {}…", pluralize(n.into(), "queen")), None), cancel)
        }
        _ if huge.saving.is_pending() => (progress("Writing the file…".to_owned(), None), cancel),
        (_, None) => (says(&"The search was cancelled."), solve),
        (_, Some(Err(error))) => (says(error), solve),

        (_, Some(Ok(solution))) => {
            (method::outcome(n, solution), Some(button("Download", send(HugeAction::Download))))
        }
    };
    html! {
        <div class="panes huge">
            <section class="card huge-result">
                { card_head("One solution", Html::default()) }
                <div class="huge-status" role="status">{ status }</div>
                <div class="row">{ action.map(Button::html) }</div>
            </section>
            if let Some((camera, solution)) = huge.camera.zip(huge.solution()) {
                <HugeBoardCard page={page.clone()} {camera} columns={solution.attachment.clone()} />
            } else if matches!(huge.puzzle, Some(Ok(_))) {
                <section class="card huge-board">{ card_head("The board", Html::default()) }</section>
            }
            { method::method_card() }
        </div>
    }
}

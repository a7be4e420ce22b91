//! One solution for a huge N.

mod board;
mod method;
mod task;

use yew::prelude::*;

use crate::huge::{MAX_HUGE_N, Puzzle};
use crate::notation::counted;
use crate::ui::parts::{Button, button, card_head, number_field, progress, rare_settings, run_button};
use crate::ui::search::seed_field;
use crate::ui::{Page, PageProps};
use crate::work::huge::{Delivery, Request};
use board::HugeBoard;
use task::{Stage, use_download, use_solution};

pub fn fields(page: &Page) -> Html {
    let n = page.model.settings.count.huge_n;
    let set_n = page.set(|settings, n: u64| settings.count.huge_n = n as u32);
    html! {
        <>
            { number_field(page, "Queens", Some(n.into()), 1..=MAX_HUGE_N.into(), set_n) }
            { rare_settings(seed_field(page)) }
        </>
    }
}

pub fn panes(page: &Page) -> Html {
    let settings = &page.model.settings;
    // With its key, another puzzle starts afresh and cancels whatever the last one was doing.
    let key = format!("{} {}", settings.count.huge_n, settings.seed);
    html! { <><HugePart {key} page={page.clone()} /></> }
}

#[component]
fn HugePart(PageProps { page }: &PageProps) -> Html {
    let n = page.model.settings.count.huge_n;
    let puzzle = Puzzle::new(n, page.model.settings.seed);
    let request = |delivery| puzzle.as_ref().ok().map(|&puzzle| Request { puzzle, delivery });
    let (stage, toggle) = use_solution(&page.store, request(Delivery::Columns));
    let (is_saving, toggle_saving) = use_download(&page.store, request(Delivery::File));

    let says = |words: &str| html! { <p>{ words }</p> };
    let solve = || run_button("Solve", false, toggle.clone());
    let (status, action) = match (&puzzle, &stage) {
        (Err(cause), _) => (says(cause), None),
        (_, Stage::Solving) => (
            progress(format!("Placing {}…", counted(n.into(), "queen")), None),
            Some(button("Cancel", toggle.clone())),
        ),
        (_, Stage::Cancelled) => (says("The search was cancelled."), Some(solve())),
        (_, Stage::Ended(Err(cause))) => (says(cause), Some(solve())),
        (_, Stage::Ended(Ok(_))) if is_saving => {
            (progress("Writing the file…".to_owned(), None), Some(button("Cancel", toggle_saving)))
        }
        (_, Stage::Ended(Ok((report, _)))) => {
            (method::outcome(n, report), Some(button("Download", toggle_saving)))
        }
    };
    html! {
        <div class="panes huge">
            <section class="card huge-result">
                { card_head("One solution", Html::default()) }
                <div class="huge-status" role="status">{ status }</div>
                <div class="row">{ action.map(Button::html) }</div>
            </section>
            if let Stage::Ended(Ok((_, columns))) = stage {
                <HugeBoard page={page.clone()} {columns} />
            } else if puzzle.is_ok() {
                <section class="card huge-board">{ card_head("The board", Html::default()) }</section>
            }
            { method::method_card() }
        </div>
    }
}

//! Check my answer: a text goes in, and each of its boards gets a verdict.

mod chosen;
mod drop;
mod input;
mod list;
mod summary;
mod transfer;

use yew::prelude::*;

use crate::search::Order;
use crate::state::try_it::{CheckAction, Checker};
use crate::state::{Action, Shared};
use crate::text::check::{Base, Findings};
use crate::text::notation::{Labels, Naming};
use crate::ui::Page;
use crate::ui::widgets::progress;

pub fn check(page: &Page, checker: &Shared<Checker>) -> Html {
    let send: Callback<CheckAction> = page.on(Action::Check);
    let is_busy = checker.is_checking();
    let findings = checker.findings();
    let head = match &checker.outcome {
        Some(Ok(Ok(findings))) => summary::findings(page, checker.overrides, findings),
        Some(Ok(Err(error))) => summary::refusal(page, checker.overrides, &error.message),
        Some(Err(error)) => summary::refusal(page, checker.overrides, &error.to_string()),
        None if is_busy => progress("Checking…".to_owned(), None),
        None => input::examples(&send),
    };
    let labels = page.settings.labels;
    let list = findings.filter(|findings| findings.boards.len() > 1);
    let class =
        classes!("panes", "check", list.is_some().then_some("many"), findings.is_none().then_some("bare"));
    html! {
        <div {class}>
            <drop::DropAnywhere send={send.clone()} />
            { input::card(checker, &send) }
            <section class="card check-summary" aria-busy={is_busy.to_string()}>{ head }</section>
            // An `if` keeps its place among its siblings, so the text box is not made anew under the user's hands.
            if let Some(findings) = list {
                { list::card(checker, findings, labels, &send) }
            }
            if let Some((findings, chosen)) = findings.zip(checker.chosen()) {
                { chosen::card(page, checker, findings, chosen) }
            }
        </div>
    }
}

/// Squares are named from 0 if the user's text counts that way.
fn naming(findings: &Findings, labels: Labels, n: u32) -> Naming {
    let labels = if findings.reading.base == Some(Base::Zero) { Labels::Zero } else { labels };
    Naming { labels, n, order: Order::Rows }
}

//! Debug: a text goes in, and each of its boards gets a verdict.

mod chosen;
mod drop;
mod editor;
mod input;
mod list;
mod program;
mod replay;
mod summary;
mod trace_summary;
mod transfer;
mod unjudged;

use yew::prelude::*;

use crate::debug::check::Findings;
use crate::debug::examination::Examined;
use crate::queens::notation::{Labels, Naming};
use crate::search::Order;
use crate::state::try_it::{CheckAction, Checker};
use crate::state::{Action, Model, Shared};
use crate::ui::Page;
use crate::ui::search::transport;
use crate::ui::widgets::{memoized, progress};

pub fn check(page: &Page, model: &Model) -> Html {
    let checker = &model.screens.checker;
    let layout = match (checker.findings(), &checker.replaying) {
        _ if checker.run().is_some_and(|run| run.call_tree.is_some()) => Some("program calls"),
        (_, Some(_)) if checker.holds_program() => Some("program"),
        _ if checker.run().is_some() => Some("program ran"),
        _ if checker.holds_program() => Some("program bare"),
        (Some(findings), _) => (findings.boards.len() > 1).then_some("many"),
        (None, Some(_)) => Some("replay"),
        (None, None) => Some("bare"),
    };
    // An `if` keeps its place among its siblings, so Yew does not rebuild the text box while the user types.
    html! {
        <>
            <div class={classes!("panes", "check", layout)}>
                { memoized(page, checker.clone(), text_and_verdicts) }
                if let Some(replaying) = &checker.replaying {
                    { replay::cards(page, model, replaying) }
                }
                if let Some(run) = checker.run() {
                    { program::cards(page, model, run) }
                }
            </div>
            if model.has_transport() {
                { transport(page, model) }
            }
        </>
    }
}

fn text_and_verdicts(page: &Page, checker: &Shared<Checker>) -> Html {
    let send: Callback<CheckAction> = page.on(Action::Check);
    let (findings, overrides) = (checker.findings(), checker.overrides);
    let head = match &checker.outcome {
        Some(_) if checker.holds_program() => program::summary(page, checker),
        Some(examined) => {
            let bug = examined.diagnosis().map(summary::likely_bug).unwrap_or_default();
            match examined {
                Examined::Boards(findings, _) => summary::findings(page, overrides, findings, bug),
                Examined::Trace(replay) => trace_summary::verdict(page, overrides, replay, bug),
                Examined::Source(language) => unjudged::source(*language),
                Examined::Crash(crash) => unjudged::crash(crash),
                Examined::NoSolution => unjudged::no_solution(),
                Examined::Unclear(doubt, _) => unjudged::doubt(page, overrides, doubt, bug),
            }
        }
        None if checker.is_checking() => progress("Checking…".to_owned(), None),
        None => input::examples(page, &send),
    };
    html! {
        <>
            <drop::DropAnywhere send={send.clone()} />
            { input::card(page, checker, &send) }
            <section class="card check-summary" aria-busy={checker.is_checking().to_string()}>{ head }</section>
            if let Some(findings) = findings.filter(|findings| findings.boards.len() > 1) {
                { list::card(checker, findings, page.settings.labels, &send) }
            }
            if let Some((findings, chosen)) = findings.zip(checker.chosen()) {
                { chosen::card(page, checker, findings, chosen) }
            }
        </>
    }
}

/// Squares are named as the user's text names them, if it does.
fn naming(findings: &Findings, labels: Labels, n: u32) -> Naming {
    let labels = if findings.reading.size.is_some() { findings.reading.labels } else { labels };
    Naming { labels, n, order: Order::Rows }
}

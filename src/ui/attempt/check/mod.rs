//! Check my answer: a text goes in, and each of its boards gets a verdict.

mod chosen;
mod draft;
mod input;
mod list;
mod summary;

use yew::prelude::*;

use crate::check::{Base, Findings};
use crate::notation::{Labels, Naming};
use crate::search::Order;
use crate::ui::PageProps;
use crate::ui::parts::{progress, use_job};
use crate::work::{Answer, Job};

#[component]
pub fn CheckPart(PageProps { page }: &PageProps) -> Html {
    let draft = draft::watch(use_force_update());
    let request = draft.request();
    let is_blank = request.is_none();
    let outcome = use_job(&page.store, request.map(Job::Check));
    let is_busy = !is_blank && outcome.is_none();
    // The last answer stays until the next one comes, so that its switches keep the focus.
    let last = use_mut_ref(|| None);
    if !is_busy {
        last.replace(outcome);
    }
    let last = last.borrow();
    let (head, findings) = match last.as_deref() {
        Some(Ok(Answer::Check(Ok(findings)))) => (summary::findings(page, &draft, findings), Some(findings)),
        Some(Ok(Answer::Check(Err(refusal)))) => (summary::refusal(&draft, &refusal.message), None),
        Some(Err(cause)) => (summary::refusal(&draft, cause), None),
        _ if is_busy => (progress("Checking…".to_owned(), None), None),
        _ => (input::examples(), None),
    };
    let labels = page.model.settings.labels;
    let list = findings.filter(|findings| findings.boards.len() > 1);
    let class =
        classes!("panes", "check", list.is_some().then_some("many"), findings.is_none().then_some("bare"));
    html! {
        <div {class} ondragover={|event: DragEvent| event.prevent_default()} ondrop={input::on_drop}>
            { input::card(&draft) }
            <section class="card check-summary" aria-busy={is_busy.to_string()}>{ head }</section>
            { list.map(|findings| list::card(&draft, findings, labels)) }
            { findings.map(|findings| chosen::card(page, findings, draft.chosen)) }
        </div>
    }
}

/// Squares are named from 0 if the user's text counts that way.
fn naming(findings: &Findings, labels: Labels, n: u32) -> Naming {
    let labels = if findings.reading.base == Some(Base::Zero) { Labels::Zero } else { labels };
    Naming { labels, n, order: Order::Rows }
}

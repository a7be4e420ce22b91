//! The Domains card: each line's values as a set, and AC-3's queue.

use yew::prelude::*;

use crate::board::Square;
use crate::prose::grouped;
use crate::queens::domains::{ArcTurn, Domain, Filtering};
use crate::queens::notation::Naming;
use crate::search::{Method, StepUnit};
use crate::state::Model;
use crate::state::playback::Computed;
use crate::ui::Page;
use crate::ui::widgets::switch;

/// Past this N, neighbouring values are written as runs, and only a few lines are listed.
const LARGEST_IN_FULL: u32 = 12;
const LINES_OF_A_LARGE_BOARD: usize = 8;
/// How many arcs are shown of each end of a long queue.
const QUEUE_FRONT: usize = 7;
const QUEUE_BACK: usize = 4;

#[derive(PartialEq)]
pub struct DomainsState {
    filtering: Filtering,
    /// The line that is being filled or revised.
    line: Option<u8>,
    arc: Option<ArcTurn>,
}

impl DomainsState {
    /// `None` if the method keeps no domains, or if they would give away the answer to a lesson's question.
    pub fn of(model: &Model, search: &Computed) -> Option<Self> {
        if model.is_asking() || !search.space().method.refuses.looks_ahead() {
            return None;
        }
        let (step, arc) = (search.snapshot(), search.arc_turn());
        let (filtering, line) = match &arc {
            Some(turn) => (Filtering::of_turn(&step, turn), Some(turn.revision.line)),
            None => (Filtering::of(&step)?, step.chooser().line.filter(|_| !step.is_done)),
        };
        Some(Self { filtering, line, arc })
    }
}

pub fn card(page: &Page, state: &DomainsState) -> Html {
    let (settings, Filtering { queens, domains }) = (&page.settings, &state.filtering);
    let naming = settings.naming();
    let is_now = |line| state.line == Some(line);
    let mut rows: Vec<(u8, Html)> = Vec::new();
    let mut listed: Vec<&Domain> = domains.iter().collect();
    if naming.n > LARGEST_IN_FULL {
        tiny_sort::stable::sort_by_key(&mut listed, |domain| {
            !is_now(domain.line) && !domain.values.is_empty()
        });
        listed.truncate(LINES_OF_A_LARGE_BOARD);
    } else {
        let row = |&queen: &Square| {
            (naming.order.locate(queen).0, html! { <>{ " = " }{ naming.offset(queen) }</> })
        };
        rows.extend(queens.iter().map(row));
    }
    rows.extend(listed.iter().map(|domain| (domain.line, set(domain, naming))));
    tiny_sort::stable::sort_by_key(&mut rows, |&(line, _)| line);
    let row = |(line, values): (u8, Html)| {
        html! { <li class={is_now(line).then_some("is-now")}><b>{ naming.variable(line) }</b>{ values }</li> }
    };
    let (is_arc, is_fine) = (settings.problem.method == Method::Arc, settings.stepping().is_fine);
    let go_finely =
        page.set(|settings, is_on: bool| (settings.code.is_fine, settings.unit) = (is_on, StepUnit::Step));
    let style = format!("--values: {}", if naming.n < 10 { naming.n.max(6) } else { LARGEST_IN_FULL + 1 });
    html! {
        <section class="card domains-card" aria-label="Domains" {style}>
            <header>
                <h2>{ "Domains" }</h2>
                if is_arc {
                    { switch("Arc by arc", is_fine, go_finely) }
                }
            </header>
            <ul translate="no">{ rows.into_iter().map(row).collect::<Html>() }</ul>
            if listed.len() < domains.len() {
                <p class="rest">{ format!("and {} more, as on the board", domains.len() - listed.len()) }</p>
            }
            if is_fine {
                { queue(state.arc.as_ref(), naming) }
            }
            <p class="hint key">
                { "Just " }<del>{ "removed" }</del>{ ", or " }<ins>{ "given back" }</ins>{ ". The board names the queen that removed a square" }
                { if is_arc { ", or AC for propagation." } else { "." } }
            </p>
        </section>
    }
}

fn set(domain: &Domain, naming: Naming) -> Html {
    let change = |offset: u8| (domain.removed.contains(offset), domain.restored.contains(offset));
    let offsets: Vec<u8> = (domain.values | domain.removed).iter().collect();
    let is_run =
        |&one: &u8, &next: &u8| naming.n > LARGEST_IN_FULL && one + 1 == next && change(one) == change(next);
    let run = |(index, run): (usize, &[u8])| {
        let words = match *run {
            [first, .., last] => format!("{}–{}", naming.value(first), naming.value(last)),
            _ => naming.value(run[0]),
        };
        let value = match change(run[0]) {
            (true, _) => html! { <del>{ words }</del> },
            (_, true) => html! { <ins>{ words }</ins> },
            _ => Html::from(words),
        };
        html! { <>{ if index == 0 { "" } else { ", " } }{ value }</> }
    };
    html! {
        <span class={domain.values.is_empty().then_some("attack")}>
            { " ∈ {" }{ offsets.chunk_by(is_run).enumerate().map(run).collect::<Html>() }{ "}" }
        </span>
    }
}

/// The arcs that have just joined the queue are marked.
fn queue(turn: Option<&ArcTurn>, naming: Naming) -> Html {
    let Some(turn) = turn else {
        return html! { <p class="arcs rest">{ "Step now follows AC-3." }</p> };
    };
    let waiting = &turn.after.queue;
    let back = waiting.len().saturating_sub(QUEUE_BACK).max(QUEUE_FRONT);
    let arc = |(index, &arc): (usize, &(u8, u8))| {
        html! { <span class={(index + turn.added >= waiting.len()).then_some("now")}>{ naming.arc(arc) }</span> }
    };
    html! {
        <p class="arcs">
            <b>{ format!("Queue: {}", grouped(waiting.len() as u64)) }</b>
            { waiting.iter().enumerate().take(QUEUE_FRONT).map(arc).collect::<Html>() }
            if back > QUEUE_FRONT {
                <span>{ "…" }</span>
            }
            { waiting.iter().enumerate().skip(back).map(arc).collect::<Html>() }
        </p>
    }
}

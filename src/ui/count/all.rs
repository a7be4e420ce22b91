//! All solutions for each N up to the chosen one.

use yew::prelude::*;

use super::series::{Order, Series, use_series};
use crate::count::Ledger;
use crate::notation::{counted, duration, grouped};
use crate::scene::totals::totals_chart;
use crate::ui::PageProps;
use crate::ui::parts::{button, card_head, chart_size, failure, picture, progress, run_button, table};

#[component]
pub fn AllSolutions(PageProps { page }: &PageProps) -> Html {
    let n = page.model.settings.count.n;
    let (series, order) = use_series(&page.store, n);
    let series = series.borrow();
    let ledgers = &series.ledgers[..n.into()];
    let (width, height) = chart_size(720.0, 460.0);
    let label = "Chart of the number of solutions against N, on a log scale".to_owned();
    html! {
        <div class="panes counts">
            <section class="card">
                { card_head(&format!("All solutions for N = {n}"), Html::default()) }
                <p class="answer" role="status">{ answer(&ledgers[ledgers.len() - 1]) }</p>
                <div class="row">{ controls(&series, n, &order) }</div>
                { series.failure.as_deref().map(failure) }
                if series.is_unsaved {
                    <p class="hint">{ "The browser keeps no progress here, so a reload would start again." }</p>
                }
                <div class="chart-box">{ picture(totals_chart(ledgers, width, height), "chart", Some(label)) }</div>
            </section>
            <section class="card">
                <div class="count-table" role="group" aria-label="Totals" tabindex="0">
                    { table(&["N", "Solutions", "Up to symmetry", "Time"], ledgers.iter().map(row).collect()) }
                </div>
            </section>
        </div>
    }
}

fn answer(ledger: &Ledger) -> Html {
    match ledger.totals() {
        None => html! { <span>{ "No tree is walked: half-boards are listed, and matched in pairs." }</span> },
        Some((0, _)) => html! { <strong class="attack">{ "There is no solution." }</strong> },
        Some((total, unique)) => html! {
            <>
                <strong class="solution">{ counted(total, "solution") }</strong>
                <span>{ format!(" or {} if turns and flips count as one.", grouped(unique)) }</span>
            </>
        },
    }
}

/// The first button keeps its place whatever it says, and so keeps the focus.
fn controls(series: &Series, n: u8, order: &Callback<Order>) -> Html {
    let control = |label, what| button(label, order.reform(move |_| what));
    let is_running = series.running(n).is_some();
    let begun = series.unfinished(n).filter(|ledger| is_running || ledger.done > 0);
    let first = if series.unfinished(n).is_some() {
        let what = if is_running { Order::Pause } else { Order::Count };
        run_button(
            if begun.is_some() { "Resume" } else { "Start counting" },
            is_running,
            order.reform(move |_| what),
        )
    } else {
        control("Count again", Order::Restart)
    };
    let status = |ledger: &Ledger| {
        let left = ledger
            .microseconds_left()
            .map(|left| format!(", about {} left", duration(left)))
            .unwrap_or_default();
        let doing = if is_running { counted(series.workers as u64, "worker") } else { "paused".to_owned() };
        let percent = (ledger.fraction() * 100.0) as u64;
        progress(format!("N = {}: {percent}%, {doing}{left}", ledger.n), Some(ledger.fraction()))
    };
    html! {
        <>
            { first.html() }
            if let Some(ledger) = begun {
                { control("Cancel", Order::Cancel).html() }
                { status(ledger) }
            } else if series.unfinished(n).is_some() {
                <span class="hint">
                    { "Each queen more takes about eight times as long. You can pause, or reload and go on." }
                </span>
            }
        </>
    }
}

fn row(ledger: &Ledger) -> Vec<Html> {
    let cells = match ledger.totals() {
        // Browsers' clocks are no finer than this.
        Some((total, unique)) if ledger.microseconds < 1_000 => {
            vec![grouped(total), grouped(unique), "< 1 ms".to_owned()]
        }
        Some((total, unique)) => vec![grouped(total), grouped(unique), duration(ledger.microseconds)],
        None if ledger.done > 0 => vec![format!("{}%", (ledger.fraction() * 100.0) as u64)],
        None => vec![String::new()],
    };
    std::iter::once(ledger.n.to_string()).chain(cells).map(Html::from).collect()
}

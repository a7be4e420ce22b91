//! All solutions for each N up to the chosen one.

use yew::prelude::*;

use crate::prose::{duration, grouped, pluralize};
use crate::queens::charts::totals::totals_chart;
use crate::queens::count::CountCheckpoint;
use crate::state::count::{CountSeries, SeriesAction};
use crate::state::{Action, Shared};
use crate::ui::Page;
use crate::ui::widgets::{button, card_head, chart_size, failure, picture, progress, run_button, table};

pub fn all_solutions(page: &Page, series: &Shared<CountSeries>) -> Html {
    let n = page.settings.count.n;
    let checkpoints = series.shown();
    let (width, height) = chart_size(720.0, 460.0);
    let label = "Chart of the number of solutions against N, on a log scale".to_owned();
    html! {
        <div class="panes counts">
            <section class="card">
                { card_head(&format!("All solutions for N = {n}"), Html::default()) }
                <p class="answer" role="status">{ answer(&checkpoints[checkpoints.len() - 1]) }</p>
                <div class="row">{ controls(page, series) }</div>
                { series.error.map(failure).unwrap_or_default() }

                <div class="chart-box">{ picture(totals_chart(checkpoints, width, height), "chart", Some(label)) }</div>
            </section>
            <section class="card">
                <div class="count-table" role="group" aria-label="Totals" tabindex="0">
                    { table(&["N", "Solutions", "Up to symmetry", "Time"], checkpoints.iter().map(row).collect()) }
                </div>
            </section>
        </div>
    }
}

fn answer(checkpoint: &CountCheckpoint) -> Html {
    match checkpoint.totals() {
        None => html! { <span>{ "No tree is walked: half-boards are listed, and matched in pairs." }</span> },
        Some((0, _)) => html! { <strong class="attack">{ "There is no solution." }</strong> },
        Some((total, unique)) => html! {
            <>
                <strong class="solution">{ pluralize(total, "solution") }</strong>
                <span>{ format!(" or {} if turns and flips count as one.", grouped(unique)) }</span>
            </>
        },
    }
}

/// The first button keeps its place whatever it says, and so keeps the focus.
fn controls(page: &Page, series: &CountSeries) -> Html {
    let control = |label, what| button(label, page.on_click(Action::Series(what)));
    let is_running = series.run.is_some();
    let begun = series.unfinished().filter(|checkpoint| is_running || checkpoint.done > 0);
    let first = if series.unfinished().is_some() {
        run_button(
            if begun.is_some() { "Resume" } else { "Start counting" },
            is_running,
            page.on_click(Action::Series(SeriesAction::CountOrPause)),
        )
    } else {
        control("Count again", SeriesAction::Restart)
    };
    let status = |checkpoint: &CountCheckpoint| {
        let left = checkpoint
            .microseconds_left()
            .map(|left| format!(", about {} left", duration(left)))
            .unwrap_or_default();
        let doing = series
            .run
            .as_ref()
            .map_or_else(|| "paused".to_owned(), |run| pluralize(run.workers as u64, "worker"));
        let percent = (checkpoint.fraction() * 100.0) as u64;
        progress(format!("N = {}: {percent}%, {doing}{left}", checkpoint.n), Some(checkpoint.fraction()))
    };
    html! {
        <>
            { first.html() }
            if let Some(checkpoint) = begun {
                { control("Cancel", SeriesAction::Cancel).html() }
                { status(checkpoint) }
            } else if series.unfinished().is_some() {
                <span class="hint">
                    { "Each extra queen takes about eight times as long. You can pause, or reload and go on." }
                </span>
            }
        </>
    }
}

fn row(checkpoint: &CountCheckpoint) -> Vec<Html> {
    let cells = match checkpoint.totals() {
        // Browsers' clocks are no finer than this.
        Some((total, unique)) if checkpoint.microseconds < 1_000 => {
            vec![grouped(total), grouped(unique), "< 1 ms".to_owned()]
        }
        Some((total, unique)) => vec![grouped(total), grouped(unique), duration(checkpoint.microseconds)],
        None if checkpoint.done > 0 => vec![format!("{}%", (checkpoint.fraction() * 100.0) as u64)],
        None => vec![String::new()],
    };
    std::iter::once(checkpoint.n.to_string()).chain(cells).map(Html::from).collect()
}

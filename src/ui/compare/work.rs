//! What each tree method costs: a table for this N, and a chart against N.

use yew::prelude::*;

use crate::choice::Choice;
use crate::figure::scene::growth::growth_chart;
use crate::jobs::{Inquiry, Total};
use crate::search::{Goal, Method, Problem, Tally};
use crate::solvers::timeline::max_totalled_n;
use crate::state::compare::Work;
use crate::state::{Settings, Shared};
use crate::text::notation::grouped;
use crate::ui::Page;
use crate::ui::widgets::{card_head, chart_size, paragraphs, picture, progress, table};

const COUNTERS: [(&str, &str); 4] = [
    (
        "Tries",
        "are squares considered for a queen, whether she is placed or refused. \
         Looking ahead is not counted, so a try costs more in some methods.",
    ),
    (
        "Placements",
        "are queens put on the board: the nodes of the tree, less its root. \
         A textbook’s “nodes” may be these or the tries, often plus one.",
    ),
    (
        "Backtracks",
        "are queens lifted again, after a solution too. Some books count only dead ends. \
         Breadth-first search lifts none.",
    ),
    ("Solutions", "are full boards with no attack. Rotations and reflections count as different."),
];

pub fn work(page: &Page, work: &Shared<Work>) -> Html {
    html! {
        <div class="panes work">
            { table_card(&page.settings.problem, &work.table) }
            { chart_card(&page.settings, &work.chart) }
        </div>
    }
}

fn table_card(shown: &Problem, totals: &[(Problem, Inquiry<Total>)]) -> Html {
    let row = |(problem, total): &(Problem, Inquiry<Total>)| {
        let (method, limit) = (problem.method, max_totalled_n(problem));
        let note = |words: String| vec![html! { <span class="hint">{ words }</span> }];
        let mut cells = match total.outcome() {
            _ if problem.n > method.max_n() => note(format!("searches up to N = {}", method.max_n())),
            _ if problem.n > limit => note(format!("counted up to N = {limit}")),
            None => note("counting…".to_owned()),
            Some(Err(cause)) => note(cause.to_string()),
            Some(Ok(tally)) => [tally.tries, tally.placements, tally.backtracks, tally.solutions]
                .map(|count| Html::from(grouped(count)))
                .into(),
        };
        cells.insert(0, method.title().into());
        cells
    };
    let heads = ["Method", "Tries", "Placements", "Backtracks", "Solutions"];
    let goal = if shown.goal == Goal::All { "all solutions" } else { "the first solution" };
    let title = format!("The work to find {goal} for N = {}", shown.n);
    html! {
        <section class="card">
            { card_head(&title, Html::default()) }
            <div class="totals" role="group" aria-label="Totals" tabindex="0">
                { table(&heads, totals.iter().map(row).collect()) }
            </div>
            if shown.mirror {
                <p class="hint">{ "Only the first half of the first line is tried, so mirror images are left out." }</p>
            }
            <div class="notes hint">{ paragraphs(&COUNTERS) }</div>
        </section>
    }
}

fn chart_card(settings: &Settings, totals: &[(Problem, Inquiry<Total>)]) -> Html {
    let shown = &settings.problem;
    let known: Vec<(&Problem, Tally)> =
        totals.iter().filter_map(|(problem, total)| Some((problem, *total.answer()?))).collect();
    let status = match totals.iter().find_map(|(_, total)| total.error()) {
        Some(error) => html! { <span class="hint">{ error.to_string() }</span> },
        None if known.len() == totals.len() => Html::default(),
        None => progress("Counting…".to_owned(), Some(known.len() as f64 / totals.len() as f64)),
    };
    let latest = known.iter().rfind(|(problem, _)| problem.method == Method::Backtrack);
    let evidence = latest.map(|(problem, tally)| {
        let (n, tries) = (u64::from(problem.n), grouped(tally.tries));
        format!(" At N = {n}, N² is {} and backtracking makes {tries} tries.", n * n)
    });
    // The chart is scaled to its card, so a smaller drawing has larger type.
    let (width, height) =
        if settings.display.is_presenting { (520.0, 350.0) } else { chart_size(620.0, 450.0) };
    let chart = growth_chart(shown.goal, &known, width, height);
    let label = "Chart of each method’s tries against N on a log scale, beside N², N! and N to the power N";
    let title = if shown.is_plain() { "Work against N" } else { "Work against N, on an empty board" };
    html! {
        <section class="card">
            { card_head(title, status) }
            <div class="chart-box">{ picture(chart, "chart", Some(label.to_owned())) }</div>
            <p class="claim">
                <strong>{ "Backtracking is not O(N²), whatever a tutorial says." }</strong>
                { " On this scale every power of N flattens out, but backtracking climbs on." }
                { evidence }
            </p>
        </section>
    }
}

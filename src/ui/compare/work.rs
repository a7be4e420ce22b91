//! What each tree method costs: a table for this N, and a chart against N.

use std::cell::RefCell;

use yew::prelude::*;

use crate::browser::Store;
use crate::notation::grouped;
use crate::scene::growth::{charted_problems, growth_chart};
use crate::search::{Goal, Method, Problem, Tally};
use crate::state::Choice;
use crate::ui::PageProps;
use crate::ui::parts::{card_head, chart_size, paragraphs, picture, progress, table};
use crate::work::{Job, max_totalled_n};

/// A search's counters, or why there are none, once a worker has answered.
type Total = Option<Result<Tally, String>>;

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

#[component]
pub fn WorkPart(PageProps { page }: &PageProps) -> Html {
    let problem = &page.model.settings.problem;
    let charted = charted_problems(problem);
    let listed: Vec<Problem> =
        Method::ALL.iter().map(|&(method, ..)| Problem { method, ..problem.clone() }).collect();
    // The table's few jobs go ahead of the chart's many.
    let table_totals = use_totals(&page.store, &listed);
    let chart_totals = use_totals(&page.store, &charted);
    html! {
        <div class="panes work">
            { table_card(problem, &listed, &table_totals) }
            { chart_card(problem, &charted, &chart_totals) }
        </div>
    }
}

/// The totals of `problems`, as they come in. Those past their limit are never asked for.
#[hook]
fn use_totals(store: &Store, problems: &[Problem]) -> Vec<Total> {
    let redraw = use_force_update();
    let totals = use_memo(problems.to_vec(), |problems| RefCell::new(vec![None; problems.len()]));
    let (store, slots) = (store.clone(), totals.clone());
    use_effect_with(problems.to_vec(), move |problems| {
        let ask = |(index, problem): (usize, &Problem)| {
            let (slots, redraw) = (slots.clone(), redraw.clone());
            store.submit(Job::Total(problem.clone()).into(), move |outcome| {
                slots.borrow_mut()[index] = outcome.map(|answer| answer.total()).transpose();
                redraw.force_update();
            })
        };
        let within = problems.iter().enumerate().filter(|(_, problem)| problem.n <= max_totalled_n(problem));
        let tickets: Vec<_> = within.map(ask).collect();
        move || drop(tickets)
    });
    totals.borrow().clone()
}

fn table_card(shown: &Problem, problems: &[Problem], totals: &[Total]) -> Html {
    let row = |(problem, total): (&Problem, &Total)| {
        let (method, limit) = (problem.method, max_totalled_n(problem));
        let note = |words: String| vec![html! { <span class="hint">{ words }</span> }];
        let mut cells = match total {
            _ if problem.n > method.max_n() => note(format!("searches up to N = {}", method.max_n())),
            _ if problem.n > limit => note(format!("counted up to N = {limit}")),
            None => note("counting…".to_owned()),
            Some(Err(cause)) => note(cause.clone()),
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
                { table(&heads, problems.iter().zip(totals).map(row).collect()) }
            </div>
            if shown.mirror {
                <p class="hint">{ "Only the first half of the first line is tried, so mirror images are left out." }</p>
            }
            <div class="notes hint">{ paragraphs(&COUNTERS) }</div>
        </section>
    }
}

fn chart_card(shown: &Problem, problems: &[Problem], totals: &[Total]) -> Html {
    let known: Vec<(&Problem, Tally)> = problems
        .iter()
        .zip(totals)
        .filter_map(|(problem, total)| Some((problem, total.clone()?.ok()?)))
        .collect();
    let status = match totals.iter().flatten().find_map(|total| total.as_ref().err()) {
        Some(cause) => html! { <span class="hint">{ cause }</span> },
        None if known.len() == totals.len() => Html::default(),
        None => progress("Counting…".to_owned(), Some(known.len() as f64 / totals.len() as f64)),
    };
    let latest = known.iter().rfind(|(problem, _)| problem.method == Method::Backtrack);
    let evidence = latest.map(|(problem, tally)| {
        let (n, tries) = (u64::from(problem.n), grouped(tally.tries));
        format!(" At N = {n}, N² is {} and backtracking makes {tries} tries.", n * n)
    });
    let (width, height) = chart_size(620.0, 450.0);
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

//! What each way to search costs: a table for this N, and a chart against N.

use yew::prelude::*;

use crate::choice::Choice;
use crate::prose::grouped;
use crate::queens::charts::growth::growth_chart;
use crate::queens::measure::{Lineup, Measure};
use crate::queens::strategy::Strategy;
use crate::search::{Goal, Method};
use crate::state::compare::{Cost, Work, common_ground};
use crate::state::{Settings, Shared};
use crate::ui::Page;
use crate::ui::search::{method_picker, ordering_picker};
use crate::ui::widgets::{card_head, chart_size, choice, paragraphs, picture, progress, table, tabs};

const OTHER_COUNTERS: [(&str, &str); 2] = [
    ("Backtracks", "are queens removed, after a solution too. Some books count only dead ends."),
    ("Solutions", "count rotations and reflections as different."),
];

/// What is compared, and what is held the same meanwhile.
pub fn fields(page: &Page) -> Html {
    let chosen = Strategy::of(&page.settings.problem);

    html! {
        <div class="lineup">
            { choice("Compare", page.settings.lineup, page.set(Settings::set_lineup)) }
            if page.settings.lineup == Lineup::Orderings {
                { method_picker(page, Strategy::plain(chosen.method), Method::all().into_iter().map(Strategy::plain), Html::default()) }
            } else {
                { ordering_picker(page) }
            }
        </div>
    }
}

pub fn work(page: &Page, work: &Shared<Work>) -> Html {
    html! { <div class="panes work">{ table_card(&page.settings, work) }{ chart_card(page, work) }</div> }
}

fn table_card(settings: &Settings, work: &Work) -> Html {
    let first = if settings.lineup == Lineup::Orderings { "Ordering" } else { "Method" };
    let heads = [first, "Tries", "Checks", "Placements", "Backtracks", "Solutions"];
    let title = format!("The work to find {} for N = {}", sought(settings), settings.problem.n);
    let remarks = common_ground(settings);
    html! {
        <section class="card">
            { card_head(&title, Html::default()) }
            <div class="totals" role="group" aria-label="Totals" tabindex="0">
                { table(&heads, work.table.iter().map(|cost| row(settings.lineup, cost)).collect()) }
            </div>
            if !remarks.is_empty() {
                <p class="hint">{ remarks.join(" ") }</p>
            }
            <div class="notes hint">
                for measure in Measure::all() {
                    <p><strong>{ measure.title() }</strong>{ " " }{ work.explain(measure) }</p>
                }
                { paragraphs(&OTHER_COUNTERS) }
            </div>
        </section>
    }
}

fn sought(settings: &Settings) -> &'static str {
    if settings.problem.goal == Goal::All { "all solutions" } else { "the first solution" }
}

fn row(lineup: Lineup, cost: &Cost) -> Vec<Html> {
    let (problem, largest) = (&cost.problem, cost.problem.method.max_n());
    let note = |words: String| html! { <span class="hint">{ words }</span> };
    let count = |number: u64| Html::from(grouped(number));
    let checks = match (cost.checks.answer(), Measure::Checks.max_n(problem)) {
        (Some(&checks), _) => count(checks),
        (_, None) => note("not defined".to_owned()),
        (_, Some(limit)) if problem.n > limit => note(format!("to N = {limit}")),
        _ => note("counting…".to_owned()),
    };
    let mut cells = match (cost.total.answer(), Measure::Tries.max_n(problem)) {
        _ if problem.n > largest => vec![note(format!("searches up to N = {largest}"))],
        (_, Some(limit)) if problem.n > limit => vec![note(format!("counted up to N = {limit}"))],
        (None, _) => vec![note("counting…".to_owned())],

        (Some(tally), _) => {
            vec![
                count(tally.tries),
                checks,
                count(tally.placements),
                count(tally.backtracks),
                count(tally.solutions),
            ]
        }
    };
    cells.insert(0, lineup.name(Strategy::of(problem)).into());
    cells
}

fn chart_card(page: &Page, work: &Work) -> Html {
    let settings = &page.settings;
    let (lineup, measure) = (settings.lineup, settings.measure);
    let works: Vec<_> = work.chart.iter().map(|cost| (&cost.problem, cost.by(measure))).collect();
    let known = works.iter().filter(|work| work.1.is_some()).count();
    let (headline, evidence) = work.finding(settings);
    let foot = if works.is_empty() {
        "This method tests only full boards, so its checks are not defined.".into()
    } else if known < works.len() {
        progress("Counting…".to_owned(), Some(known as f64 / works.len() as f64))
    } else {
        html! { <><strong>{ headline }</strong>{ " " }{ evidence }</> }
    };
    // The chart is scaled to its card, so a smaller drawing has larger type.
    let size = if settings.display.is_presenting { (400.0, 300.0) } else { chart_size(620.0, 490.0) };
    let label =
        format!("Chart of the {} to find {}, against N on a log scale", measure.word(), sought(settings));
    let title =
        if settings.problem.is_plain() { "Work against N" } else { "Work against N, on an empty board" };
    html! {
        <section class="card">
            { card_head(title, tabs(measure, &page.set(|settings, measure| settings.measure = measure))) }
            <div class="chart-box">{ picture(growth_chart(lineup, measure, &works, size), "chart", Some(label)) }</div>
            <p class="claim">{ foot }</p>
        </section>
    }
}

//! Knuth's estimate: random probes go down the tree, and their mean approaches its size.

use std::cell::RefCell;

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::count::{Experiment, PROBE_LIMIT};
use crate::notation::{Naming, counted, grouped};
use crate::scene::probes::{mean_chart, probe_board, probe_tree, rounded};
use crate::search::{Goal, Problem, Space};
use crate::ui::PageProps;
use crate::ui::parts::{button, card_head, chart_size, picture, run_button, use_job};
use crate::work::{Job, max_totalled_n};

const TICK_MILLISECONDS: u32 = 140;

#[component]
pub fn EstimatePart(PageProps { page }: &PageProps) -> Html {
    let settings = &page.model.settings;
    // A probe measures the whole tree, wherever the search would end.
    let problem = Problem { goal: Goal::All, ..settings.problem.clone() };
    let limit = max_totalled_n(&problem);
    let outcome = use_job(&page.store, (problem.n <= limit).then(|| Job::Total(problem.clone())));
    let truth = match outcome.as_deref() {
        Some(Ok(answer)) => Ok(answer.total().map_or(0, |tally| tally.placements) + 1),
        Some(Err(cause)) => Err(cause.clone()),
        None if problem.n <= limit => Err("The true size is being counted.".to_owned()),
        None => Err(format!("The true size is unknown: this method’s tree is counted up to N = {limit}.")),
    };

    let key = (problem, settings.seed);
    let shared = use_memo(key.clone(), |(problem, seed)| {
        RefCell::new(Experiment::new(Space::new(problem).expect("settings hold a valid problem"), *seed))
    });
    let (redraw, is_still) = (use_force_update(), page.model.reduced_motion);
    let act = |change: fn(&mut Experiment)| {
        let (shared, redraw) = (shared.clone(), redraw.clone());
        Callback::from(move |()| {
            change(&mut shared.borrow_mut());
            if is_still {
                shared.borrow_mut().land();
            }
            redraw.force_update();
        })
    };
    let experiment = shared.borrow();
    let (is_running, tick) = (experiment.is_running, act(Experiment::tick));
    use_effect_with((key, is_running || experiment.is_descending()), move |&(_, wants_ticks)| {
        let interval = wants_ticks.then(|| Interval::new(TICK_MILLISECONDS, move || tick.emit(())));
        move || drop(interval)
    });

    let control = |label, change| button(label, act(change).reform(|_| ()));
    let controls = html! {
        <div class="row">
            { run_button("Run", is_running, act(Experiment::toggle_run).reform(|_| ())).html() }
            { control("One probe", Experiment::probe_once).key("→").html() }
            { control("Reset", Experiment::reset).key("Home").html() }
        </div>
    };
    html! {
        <div class="panes estimate">
            { board_card(&experiment, settings.naming(), controls) }
            { probe_card(&experiment, settings.naming()) }
            { mean_card(&experiment, &truth) }
        </div>
    }
}

fn board_card(experiment: &Experiment, naming: Naming, controls: Html) -> Html {
    let board = probe_board(&experiment.space, &experiment.path(), naming);
    html! {
        <section class="card">
            { card_head("Knuth’s estimate", Html::default()) }
            <p>
                { "How large is the tree? Go down it at random, and suppose that every node of a level has as \
                   many children as the one you met. One such probe can be far out, but on average it is exact." }
            </p>
            { controls }
            <div class="chart-box square">{ picture(board.scene(), "board", Some(board.describe())) }</div>
        </section>
    }
}

fn probe_card(experiment: &Experiment, naming: Naming) -> Html {
    let path = experiment.path();
    let label = format!("The probe’s way down the tree, {} deep", counted(path.len() as u64, "level"));
    let tree = probe_tree(&experiment.space, &path, naming);
    let words = match experiment.guess() {
        Some(nodes) => format!("The products add up to this probe’s guess: {} nodes.", rounded(nodes)),
        None => "Each product guesses the number of nodes on its level.".to_owned(),
    };
    html! {
        <section class="card">
            { card_head("The latest probe", Html::default()) }
            <div class="chart-box">{ picture(tree, "chart", Some(label)) }</div>
            <p class="claim guess">{ words }</p>
        </section>
    }
}

fn mean_card(experiment: &Experiment, truth: &Result<u64, String>) -> Html {
    let (width, height) = chart_size(440.0, 440.0);
    let chart = mean_chart(experiment.means(), truth.as_ref().ok().map(|&nodes| nodes as f64), width, height);
    let mean = experiment.mean().map_or_else(
        || "No probe has been made yet.".to_owned(),
        |mean| {
            format!("After {}, the mean is {}.", counted(experiment.probes.into(), "probe"), rounded(mean))
        },
    );
    let truth = match truth {
        Ok(nodes) => format!("The whole tree has {}, its root included.", counted(*nodes, "node")),
        Err(cause) => cause.clone(),
    };
    let end = (experiment.probes == PROBE_LIMIT)
        .then(|| format!(" A run ends at {}.", grouped(PROBE_LIMIT.into())));
    html! {
        <section class="card">
            { card_head("The mean of the guesses", Html::default()) }
            <div class="chart-box">
                { picture(chart, "chart", Some("Chart of the mean against the number of probes".to_owned())) }
            </div>
            <p class="claim mean" aria-live={if experiment.is_running { "off" } else { "polite" }} aria-atomic="true">
                <strong class="now">{ mean }</strong>{ end }<br />{ truth }
            </p>
        </section>
    }
}

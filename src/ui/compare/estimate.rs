//! Knuth's estimate: random probes go down the tree, and their mean approaches its size.

use yew::prelude::*;

use crate::prose::{grouped, pluralize};
use crate::queens::charts::probes::{mean_chart, probe_board, probe_tree, rounded};
use crate::queens::count::{KnuthProbes, PROBE_LIMIT};
use crate::queens::notation::Naming;
use crate::queens::timeline::max_totalled_n;
use crate::state::compare::{Estimate, EstimateAction};
use crate::state::{Action, Shared};
use crate::ui::Page;
use crate::ui::widgets::{button, card_head, chart_size, picture, run_button};

pub fn estimate(page: &Page, estimate: &Shared<Estimate>) -> Html {
    let experiment = &estimate.experiment;
    let send = |action| page.on_click(Action::Estimate(action));
    let controls = html! {
        <div class="row">
            { run_button("Run", experiment.is_running, send(EstimateAction::RunOrPause)).html() }
            { button("One probe", send(EstimateAction::ProbeOnce)).key("→").html() }
            { button("Reset", send(EstimateAction::Reset)).key("Home").html() }
        </div>
    };
    html! {
        <div class="panes estimate">
            { board_card(experiment, page.settings.naming(), controls) }
            { probe_card(experiment, page.settings.naming()) }
            { mean_card(estimate) }
        </div>
    }
}

fn board_card(experiment: &KnuthProbes, naming: Naming, controls: Html) -> Html {
    let board = probe_board(&experiment.space, &experiment.path(), naming);
    html! {
        <section class="card">
            { card_head("Knuth’s estimate", Html::default()) }
            <p>
                { "How large is the tree? Go down it at random, and suppose that every node of a level has as \
                   many children as the one that you visit. One such probe can be very wrong, but on average it is exact." }
            </p>
            { controls }
            <div class="chart-box square">{ picture(board.scene(), "board", Some(board.describe())) }</div>
        </section>
    }
}

fn probe_card(experiment: &KnuthProbes, naming: Naming) -> Html {
    let path = experiment.path();
    let label = format!("The probe’s way down the tree, {} deep", pluralize(path.len() as u64, "level"));
    let tree = probe_tree(&experiment.space, &path, naming);
    let words = match experiment.guess() {
        Some(nodes) => format!("The products add up to this probe’s guess: {} placed nodes.", rounded(nodes)),
        None => "Each product guesses the number of placed nodes on its level.".to_owned(),
    };
    html! {
        <section class="card">
            { card_head("The latest probe", Html::default()) }
            <div class="chart-box">{ picture(tree, "chart", Some(label)) }</div>
            <p class="claim guess">{ words }</p>
        </section>
    }
}

fn mean_card(Estimate { experiment, truth, .. }: &Estimate) -> Html {
    let (width, height) = chart_size(440.0, 440.0);
    let chart = mean_chart(
        experiment.means(),
        truth.answer().map(|tally| (tally.placements + 1) as f64),
        width,
        height,
    );
    let mean = experiment.mean().map_or_else(
        || "No probe has been made yet.".to_owned(),
        |mean| {
            format!("After {}, the mean is {}.", pluralize(experiment.probes.into(), "probe"), rounded(mean))
        },
    );
    let truth = match truth.answer() {
        Some(tally) => {
            format!(
                "The whole tree has {}, counting the root. Rejected nodes are not counted.",
                pluralize(tally.placements + 1, "placed node")
            )
        }

        None if truth.is_pending() => "The true size is being counted.".to_owned(),
        None => format!(
            "The true size is unknown: this method’s tree is counted up to N = {}.",
            max_totalled_n(&experiment.space.problem)
        ),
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

//! Many runs: how often they succeed, and a histogram of their lengths.

use yew::prelude::*;

use crate::prose::{grouped, pluralize};
use crate::queens::local::experiment::{Bin, Outcome, RUNS, Sample};
use crate::state::search::experiment::{ExperimentAction, Results, Trials, run_link};
use crate::state::{Action, Shared};
use crate::ui::Page;
use crate::ui::widgets::{button, card_head, page_link, progress};

/// With more bins than this, only every fourth is labelled.
const MOST_LABELLED: usize = 12;

pub fn card(page: &Page, (experiment, has_tools): &(Shared<Trials>, bool)) -> Html {
    let done = experiment.runs_done();
    let label = if done < RUNS { "Cancel" } else { "One run" };
    let close = page.set(|settings, _| settings.experiment = 0);
    let again = page.set(|settings, _| settings.experiment = settings.experiment % u8::MAX + 1);
    let tools = html! {
        if *has_tools {
            { button("Again", again).html() }
            { button(label, close).html() }
        }
    };
    let origin = if page.settings.start.is_given() { "the given board" } else { "random boards" };
    let title = format!("{} runs from {origin}, with no restarts", grouped(RUNS));
    html! {
        <section class="card tree-card experiment">
            { card_head(&title, tools) }
            if let Some(results) = &experiment.results {
                { summary(&results.sample) }
                { histogram(page, results) }
                { chosen_runs(page, results) }

            } else {
                { progress(format!("{} of {} runs", grouped(done), grouped(RUNS)), Some(done as f64 / RUNS as f64)) }
            }
        </section>
    }
}

fn summary(sample: &Sample) -> Html {
    let kind = |class: &'static str, is_solved| {
        let mean = sample.mean_steps(is_solved).map(|mean| format!(", in {mean:.1} steps on average"));
        let count = grouped(sample.count(is_solved) as u64);
        html! { <p><i {class} />{ format!("{count} {class}{}", mean.unwrap_or_default()) }</p> }
    };
    html! {
        <div class="findings" role="status">
            <p class="rate">
                <strong>{ format!("{:.1}%", sample.success_rate() * 100.0) }</strong>
                { format!(" ± {:.1} succeed", sample.margin() * 100.0) }
                <span class="hint">{ " (95% confidence)" }</span>
            </p>
            <div>{ kind("solved", true) }{ kind("failed", false) }</div>
        </div>
    }
}

fn histogram(page: &Page, results: &Results) -> Html {
    let tallest = results.bins.iter().map(Bin::runs).max().unwrap_or(1);
    let height = |runs: &[Outcome]| format!("height: {:.1}%", runs.len() as f64 * 100.0 / tallest as f64);
    let bar = |(index, bin): (usize, &Bin)| {
        let label = format!("{}: {} solved, {} failed", steps_of(bin), bin.solved.len(), bin.failed.len());
        let is_labelled = results.bins.len() <= MOST_LABELLED || index % 4 == 0;
        html! {
            <button type="button" aria-label={label.clone()} title={label}
                aria-pressed={(index == results.chosen).to_string()}
                data-steps={is_labelled.then(|| grouped(bin.steps.start.into()))}
                onclick={page.on_click(Action::Experiment(ExperimentAction::ChooseBin(index)))}>
                <span data-runs={(bin.runs() > 0).then(|| bin.runs().to_string())} />
                for (class, runs) in [("failed", &bin.failed), ("solved", &bin.solved)] {
                    if !runs.is_empty() {
                        <i {class} style={height(runs)} />
                    }
                }
            </button>
        }
    };
    html! {
        <>
            <div class="histogram" role="group" aria-label="Runs by their number of steps">
                { results.bins.iter().enumerate().map(bar).collect::<Html>() }
            </div>
            <p class="hint axis">{ "Steps in a run. Pick a bar to list its runs." }</p>
        </>
    }
}

fn chosen_runs(page: &Page, results: &Results) -> Html {
    let bin = &results.bins[results.chosen];
    let seed =
        |&run: &Outcome| page_link(page, run_link(&page.settings, run), "", html! { { run.seed } }, None);
    let list = |kind: &str, runs: &[Outcome]| {
        html! {
            <p>
                <span>{ format!("{} {kind}{}", runs.len(), if runs.is_empty() { "" } else { ": seed" }) }</span>
                { results.listed(runs).iter().map(seed).collect::<Html>() }
            </p>
        }
    };
    let more = page.on_click(Action::Experiment(ExperimentAction::ListMore));
    html! {
        <div class="chosen-runs">
            <strong>{ steps_of(bin) }</strong>
            <div>{ list("solved", &bin.solved) }{ list("failed", &bin.failed) }</div>
            { button("More", more).dimmed(!results.has_more()).html() }
        </div>
    }
}

fn steps_of(bin: &Bin) -> String {
    let last = pluralize((bin.steps.end - 1).into(), "step");
    if bin.steps.len() == 1 { last } else { format!("{} to {last}", grouped(bin.steps.start.into())) }
}

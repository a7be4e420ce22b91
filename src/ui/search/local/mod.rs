//! A local search's conflicts over time, or its experiment, where the tree would be.

mod experiment;

use yew::prelude::*;

use crate::prose::grouped;
use crate::queens::charts::conflicts::conflict_chart;
use crate::queens::local::experiment::RUNS;
use crate::queens::local::{LocalMethod, LocalRun};
use crate::queens::narration::describe_temperature;
use crate::queens::setup::BoardSetup;
use crate::state::playback::Recorded;
use crate::state::{Model, Route, StartBoard};
use crate::ui::Page;
use crate::ui::widgets::{Icon, button, card_head, chart_size, memoized, picture};

pub fn card(page: &Page, model: &Model, run: &Recorded<LocalRun>) -> Html {
    let has_tools = model.lesson().is_none();
    if page.settings.experiment > 0 {
        memoized(page, (model.screens.search.experiment.clone(), has_tools), experiment::card)
    } else {
        chart_card(page, run, has_tools)
    }
}

fn chart_card(page: &Page, run: &Recorded<LocalRun>, has_tools: bool) -> Html {
    let (method, steps) = (run.recording.config.method, &run.recording.steps[..=run.step]);
    let now = &steps[run.step];
    let label = format!("Attacking pairs over time: {} at step {}", now.pairs, run.step);
    let (width, height) = if page.settings.display.is_presenting {
        (520.0, 230.0)
    } else {
        chart_size(760.0, if page.settings.code.is_shown { 300.0 } else { 420.0 })
    };
    // A phone's card is wider than it is high.
    let plot = conflict_chart(method, steps, width, height.min(width * 0.75));
    let hint = match method {
        LocalMethod::Hill => {
            "Dashed lines are restarts. On the board: the pairs that each move would leave. The best moves are circled."
        }
        LocalMethod::MinConflicts => {
            "Dashed lines are restarts. On the board: the queens that attack each square of the chosen queen’s line."
        }
        LocalMethod::Anneal => "T is the temperature. The marks above the line are rejected moves.",
    };
    let open = page.set(|settings, _| settings.experiment = 1);
    let tools = html! { if has_tools { { button(format!("Run {} times", grouped(RUNS)), open).html() } } };
    html! {
        <section class="card tree-card">
            { card_head("Attacking pairs over time", tools) }
            <div class="board-box plot">{ picture(plot, "", Some(label)) }</div>
            if method == LocalMethod::Anneal {
                <p class="hint temperature">{ describe_temperature(now.number) }</p>
            }
            <p class="hint">{ hint }</p>
        </section>
    }
}

/// The ways to set the first board by hand, and to have a random one again.
pub fn start_field(page: &Page) -> Html {
    let edit = page.set(|settings, _| {
        let first = settings.local_config().and_then(|config| config.steps().next());
        let queens = first.map(|step| step.placing.queens(settings.problem.order)).unwrap_or_default();
        settings.hand = BoardSetup { queens, blocked: Vec::new() };
        settings.route = Route::Hand;
    });
    let clear = page.set(|settings, _| settings.start = StartBoard::default());
    html! {
        if page.settings.start.is_given() {
            <div class="stepper">
                { button("Given board", edit).html() }
                { button("Use a random board", clear).only_icon(Icon::CLOSE).html() }
            </div>
        } else {
            { button("Edit board", edit).html() }
        }
    }
}

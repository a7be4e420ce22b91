//! A local search's conflicts over time, where the tree would be.

use yew::prelude::*;

use crate::figure::scene::conflicts::conflict_chart;
use crate::solvers::local::{LocalMethod, LocalRun};
use crate::state::playback::Recorded;
use crate::ui::Page;
use crate::ui::widgets::{card_head, chart_size, picture};

pub fn chart_card(page: &Page, run: &Recorded<LocalRun>) -> Html {
    let steps = &run.recording.steps[..=run.step];
    let label = format!("Attacking pairs over time: {} at step {}", steps[run.step].pairs, run.step);
    let (width, height) = chart_size(760.0, if page.settings.code.is_shown { 300.0 } else { 420.0 });
    let plot = conflict_chart(steps, width, height);
    let numbers = match run.recording.config.method {
        LocalMethod::Hill => {
            "On the board: the pairs that each move would leave. The best moves are circled."
        }
        LocalMethod::MinConflicts => {
            "On the board: the queens that attack each square of the chosen queen’s line."
        }
    };
    html! {
        <section class="card tree-card">
            { card_head("Attacking pairs over time", Html::default()) }
            <div class="board-box plot">{ picture(plot, "", Some(label)) }</div>
            <p class="hint">{ "Dashed lines are restarts. " }{ numbers }</p>
        </section>
    }
}

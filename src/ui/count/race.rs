//! Five programs answer one question on the user's own machine.

use yew::prelude::*;

use crate::jobs::Timed;
use crate::prose::{duration, grouped, pluralize};
use crate::queens::count::Program;
use crate::queens::narration::introduce;
use crate::state::count::{Programs, ProgramsAction};
use crate::state::{Action, Shared};
use crate::ui::Page;
use crate::ui::widgets::{button, card_head, progress};

pub fn program_race(page: &Page, race: &Shared<Programs>) -> Html {
    let n = page.settings.count.race_n;
    let running = race.running();
    let results = Program::ALL.into_iter().filter_map(|program| race.result(program));
    let slowest = results.map(|timed| timed.microseconds).max().unwrap_or(1);
    let lane = |program| {
        let figures = match race.result(program) {
            Some(time) => result(time, slowest, race.result(Program::Textbook)),
            None if running == Some(program) => progress("Counting…".to_owned(), None),
            None => {
                html! { <span class="hint">{ if running.is_some() { "Waiting" } else { "Not run" } }</span> }
            }
        };
        let (name, idea) = introduce(program);
        html! { <li><div><h3>{ name }</h3><p class="hint">{ idea }</p></div><div>{ figures }</div></li> }
    };
    let lanes: Html = Program::ALL.into_iter().map(lane).collect();
    let control = if running.is_some() {
        button("Cancel", page.on_click(Action::Programs(ProgramsAction::Cancel)))
    } else {
        button("Race again", page.on_click(Action::Programs(ProgramsAction::RaceAgain)))
    };
    html! {
        <div class="panes">
            <section class="card programs">
                { card_head(&format!("N = {n}, on one of your cores"), control.html()) }

                <ol>{ lanes }</ol>
            </section>
        </div>
    }
}

fn result(timed: Timed<u64>, slowest: u64, textbook: Option<Timed<u64>>) -> Html {
    let gain = textbook.map(|textbook| (textbook.microseconds + timed.microseconds / 2) / timed.microseconds);
    let gain =
        gain.filter(|&gain| gain > 1).map(|gain| format!(", {}× as fast as the textbook", grouped(gain)));
    html! {
        <>
            <div class="bar" style={format!("width:{}%", timed.microseconds * 100 / slowest)} />
            <p>
                <strong>{ duration(timed.microseconds) }</strong>
                { format!(" for {}", pluralize(timed.value, "solution")) }{ gain }
            </p>
        </>
    }
}

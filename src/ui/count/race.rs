//! Five programs answer one question on the user's own machine.

use yew::prelude::*;

use crate::count::Program;
use crate::narration::introduce;
use crate::notation::{counted, duration, grouped};
use crate::ui::parts::{button, card_head, failure, progress, use_job};
use crate::ui::{Page, PageProps};
use crate::work::{Answer, Job, Timed};

/// The race at the N that the component was made with. Each round starts afresh, even after a failure.
#[component]
pub fn ProgramRace(PageProps { page }: &PageProps) -> Html {
    let round = use_state(|| 0_u32);
    let key = *round;
    html! { <><Round {key} page={page.clone()} again={Callback::from(move |_| round.set(key + 1))} /></> }
}

#[derive(PartialEq, Properties)]
struct RoundProps {
    page: Page,
    again: Callback<MouseEvent>,
}

/// The programs run one at a time, so that each has a core to itself, and the fastest first, so that nobody
/// waits for the slowest to see anything.
#[component]
fn Round(RoundProps { page, again }: &RoundProps) -> Html {
    let n = page.model.settings.count.race_n;
    let results = use_state(Vec::<Timed<u64>>::new);
    let is_cancelled = use_state(|| false);
    let next = Program::ALL.into_iter().nth_back(results.len()).filter(|_| !*is_cancelled);
    let outcome = use_job(&page.store, next.map(|program| Job::Program(program, n)));
    let arrived = if let Some(Ok(Answer::Program(timed))) = outcome.as_deref() { Some(*timed) } else { None };
    let so_far = results.clone();
    use_effect_with((next, arrived), move |(_, arrived)| {
        if let Some(timed) = arrived {
            so_far.set([&so_far[..], &[*timed]].concat());
        }
    });

    let trouble = outcome.as_deref().and_then(|outcome| outcome.as_ref().err());
    let running = next.filter(|_| trouble.is_none());
    let of = |index: usize| results.get(Program::ALL.len() - 1 - index);
    let slowest = results.iter().map(|timed| timed.microseconds).max().unwrap_or(1);
    let lane = |(index, program)| {
        let figures = match of(index) {
            Some(timed) => result(*timed, slowest, of(0).filter(|_| index > 0)),
            None if running == Some(program) => progress("Counting…".to_owned(), None),
            None => {
                html! { <span class="hint">{ if running.is_some() { "Waiting" } else { "Not run" } }</span> }
            }
        };
        let (name, idea) = introduce(program);
        html! { <li><div><h3>{ name }</h3><p class="hint">{ idea }</p></div><div>{ figures }</div></li> }
    };
    let lanes: Html = Program::ALL.into_iter().enumerate().map(lane).collect();
    let control = if running.is_some() {
        button("Cancel", Callback::from(move |_| is_cancelled.set(true)))
    } else {
        button("Race again", again.clone())
    };
    html! {
        <div class="panes">
            <section class="card programs">
                { card_head(&format!("N = {n}, on one of your cores"), control.html()) }
                { trouble.map(|cause| failure(cause)) }
                <ol>{ lanes }</ol>
            </section>
        </div>
    }
}

fn result(timed: Timed<u64>, slowest: u64, textbook: Option<&Timed<u64>>) -> Html {
    let gain = textbook.map(|textbook| (textbook.microseconds + timed.microseconds / 2) / timed.microseconds);
    let gain =
        gain.filter(|&gain| gain > 1).map(|gain| format!(", {}× as fast as the textbook", grouped(gain)));
    html! {
        <>
            <div class="bar" style={format!("width:{}%", timed.microseconds * 100 / slowest)} />
            <p>
                <strong>{ duration(timed.microseconds) }</strong>
                { format!(" for {}", counted(timed.value, "solution")) }{ gain }
            </p>
        </>
    }
}

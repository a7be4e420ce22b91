use yew::prelude::*;

use super::timeline::timeline;
use crate::queens::recording::Recording;
use crate::queens::target::Target;
use crate::search::{Direction, StepUnit};
use crate::state::{Action, Model, Move};
use crate::ui::Page;
use crate::ui::widgets::{Button, Icon, NumberField, button, choice, memoized, menu, run_button};

/// What the buttons depend on, which most steps leave as it is.
#[derive(PartialEq)]
struct ButtonState {
    is_at_start: bool,
    is_done: bool,
    is_busy: bool,
}

pub fn transport(page: &Page, model: &Model) -> Html {
    let progress = model.progress();
    let now = model.snapshot();
    let has_branches = now.local.is_none() && model.screens.race.race.is_none();
    let is_between_steps = model.playback().computed().iter().any(|search| search.tests_shown > 0);
    let is_at_start = progress.now == Some(progress.first) && !is_between_steps;
    let state = ButtonState { is_at_start, is_done: progress.is_done, is_busy: model.is_busy() };
    let solution = match &model.screens.search.other {
        Some(run) => run
            .recording
            .is_stop(run.step, StepUnit::Solution)
            .then(|| run.recording.tally(run.step).solutions),
        None => now.tally.map(|tally| tally.solutions).filter(|_| now.is_solution),
    };
    html! {
        <div class="transport" role="group" aria-label="Transport">
            { memoized(page, state, buttons) }
            { timeline(page, model) }
            { memoized(page, (has_branches, solution), options) }
        </div>
    }
}

fn buttons(page: &Page, state: &ButtonState) -> Html {
    let backward = |button: Button| button.dimmed(state.is_at_start).html();
    let forward = |button: Button| button.dimmed(state.is_done).html();

    let step = mover(page, "Step", "→", Move::Once(Direction::Forward));
    let next_solution = Move::By(Direction::Forward, StepUnit::Solution, 1);
    html! {
        <div class="transport-buttons">
            { backward(mover(page, "Start", "Home", Move::To(Target::START)).only_icon(Icon::START)) }
            { backward(mover(page, "Back", "←", Move::Once(Direction::Back)).icon(Icon::BACK)) }
            { run_button("Run", state.is_busy, page.on_click(Action::RunOrPause)).html() }
            { forward(step.icon(Icon::STEP).class("icon-last step")) }
            { forward(mover(page, "Next solution", "N", next_solution).icon(Icon::SOLUTION).class("wordy")) }
            { forward(mover(page, "End", "End", Move::To(Target::End)).only_icon(Icon::END)) }
        </div>
    }
}

fn options(page: &Page, &(has_branches, solution): &(bool, Option<u64>)) -> Html {
    html! {
        <div class="transport-options">
            { choice("Speed", page.settings.speed, page.set(|settings, speed| settings.speed = speed)) }
            if has_branches {
                { menu("More moves", Icon::MORE, "only-icon up", more_moves(page, solution)) }
            }
        </div>
    }
}

fn mover(page: &Page, label: &'static str, key: &'static str, how: Move) -> Button {
    button(label, page.on_click(Action::Move(how))).key(key)
}

fn more_moves(page: &Page, solution: Option<u64>) -> Html {
    html! {
        <>
            { choice("Go", page.settings.unit, page.set(|settings, unit| settings.unit = unit)) }
            <div class="field">
                <span aria-hidden="true">{ "Go to solution" }</span>
                <NumberField page={page.clone()} label="Solution number" value={solution} range={1..=u64::MAX}
                    onchange={page.on(|number| Action::Move(Move::To(Target::Solution(number))))} />
            </div>
            { mover(page, "Previous solution", "P", Move::By(Direction::Back, StepUnit::Solution, 1)).html() }
            { mover(page, "Skip branch", "S", Move::SkipBranch).html() }
            { mover(page, "Up one level", "U", Move::Up).html() }
        </>
    }
}

use yew::prelude::*;

use super::timeline::Timeline;
use crate::search::{Direction, Stride};
use crate::state::{Action, Move, Player, Target};
use crate::ui::Page;
use crate::ui::parts::{Button, Icon, NumberField, button, choice, menu, run_button};

pub fn transport(page: &Page) -> Html {
    let (model, progress) = (&page.model, page.model.progress());
    let has_branches = model.climb.is_none() && model.race.is_none();
    let backward = |button: Button| button.spent(progress.now == Some(progress.first)).html();
    let forward = |button: Button| button.spent(progress.is_done).html();
    let run = if model.is_busy() { Action::Pause } else { Action::Run };
    let step = mover(page, "Step", "→", Move::Once(Direction::Forward));
    let next_solution = Move::By(Direction::Forward, Stride::Solution, 1);
    html! {
        <div class="transport" role="group" aria-label="Transport">
            <div class="transport-buttons">
                { backward(mover(page, "Start", "Home", Move::To(Player::START)).only_icon(Icon::START)) }
                { backward(mover(page, "Back", "←", Move::Once(Direction::Back)).icon(Icon::BACK)) }
                { run_button("Run", model.is_busy(), page.on_click(run)).html() }
                { forward(step.icon(Icon::STEP).class("icon-last")) }
                if has_branches {
                    { forward(mover(page, "Skip branch", "S", Move::SkipBranch).icon(Icon::SKIP).class("wordy")) }
                }
                { forward(mover(page, "Next solution", "N", next_solution).icon(Icon::SOLUTION).class("wordy")) }
                { forward(mover(page, "End", "End", Move::To(Target::End)).only_icon(Icon::END)) }
            </div>
            <Timeline page={page.clone()} />
            <div class="transport-options">
                { choice("Speed", model.settings.speed, page.set(|settings, speed| settings.speed = speed)) }
                if has_branches {
                    { menu("More moves", Icon::MORE, "only-icon up", more_moves(page)) }
                }
            </div>
        </div>
    }
}

fn mover(page: &Page, label: &'static str, key: &'static str, how: Move) -> Button {
    button(label, page.on_click(Action::Move(how))).key(key)
}

fn more_moves(page: &Page) -> Html {
    let walk = &page.model.player().walk;
    let solution = walk.tally().map(|tally| tally.solutions).filter(|_| walk.is_solution());
    html! {
        <>
            { choice("Go", page.model.settings.stride, page.set(|settings, stride| settings.stride = stride)) }
            <div class="field">
                <span aria-hidden="true">{ "Go to solution" }</span>
                <NumberField page={page.clone()} label="Solution number" value={solution} range={1..=u64::MAX}
                    onchange={page.on(|number| Action::Move(Move::To(Target::Solution(number))))} />
            </div>
            { mover(page, "Previous solution", "P", Move::By(Direction::Back, Stride::Solution, 1)).html() }
            { mover(page, "Up one level", "U", Move::Up).html() }
        </>
    }
}

//! A local search: its board, and its conflicts over time where the tree would be.

use yew::prelude::*;

use super::board::card;
use crate::local::LocalMethod;
use crate::narration::describe_climb;
use crate::scene::board::BoardPicture;
use crate::scene::conflicts::conflict_plot;
use crate::state::Climb;
use crate::ui::Page;
use crate::ui::parts::{card_head, picture};

pub fn board_card(page: &Page, climb: &Climb) -> Html {
    let (naming, stage) = (page.model.settings.naming(), climb.stage());
    let figures = [
        ("attacking pairs", Some(stage.pairs.into())),
        ("moves", Some(climb.step as u64 - u64::from(stage.restarts))),
        ("restarts", Some(stage.restarts.into())),
    ];
    card(
        page,
        BoardPicture::of_climb(climb, naming),
        describe_climb(climb, naming),
        &figures,
        Html::default(),
    )
}

pub fn plot_card(page: &Page, climb: &Climb) -> Html {
    let label = format!("Attacking pairs over time: {} at step {}", climb.stage().pairs, climb.step);
    let plot = conflict_plot(climb, page.model.settings.code.is_shown);
    let numbers = match climb.recipe.method {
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

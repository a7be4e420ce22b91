//! Two methods side by side, try for try.

use yew::prelude::*;

use crate::choice::Choice;
use crate::prose::pluralize;
use crate::state::{Model, Side};
use crate::ui::Page;
use crate::ui::search::{BoardState, board_card, search_tree_card, strategy_menu, transport};
use crate::ui::widgets::memoized;

pub fn race(page: &Page, model: &Model) -> Html {
    html! {
        <>
            <div class="panes race">
                { lane(page, model, Side::Own) }
                { lane(page, model, Side::Rival) }
            </div>
            if model.has_transport() {
                { transport(page, model) }
            }
        </>
    }
}

fn lane(page: &Page, model: &Model, side: Side) -> Html {
    let strategy = page.settings.strategy(side);
    let limit = strategy.applied_to(&page.settings.problem).info().max_counted_n;
    let racer = model.screens.race.race.as_ref().map(|race| race.pane(side));
    let class = if racer.is_some() { "solution" } else { "attack" };
    let status =
        match racer.filter(|racer| racer.search.walk.is_done()).and_then(|racer| racer.search.walk.tally()) {
            _ if model.settings.problem.n > limit => {
                format!("{} races up to N = {limit}. Choose a smaller N.", super::subject(strategy))
            }
            Some(tally) => {
                format!("Finished in {}", pluralize(tally.tries, "try"))
            }
            _ => String::new(),
        };
    html! {
        <div class="lane">
            <div class="row">
                { strategy_menu(page, side) }
                <strong {class} role="status">{ status }</strong>
            </div>
            if let Some(racer) = racer {
                { memoized(page, BoardState::of_search(model, &racer.search), board_card) }
                { search_tree_card(page, model, racer, side, strategy.method.title()) }
            }
        </div>
    }
}

//! Two methods side by side, try for try.

use yew::prelude::*;

use crate::choice::Choice;
use crate::search::Method;
use crate::solvers::algorithm::Algorithm;
use crate::state::{Model, Settings, Side};
use crate::text::notation::pluralize;
use crate::ui::Page;
use crate::ui::search::{BoardState, board_card, method_picker, search_tree_card, transport};
use crate::ui::widgets::memoized;

pub fn race(page: &Page, model: &Model) -> Html {
    let settings = &page.settings;
    let set_rival = page.set(|settings, picked| {
        if let Algorithm::Tree(method) = picked {
            settings.rival = method;
        }
    });
    html! {
        <>
            <div class="panes race">
                { lane(page, model, Side::Own, settings.problem.method, &page.set(Settings::set_algorithm)) }
                { lane(page, model, Side::Rival, settings.rival, &set_rival) }
            </div>
            if model.has_transport() {
                { transport(page, model) }
            }
        </>
    }
}

fn lane(page: &Page, model: &Model, side: Side, method: Method, onpick: &Callback<Algorithm>) -> Html {
    let limit = method.info().max_counted_n;
    let racer = model.screens.race.race.as_ref().map(|race| race.pane(side));
    let label = if side == Side::Own { "Method" } else { "Against" };
    let class = if racer.is_some() { "solution" } else { "attack" };
    let status =
        match racer.filter(|racer| racer.search.walk.is_done()).and_then(|racer| racer.search.walk.tally()) {
            _ if model.settings.problem.n > limit => {
                format!("{} races up to N = {limit}. Choose a smaller N.", method.title())
            }
            Some(tally) => {
                format!("Finished in {}", pluralize(tally.tries, "try"))
            }
            _ => String::new(),
        };
    html! {
        <div class="lane">
            <div class="row">
                { method_picker(label, Algorithm::Tree(method), Algorithm::is_tree, onpick) }
                <strong {class} role="status">{ status }</strong>
            </div>
            if let Some(racer) = racer {
                { memoized(page, BoardState::of_search(model, &racer.search), board_card) }
                { search_tree_card(page, model, racer, side, method.title()) }
            }
        </div>
    }
}

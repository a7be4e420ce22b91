//! Two methods side by side, try for try.

use yew::prelude::*;

use crate::algorithm::Algorithm;
use crate::notation::counted;
use crate::search::Method;
use crate::state::{Choice, Settings, Side};
use crate::ui::Page;
use crate::ui::search::{TreeCard, board_card, method_picker, transport};

pub fn race(page: &Page) -> Html {
    let settings = &page.model.settings;
    let set_rival = page.set(|settings, picked| {
        if let Algorithm::Tree(method) = picked {
            settings.rival = method;
        }
    });
    html! {
        <>
            <div class="panes race">
                { lane(page, Side::Own, settings.problem.method, &page.set(Settings::set_algorithm)) }
                { lane(page, Side::Rival, settings.rival, &set_rival) }
            </div>
            if page.model.race.is_some() {
                { transport(page) }
            }
        </>
    }
}

fn lane(page: &Page, side: Side, method: Method, onpick: &Callback<Algorithm>) -> Html {
    let (model, limit) = (&page.model, method.max_counted_n());
    let walk = &model.pane(side).player.walk;
    let label = if side == Side::Own { "Method" } else { "Against" };
    let tone = if model.race.is_some() { "solution" } else { "attack" };
    let status = match walk.tally() {
        _ if model.settings.problem.n > limit => {
            format!("{} races up to N = {limit}. Choose a smaller N.", method.title())
        }
        Some(tally) if model.race.is_some() && walk.is_done() => {
            format!("Finished in {}", counted(tally.tries, "try"))
        }
        _ => String::new(),
    };
    html! {
        <div class="lane">
            <div class="row">
                { method_picker(label, Algorithm::Tree(method), Algorithm::is_tree, onpick) }
                <strong class={tone} role="status">{ status }</strong>
            </div>
            if model.race.is_some() {
                { board_card(page, side) }
                <TreeCard page={page.clone()} {side} />
            }
        </div>
    }
}

//! The menu of methods, grouped by the course that teaches them.

use yew::prelude::*;

use crate::choice::Choice;
use crate::search::{Method, Pick, Values};
use crate::solvers::algorithm::Algorithm;
use crate::solvers::local::LocalMethod;
use crate::solvers::strategy::Strategy;
use crate::state::{Settings, Side};
use crate::text::narration::{explain, explain_filtering, explain_pick, explain_values};
use crate::ui::Page;
use crate::ui::widgets::{GroupedPicker, MenuGroup, button, menu_item, picker};

const ALGORITHMS: [Method; 5] =
    [Method::Backtrack, Method::Bounded, Method::Brute, Method::Permutation, Method::Breadth];
const FILTERINGS: [(Method, &str); 3] =
    [(Method::Backtrack, "None"), (Method::Forward, "Forward checking"), (Method::Arc, "Arc consistency")];
const JUMPS: [Method; 2] = [Method::Backjump, Method::Cbj];

/// Every method, for the Search view.
pub fn method_menu(page: &Page) -> Html {
    let local = page.settings.local;
    let chosen = local.is_none().then(|| Strategy::of(&page.settings.problem).spelled_out());
    let item = |each: LocalMethod| {
        let onpick = page.set(Settings::set_algorithm).reform(move |()| Algorithm::Local(each));
        menu_item(each.title(), explain(Algorithm::Local(each)), Some(each) == local, onpick)
    };
    let mut groups = tree_groups(chosen, &page.set(Settings::set_strategy));
    groups.push(MenuGroup {
        title: "Local search",
        outline: "Hill climbing, min-conflicts, simulated annealing",
        is_current: local.is_some(),
        content: LocalMethod::all().into_iter().map(item).collect(),
    });
    let picked = chosen.map_or(page.settings.algorithm().title(), |chosen| chosen.method.title());
    html! { <GroupedPicker label="Method" {picked} detail={chosen.and_then(Strategy::orderings)} {groups} /> }
}

/// The tree methods, for one side of a comparison.
pub fn strategy_menu(page: &Page, side: Side) -> Html {
    let (label, onpick) = match side {
        Side::Own => ("Method", page.set(Settings::set_strategy)),
        Side::Rival => ("Against", page.set(|settings, rival| settings.rival = rival)),
    };
    let chosen = page.settings.strategy(side).spelled_out();
    let groups = tree_groups(Some(chosen), &onpick);
    html! { <GroupedPicker {label} picked={chosen.method.title()} detail={chosen.orderings()} {groups} /> }
}

/// Only the two orderings, for where all methods are shown at once.
pub fn ordering_picker(page: &Page) -> Html {
    let chosen = Strategy::of(&page.settings.problem).spelled_out();
    let onpick = page.set(|settings, picked: Strategy| {
        let is_heeded = picked.pick == Pick::Next || picked.method.info().can_pick;
        settings.set_strategy(if is_heeded { picked } else { picked.with_method(Method::Backtrack) });
    });
    picker("Ordering", chosen.ordering_name(), ordering_switches(Some(chosen), &onpick))
}

/// A short list of methods with no orderings.
pub fn method_picker(
    label: &'static str,
    picked: Algorithm,
    is_offered: fn(Algorithm) -> bool,
    onpick: &Callback<Algorithm>,
) -> Html {
    let offered = Algorithm::all().into_iter().filter(|&each| is_offered(each));
    let items = offered
        .map(|each| menu_item(each.title(), explain(each), each == picked, onpick.reform(move |()| each)));
    picker(label, picked.title(), items.collect())
}

/// `chosen` is `None` during a local search.
fn tree_groups(chosen: Option<Strategy>, onpick: &Callback<Strategy>) -> Vec<MenuGroup> {
    let base = chosen.unwrap_or_default();
    let item = |each: Strategy| {
        let (title, words) = (each.method.title(), explain(Algorithm::Tree(each.method)));
        menu_item(title, words, Some(each) == chosen, onpick.reform(move |()| each))
    };
    let filterings = FILTERINGS.map(|(method, title)| {
        let is_in_use = method.info().refuses.looks_ahead() == base.method.info().refuses.looks_ahead()
            && (method == Method::Backtrack || method == base.method);
        (title, if is_in_use { base } else { base.with_method(method) })
    });
    // An algorithms course has no orderings, so its entries are also the way back to the usual ones.
    let algorithms = ALGORITHMS.map(Strategy::plain);
    let is_algorithm = algorithms.contains(&base);
    vec![
        MenuGroup {
            title: "Algorithms",
            outline: "Backtracking, brute force, breadth first",
            is_current: chosen.is_some() && is_algorithm,
            content: algorithms.into_iter().map(item).collect(),
        },
        MenuGroup {
            title: "Constraint satisfaction",
            outline: "Forward checking, AC-3, MRV, LCV, backjumping",
            is_current: !is_algorithm,
            content: html! {
                <>
                    { switch("Filtering", &filterings, explain_filtering(base.method), chosen, onpick) }
                    { ordering_switches(chosen, onpick) }
                    { JUMPS.into_iter().map(|method| item(base.with_method(method))).collect::<Html>() }
                </>
            },
        },
    ]
}

fn ordering_switches(chosen: Option<Strategy>, onpick: &Callback<Strategy>) -> Html {
    let base = chosen.unwrap_or_default();
    let picks: Vec<_> =
        Pick::all().into_iter().map(|pick| (pick.title(), Strategy { pick, ..base })).collect();
    let orders: Vec<_> =
        Values::all().into_iter().map(|values| (values.title(), Strategy { values, ..base })).collect();
    html! {
        <>
            { switch("Row to fill", &picks, explain_pick(base.pick), chosen, onpick) }
            { switch("Order of values", &orders, explain_values(base.values), chosen, onpick) }
        </>
    }
}

/// Its positions side by side, each with the strategy that it leads to. The menu stays open.
fn switch(
    label: &'static str,
    positions: &[(&'static str, Strategy)],
    explanation: &'static str,
    chosen: Option<Strategy>,
    onpick: &Callback<Strategy>,
) -> Html {
    let position = |&(title, each): &(&'static str, Strategy)| {
        button(title, onpick.reform(move |_| each)).pressed(Some(each) == chosen).html()
    };
    html! {
        <div class="menu-switch" role="group" aria-label={label}>
            <strong aria-hidden="true">{ label }</strong>
            <div class="positions">{ positions.iter().map(position).collect::<Html>() }</div>
            <span>{ explanation }</span>
        </div>
    }
}

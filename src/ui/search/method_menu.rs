//! The menu of methods, grouped by the course that teaches them.

use yew::prelude::*;

use crate::choice::Choice;
use crate::queens::algorithm::Algorithm;
use crate::queens::local::LocalMethod;
use crate::queens::narration::{explain, explain_filtering, explain_pick, explain_values};
use crate::queens::strategy::{Strategy, StrategyChange};
use crate::search::Order;
use crate::search::{Method, Pick, Values};
use crate::state::{Route, Settings, Side};
use crate::ui::Page;
use crate::ui::widgets::{self, GroupedPicker, MenuGroup, button, choice, menu_item, picker};

const ALGORITHMS: [Method; 5] =
    [Method::Backtrack, Method::Bounded, Method::Brute, Method::Permutation, Method::Breadth];
const FILTERINGS: [(Method, &str); 3] =
    [(Method::Backtrack, "None"), (Method::Forward, "Forward checking"), (Method::Arc, "Arc consistency")];
const JUMPS: [Method; 2] = [Method::Backjump, Method::Cbj];

/// Every method, for the Search view.
pub fn method_menu(page: &Page) -> Html {
    let local = page.settings.local;
    let chosen = local.is_none().then(|| Strategy::of(&page.settings.problem));
    let item = |each: LocalMethod| {
        let onpick = page.set(Settings::set_algorithm).reform(move |()| Algorithm::Local(each));
        menu_item(each.title(), explain(Algorithm::Local(each)), Some(each) == local, onpick)
    };
    let mut groups = tree_groups(page.settings.problem.order, chosen, &on_change(page, Side::Own));
    groups.push(MenuGroup {
        title: "Local search",
        outline: "Hill climbing, min-conflicts, simulated annealing",
        is_current: local.is_some(),
        content: LocalMethod::all().into_iter().map(item).collect(),
    });
    groups.push(board_group(page));
    let picked = chosen.map_or(page.settings.algorithm().title(), |chosen| chosen.method.title());
    html! { <GroupedPicker label="Method" {picked} detail={chosen.and_then(Strategy::orderings)} {groups} /> }
}

/// The tree methods, for one side of a comparison.
pub fn strategy_menu(page: &Page, side: Side) -> Html {
    let label = if side == Side::Own { "Method" } else { "Against" };
    let chosen = page.settings.strategy(side);
    let mut groups = tree_groups(page.settings.problem.order, Some(chosen), &on_change(page, side));
    groups.extend((side == Side::Own).then(|| board_group(page)));
    html! { <GroupedPicker {label} picked={chosen.method.title()} detail={chosen.orderings()} {groups} /> }
}

/// Only the two orderings, for where all methods are shown at once.
pub fn ordering_picker(page: &Page) -> Html {
    let chosen = Strategy::of(&page.settings.problem);
    let onpick = page.set(|settings, change: StrategyChange| {
        let picked = change.applied_to(Strategy::of(&settings.problem));
        let is_heeded = picked.pick == Pick::Next || picked.method.info().can_pick;
        settings.set_strategy(if is_heeded { picked } else { picked.with_method(Method::Backtrack) });
    });
    picker(
        "Ordering",
        chosen.ordering_name(),
        ordering_switches(page.settings.problem.order, Some(chosen), &onpick),
    )
}

/// A short list of ways to search, for the screen's own problem. `more` follows it.
pub fn method_picker(
    page: &Page,
    picked: Strategy,
    offered: impl IntoIterator<Item = Strategy>,
    more: Html,
) -> Html {
    let onpick = page.set(Settings::set_strategy);
    let item = |each: Strategy| {
        menu_item(
            each.name(),
            explain(Algorithm::Tree(each.method)),
            each == picked,
            onpick.reform(move |()| each),
        )
    };
    picker("Method", picked.name(), offered.into_iter().map(item).chain([more]).collect())
}

pub fn fill_field(page: &Page) -> Html {
    choice("Fill", page.settings.problem.order, page.set(|settings, to| settings.problem.order = to))
}

fn board_group(page: &Page) -> MenuGroup {
    let settings = &page.settings;
    let set_mirror = page.set(|settings, to| settings.problem.mirror = to);
    MenuGroup {
        title: "Rows, columns and mirror images",
        outline: "Fill columns first, or search only half",
        is_current: false,
        content: html! {
            <div class="menu-group board-options">
                { fill_field(page) }
                if settings.route == Route::Search && settings.local.is_none() && settings.problem.is_plain() {
                    { widgets::switch("Skip mirror images", settings.problem.mirror, set_mirror) }
                }
            </div>
        },
    }
}

fn on_change(page: &Page, side: Side) -> Callback<StrategyChange> {
    page.set(move |settings, change: StrategyChange| match side {
        Side::Own if settings.local.is_some() => {
            settings.set_strategy(change.applied_to(Strategy::default()))
        }
        Side::Own => settings.set_strategy(change.applied_to(settings.strategy(side))),
        Side::Rival => settings.rival = change.applied_to(settings.rival),
    })
}

/// `chosen` is `None` during a local search.
fn tree_groups(order: Order, chosen: Option<Strategy>, onpick: &Callback<StrategyChange>) -> Vec<MenuGroup> {
    let base = chosen.unwrap_or_default();
    let item = |change: StrategyChange| {
        let each = change.applied_to(base);
        menu_item(
            each.method.title(),
            explain(Algorithm::Tree(each.method)),
            Some(each) == chosen,
            onpick.reform(move |()| change),
        )
    };
    let filterings = FILTERINGS.map(|(method, title)| (title, StrategyChange::Filtering(method)));
    // An algorithms course has no orderings, so its entries are also the way back to the usual ones.
    let algorithms = ALGORITHMS.map(StrategyChange::Plain);
    let is_algorithm = ALGORITHMS.map(Strategy::plain).contains(&base);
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
                    { ordering_switches(order, chosen, onpick) }
                    { JUMPS.into_iter().map(|method| item(StrategyChange::Method(method))).collect::<Html>() }
                </>
            },
        },
    ]
}

fn ordering_switches(order: Order, chosen: Option<Strategy>, onpick: &Callback<StrategyChange>) -> Html {
    let base = chosen.unwrap_or_default();
    let picks: Vec<_> =
        Pick::all().into_iter().map(|pick| (pick.title(), StrategyChange::Pick(pick))).collect();
    let orders: Vec<_> =
        Values::all().into_iter().map(|values| (values.title(), StrategyChange::Values(values))).collect();
    html! {
        <>
            { switch(if order == Order::Rows { "Row to fill" } else { "Column to fill" }, &picks, &explain_pick(base.pick, order), chosen, onpick) }
            { switch("Order of values", &orders, explain_values(base.values), chosen, onpick) }
        </>
    }
}

/// Its positions side by side, each with its change. The menu stays open.
fn switch(
    label: &'static str,
    positions: &[(&'static str, StrategyChange)],
    explanation: &str,
    chosen: Option<Strategy>,
    onpick: &Callback<StrategyChange>,
) -> Html {
    let position = |&(title, each): &(&'static str, StrategyChange)| {
        button(title, onpick.reform(move |_| each))
            .pressed(chosen.is_some_and(|now| each.applied_to(now) == now))
            .html()
    };
    html! {
        <div class="menu-switch" role="group" aria-label={label}>
            <strong aria-hidden="true">{ label }</strong>
            <div class="positions">{ positions.iter().map(position).collect::<Html>() }</div>
            <span>{ explanation }</span>
        </div>
    }
}

use yew::prelude::*;

use super::method_menu::method_menu;
use crate::export::ExportFormat;
use crate::queens::local::LocalMethod;
use crate::queens::setup::BoardSetup;
use crate::search::{MAX_N, Order, Problem};
use crate::state::dialogs::DialogAction;
use crate::state::{Action, Route, Settings};
use crate::ui::Page;
use crate::ui::widgets::{
    Button, Icon, button, choice, number_field, rare_settings, settings_bar, size_field,
};

pub fn bar(page: &Page) -> Html {
    let settings = &page.settings;
    let answer = page.on_click(Action::Dialog(DialogAction::OpenExport(ExportFormat::ModelAnswer)));
    let draw = page.set(|settings, _| settings.route = Route::Draw);
    let rare = html! {
        <>
            if !settings.is_about_queens() {
                { super::problem_field(page) }
            }
            if settings.local.is_some() {
                { local_settings(page) }
            } else {
                <div class="for-the-tree">
                    { super::style_menu(page) }
                    { button("Model answer", answer).class("quiet").html() }
                    if !settings.is_about_queens() {
                        { button("Draw it", draw).class("quiet").html() }
                    }
                </div>
            }
        </>
    };
    settings_bar(html! {
        <>
            if let Some(instance) = settings.instance.instance() {
                { super::instance_button(page, &instance) }
            } else {
                { queens_field(page) }
                { method_menu(page) }
            }
            if settings.local.is_none() {
                { goal_field(page) }
            }
            { pins(page) }
            { rare_settings(rare) }
            <div class="tools">{ code_button(page).html() }</div>
        </>
    })
}

pub fn code_button(page: &Page) -> Button {
    let toggle = page.set(|settings, _| settings.code.is_shown ^= true);
    button("Code", toggle).icon(Icon::CODE).pressed(page.settings.code.is_shown)
}

pub fn queens_field(page: &Page) -> Html {
    let problem = &page.settings.problem;
    let largest = if page.settings.route.uses_method() { problem.method.max_n() } else { MAX_N };
    size_field(page, largest, |settings| settings.problem.n, |settings, n| settings.problem.n = n)
}

pub fn goal_field(page: &Page) -> Html {
    choice("Find", page.settings.problem.goal, page.set(|settings, goal| settings.problem.goal = goal))
}

/// What is pinned and blocked, if anything, with the ways to change it.
pub fn pins(page: &Page) -> Html {
    let settings = &page.settings;
    let counts = [(settings.problem.pinned.len(), "pinned"), (settings.problem.blocked.len(), "blocked")];
    let words: Vec<String> =
        counts.iter().filter(|count| count.0 > 0).map(|(count, word)| format!("{count} {word}")).collect();
    let unused = if settings.local.is_some() && settings.route == Route::Search {
        " (not in local search)"
    } else {
        ""
    };
    let edit = page.set(|settings, _| {
        let hand =
            BoardSetup { queens: settings.problem.pinned.clone(), blocked: settings.problem.blocked.clone() };
        *settings = settings.by_hand(hand);
    });
    let clear =
        page.set(|settings, _| (settings.problem.pinned, settings.problem.blocked) = Default::default());
    // These two are set in the Method menu, and change the result.
    let is_by_columns = settings.problem.order == Order::Columns && !settings.route.is_exercise();
    let skips_mirrors = settings.problem.mirror && !settings.route.is_exercise();
    let chip = |words: &'static str, undo: fn(&mut Problem)| {
        button(words, page.set(move |settings, _| undo(&mut settings.problem)))
            .icon(Icon::CLOSE)
            .class("chip icon-last")
            .html()
    };
    html! {
        <>
        if is_by_columns { { chip("By columns", |problem| problem.order = Order::Rows) } }
        if skips_mirrors { { chip("No mirror images", |problem| problem.mirror = false) } }
        if !words.is_empty() {
            <div class="stepper">
                { button(words.join(", ") + unused, edit).html() }
                { button("Unpin and unblock all", clear).only_icon(Icon::CLOSE).html() }
            </div>
        }
        </>
    }
}

fn local_settings(page: &Page) -> Html {
    let settings = &page.settings;
    let (sideways, set_sideways) =
        (settings.sideways.into(), page.set(|settings, most| settings.sideways = most as u16));
    html! {
        <>
            { seed_field(page) }
            { super::local::start_field(page) }
            if settings.local == Some(LocalMethod::Hill) {
                { number_field(page, "Sideways moves", Some(sideways), 0..=Settings::MOST_SIDEWAYS, set_sideways) }
            }
        </>
    }
}

pub fn seed_field(page: &Page) -> Html {
    const LARGEST: u64 = u64::MAX - 1;
    let set_seed = page.set(|settings, seed| settings.seed = seed);
    html! {
        <>
            { number_field(page, "Seed", Some(page.settings.seed), 0..=LARGEST, set_seed) }
            { button("Next seed", page.set(|settings, _| settings.seed = settings.seed % LARGEST + 1)).html() }
        </>
    }
}

//! The Search view: one search, as a board and a tree that move together.

mod board;
mod code;
mod domains;
mod instance;
mod legend;
mod local;
mod method_menu;
mod settings;
mod solutions;
mod solutions_text;
mod style_menu;
mod timeline;
mod transport;
mod tree;

use yew::prelude::*;

pub use board::{BoardState, board_card};
pub use instance::{instance_button, instance_editor, problem_field};
pub use method_menu::{fill_field, method_picker, ordering_picker, strategy_menu};
pub use settings::{code_button, goal_field, pins, queens_field, seed_field};
pub use solutions_text::solution_text;
pub use style_menu::style_menu;
pub use transport::transport;
pub use tree::{ZOOM_STEP, search_tree_card, tree_card, tree_card_with};

use super::Page;
use super::widgets::{Icon, button, memoized};
use crate::state::search::EnlargedPane;
use crate::state::{Action, Model, Side};

pub fn view(page: &Page, model: &Model) -> Html {
    let search = &model.screens.search;
    let has_code = page.settings.code.is_shown;
    let enlarged = search.enlarged.map(|pane| match pane {
        EnlargedPane::Board => "enlarged only-board",
        EnlargedPane::Tree => "enlarged only-tree",
    });
    let class = classes!("panes", "search", has_code.then_some("with-code"), enlarged);
    let tree = || search_tree_card(page, model, &search.pane, Side::Own, "State-space tree");
    let (board, tree) = match (&search.other, &search.local) {
        (Some(run), _) => (
            instance::picture_card(model, run),
            instance::refusal_card(page, &run.recording).unwrap_or_else(tree),
        ),
        (_, Some(run)) => (
            memoized(page, BoardState::new(model, model.snapshot()), board_card),
            local::card(page, model, run),
        ),
        _ => (memoized(page, BoardState::of_search(model, &search.pane.search), board_card), tree()),
    };
    let domains = domains::DomainsState::of(model, &search.pane.search);
    html! {
        <main class="view">
            if model.lesson().is_none() {
                { memoized(page, (), |page, ()| settings::bar(page)) }
            }
            <div {class}>
                { board }
                { enlarge_button(page, EnlargedPane::Board, search.enlarged) }
                <div class={classes!("tree-pane", domains.is_some().then_some("with-domains"))}>
                    { domains.map(|state| memoized(page, state, domains::card)).unwrap_or_default() }
                    { tree }
                    if model.offers_lesson() {
                        { super::learn::offer(page) }
                    }
                    { enlarge_button(page, EnlargedPane::Tree, search.enlarged) }
                </div>
                if search.local.is_none() && !has_code && !model.is_held_still() {
                    if let Some(run) = &search.other {
                        { instance::solutions_card(page, run) }
                    } else {
                        <solutions::SolutionsCard page={page.clone()} found={solutions::Found::by(&search.pane.search)} />
                    }
                }
                if let Some(run) = search.other.as_ref().filter(|_| has_code) {
                    { instance::code_card(page, run) }
                } else if has_code {
                    <code::CodeCard page={page.clone()} snapshot={model.snapshot()} arc={search.pane.search.arc_turn()} />
                }
            </div>
            if !model.is_held_still() {
                { transport(page, model) }
            }
        </main>
    }
}

/// Gives a picture the whole screen, and takes it back. Only a small screen shows this button.
fn enlarge_button(page: &Page, picture: EnlargedPane, enlarged: Option<EnlargedPane>) -> Html {
    let is_enlarged = enlarged == Some(picture);
    let label = match picture {
        EnlargedPane::Board => "Enlarge the board",
        EnlargedPane::Tree => "Enlarge the tree",
    };
    let toggle = page.on_click(Action::ToggleEnlarged(picture));
    let icon = if is_enlarged { Icon::CLOSE } else { Icon::ENLARGE };
    button(label, toggle).only_icon(icon).class("enlarge").pressed(is_enlarged).html()
}

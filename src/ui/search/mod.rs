//! The Search view: one search, as a board and a tree that move together.

mod board;
mod code;
mod legend;
mod local;
mod nodes_menu;
mod settings;
mod solutions;
mod solutions_text;
mod timeline;
mod transport;
mod tree;

use yew::prelude::*;

pub use board::{BoardState, board_card};
pub use settings::{code_button, goal_and_order, method_picker, pins, queens_field, seed_field};
pub use solutions_text::solution_text;
pub use transport::transport;
pub use tree::{ZOOM_STEP, search_tree_card, tree_card};

use super::Page;
use super::widgets::memoized;
use crate::state::{Model, Side};

pub fn view(page: &Page, model: &Model) -> Html {
    let search = &model.screens.search;
    let has_code = page.settings.code.is_shown;
    let class =
        classes!("panes", "search", has_code.then_some("with-code"), search.local.as_ref().map(|_| "local"));
    html! {
        <main class="view">
            { memoized(page, (), |page, ()| settings::bar(page)) }
            <div {class}>
                if let Some(run) = &search.local {
                    { memoized(page, BoardState::new(model, model.snapshot()), board_card) }
                    { local::chart_card(page, run) }
                } else {
                    { memoized(page, BoardState::of_search(model, &search.pane.search), board_card) }
                    { search_tree_card(page, model, &search.pane, Side::Own, "State-space tree") }
                    <solutions::SolutionsCard page={page.clone()} found={solutions::Found::by(&search.pane.search)} />
                }
                if has_code {
                    <code::CodeCard page={page.clone()} snapshot={model.snapshot()} />
                }
            </div>
            { transport(page, model) }
        </main>
    }
}

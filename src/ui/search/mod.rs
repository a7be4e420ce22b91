//! The Search view: one search, as a board and a tree that move together.

mod board;
mod climb;
mod code;
mod legend;
mod nodes_menu;
mod settings;
mod solutions;
mod solutions_text;
mod timeline;
mod transport;
mod tree;

use yew::prelude::*;

pub use board::board_card;
pub use settings::{code_button, goal_and_order, method_picker, pins, queens_field, seed_field};
pub use solutions_text::SolutionsText;
pub use transport::transport;
pub use tree::{TreeCard, ZOOM_STEP};

use super::Page;
use super::parts::still;
use crate::state::Side;

pub fn view(page: &Page) -> Html {
    let has_code = page.model.settings.code.is_shown;
    let is_local = page.model.climb.is_some();
    html! {
        <main class="view">
            { still(page, settings::bar) }
            <div class={classes!("panes", "search", has_code.then_some("with-code"), is_local.then_some("local"))}>
                if let Some(climb) = &page.model.climb {
                    { climb::board_card(page, climb) }
                    { climb::plot_card(page, climb) }
                } else {
                    { board_card(page, Side::Own) }
                    <TreeCard page={page.clone()} side={Side::Own} />
                    <solutions::SolutionsCard page={page.clone()} />
                }
                if has_code {
                    <code::CodeCard page={page.clone()} />
                }
            </div>
            { transport(page) }
        </main>
    }
}

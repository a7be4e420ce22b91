//! The Search view: one search, as a board and a tree that move together.

mod board;
mod gestures;
mod legend;
mod settings;
mod solutions;
mod solutions_text;
mod timeline;
mod transport;
mod tree;

use yew::prelude::*;

pub use solutions_text::SolutionsText;
pub use tree::ZOOM_STEP;

use super::PageProps;

#[component]
pub fn SearchView(PageProps { page }: &PageProps) -> Html {
    html! {
        <main class="view">
            { settings::settings_bar(page) }
            <div class="panes search">
                { board::board_card(page) }
                <tree::TreeCard page={page.clone()} />
                <solutions::SolutionsCard page={page.clone()} />
            </div>
            <transport::Transport page={page.clone()} />
        </main>
    }
}

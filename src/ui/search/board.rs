use yew::prelude::*;

use crate::narration::describe_step;
use crate::scene::board::BoardPicture;
use crate::ui::Page;
use crate::ui::parts::{counters, picture, sentence};

pub fn board_card(page: &Page) -> Html {
    let (walk, naming) = (&page.model.player().walk, page.model.settings.naming());
    let (mut board, tally) = (BoardPicture::of_walk(walk, naming), walk.tally());
    if page.model.is_hurried() {
        board.attacked.clear();
    }
    html! {
        <section class="card board-card">
            <div class="board-box">{ picture(board.scene(), "board", Some(board.describe())) }</div>
            { sentence(describe_step(walk, naming), page.model.is_busy()) }
            { counters(&[
                ("tried", tally.map(|tally| tally.tries)),
                ("placed", tally.map(|tally| tally.placements)),
                ("backtracks", tally.map(|tally| tally.backtracks)),
                ("solutions", tally.map(|tally| tally.solutions)),
            ]) }
        </section>
    }
}

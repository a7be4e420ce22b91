use yew::prelude::*;

use crate::narration::{Sentence, describe_safety_test, describe_step};
use crate::notation::grouped;
use crate::scene::board::{BoardPicture, thumbnail};
use crate::state::{Player, Side};
use crate::ui::Page;
use crate::ui::parts::{counters, picture, sentence};

pub fn board_card(page: &Page, side: Side) -> Html {
    let (player, naming) = (&page.model.pane(side).player, page.model.settings.naming());
    let (walk, tally) = (&player.walk, player.walk.tally());
    let (board, words) = match page.model.safety_test() {
        Some(test) => (BoardPicture::of_safety_test(walk, test, naming), describe_safety_test(test, naming)),
        None => (BoardPicture::of_walk(walk, naming), describe_step(walk, naming)),
    };
    let figures = [
        ("tried", tally.map(|tally| tally.tries)),
        ("placed", tally.map(|tally| tally.placements)),
        ("backtracks", tally.map(|tally| tally.backtracks)),
        ("solutions", tally.map(|tally| tally.solutions)),
    ];
    card(page, board, words, &figures, queue(player).unwrap_or_default())
}

pub fn card(
    page: &Page,
    mut board: BoardPicture,
    words: Sentence,
    figures: &[(&'static str, Option<u64>)],
    extra: Html,
) -> Html {
    if page.model.is_hurried() {
        board.attacked.clear();
        board.numbers.clear();
    }
    html! {
        <section class="card board-card">
            <div class="board-box">{ picture(board.scene(), "board", Some(board.describe())) }</div>
            { extra }
            { sentence(words, page.model.is_busy()) }
            { counters(figures) }
        </section>
    }
}

/// The front of a breadth-first search's queue.
fn queue(player: &Player) -> Option<Html> {
    const SHOWN: usize = 8;
    let (space, queue) = (player.space(), player.timeline()?.queue.as_ref()?);
    let waiting = queue.waiting(player.walk.moment(), player.walk.tally()?);
    let label = format!("Queue: {}", grouped(waiting.len() as u64));
    let boards = waiting
        .take(SHOWN)
        .map(|path| picture(thumbnail(space.problem.n.into(), &space.queens(path)), "", None));
    Some(html! { <div class="queue"><span class="hint">{ label }</span>{ boards.collect::<Html>() }</div> })
}

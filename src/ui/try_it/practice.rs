//! "What happens next?"

use yew::prelude::*;

use super::playable::{BoardGesture, Playable};
use crate::queens::picture::{BoardPicture, Piece};
use crate::scene::Ink;
use crate::search::{Event, Refusal};
use crate::state::Action;
use crate::state::try_it::{Guess, Practice};
use crate::teach::exercises::{Mistake, describe_practice};
use crate::ui::Page;
use crate::ui::search::tree_card;
use crate::ui::widgets::{button, sentence, when};

pub fn practice(page: &Page, practice: &Practice) -> Html {
    let snapshot = practice.pane.search.snapshot();
    let score = practice.score;
    let naming = page.settings.naming();
    let mut board = BoardPicture::of(&snapshot, naming);
    // These marks are hidden, as the student has to work them out.
    (board.attacked, board.line_counts, board.lines, board.has_margin) = Default::default();
    if let Some((mistake, Some(square))) = score.mistake {
        board.pieces.retain(|piece| !piece.is_ghost || snapshot.event != Event::Backtrack);
        board.pieces.push(Piece::ghost(square, Ink::PieceAttack));
        if let Mistake::Refused(Refusal::Attacked(queen, _)) = mistake {
            board.rays.push((queen, square));
        }
    }
    let onplay = when(&page.on(Action::Guess), |play| {
        if let BoardGesture::Pick(square) = play { Some(Guess::Square(square)) } else { None }
    });
    let guess = |label: &str, guess| button(label.to_owned(), page.on_click(Action::Guess(guess)));
    let question = if snapshot.is_done {
        "The search is over."
    } else {
        "What happens next? Pick the next queen’s square, or Backtrack."
    };
    html! {
        <>
            <div class="panes exercise practice">
                <section class="card board-card">
                    <Playable {board} {onplay} />
                    { sentence(describe_practice(&snapshot, score.mistake, score.was_right, naming), false) }
                    <p class="outlook now"><strong>{ question }</strong></p>
                </section>
                { tree_card(page, &practice.pane.tree_view, "State-space tree") }
            </div>
            <div class="transport actions" role="group" aria-label="Answers">
                { guess("Backtrack", Guess::Backtrack).dimmed(snapshot.is_done).html() }
                { guess("Show me", Guess::Reveal).dimmed(snapshot.is_done).html() }
                { guess("Try again", Guess::Restart).dimmed(score.answered == 0 && !snapshot.is_done).html() }
                if let Some(record) = practice.interrupted() {
                    { guess(&format!("Go on from {} of {}", record.right, record.answered), Guess::Resume).html() }
                }
                <p class="score" role="status">
                    { "Score: " }
                    <strong>{ format!("{} of {}", score.right, score.answered) }</strong>
                    { " at the first guess" }
                </p>
            </div>
        </>
    }
}

//! "What happens next?"

use yew::prelude::*;

use super::playable::{Play, Playable};
use crate::narration::describe_practice;
use crate::scene::Ink;
use crate::scene::board::{BoardPicture, Piece};
use crate::search::Event;
use crate::state::{Action, Guess, Mistake, Side};
use crate::ui::Page;
use crate::ui::parts::{button, sentence, when};
use crate::ui::search::TreeCard;

pub fn practice(page: &Page) -> Html {
    let (practice, walk, naming) =
        (&page.model.practice, &page.model.player().walk, page.model.settings.naming());
    let mut board = BoardPicture::of_walk(walk, naming);
    // Working out these marks is the exercise.
    (board.attacked, board.line_counts, board.lines, board.has_margin) = Default::default();
    if let Some((mistake, Some(square))) = practice.mistake {
        board.pieces.retain(|piece| !piece.is_ghost || walk.event() != Event::Backtrack);
        board.pieces.push(Piece::ghost(square, Ink::PieceAttack));
        if let Mistake::Attacked(queen, _) = mistake {
            board.rays.push((queen, square));
        }
    }
    let onplay = when(&page.on(Action::Guess), |play| {
        if let Play::Pick(square) = play { Some(Guess::Square(square)) } else { None }
    });
    let guess = |label, guess| button(label, page.on_click(Action::Guess(guess)));
    let question = if walk.is_done() {
        "The search is over."
    } else {
        "What happens next? Pick the next queen’s square, or Backtrack."
    };
    html! {
        <>
            <div class="panes exercise">
                <section class="card board-card">
                    <Playable {board} {onplay} />
                    { sentence(describe_practice(practice, walk, naming), false) }
                    <p class="outlook now"><strong>{ question }</strong></p>
                </section>
                <TreeCard page={page.clone()} side={Side::Own} />
            </div>
            <div class="transport actions" role="group" aria-label="Answers">
                { guess("Backtrack", Guess::Backtrack).spent(walk.is_done()).html() }
                { guess("Show me", Guess::Reveal).spent(walk.is_done()).html() }
                { guess("Try again", Guess::Restart).spent(practice.answered == 0).html() }
                <p class="score" role="status">
                    { "Score: " }
                    <strong>{ format!("{} of {}", practice.right, practice.answered) }</strong>
                    { " at the first guess" }
                </p>
            </div>
        </>
    }
}

//! Solving by hand.

use yew::prelude::*;

use super::completions::completion_count;
use super::playable::{Play, Playable};
use crate::figure::scene::Ink;
use crate::figure::scene::board::{BoardPicture, Piece};
use crate::solvers::setup::BoardSetup;
use crate::state::Action;
use crate::state::try_it::{Edit, Hand, HandAction, HandBoard};
use crate::text::narration::{Hint, describe_hint, describe_setup};
use crate::ui::Page;
use crate::ui::search::tree_card;
use crate::ui::widgets::{button, sentence};

pub fn hand(page: &Page, hand: &Hand) -> Html {
    let setup = &page.settings.hand;
    let naming = page.settings.naming();
    let send = page.on(Action::Hand);
    let mut board = BoardPicture::of_setup(setup, naming);
    let hint = hand.hint(setup);
    if let Some(Hint::Place(square)) = hint {
        board.pieces.push(Piece::ghost(square, Ink::PieceSolution));
    }
    let words = hint.map_or_else(|| describe_setup(setup, naming), |hint| describe_hint(hint, naming));
    let picks_blocks = hand.is_blocking;
    let onplay = send.reform(move |play| {
        HandAction::Edit(match play {
            Play::Pick(square) if !picks_blocks => Edit::Queen(square),
            Play::Pick(square) | Play::Mark(square) => Edit::Block(square),
            Play::Drag(from, to) => Edit::Drag(from, to),
        })
    });
    html! {
        <>
            <div class="panes exercise">
                <section class="card board-card">
                    <Playable {board} {onplay} is_draggable=true />
                    { sentence(words, false) }
                    <div class="outlook">
                        { completion_count(&hand.completions, &send.reform(HandAction::CountCompletions)) }
                    </div>
                </section>
                { tree_card(page, &hand.tree_view, "The tree of your moves") }
            </div>
            <div class="transport actions" role="group" aria-label="Moves">
                { button("Hint", send.reform(|_| HandAction::AskHint)).class("primary").html() }
                { history(page, hand) }
                { button("Block squares", send.reform(|_| HandAction::ToggleBlocking)).key("X").pressed(picks_blocks).html() }
                { button("Search from here", send.reform(|_| HandAction::SearchFromHere)).html() }
                if setup.queens.len() >= page.settings.problem.n.into() {
                    { button("Local search from here", page.on_click(page.settings.search_locally_from_hand())).html() }
                }
            </div>
        </>
    }
}

fn history(page: &Page, hand: &Hand) -> Html {
    let setup = &page.settings.hand;
    let edit = |label, edit, is_possible: bool| {
        button(label, page.on_click(Action::Hand(HandAction::Edit(edit)))).dimmed(!is_possible)
    };
    html! {
        <>
            { edit("Undo", Edit::Undo, hand.board().is_some_and(HandBoard::can_undo)).key("Ctrl+Z").html() }
            { edit("Redo", Edit::Redo, hand.board().is_some_and(HandBoard::can_redo)).key("Ctrl+Y").html() }
            { edit("Clear", Edit::Clear, *setup != BoardSetup::default()).html() }
        </>
    }
}

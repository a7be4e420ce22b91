//! Solving by hand.

use yew::prelude::*;

use super::completions::completion_count;
use super::playable::{BoardGesture, Playable};
use crate::queens::picture::{BoardPicture, Piece};
use crate::queens::setup::BoardSetup;
use crate::scene::Ink;
use crate::state::Action;
use crate::state::try_it::{BoardEdit, Hand, HandAction};
use crate::teach::exercises::{Hint, describe_hint, describe_setup};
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
    let onplay = send.reform(|gesture| match gesture {
        BoardGesture::Pick(square) => HandAction::Pick(square),
        BoardGesture::Mark(square) => HandAction::Edit(BoardEdit::Block(square)),
        BoardGesture::Drag(from, to) => HandAction::Edit(BoardEdit::Drag(from, to)),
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
                    { button("Local search from here", send.reform(|_| HandAction::LocalSearchFromHere)).html() }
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
            { edit("Undo", BoardEdit::Undo, hand.board.can_undo()).key("Ctrl+Z").html() }
            { edit("Redo", BoardEdit::Redo, hand.board.can_redo()).key("Ctrl+Y").html() }
            { edit("Clear", BoardEdit::Clear, *setup != BoardSetup::default()).html() }
        </>
    }
}

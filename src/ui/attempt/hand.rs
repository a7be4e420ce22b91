//! Solving by hand.

use yew::prelude::*;

use super::completions::CompletionCount;
use super::playable::{Play, Playable};
use crate::board::Square;
use crate::narration::{Hint, describe_hint, describe_layout};
use crate::scene::Ink;
use crate::scene::board::{BoardPicture, Piece};
use crate::state::{Action, Edit, Layout, Side, View};
use crate::ui::parts::{button, sentence};
use crate::ui::search::TreeCard;
use crate::ui::{Page, PageProps};

/// The worker's answer about a board.
#[derive(PartialEq)]
struct Known {
    n: u8,
    layout: Layout,
    /// One way to complete it, if there is any.
    completion: Option<Vec<Square>>,
}

#[component]
pub fn HandPart(PageProps { page }: &PageProps) -> Html {
    let settings = &page.model.settings;
    let (n, layout, naming) = (settings.problem.n, &settings.hand, settings.naming());
    let is_blocking = use_state(|| false);
    let hinted = use_state(|| None::<Layout>);
    let known = use_state_eq(|| None::<Known>);
    let onanswer = use_callback((n, layout.clone(), known.setter()), |completion, (n, layout, known)| {
        known.set(Some(Known { n: *n, layout: layout.clone(), completion }))
    });

    let mut board = BoardPicture::of_layout(layout, naming);
    let is_open = board.rays.is_empty() && !board.is_solution;
    let hint = (hinted.as_ref() == Some(layout) && !board.is_solution)
        .then(|| hint(layout, known.as_ref().filter(|known| known.n == n && known.layout == *layout)));
    if let Some(Hint::Place(square)) = hint {
        board.pieces.push(Piece::ghost(square, Ink::PieceSolution));
    }
    let words = hint.map_or_else(|| describe_layout(layout, naming), |hint| describe_hint(hint, naming));
    let picks_blocks = *is_blocking;
    let onplay = page.on(move |play| {
        Action::Edit(match play {
            Play::Pick(square) if !picks_blocks => Edit::Queen(square),
            Play::Pick(square) | Play::Mark(square) => Edit::Block(square),
            Play::Drag(from, to) => Edit::Drag(from, to),
        })
    });
    let toggle_blocking = Callback::from(move |_| is_blocking.set(!picks_blocks));
    let ask_hint = {
        let layout = layout.clone();
        Callback::from(move |_| hinted.set(Some(layout.clone())))
    };
    html! {
        <>
            <div class="panes exercise">
                <section class="card board-card">
                    <Playable {board} {onplay} is_draggable=true />
                    { sentence(words, false) }
                    <div class="outlook">
                        if is_open {
                            <CompletionCount page={page.clone()} {n} {onanswer}
                                queens={layout.queens.clone()} blocked={layout.blocked.clone()} />
                        }
                    </div>
                </section>
                <TreeCard page={page.clone()} side={Side::Hand} />
            </div>
            <div class="transport actions" role="group" aria-label="Moves">
                { button("Hint", ask_hint).class("primary").html() }
                { history(page) }
                { button("Block squares", toggle_blocking).key("X").pressed(picks_blocks).html() }
                { button("Search from here", search_from_here(page)).html() }
            </div>
        </>
    }
}

fn history(page: &Page) -> Html {
    let (hand, layout) = (&page.model.hand, &page.model.settings.hand);
    let edit =
        |label, edit, is_possible: bool| button(label, page.on_click(Action::Edit(edit))).spent(!is_possible);
    html! {
        <>
            { edit("Undo", Edit::Undo, hand.can_undo()).key("Ctrl+Z").html() }
            { edit("Redo", Edit::Redo, hand.can_redo()).key("Ctrl+Y").html() }
            { edit("Clear", Edit::Clear, *layout != Layout::default()).html() }
        </>
    }
}

fn search_from_here(page: &Page) -> Callback<MouseEvent> {
    page.set(|settings, _| {
        settings.problem.pinned.clone_from(&settings.hand.queens);
        settings.problem.blocked.clone_from(&settings.hand.blocked);
        (settings.view, settings.local) = (View::Search, None);
    })
}

fn hint(layout: &Layout, known: Option<&Known>) -> Hint {
    if let Some((_, later)) = Square::clashes(&layout.queens).last() {
        return Hint::LiftAttacked(later);
    }
    let Some(Known { completion, .. }) = known else { return Hint::Pending };
    let next = completion.iter().flatten().filter(|queen| !layout.queens.contains(queen)).min();
    match (next, layout.queens.last()) {
        (Some(&next), _) => Hint::Place(next),
        (None, Some(&newest)) => Hint::Backtrack(newest),
        (None, None) => Hint::Unsolvable,
    }
}

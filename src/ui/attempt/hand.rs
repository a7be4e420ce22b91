//! Solving by hand.

use yew::prelude::*;

use super::completions::CompletionCount;
use super::playable::{Play, Playable};
use crate::board::Square;
use crate::narration::{Sentence, Tone, describe_layout};
use crate::notation::Naming;
use crate::scene::Ink;
use crate::scene::board::{BoardPicture, Piece};
use crate::state::{Action, Edit, Layout, Side, View};
use crate::ui::parts::{button, sentence};
use crate::ui::search::TreeCard;
use crate::ui::{Page, PageProps};

/// The worker's answer about a board: one way to complete it, if there is any.
type Completion = (u8, Layout, Option<Vec<Square>>);

#[component]
pub fn HandPart(PageProps { page }: &PageProps) -> Html {
    let settings = &page.model.settings;
    let (n, layout, naming) = (settings.problem.n, &settings.hand, settings.naming());
    let (is_blocking, hinted, known) =
        (use_state(|| false), use_state(|| None::<Layout>), use_state_eq(|| None::<Completion>));
    let onanswer = use_callback((n, layout.clone(), known.setter()), |found, (n, layout, known)| {
        known.set(Some((*n, layout.clone(), found)))
    });
    let completion =
        known.as_ref().filter(|known| (known.0, &known.1) == (n, layout)).map(|known| known.2.as_deref());

    let mut board = picture(layout, naming);
    let is_open = board.rays.is_empty() && !board.is_solution;
    let hint = (hinted.as_ref() == Some(layout)).then(|| hint(layout, completion, &mut board)).flatten();
    let picks_blocks = *is_blocking;
    let onplay = page.on(move |play| {
        Action::Edit(match play {
            Play::Pick(square) if !picks_blocks => Edit::Queen(square),
            Play::Pick(square) | Play::Mark(square) => Edit::Block(square),
            Play::Drag(from, to) => Edit::Drag(from, to),
        })
    });
    let ask_hint = {
        let layout = layout.clone();
        Callback::from(move |_| hinted.set(Some(layout.clone())))
    };
    html! {
        <>
            <div class="panes exercise">
                <section class="card board-card">
                    <Playable {board} {onplay} is_draggable=true />
                    { sentence(hint.unwrap_or_else(|| describe_layout(layout, naming)), false) }
                    <div class="outlook">
                        if is_open {
                            <CompletionCount page={page.clone()} {n} queens={layout.queens.clone()} blocked={layout.blocked.clone()} {onanswer} />
                        }
                    </div>
                </section>
                <TreeCard page={page.clone()} side={Side::Hand} />
            </div>
            <div class="transport actions" role="group" aria-label="Moves">
                { button("Hint", ask_hint).class("primary").html() }
                { history(page) }
                { button("Block squares", Callback::from(move |_| is_blocking.set(!picks_blocks))).key("X").pressed(picks_blocks).html() }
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

fn picture(layout: &Layout, naming: Naming) -> BoardPicture {
    let mut board = BoardPicture::new(naming);
    board.rays.extend(Square::clashes(&layout.queens));
    board.is_solution = board.rays.is_empty() && layout.queens.len() == naming.n as usize;
    board.attacked = layout.attacked(naming.n as u8);
    board.blocked.clone_from(&layout.blocked);
    for &queen in &layout.queens {
        let is_attacked = board.rays.iter().any(|ray| ray.0 == queen || ray.1 == queen);
        let ink = if is_attacked { Ink::PieceAttack } else { Ink::Piece };
        board.pieces.push(Piece::new(queen, if board.is_solution { Ink::PieceSolution } else { ink }));
    }
    board
}

/// `completion` is `None` until the worker has answered.
#[expect(clippy::option_option, reason = "not known yet, or known to be none")]
fn hint(
    layout: &Layout,
    completion: Option<Option<&[Square]>>,
    board: &mut BoardPicture,
) -> Option<Sentence> {
    let (sentence, naming) = (Sentence::default().with(Tone::Now, "Hint: "), board.naming);
    let lift = |queen: Square| format!("lift the queen on {}", naming.square(queen));
    Some(match (board.rays.last().copied(), completion, layout.queens.last()) {
        _ if board.is_solution => return None,
        (Some((_, later)), ..) => sentence.plain(format!("{}, who is under attack.", lift(later))),
        (None, None, _) => sentence.plain("looking for one…"),
        (None, Some(None), Some(&newest)) => {
            sentence.plain(format!("no solution has all these queens. Backtrack: {}.", lift(newest)))
        }
        (None, Some(None), None) => sentence.plain("this board has no solution at all."),
        (None, Some(Some(solution)), _) => {
            let next = solution.iter().filter(|queen| !layout.queens.contains(queen)).min()?;
            board.pieces.push(Piece { is_ghost: true, ..Piece::new(*next, Ink::PieceSolution) });
            sentence.plain(format!("a queen on {} leads to a solution.", naming.square(*next)))
        }
    })
}

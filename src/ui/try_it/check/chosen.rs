//! One board, large, with its attacks named and drawn.

use yew::prelude::*;

use super::naming;
use crate::board::Square;
use crate::debug::check::{CheckedBoard, Findings, Verdict};
use crate::prose::{grouped, pluralize};
use crate::queens::notation::Naming;
use crate::queens::picture::{BoardPicture, MOST_DOTS, dotted_board};
use crate::queens::setup::BoardSetup;
use crate::scene::Ink;
use crate::search::MAX_N;
use crate::state::try_it::{CheckAction, Checker, Chosen};
use crate::state::{Action, Link, Route};
use crate::ui::Page;
use crate::ui::try_it::completions::completion_count;
use crate::ui::widgets::{button, card_head, picture};

/// Past this, queens are dots.
pub const MAX_DETAILED_N: u32 = 40;

pub fn card(
    page: &Page,
    checker: &Checker,
    findings: &Findings,
    Chosen { index, board, .. }: &Chosen,
) -> Html {
    let is_other_size = board.n != findings.size;
    let naming = naming(findings, page.settings.labels, board.n);
    let [number, side, line] = [*index as u32 + 1, board.n, board.line].map(|number| grouped(number.into()));
    let title = format!("Board {number}: {side} × {side}, from line {line}");
    let label = format!("{title}, {}", pluralize(board.attack_count, "attacking pair"));
    let is_playable = board.n <= MAX_N.into();
    let by_hand =
        is_playable.then(|| button("Open by hand", page.on_click(Action::Open(link(board).into()))).html());
    let count_completions = page.on(|is_wanted| Action::Check(CheckAction::CountCompletions(is_wanted)));
    let scene = if board.n <= MAX_DETAILED_N {
        let mut picture = BoardPicture::of_queens(&board.queens, &board.blocked, &board.attacks, naming);
        // It solves another puzzle than the list's, so it is not green.
        if is_other_size && picture.is_solution {
            picture.is_solution = false;
            picture.pieces.iter_mut().for_each(|piece| piece.ink = Ink::Piece);
        }
        picture.scene()
    } else {
        dotted_board(board.n, &board.queens, &board.blocked, &board.attacks)
    };
    html! {
        <section class="card check-board">
            { card_head(&title, by_hand.unwrap_or_default()) }
            <div class="board-box">{ picture(scene, "board", Some(label)) }</div>
            <div class="check-notes">
                if board.queens.len().max(board.blocked.len()) > MOST_DOTS {
                    <p class="hint">{ "The picture shows an even sample. Every queen was checked." }</p>
                }
                if is_other_size {
                    <p class="attack">
                        { format!("This board has N = {side}, but the list is for N = {}.", grouped(findings.size.into())) }
                    </p>
                }
                if let Some(first) = board.duplicate_of {
                    <p class="attack">{ format!("The same as board {}.", grouped(u64::from(first) + 1)) }</p>
                }
                if board.verdict == Verdict::Conflict {
                    { attacks(board, naming) }
                } else if board.verdict == Verdict::Solution {
                    <p class={if is_other_size { "hint" } else { "solution" }}>
                        { "No two queens share a row, a column or a diagonal." }
                    </p>
                } else if is_playable {
                    { completion_count(&checker.completions, &count_completions) }
                } else {
                    <p class="hint">{ format!("Completions are looked for up to N = {MAX_N}.") }</p>
                }
            </div>
        </section>
    }
}

fn attacks(board: &CheckedBoard, naming: Naming) -> Html {
    let pair = |&(first, second): &(Square, Square)| {
        let line = first.attack(second)?;
        Some(
            html! { <li>{ format!("{} and {} share a {line}", naming.square(first), naming.square(second)) }</li> },
        )
    };
    let unnamed = board.attack_count - board.attacks.len() as u64;
    html! {
        <ul class="check-attacks attack" tabindex="0" aria-label="Attacking pairs">
            { board.attacks.iter().filter_map(pair).collect::<Html>() }
            if unnamed > 0 { <li>{ format!("{} not listed", pluralize(unnamed, "pair")) }</li> }
        </ul>
    }
}

fn link(board: &CheckedBoard) -> Link {
    let mut link = Link::to(Route::Hand);
    link.settings.problem.n = board.n as u8;
    link.settings.hand = BoardSetup { queens: board.queens.clone(), blocked: board.blocked.clone() };
    link
}

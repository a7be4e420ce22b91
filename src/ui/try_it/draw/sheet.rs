//! The board, the tree and the buttons, while a drawing is being made.

use yew::prelude::*;

use super::{action_button, download};
use crate::queens::notation::Naming;
use crate::queens::picture::{BoardPicture, Piece};
use crate::queens::tree::refusal_at;
use crate::scene::Ink;
use crate::search::Refusal;
use crate::state::Action;
use crate::state::try_it::draw::Attempt;
use crate::state::try_it::{Draw, DrawAction};
use crate::teach::drawing::{Asking, Help, Remark, ask, describe_remark};
use crate::teach::exercises::Mistake;
use crate::tree::drawing::{DrawMove, SlipKind};
use crate::ui::Page;
use crate::ui::search::tree_card_with;
use crate::ui::try_it::playable::{BoardGesture, Playable};
use crate::ui::widgets::{Icon, menu, on_key, sentence};

pub fn sheet(page: &Page, draw: &Draw) -> Html {
    let (attempt, naming) = (&draw.attempt, page.settings.naming());
    let (drawing, asking) = (&attempt.drawing, attempt.asking);
    let send = page.on(Action::Draw);
    let onkeydown = on_key(&send, key_action);
    let can_cross = attempt.shows_rejected;
    let onplay = Callback::from(move |play| match play {
        BoardGesture::Pick(square) => send.emit(DrawAction::Pick(square)),
        BoardGesture::Mark(_) if can_cross => send.emit(DrawAction::Cross),
        BoardGesture::Mark(_) | BoardGesture::Drag(..) => {}
    });
    let act = |label, action| action_button(page, label, action);
    let is_undecided = asking.offset().is_some();
    let more = html! { <>{ act("Start again", DrawAction::Restart).html() }{ download::buttons(page) }</> };
    html! {
        <>
            <div class="panes exercise drawing" onkeydown={onkeydown.clone()}>
                <section class="card board-card">
                    <Playable board={board(attempt, naming)} {onplay} />
                    { sentence(describe_remark(drawing, attempt.remark, naming), false) }
                    <p class="outlook now" aria-live="polite"><strong>{ ask(drawing, asking, attempt.help(), naming) }</strong></p>
                </section>
                { tree_card_with(page, &draw.tree_view, "Your tree", verdict_buttons(page, draw)) }
            </div>
            <div class="transport actions drawing-actions" role="group" aria-label="Answers" {onkeydown}>
                <div class="row">
                    if can_cross {
                        { act("Keep", DrawAction::Keep).key("K").dimmed(!is_undecided).html() }
                        { act("Cross out", DrawAction::Cross).key("X").dimmed(!is_undecided).html() }
                    }
                    { act("Backtrack", DrawAction::BackUp).key("U").dimmed(drawing.current().parent.is_none()).html() }
                    { act("Solution", DrawAction::MarkSolution).key("S").html() }
                </div>
                <div class="row">
                    { act("Undo", DrawAction::Undo).key("Ctrl+Z").dimmed(drawing.moves().is_empty() && attempt.is_at_rest()).html() }
                    { match (attempt.guide, asking) {
                        (Some(_), _) if attempt.help() == Help::None => act("Hint", DrawAction::Hint),
                        (Some(_), _) => act("Show me", DrawAction::Reveal),
                        (None, Asking::Finish) => act("Yes, finish", DrawAction::Finish).class("primary"),
                        (None, _) => act("Finish", DrawAction::Finish),
                    }.html() }
                    { menu("More", Icon::MORE, "drawing-menu", more) }
                </div>
            </div>
        </>
    }
}

/// Keep and Cross out once more, under the node that they are about. The keys and a screen reader have the bar's.
fn verdict_buttons(page: &Page, draw: &Draw) -> Html {
    let (Asking::Verdict(offset), Some(view)) = (draw.attempt.asking, draw.tree_view.tidy()) else {
        return Html::default();
    };
    let at = view.projection().locate(view.layout.tree.nearest(&draw.drawing().current().path.child(offset)));
    let style = format!(
        "--x: {:.1}%; --y: {:.1}%",
        100.0 * at.x / view.viewport.width,
        100.0 * at.y / view.viewport.height
    );
    let act = |class: &'static str, sign: &'static str, action| {
        html! {
            <button type="button" class={classes!("button", class)} tabindex="-1" onclick={page.on_click(Action::Draw(action))}>{ sign }</button>
        }
    };
    html! {
        <div class="verdicts" aria-hidden="true" {style}>{ act("solution", "✓", DrawAction::Keep) }{ act("attack", "×", DrawAction::Cross) }</div>
    }
}

fn key_action(event: &KeyboardEvent) -> Option<DrawAction> {
    match event.key().to_ascii_lowercase().as_str() {
        _ if event.repeat() || event.default_prevented() => None,
        "k" => Some(DrawAction::Keep),
        "x" => Some(DrawAction::Cross),
        "u" => Some(DrawAction::BackUp),
        "s" => Some(DrawAction::MarkSolution),
        _ => None,
    }
}

fn board(attempt: &Attempt, naming: Naming) -> BoardPicture {
    let (drawing, here) = (&attempt.drawing, attempt.drawing.current());
    let (space, mut board) = (drawing.rules(), BoardPicture::new(naming));
    let piece = |square| Piece {
        is_pinned: space.problem.pinned.contains(&square),
        ..Piece::new(square, Ink::Piece)
    };
    board.pieces = attempt.queens().into_iter().map(piece).collect();
    // The prompts name squares, so the labels must be legible on a phone's small board.
    board.smallest_text = 20.0;
    board.blocked.clone_from(&space.problem.blocked);
    board.lines.extend(here.rule.line.map(|line| (line, Ink::PieceNow)));
    // These are the children that the student has drawn already.
    board.attacked = here.drawn.iter().map(|offset| space.square(&here.rule, offset)).collect();
    if let Some(offset) = attempt.asking.offset() {
        let square = space.square(&here.rule, offset);
        board.pieces.push(Piece::ghost(square, Ink::PieceNow));
        let is_told = matches!(attempt.help(), Help::Answer(DrawMove::Cross { .. }))
            || matches!(attempt.remark, Some(Remark::Slip(slip)) if slip.kind == SlipKind::WronglyKept);
        if let Some(Refusal::Attacked(queen, _)) =
            refusal_at(drawing.rules(), &here.path.child(offset)).filter(|_| is_told)
        {
            board.rays.push((queen, square));
        }
    } else if let Some(Remark::Mistake(Mistake::Refused(Refusal::Attacked(queen, _)), square)) =
        attempt.remark
    {
        board.pieces.push(Piece::ghost(square, Ink::PieceAttack));
        board.rays.push((queen, square));
    }
    board
}

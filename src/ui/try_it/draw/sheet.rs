//! The board, the tree and the buttons, while a drawing is being made.

use yew::prelude::*;

use super::{action_button, download};
use crate::problems::Instance;
use crate::problems::PartialSolution;
use crate::problems::Tentative;
use crate::queens::notation::Naming;
use crate::queens::picture::{BoardPicture, Piece};
use crate::queens::tree::refusal_at;
use crate::scene::Ink;
use crate::search::Refusal;
use crate::search::Space;
use crate::state::Action;
use crate::state::try_it::draw::Attempt;
use crate::state::try_it::{Draw, DrawAction};
use crate::teach::drawing::{Asking, Help, Remark, ask, describe_remark};
use crate::teach::drawn_search::DrawnSearch;
use crate::teach::drawn_search::queens_node;
use crate::tree::drawing::{DrawMove, SlipKind};
use crate::ui::Page;
use crate::ui::search::tree_card_with;
use crate::ui::try_it::playable::{BoardGesture, Playable};
use crate::ui::widgets::button;
use crate::ui::widgets::picture;
use crate::ui::widgets::{Icon, menu, on_key, sentence};

pub fn sheet(page: &Page, draw: &Draw) -> Html {
    let (attempt, naming) = (&draw.attempt, page.settings.naming());
    let (drawing, asking) = (&attempt.drawing, attempt.asking);
    let send = page.on(Action::Draw);
    let can_cross = attempt.shows_rejected;
    let onkeydown = on_key(&send, move |event| {
        key_action(event)
            .filter(|action| can_cross || !matches!(action, DrawAction::Keep | DrawAction::Cross))
    });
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
                    { match drawing.rules() {
                        DrawnSearch::Queens(space) => html! { <Playable board={board(attempt, space, naming)} {onplay} /> },
                        DrawnSearch::Other(search) => instance_picture(page, attempt, &search.instance),
                    } }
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

/// The choices so far. Where the order does not say which child is next, it has a button for each.
fn instance_picture(page: &Page, attempt: &Attempt, instance: &Instance) -> Html {
    let here = attempt.drawing.current();
    let tentative = attempt.asking.offset().map(|choice| (choice, Tentative::Undecided));
    let scene = instance.picture(PartialSolution {
        kept: here.path,
        tentative,
        hides_verdict: !here.is_marked_solution,
    });
    let offer = |choice| {
        button(
            instance.choice_name(here.path.len() + 1, choice),
            page.on_click(Action::Draw(DrawAction::Choose(choice))),
        )
        .html()
    };
    html! {
        <>
            <div class="board-box">{ picture(scene, "board", Some(instance.summary())) }</div>
            if !attempt.shows_rejected {
                <div class="row">{ here.choices.possible.iter().map(offer).collect::<Html>() }</div>
            }
        </>
    }
}

fn board(attempt: &Attempt, space: &Space, naming: Naming) -> BoardPicture {
    let (here, mut board) = (attempt.drawing.current(), BoardPicture::new(naming));
    let node = queens_node(space, &here.path);
    let attacker = |offset| match refusal_at(space, &here.path.child(offset)) {
        Some(Refusal::Attacked(queen, _)) => Some(queen),
        _ => None,
    };
    let piece = |square| Piece {
        is_pinned: space.problem.pinned.contains(&square),
        ..Piece::new(square, Ink::Piece)
    };
    board.pieces = attempt.queens().into_iter().map(piece).collect();
    // The prompts name squares, so the labels must be legible on a phone's small board.
    board.smallest_text = 20.0;
    board.blocked.clone_from(&space.problem.blocked);
    board.lines.extend(node.line.map(|line| (line, Ink::PieceNow)));
    // These are the children that the student has drawn already.
    board.attacked = here.drawn.iter().map(|offset| space.square(&node, offset)).collect();
    if let Some(offset) = attempt.asking.offset() {
        let square = space.square(&node, offset);
        board.pieces.push(Piece::ghost(square, Ink::PieceNow));
        let is_told = matches!(attempt.help(), Help::Answer(DrawMove::Cross { .. }))
            || matches!(attempt.remark, Some(Remark::Slip(slip)) if slip.kind == SlipKind::WronglyKept);
        board.rays.extend(attacker(offset).filter(|_| is_told).map(|queen| (queen, square)));
    } else if let Some(Remark::Rejected(offset)) = attempt.remark
        && let Some(queen) = attacker(offset)
    {
        let square = space.square(&node, offset);
        board.pieces.push(Piece::ghost(square, Ink::PieceAttack));
        board.rays.push((queen, square));
    }
    board
}

//! A program's trace: its board, its tree, and the lines of its text.

use yew::prelude::*;

use crate::debug::replay::TraceTree;
use crate::queens::target::Target;
use crate::state::try_it::Replaying;
use crate::state::{Action, Model, Move};
use crate::ui::Page;
use crate::ui::search::{BoardState, board_card, tree_card};
use crate::ui::widgets::memoized;

/// On each side of the lit line.
const LINES_AROUND: u32 = 20;
const LONGEST_LINE: usize = 200;

pub fn cards(page: &Page, model: &Model, replaying: &Replaying) -> Html {
    let mut board = BoardState::new(model, model.snapshot());
    board.naming = replaying.replay.naming();
    html! {
        <>
            { memoized(page, board, board_card) }
            { tree_card(page, &replaying.tree_view, "Your program’s tree") }
            if !model.screens.checker.holds_program() { { lines(page, replaying) } }
        </>
    }
}

/// The marked line stays in the middle, and the others pass it.
fn lines(page: &Page, Replaying { playback, lines, .. }: &Replaying) -> Html {
    let tree: &TraceTree = &playback.recording;
    let lit = tree.line_of(playback.step);
    let line = |number: u32| {
        let text = lines.get(number)?;
        let go = Action::Move(Move::To(Target::Step(tree.step_at_line(number) as u64)));
        Some(html! {
            <div data-line={number.to_string()} aria-current={(Some(number) == lit).then_some("true")} onclick={page.on_click(go)}>
                { &text[..text.floor_char_boundary(LONGEST_LINE)] }
            </div>
        })
    };
    let middle = lit.unwrap_or(1);
    let rows = |numbers: std::ops::Range<u32>| numbers.filter_map(line).collect::<Html>();
    html! {
        <section class="card trace-lines" aria-label="The lines of the trace" translate="no">
            <div class="before">{ rows(middle.saturating_sub(LINES_AROUND)..middle) }</div>
            <div>{ rows(middle..middle + 1) }</div>
            <div>{ rows(middle + 1..middle + 1 + LINES_AROUND) }</div>
        </section>
    }
}

use yew::prelude::*;

use crate::prose::grouped;
use crate::queens::domains::ArcTurn;
use crate::queens::local::LocalMethod;
use crate::queens::narration::{describe, describe_arc, describe_with_prompt};
use crate::queens::notation::Naming;
use crate::queens::picture::{BoardPicture, thumbnail};
use crate::queens::snapshot::Snapshot;
use crate::search::Tally;
use crate::search::{LineChoice, Values};
use crate::state::learn::OpenLesson;
use crate::state::playback::Computed;
use crate::state::{Model, View};
use crate::tree::Path;
use crate::ui::Page;
use crate::ui::learn::board_marks;
use crate::ui::widgets::{counters, picture, sentence};

const QUEUED_BOARDS_SHOWN: usize = 8;
/// Text sizes that show as 18 px at 1280×720 when presenting: on a board of full height, and on one above a tree.
const PRESENTED_TEXT: f64 = 17.5;
const PRESENTED_TEXT_ABOVE_TREE: f64 = 43.0;

#[derive(PartialEq)]
pub struct BoardState {
    snapshot: Snapshot,
    arc: Option<ArcTurn>,
    pub naming: Naming,
    is_hurried: bool,
    is_busy: bool,
    /// The length and the front of a breadth-first search's queue.
    queue: Option<(usize, Vec<Path>)>,
    lesson: Option<OpenLesson>,
}

impl BoardState {
    pub fn new(model: &Model, snapshot: Snapshot) -> Self {
        Self {
            snapshot,
            arc: None,
            naming: model.settings.naming(),
            is_hurried: model.is_hurried(),
            is_busy: model.is_busy(),
            queue: None,
            lesson: model.lesson().cloned(),
        }
    }

    pub fn of_search(model: &Model, search: &Computed) -> Self {
        let queue = || {
            let waiting =
                search.timeline()?.queue.as_ref()?.waiting(search.walk.moment(), search.walk.tally()?);
            Some((waiting.len(), waiting.take(QUEUED_BOARDS_SHOWN).copied().collect()))
        };
        Self { queue: queue(), arc: search.arc_turn(), ..Self::new(model, search.snapshot()) }
    }
}

pub fn board_card(page: &Page, state: &BoardState) -> Html {
    let naming = state.naming;
    let (mut board, words) = if let Some(turn) = &state.arc {
        (BoardPicture::of_arc(&state.snapshot, turn, naming), describe_arc(turn, naming))
    } else {
        // A lesson, a talk and a presentation do not show the buttons that the prompt names.
        let has_buttons = state.lesson.is_none() && !page.settings.display.is_presenting;
        let words = if has_buttons { describe_with_prompt } else { describe };
        (BoardPicture::of(&state.snapshot, naming), words(&state.snapshot, naming))
    };
    if state.is_hurried {
        board.attacked.clear();
        board.numbers.clear();
    }
    if page.settings.display.is_presenting {
        let is_above_tree = page.settings.route.view() == View::Compare || page.settings.code.is_shown;
        board.smallest_text = if is_above_tree { PRESENTED_TEXT_ABOVE_TREE } else { PRESENTED_TEXT };
    }
    if state.lesson.as_ref().is_some_and(crate::state::learn::OpenLesson::is_asking) {
        // The marks would give the answer away, and the frame would point at the wrong row.
        board.attacked.clear();
        board.lines.clear();
        board.line_counts.clear();
    }
    let scene = board.scene();
    let marks = state.lesson.as_ref().map(|lesson| board_marks(page, lesson, board.grid(), scene.view_box()));
    let style = format!("--smallest-name: {:.3}", board.smallest_name());
    let space = &state.snapshot.space;
    let gives_reasons = space.uses_arc_consistency()
        || space.method.line_choice == LineChoice::FewestFree
        || space.problem.values != Values::Rising;
    html! {
        <section class={classes!("card", "board-card", gives_reasons.then_some("gives-reasons"))}>
            <div class="board-box" {style}>{ picture(scene, "board", Some(board.describe())) }{ marks }</div>
            { state.queue.as_ref().map(|(length, front)| queue(&state.snapshot, *length, front)).unwrap_or_default() }
            { sentence(words, state.is_busy) }
            { figures(&state.snapshot) }
        </section>
    }
}

fn figures(Snapshot { tally, local, .. }: &Snapshot) -> Html {
    match local {
        Some(moment) => counters(&[
            ("attacking pairs", Some(moment.now.pairs.into())),
            ("moves", tally.map(|tally| tally.placements)),
            match moment.config.method {
                LocalMethod::Anneal => ("rejected", Some(moment.now.refusals.into())),
                _ => ("restarts", Some(moment.now.restarts.into())),
            },
        ]),
        None => search_counters(*tally),
    }
}

pub fn search_counters(tally: Option<Tally>) -> Html {
    counters(&[
        ("tried", tally.map(|tally| tally.tries)),
        ("placed", tally.map(|tally| tally.placements)),
        ("backtracks", tally.map(|tally| tally.backtracks)),
        ("solutions", tally.map(|tally| tally.solutions)),
    ])
}

fn queue(Snapshot { space, .. }: &Snapshot, length: usize, front: &[Path]) -> Html {
    let label = format!("Queue: {}", grouped(length as u64));
    let boards =
        front.iter().map(|path| picture(thumbnail(space.problem.n.into(), &space.queens(path)), "", None));
    html! { <div class="queue"><span class="hint">{ label }</span>{ boards.collect::<Html>() }</div> }
}

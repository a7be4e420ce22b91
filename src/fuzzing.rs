//! What must hold for any input to the three readers. `scripts/fuzz` looks for inputs that panic here.

use crate::board::Square;
use crate::search::Event;
use crate::solvers::trace::FaultKind;
use crate::state::link::{self, Link};
use crate::state::{Action, Model};
use crate::text::check::{Base, CheckRequest, CheckedBoard, ListAxis, Overrides, Verdict};

/// Reads a link, writes it again, and opens it.
///
/// # Panics
///
/// If a link that was written reads back as something else, or with a complaint.
pub fn link(text: &str) {
    let read_back = |settings, target| {
        let written = link::write(&settings, target);
        assert_eq!(link::read(&written), Ok(Link { settings, target, notices: Vec::new() }), "{written}");
    };
    if let Ok(link) = link::read(text) {
        read_back(link.settings, link.target);
    }
    let mut model = Model::default();
    model.update(Action::Open(text.to_owned()));
    read_back((*model.settings).clone(), model.playback().place());
}

/// Checks a file. The bits of `switches` choose the overrides, and 0 chooses none.
///
/// # Panics
///
/// If the report holds no board, or one that is impossible or wrongly judged.
pub fn boards(bytes: &[u8], switches: u64) {
    let text = String::from_utf8_lossy(bytes).into_owned();
    let overrides = overrides(switches);
    let Ok(findings) = CheckRequest::new(text, overrides).answer() else { return };
    let boards = findings.boards.to_vec();
    assert!(!boards.is_empty());
    boards.iter().for_each(assert_sound);
}

/// Replays a file, with overrides as for [`boards`].
///
/// # Panics
///
/// If the steps are no depth-first search on the board, or the first attack in them goes unreported.
pub fn trace(bytes: &[u8], switches: u64) {
    let text = String::from_utf8_lossy(bytes);
    let Some(Ok(replay)) = crate::text::trace::read(&text, overrides(switches)) else { return };
    let (trace, mut queens) = (&replay.trace, Vec::new());
    for (index, step) in trace.steps.iter().enumerate() {
        assert!(step.square.is_on_board(trace.n), "{step:?}");
        if step.event == Event::Backtrack {
            assert_eq!(queens.pop(), Some(step.square));
        }
        assert_eq!(usize::from(trace.order.locate(step.square).0), queens.len(), "{step:?}");
        if step.event == Event::Place {
            let is_attacked = step.square.attacker(&queens).is_some();
            let is_blamed = replay
                .fault
                .is_some_and(|fault| fault.kind == FaultKind::Attacked && fault.step == index + 1);
            assert!(
                is_attacked == is_blamed || replay.fault.is_some_and(|fault| fault.step <= index),
                "{step:?}"
            );
            queens.push(step.square);
        }
    }
    assert!(replay.verdict().ends_with('.'));
}

fn overrides(switches: u64) -> Overrides {
    let [base, axis, is_sized, size, ..] = switches.to_le_bytes();
    Overrides {
        base: [None, None, Some(Base::Zero), Some(Base::One)][usize::from(base % 4)],
        axis: (axis % 4 == 1).then_some(ListAxis::Columns),
        size: (is_sized % 4 == 1).then_some((size % 40).into()),
    }
}

fn assert_sound(board: &CheckedBoard) {
    for squares in [&board.queens, &board.blocked] {
        assert!(squares.is_sorted_by(|a, b| a < b), "{board:?}");
        assert!(squares.iter().all(|square| square.row.max(square.column) < board.n), "{board:?}");
    }
    let is_solution = board.attack_count == 0 && board.queens.len() == board.n as usize;
    assert_eq!(board.verdict == Verdict::Solution, is_solution, "{board:?}");
    // Comparing all pairs is quadratic, so only small boards get this second opinion.
    if board.queens.len() <= 64 {
        assert_eq!(board.attack_count, Square::clashes(&board.queens).count() as u64, "{board:?}");
    }
}

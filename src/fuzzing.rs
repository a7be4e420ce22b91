//! What must hold for any input to the three readers. `scripts/fuzz` looks for inputs that panic here.

use crate::board::Square;
use crate::debug::check::ListShape;
use crate::debug::check::Sense;
use crate::debug::check::{Base, CheckedBoard, ListAxis, Overrides, Verdict};
use crate::debug::diagnosis::Assessment;
use crate::debug::diagnosis::Conclusion;
use crate::debug::diagnosis::Diagnosis;
use crate::debug::examination::Examination;
use crate::debug::examination::Examined;
use crate::debug::replay::Ending;
use crate::debug::replay::Fault;
use crate::debug::replay::Trace;
use crate::debug::replay::{FaultKind, TraceTree};
use crate::debug::trace::Replay;
use crate::debug::weighing::Scope;
use crate::problems::Graph;
use crate::problems::read_numbers;
use crate::queens::recording::Recording;
use crate::queens::target::Target;
use crate::search::{Direction, Event, StepUnit};
use crate::state::learn::LearnAction;
use crate::state::link::{Link, LinkReading};
use crate::state::try_it::homework::Marking;
use crate::state::{Action, Model, link};
use crate::teach::hand_in::HandInCode;
use crate::teach::talk::Talk;
use crate::tree::drawing;

/// How often a talk is turned each way, and how many steps of a trace are looked at.
const MOST_TURNS: usize = 4;
const MOST_SNAPSHOTS: usize = 200;

/// Reads a link, writes it again, opens it, and marks it as a hand-in.
///
/// Hardly any change to a talk or a hand-in gets past its checksum. So a text that is a talk's JSON is packed,
/// and a hand-in's moves are sealed anew, and those links are tried as well.
///
/// # Panics
///
/// If a link that was written reads back as something else or with a complaint, or earns more than full marks.
pub fn link(text: &str) {
    instance(text);
    for link in [Some(text.to_owned()), packed_talk(text), sealed_hand_in(text)].into_iter().flatten() {
        open(&link);
        mark(&link);
    }
}

/// Reads a text as numbers and as a graph.
///
/// # Panics
///
/// If what was read is not read back the same from its own text.
pub fn instance(text: &str) {
    if let Ok((numbers, _)) = read_numbers(text) {
        assert_eq!(read_numbers(&numbers.to_string()), Ok((numbers, None)));
    }
    if let Ok(graph) = Graph::read(text) {
        assert_eq!(Graph::from_link(&graph.to_string()), Ok(graph));
    }
}

pub(crate) fn packed_talk(json: &str) -> Option<String> {
    Some(Link::to_talk(Talk::pack(&serde_json::from_str(json).ok()?).ok()?).to_string())
}

pub(crate) fn sealed_hand_in(text: &str) -> Option<String> {
    let moves = text.split_once("handin=")?.1.split(['-', '&']).next()?;
    let mut settings = link::read(text).ok()?.link.settings;
    settings.homework.hand_in = HandInCode::new(&drawing::decode(moves).ok()?);
    Some(Link::new(settings, Target::START).to_string())
}

fn open(text: &str) {
    let read_back = |link: Link| {
        let written = link.to_string();
        assert_eq!(link::read(&written), Ok(LinkReading { link, notices: Vec::new() }), "{written}");
    };
    if let Ok(link) = link::read(text) {
        read_back(link.link);
    }
    let mut model = Model::default();
    model.update(Action::OpenAddress(text.to_owned()));
    read_back(Link::new((*model.settings).clone(), model.playback().place()));
    if model.lesson().is_some() {
        for direction in [[Direction::Forward; MOST_TURNS], [Direction::Back; MOST_TURNS]].concat() {
            model.update(Action::Learn(LearnAction::Turn(direction)));
            read_back(model.link());
        }
    }
}

fn mark(text: &str) {
    let Ok(mut marking) = Marking::new(text) else { return };
    while !marking.is_complete() {
        marking.advance();
    }
    for row in marking.rows.iter() {
        assert!(row.score.map_or(row.flag.is_some(), |(earned, possible)| earned <= possible), "{row:?}");
    }
}

/// Examines a file. The bits of `switches` choose the overrides, and 0 chooses none.
///
/// # Panics
///
/// If the report holds no board, or one that is impossible or wrongly judged.
pub fn boards(bytes: &[u8], switches: u64) {
    examine(bytes, switches, Scope::Anything);
}

/// Replays a file, with overrides as for [`boards`].
///
/// # Panics
///
/// If the steps are no depth-first search on the board, the first attack in them goes unreported, or their tree
/// shows other queens than they place.
pub fn trace(bytes: &[u8], switches: u64) {
    examine(bytes, switches, Scope::Trace);
}

fn examine(bytes: &[u8], switches: u64, scope: Scope) {
    let examination = Examination {
        overrides: overrides(switches),
        ..Examination::new(String::from_utf8_lossy(bytes), scope)
    };
    let examined = examination.answer();
    assert_sentences(examined.diagnosis());
    match &examined {
        Examined::Boards(findings, _) => {
            let boards = findings.boards.to_vec();
            assert!(!boards.is_empty());
            boards.iter().for_each(assert_sound);
        }
        Examined::Trace(replay) => assert_search(replay),
        _ => assert!(examined.conclusion() != Conclusion::Correct && examined.refusal().is_some()),
    }
}

fn assert_search(replay: &Replay) {
    let (trace, Assessment { fault, ending, .. }, mut queens) =
        (&replay.trace, &replay.assessment, Vec::new());
    for (index, step) in trace.steps.iter().enumerate() {
        assert!(step.square.is_on_board(trace.n), "{step:?}");
        if step.event == Event::Backtrack {
            assert_eq!(queens.pop(), Some(step.square));
        }
        assert_eq!(usize::from(trace.order.locate(step.square).0), queens.len(), "{step:?}");
        if step.event == Event::Place {
            let is_attacked = step.square.attacker(&queens).is_some();
            let is_blamed =
                fault.is_some_and(|fault| fault.kind == FaultKind::Attacked && fault.step == index + 1);
            assert!(
                is_attacked == is_blamed
                    || *ending == Ending::Untested
                    || fault.is_some_and(|fault| fault.kind == FaultKind::Skipped)
                    || fault.is_some_and(|fault| fault.step <= index),
                "{step:?}"
            );
            queens.push(step.square);
        }
    }
    assert!(replay.headline().ends_with('.'));
    assert_tree_follows(trace, *fault);
}

fn assert_tree_follows(trace: &Trace, fault: Option<Fault>) {
    let (tree, last) = (TraceTree::new(trace, fault), trace.steps.len());
    assert!(tree.snapshot(0).expect("a trace has queens").queens.is_empty());
    assert!(fault.is_none_or(|fault| fault.step <= last));
    let mut queens = Vec::new();
    for (step, told) in (1..).zip(&trace.steps) {
        match told.event {
            Event::Place => queens.push(told.square),
            Event::Backtrack => drop(queens.pop()),
            _ => {}
        }
        if step > MOST_SNAPSHOTS && step < last {
            continue;
        }
        let shown = tree.snapshot(step).expect("a trace has queens");
        assert_eq!((shown.event, shown.square, &shown.queens), (told.event, Some(told.square), &queens));
        assert!(tree.parent_placement(step) < step && (step..=last).contains(&tree.branch_end(step)));
        let is_solution = queens.len() == usize::from(trace.n) && Square::clashes(&queens).next().is_none();
        assert_eq!(tree.is_stop(step, StepUnit::Solution), is_solution && told.event == Event::Place);
    }
}

fn assert_sentences(diagnosis: Option<&Diagnosis>) {
    for text in diagnosis.iter().flat_map(|found| [&found.bug, &found.evidence, &found.advice]) {
        assert!(text.ends_with(['.', '?']), "{text}");
    }
}

fn overrides(switches: u64) -> Overrides {
    let [base, axis, is_sized, size, sense, shape, ..] = switches.to_le_bytes();
    Overrides {
        base: [None, None, Some(Base::Zero), Some(Base::One)][usize::from(base % 4)],
        axis: (axis % 4 == 1).then_some(ListAxis::Columns),
        size: (is_sized % 4 == 1).then_some((size % 40).into()),
        sense: match sense % 8 {
            1 => {
                Some(Sense::Boards { shape: ListShape::ALL[usize::from(shape % 4)], is_turned: shape > 127 })
            }
            2 => Some(Sense::Trace { wording: (shape % 4).checked_sub(1), are_tries: shape > 127 }),
            _ => None,
        },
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

pub mod printed;

use proptest::prelude::*;
use serde_json::{Value, json};
use std::rc::Rc;

use super::*;
use crate::board::Square;
use crate::choice::Choice;
use crate::debug::advice::print_line;
use crate::debug::check::TOO_LONG;
use crate::debug::check::{Base, ListAxis};
use crate::debug::examination::Examination;
use crate::debug::examination::Examined;
use crate::debug::lines::head;
use crate::debug::replay::Ending;
use crate::debug::weighing::Scope;
use crate::fuzzing;
use crate::queens::code::Language;
use crate::search::{Event, Order};
use crate::testing::seeded;
use printed::{Program, Shape};

/// `None` for a text that is taken for finished boards.
fn read(text: &str, overrides: Overrides) -> Option<Result<Replay, ReadError>> {
    match (Examination { overrides, ..Examination::new(text, Scope::Anything) }).answer() {
        Examined::Boards(..) => None,
        Examined::Trace(replay) => Some(Ok(Rc::unwrap_or_clone(replay))),
        other => Some(Err(ReadError::new(&other.refusal().unwrap()))),
    }
}

fn replay(text: &str) -> Replay {
    read(text, Overrides::default()).unwrap_or_else(|| panic!("no trace in:\n{text}")).expect(text)
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/traces/{name}")).unwrap()
}

fn placements(replay: &Replay) -> Vec<Square> {
    replay.placements().collect()
}

#[test]
fn every_sample_replays_as_expected() {
    let pair = |square: Square| [square.row + 1, square.column + 1];
    let expected: serde_json::Map<String, Value> = serde_json::from_str(&sample("expected.json")).unwrap();
    for (name, mut expected) in expected {
        expected.as_object_mut().unwrap().remove("note");
        let text = sample(&name);
        for text in [text.clone(), format!("My program\n\n{text}").to_uppercase().replace('\n', "\r\n")] {
            let replay = replay(&text);
            let fault = replay
                .assessment
                .fault
                .map(|fault| json!({"kind": fault.kind.word(), "square": pair(fault.square)}));
            let placements: Vec<_> = placements(&replay).into_iter().map(pair).collect();
            let (n, order) = (replay.trace.n, replay.trace.order.word());
            assert_eq!(
                json!({"n": n, "order": order, "placements": placements, "fault": fault}),
                expected,
                "{name}"
            );
            assert_ne!(replay.assessment.ending, Ending::Unfinished, "{name}");
        }
    }
}

#[test]
fn finished_boards_are_no_trace() {
    let files = std::fs::read_dir("tests/data/boards").unwrap().map(|entry| entry.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|extension| extension == "txt"));
    let mut texts: Vec<_> = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let forms = std::fs::read_to_string("tests/data/board-forms.txt").unwrap();
    texts.extend(forms.split("%%\n").map(str::to_owned));
    let others = [
        "2413\n",
        "[0, 0, 0, 0]\n",
        "[3, 3, 3, 3]\n",
        "[-1, -1, -1, -1]\n",
        "[]\n",
        "0 0 0 0\n0 0 0 1\n0 0 0 2\n0 0 0 3\n",
        ". . . .\n. . . .\n. . . .\n. . . .\n\n",
        "Queen placed at (0, 1)\nQueen placed at (1, 3)\nQueen placed at (2, 0)\nQueen placed at (3, 2)\n",
        "Queen placed at (0, 1)\nQueen placed at (1, 3)\nQueen placed at (2, 0)\n",
        "(1, 2)\n(2, 4)\n(2, 1)\n(4, 3)\n\n",
    ];
    texts.extend(others.iter().flat_map(|text| [1, 2, 20_000].map(|times| text.repeat(times))));
    texts.retain(|text| matches!(read(text, Overrides::default()), Some(Ok(_))));
    assert_eq!(texts.iter().map(|text| head(text, 300)).collect::<Vec<_>>(), [""; 0]);
}

fn refusal(text: &str) -> String {
    read(text, Overrides::default()).expect(text).expect_err(text).message
}

fn eight_queens() -> Program {
    Program { n: 8, order: Order::Rows, offsets: (0..8).collect(), stops: false, base: 0 }
}

#[test]
fn the_verdict_names_the_first_fault() {
    let verdict = |name| replay(&sample(name)).headline();
    assert_eq!(
        verdict("bug_one_diagonal.txt"),
        "Line 4 puts a queen on (3, 2), which the queen on (2, 3) attacks along a diagonal."
    );
    assert_eq!(verdict("bug_last_column.txt"), "(2, 4) is safe, but never gets a queen.");
    assert_eq!(verdict("boards_only.txt"), "The search is correct and complete, and finds 2 solutions.");
    assert_eq!(verdict("vectors.txt"), "For N = 6: The search is correct, and stops at its first solution.");
    let again = "Line 4 puts a queen on (1, 2) again, after the same earlier queens.";
    assert_eq!(replay("n = 4\nplace 0 0\nplace 1 2\nplace 1 2\nplace 1 3").headline(), again);
    assert_eq!(
        replay("n = 4\n[0]\n[0, 2]\n[0, 2]\n[0, 3]\n[0, 3, 1]\n[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]")
            .headline(),
        again
    );
    let rejected = replay("n = 4\nplace 0 0\nplace 1 2\ntry 1 3\nplace 0 1\ntry 1 3\nplace 0 2");
    assert_eq!(rejected.headline(), "(1, 3) is safe, but line 4 tries it and puts no queen there.");
}

#[test]
fn a_text_that_is_cut_short_is_neither_correct_nor_faulty() {
    let text = sample("try_then_place_no_lifts.txt");
    for lines in (13..33).chain(40..50) {
        let replay = replay(&text.lines().take(lines).collect::<Vec<_>>().join("\n"));
        assert_eq!(
            (replay.assessment.fault, replay.assessment.ending),
            (None, Ending::Unfinished),
            "{lines}"
        );
    }
    let gave_up = replay("n = 4\nplace 0 0\nplace 1 2\nNo solution exists");
    assert_eq!(gave_up.assessment.fault.map(|fault| fault.square), Some(Square::new(1, 3)));
}

#[test]
fn half_of_the_first_row_is_no_fault() {
    let program = Program { n: 6, offsets: (0..6).collect(), ..eight_queens() };
    let text = program.print(Shape::Lines(["", "", "place R C", "lift R C"]), false, false);
    let half = replay(&text[..text.find("place 0 3").unwrap()]);
    assert_eq!((half.assessment.fault, half.assessment.ending), (None, Ending::Halved));
    let more = replay(&text[..text.find("place 0 4").unwrap()]);
    assert_eq!(more.assessment.fault.map(|fault| fault.square), Some(Square::new(0, 4)));
}

#[test]
fn the_reading_is_said_and_can_be_switched() {
    let text = sample("vectors.txt");
    assert_eq!(
        replay(&text).reading.words,
        "Read as a trace of partial vectors, counted from 0, row by row, with N = 6."
    );
    let switched = |overrides| read(&text, overrides).unwrap();
    let larger =
        switched(Overrides { size: Some(7), axis: Some(ListAxis::Columns), ..Overrides::default() }).unwrap();
    assert_eq!((larger.trace.n, placements(&larger)[1]), (7, Square::new(2, 1)));
    assert_eq!(larger.assessment.fault.map(|fault| fault.kind.word()), Some("skipped"));
    let from_one = switched(Overrides { base: Some(Base::One), ..Overrides::default() }).unwrap_err();
    assert_eq!(from_one.message, "Line 1: 0 lies outside the 6×6 board that is counted from 1.");
}

#[test]
fn a_board_in_between_gives_the_size() {
    let text = "place (0, 0)\nQ....\n.....\n.....\n.....\n.....\n\nplace (1, 2)\nplace (1, 3)\n";
    assert_eq!(replay(text).trace.n, 5);
}

#[test]
fn lines_around_the_placements_change_nothing() {
    for text in [
        "Q1 -> 1\nQ2 -> 3\nQ2 -> 4\nQ3 -> 2\nQ1 -> 2",
        "try [0]\nok\ntry [0, 0]\ntry [0, 2]\nok\ntry [0, 3]\nok\ntry [0, 3, 1]\nok\ntry [1]\nok",
        "put (0, 0), 1 queens\nput (1, 2), 2 queens\nput (1, 3), 2 queens\nput (2, 1), 3 queens\nput (0, 1), 1 queens",
        "put (0, 0)\nput (1, 2)\nQueen placed at (0, 0)\nput (1, 3)\nput (2, 1)\nput (0, 1)",
    ] {
        let expected = [(0, 0), (1, 2), (1, 3), (2, 1), (0, 1)].map(|(row, column)| Square::new(row, column));
        assert_eq!(placements(&replay(text)), expected, "{text}");
    }
}

#[test]
fn an_unclear_trace_is_refused_with_its_line() {
    for (text, message) in [
        (
            "place 0 0\nplace 2 1\nplace 2 3\nlift 2 3",
            "Line 2: this is in row 2, but no queen was placed in row 1.",
        ),
        ("n = 4\nplace 0 0\nplace 1 2\nplace 1 7", "Line 4: 7 lies outside the 4×4 board"),
        ("[0]\n[0, 2]\n[0, 3]\n[1, 3, 0]", "Line 4: this does not follow from the position before it"),
        (
            "put in column 0\nput in column 2\nbacktrack",
            "Line 1: this tells of a placement, but not of its row",
        ),
        ("n = 4\nplace 0 0\nlift 0 0\nn = 5\nplace 0 0", "Line 4: this states a second size."),
        (
            "n = 33\nplace 0 0\nlift 0 0",
            "Line 2: this search has N = 33, and a trace can have N from 1 to 32.",
        ),
    ] {
        assert!(refusal(text).starts_with(message), "{}", refusal(text));
    }
}

#[test]
fn a_trace_has_limits() {
    let text = "place 0 0\nlift 0 0\n".repeat(200_001);
    assert_eq!(refusal(&text), "Line 400001: the trace passes the limit of 200,000 placements.");
    assert_eq!(refusal(&text.repeat(5)), TOO_LONG);
}

#[test]
fn eight_queens_replay_with_all_their_tries() {
    let lines =
        ["Trying row R, column C", "conflict", "safe, queen placed", "Removing the queen from (R, C)"];
    let text = eight_queens().print(Shape::Lines(lines), true, true);
    let replay = replay(&text);
    let tries = replay.trace.steps.iter().filter(|step| step.event != Event::Backtrack).count();
    assert_eq!((tries, placements(&replay).len(), replay.trace.full_boards()), (15_720, 2_056, 92));
}

#[test]
fn what_each_print_line_prints_is_read() {
    for language in Language::all() {
        let line = print_line(language);
        let (printed, base) = if language.is_pseudocode() { ("place R C", 1) } else { ("place (R, C)", 0) };
        // Without its variables and the language's marks, the line is what it prints.
        let marks: String = line[line.find("place").unwrap()..].matches(['(', ',', ')']).take(3).collect();
        assert_eq!(marks, if language.is_pseudocode() { ",," } else { "(,)" }, "{line}");
        // At N = 5 the first solution needs no way back.
        let program = Program { n: 5, offsets: (0..5).collect(), stops: true, base, ..eight_queens() };
        let replay = replay(&program.print(Shape::Lines(["", "", printed, ""]), false, true));
        assert_eq!((placements(&replay).len(), replay.assessment.ending), (5, Ending::AtSolution));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_trace_is_read_soundly_or_refused(
        name in prop::sample::select(&["vectors", "boards_only", "try_and_verdict", "queen_numbers", "by_columns"][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[-0-9\\[\\](), \nQ]{0,3}|9{12}"), 1..6),
        switches: u64,
    ) {
        let mut text = sample(&format!("{name}.txt"));
        for (index, patch) in edits {
            let at = index.index(text.len());
            text.replace_range(at..=at, &patch);
        }
        fuzzing::trace(text.as_bytes(), 0);
        fuzzing::trace(text.as_bytes(), switches);
    }
}

//! What the page concludes from whole texts. A false verdict fails, and a fair question does not.

use proptest::prelude::*;
use serde_json::{Map, Value, json};

use super::check::{Overrides, Sense};
use super::diagnosis::Conclusion;
use super::examination::{Examination, Examined};
use super::recognition::CrashCause;
use super::trace::Replay;
use super::trace::tests::printed::{Program, SHAPES, any_program};
use super::weighing::Scope;
use crate::board::Square;
use crate::choice::Choice;
use crate::queens::algorithm::Algorithm;
use crate::queens::code::{CodeOptions, Language, Listing, Source, Style};
use crate::search::{Event, Goal, Method, Order, Problem};
use crate::testing::seeded;

fn examine(text: &str) -> Examined {
    Examination::new(text, Scope::Anything).answer()
}

fn pairs(squares: impl IntoIterator<Item = Square>) -> Value {
    squares.into_iter().map(|square| json!([square.row + 1, square.column + 1])).collect()
}

pub fn trace_as_json(replay: &Replay) -> Value {
    let fault = replay
        .assessment
        .fault
        .map(|fault| json!({"kind": fault.kind.word(), "square": pairs([fault.square])[0]}));
    json!({"n": replay.trace.n, "order": replay.trace.order.word(), "placements": pairs(replay.placements()), "fault": fault})
}

/// The fields of `queenwalk.examine`.
fn as_json(examined: &Examined) -> Value {
    let mut fields = match examined {
        Examined::Trace(replay) => trace_as_json(replay),
        Examined::Boards(findings, _) => {
            let boards = findings.boards.to_vec().into_iter().map(|board| {
                json!({"n": board.n, "queens": pairs(board.queens), "blocked": pairs(board.blocked), "verdict": board.verdict.word()})
            });
            json!({"boards": boards.collect::<Value>()})
        }
        _ => json!({}),
    };
    fields["kind"] = examined.kind().into();
    fields["verdict"] = examined.conclusion().word().into();
    fields["bug"] = examined.diagnosis().map(|diagnosis| diagnosis.kind.word()).into();
    fields
}

pub fn samples(folder: &str) -> Vec<(String, String, Map<String, Value>)> {
    let read = |name: &str| std::fs::read_to_string(format!("tests/data/{folder}/{name}")).unwrap();
    let expected: Map<String, Value> = serde_json::from_str(&read("expected.json")).unwrap();
    let sample = |(name, mut fields): (String, Value)| {
        let mut fields = std::mem::take(fields.as_object_mut().unwrap());
        fields.remove("note");
        (name.clone(), read(&name), fields)
    };
    expected.into_iter().map(sample).collect()
}

#[test]
fn every_output_is_as_expected() {
    let mut misses = Vec::new();
    for (name, text, mut expected) in samples("outputs") {
        let may_be_unclear = expected.remove("may_be_unclear").is_some();
        for text in [text.clone(), format!("My program\n\n{text}").replace('\n', "\r\n")] {
            let found = as_json(&examine(&text));
            if !(may_be_unclear && found["kind"] == "unclear" && found["verdict"] == "unknown") {
                let wrong = expected.iter().filter(|(key, value)| found[key] != **value);
                misses
                    .extend(wrong.map(|(key, _)| format!("{name}: {key} is {:.90}", found[key].to_string())));
            }
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn the_box_reads_every_sample_of_boards_as_boards() {
    for (name, text, expected) in samples("boards") {
        if let Some(boards) = expected.get("boards") {
            assert_eq!(&as_json(&examine(&text))["boards"], boards, "{name}");
        }
    }
    for text in include_str!("../../tests/data/board-forms.txt").split("\n%%\n") {
        assert_eq!(examine(text).conclusion(), Conclusion::Correct, "{text}");
    }
}

#[test]
fn source_is_known_in_every_language() {
    for language in Language::all().into_iter().filter(|language| !language.is_pseudocode()) {
        for style in Style::all() {
            let source = Source::new(
                Algorithm::Tree(Method::Backtrack),
                CodeOptions { language, style, ..CodeOptions::default() },
            );
            let text = Listing::of(source, &Problem { goal: Goal::All, ..Problem::new(6) }).text;
            // Students often paste the output below.
            for text in [text.clone(), text + "\n[1, 3, 0, 2]\n"] {
                assert!(
                    matches!(examine(&text), Examined::Source(Some(found)) if found == language),
                    "{text}"
                );
            }
        }
    }
    let go = "package main\nfunc solve(row int) {\n  for col := 0; col < 4; col++ {\n    if safe(1, 2) {\n      return (2, 4, 1, 3)";
    assert!(matches!(examine(go), Examined::Source(None)));
}

#[test]
fn a_crash_gets_its_cause() {
    for (text, cause) in [
        (
            "Traceback (most recent call last):\n  File \"q.py\", line 4, in solve\n    x[4] = 2\nIndexError: list index out of range",
            CrashCause::OutOfRange,
        ),
        ("RecursionError: maximum recursion depth exceeded", CrashCause::EndlessRecursion),
        (
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Q.solve(Q.java:3)",
            CrashCause::EndlessRecursion,
        ),
        ("place (0, 0)\nplace (1, 2)\nSegmentation fault (core dumped)", CrashCause::BadMemory),
        ("queens.c:12:5: error: expected ';' before 'for'", CrashCause::NotCompiled),
        ("Uncaught TypeError: Cannot read properties of undefined (reading '0')", CrashCause::OutOfRange),
    ] {
        assert!(matches!(examine(text), Examined::Crash(crash) if crash.cause == cause), "{text}");
    }
    for text in ["Solution does not exist", "Enter N: 8\nNo solution found.", "Total solutions: 0"] {
        assert_eq!(examine(text).kind(), "no-solution", "{text}");
    }
}

#[test]
fn figures_and_repeats_are_not_taken_for_wrong_boards() {
    let drawn_again = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n. Q . .\n. . . Q\nQ . . .\n. . Q .";
    assert_eq!(examine(drawn_again).conclusion(), Conclusion::Correct);
    for text in ["1 1\n2 0\n3 0\n4 2\n5 10\n6 4\n7 40\n8 92", "true", "Number of solutions:\n1"] {
        assert_eq!(examine(text).kind(), "unclear", "{text}");
    }
}

#[test]
fn rival_readings_are_offered_and_a_choice_settles_it() {
    let text = "[2, 4, 1, 3, 0, 0]";
    let Examined::Unclear(doubt, None) = examine(text) else { panic!("it is not sure") };
    let chosen = |sense: Sense| {
        let overrides = Overrides { sense: Some(sense), ..Overrides::default() };
        Examination { overrides, ..Examination::new(text, Scope::Anything) }.answer().conclusion()
    };
    let conclusions: Vec<_> = doubt.offers.iter().map(|offer| chosen(offer.sense)).collect();
    assert_eq!(conclusions, [Conclusion::Wrong, Conclusion::Unknown]);
}

#[test]
fn a_long_text_is_read_as_its_start_was() {
    let program = Program { n: 8, order: Order::Rows, offsets: (0..8).collect(), stops: false, base: 0 };
    assert_eq!(examine(&print_tries(&program, "place (R, C)")).conclusion(), Conclusion::Correct);
}

/// The print line of a program that writes each square before it tests it.
fn print_tries(program: &Program, line: &str) -> String {
    let tries = program.run().into_iter().filter(|(event, _)| *event != Event::Backtrack);
    let print = |(_, path): (Event, Vec<u8>)| {
        let Square { row, column } = program.square(&path);
        let number = |index: u32| (index + u32::from(program.base)).to_string();
        line.replace('R', &number(row)).replace('C', &number(column)) + "\n"
    };
    tries.map(print).collect()
}

fn any_noise() -> impl Strategy<Value = String> {
    let lines = [
        "",
        "$ python3 queens.py",
        "Enter the number of queens:",
        "Assignment 3, version 1.2",
        "=========",
        "Started 2024-03-07 10:15:32",
        "Time taken: 0.25 s",
        "Process finished with exit code 0",
        "Done.",
        "[INFO] 12 34 ready",
        "Nodes: 61, backtracks: 16, depth: 4",
        "Press any key to continue . . .",
        "Student 20231234",
        "C:\\Users\\lab\\hw2> java Queens",
        "Elapsed 3 ms (1, 2 threads)",
        "real 0m0,012s",
    ];
    prop::collection::vec(prop::sample::select(lines.to_vec()), 0..4)
        .prop_map(|lines| lines.join("\n") + "\n")
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_correct_search_is_never_accused(
        program in any_program(),
        shape in prop::sample::select(&SHAPES[..]),
        (before, after) in (any_noise(), any_noise()),
        [is_indented, shows_solutions, has_title] in any::<[bool; 3]>(),
        runs in 1..=2_usize,
    ) {
        let printed = program.print(shape, is_indented, shows_solutions);
        let printed = if has_title { &printed } else { printed.split_once('\n').unwrap().1 };
        let text = format!("{before}{}{after}", printed.repeat(runs));
        let examined = examine(&text);
        prop_assert!(examined.conclusion() != Conclusion::Wrong, "{:.300}\n{text:.500}", as_json(&examined).to_string());
    }

    #[test]
    fn a_search_that_prints_before_it_tests_is_correct(
        mut program in any_program(),
        line in prop::sample::select(&["place (R, C)", "trying R C", "{ cell: [ R, C ] }"][..]),
    ) {
        program.offsets.sort_unstable();
        let text = print_tries(&program, line);
        prop_assert_eq!(examine(&text).conclusion(), Conclusion::Correct, "{:.400}", text);
    }

    #[test]
    fn true_solutions_behind_any_counter_are_correct(program in any_program(), start in 0..2_usize, step in 0..9_usize, noise in any_noise()) {
        let solutions = program.run().into_iter().filter(|(event, path)| *event == Event::Place && path.len() == usize::from(program.n));
        let line = |(index, (_, path)): (usize, (Event, Vec<u8>))| {
            let columns: Vec<String> = path.iter().map(|offset| (offset + program.base).to_string()).collect();
            format!("{} {}\n", start + index * step, columns.join(" "))
        };
        let text = noise + &solutions.enumerate().map(line).collect::<String>();
        prop_assert_ne!(examine(&text).conclusion(), Conclusion::Wrong, "{}", text);
    }

    #[test]
    fn prose_gets_no_verdict(
        sentences in prop::collection::vec(prop::sample::select(&[
            "I think my program is wrong, because it stops in row 3 and column 2 every time that I run it.",
            "See chapters 1, 2, 3 and 4 of the book for the exercises of this week and of the next one.",
            "The queen on (1, 2) attacks the queen on (2, 3), so that we have to go back and place it again.",
            "There are 92 solutions for eight queens, and 12 of them are different up to symmetry.",
            "We place a queen in each row, and if we cannot place one then we backtrack to the row above.",
            "The marks were 3 1 2 and the class had 1 more lecture on this before the exam in week 9.",
        ][..]), 1..8),
        between in prop::sample::select(&[" ", "\n", "\n\n"][..]),
    ) {
        let text = sentences.join(between);
        prop_assert_eq!(examine(&text).conclusion(), Conclusion::Unknown, "{}", text);
    }
}

#[test]
fn a_last_line_about_something_else_does_not_deny_the_solutions() {
    let trace = "place 0 0\nplace 1 2\nplace 1 3\nplace 2 1\nplace 0 1\nplace 1 3\nplace 2 0\nplace 3 2\n";
    for (ending, conclusion) in [
        ("sh: 1: pause: not found", Conclusion::Correct),
        ("Total: 0.25 s", Conclusion::Correct),
        ("Solution not found", Conclusion::Wrong),
    ] {
        assert_eq!(examine(&format!("{trace}{ending}")).conclusion(), conclusion, "{ending}");
    }
}

#[test]
fn languages_and_crashes_are_not_taken_for_their_neighbours() {
    use crate::debug::recognition::CrashCause;
    use crate::queens::code::Language;
    for (source, language) in [
        (
            "public class Q {\n  static void f() {\nvar board = new int[8];\n System.out.println(1);\n }\n}",
            Language::Java,
        ),
        ("use std::io;\nfn main() {\n    let mut n = 8;\n    println!(\"{n}\");\n}", Language::Rust),
    ] {
        assert!(matches!(examine(source), Examined::Source(Some(found)) if found == language), "{source}");
    }
    for (message, cause) in [
        ("thread 'main' (123) has overflowed its stack", CrashCause::EndlessRecursion),
        ("Recursion.java:5: error: ';' expected", CrashCause::NotCompiled),
    ] {
        assert!(matches!(examine(message), Examined::Crash(crash) if crash.cause == cause), "{message}");
    }
}

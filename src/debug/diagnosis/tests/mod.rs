//! Plants bugs in the Python listing, runs it, and diagnoses what it prints.

mod boards;
pub mod styles;
mod traces;

use std::io::Write;
use std::process::{Command, Stdio};

use crate::queens::algorithm::Algorithm;
use crate::queens::code::{CodeOptions, Language, Listing, Source, Style};
use crate::search::{Goal, Method, Order};

/// Pairs of a text in the listing and what replaces it.
type Edits = &'static [(&'static str, &'static str)];

const ORDERS: [Order; 2] = [Order::Rows, Order::Columns];

const TEST: &str = "abs(queens[i] - col) in (0, row - i)";
const LOOP: &str = "for col in range(N)";
const LIFT: &str = "queens[row] = -1";

const NO_RISING: Edits = &[(TEST, "col - queens[i] in (0, row - i)")];
const NO_FALLING: Edits = &[(TEST, "queens[i] - col in (0, row - i)")];
const NO_COLUMN: Edits = &[(TEST, "abs(queens[i] - col) == row - i")];
const NO_NEIGHBOUR: Edits = &[("in range(row)", "in range(row - 1)")];
const NO_FIRST_ROW: Edits = &[("in range(row)", "in range(1, row)")];
const NO_LAST_ROW: Edits = &[("if row == N:", "if row == N - 1:")];

const FALLING_ORDER: Edits = &[(LOOP, "for col in reversed(range(N))")];
const RANDOM_ORDER: Edits = &[
    ("solutions = 0", "solutions = 0\nimport random\nrandom.seed(1)"),
    (LOOP, "for col in random.sample(range(N), N)"),
];
const MIRROR_HALF: Edits = &[(LOOP, "for col in range(N if row else (N + 1) // 2)")];
const FIRST_THREE: Edits = &[("return FIRST_ONLY", "return solutions == 3")];

fn program(style: Style, edits: &[Edits], n: u8, goal: Goal, order: Order) -> String {
    let options = CodeOptions { language: Language::Python, style, ..CodeOptions::default() };
    let source = Source::new(Algorithm::Tree(Method::Backtrack), options);
    let text = edits.concat().iter().fold(source.text.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "the listing has no `{old}`");
        text.replace(old, new)
    });
    Listing::new(Source { text: text.leak(), ..source }, n, goal, order).text
}

/// What each program prints. One interpreter runs them all, as it is slow to start.
pub fn outputs(programs: &[String]) -> Vec<String> {
    const RUNNER: &str = "import json, sys\n\
        for program in json.load(sys.stdin): exec(program, {'__name__': '__main__'}); print(end='\\f')";
    let mut python = Command::new("python3")
        .args(["-c", RUNNER])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("python3 is installed");
    python.stdin.take().unwrap().write_all(&serde_json::to_vec(programs).unwrap()).unwrap();
    let output = python.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().split_terminator('\x0c').map(str::to_owned).collect()
}

/// Runs each program, and lists all whose diagnosis is not the expected one.
fn assert_diagnoses(
    programs: &[String],
    diagnose: fn(&str) -> Option<super::Diagnosis>,
    expected: Option<super::Bug>,
) {
    let outputs = outputs(programs);
    assert!(!outputs.is_empty() && outputs.len() == programs.len());
    let failures: Vec<_> = (programs.iter().zip(outputs).enumerate())
        .map(|(index, (program, output))| (index, program, diagnose(&output)))
        .filter(|(.., found)| found.as_ref().map(|diagnosis| diagnosis.kind) != expected)
        .collect();
    if let Some((_, program, found)) = failures.first() {
        let indices: Vec<_> = failures.iter().map(|failure| failure.0).collect();
        panic!("programs {indices:?} should get {expected:?}, but the first gets {found:?}:\n{program}");
    }
}

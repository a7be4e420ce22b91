//! Runs programs under the real recorders, and checks what the page concludes.

use std::io::Write;
use std::process::{Command, Stdio};

use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::choice::Choice;
use crate::debug::diagnosis::tests::styles;
use crate::debug::diagnosis::{Bug, Conclusion};
use crate::debug::recognition;
use crate::debug::tests::{samples, trace_as_json};
use crate::queens::algorithm::Algorithm;
use crate::queens::code::{CodeOptions, Listing, Source, Style};
use crate::search::{Goal, Method, Order, Walk};
use crate::testing::seeded;

const PYTHON: &str = "import json, sys; sys.dont_write_bytecode = True; sys.path.insert(0, 'web/run'); import recorder\n\
    out = sys.stdout\n\
    for request in json.load(sys.stdin): recorder.run(request, out.write); out.write('\\f')";

const NODE: &str = "const { readFileSync: read, writeSync } = require('fs'), vm = require('vm');\
    globalThis.acorn = { ...require('acorn'), walk: require('acorn-walk') };\
    for (const name of ['instrument', 'recorder']) vm.runInThisContext(read(`web/run/${name}.js`, 'utf8'));\
    const load = (code) => (vm.runInThisContext(code, 'program.js'), 'program.js');\
    for (const request of JSON.parse(read(0, 'utf8'))) {\
      record(JSON.parse(request), (lines) => process.stdout.write(lines), load); process.stdout.write('\\f'); }";

pub fn program(source: &str) -> UserProgram {
    let language = recognition::source(source).flatten().expect(source);
    UserProgram { language, source: Rc::new(source.to_owned()), input: String::new(), call: String::new() }
}

/// Acorn comes from npm, so plain `cargo test` leaves the JavaScript programs to the browser tests.
fn can_run(program: &UserProgram) -> bool {
    program.language == Language::Python || std::path::Path::new("node_modules/acorn-walk").exists()
}

/// One interpreter runs all programs of its language, as it is slow to start.
pub fn reports(programs: &[UserProgram]) -> Vec<Report> {
    let run = |language, command: [&str; 3]| {
        let requests: Vec<String> =
            programs.iter().filter(|each| each.language == language).map(UserProgram::request).collect();
        if requests.is_empty() {
            return Vec::new().into_iter();
        }
        let mut child = Command::new(command[0])
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(&serde_json::to_vec(&requests).unwrap()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success());
        output
            .stdout
            .split(|&byte| byte == 0x0c)
            .map(|bytes| Report::new(bytes.to_vec()))
            .collect::<Vec<_>>()
            .into_iter()
    };
    let (mut python, mut node) =
        (run(Language::Python, ["python3", "-c", PYTHON]), run(Language::JavaScript, ["node", "-e", NODE]));
    programs
        .iter()
        .map(|each| if each.language == Language::Python { python.next() } else { node.next() }.unwrap())
        .collect()
}

fn runs(programs: &[UserProgram]) -> Vec<ProgramRun> {
    let analyse = |(program, report): (&UserProgram, Report)| {
        Analysis { source: program.source.clone(), report, variable: None }.answer()
    };
    programs.iter().zip(reports(programs)).map(analyse).collect()
}

fn run(source: &str) -> ProgramRun {
    runs(&[program(source)]).remove(0)
}

#[test]
fn every_sample_program_is_as_expected() {
    let (mut programs, mut expectations) = (Vec::new(), Vec::new());
    for (name, source, mut expected) in samples("programs") {
        // Only the sandbox can kill a program that swallows every exception.
        if expected.remove("kind").unwrap() == "program"
            && name != "never_ends.py"
            && can_run(&program(&source))
        {
            let mut text = |key| {
                expected.remove(key).map(|value| value.as_str().unwrap().to_owned()).unwrap_or_default()
            };
            programs.push(UserProgram { input: text("input"), call: text("call"), ..program(&source) });
            expectations.push((name, expected));
        }
    }
    let mut misses = Vec::new();
    for (run, (name, expected)) in runs(&programs).iter().zip(expectations) {
        let mut found = run.search.as_ref().map_or(json!({}), |search| trace_as_json(&search.replay));
        found["verdict"] = run.conclusion.word().into();
        found["bug"] = run.diagnosis().map(|diagnosis| diagnosis.kind.word()).into();
        found["calls"] = run.calls.into();
        found["error"] = run.error.as_ref().map(|error| json!({"line": error.line})).into();
        let wrong = expected.iter().filter(|(key, value)| found[key] != **value);
        misses.extend(
            wrong.map(|(key, _)| {
                format!("{name}: {key} is {:.60} ({})", found[key].to_string(), run.headline)
            }),
        );
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn our_listings_search_as_the_page_does() {
    let (mut programs, mut problems) = (Vec::new(), Vec::new());
    for (language, style) in [Language::Python, Language::JavaScript]
        .into_iter()
        .flat_map(|each| Style::all().into_iter().map(move |style| (each, style)))
    {
        for (n, goal, order) in [
            (4, Goal::All, Order::Rows),
            (6, Goal::First, Order::Columns),
            (5, Goal::All, Order::Columns),
            (5, Goal::First, Order::Rows),
            (3, Goal::All, Order::Rows),
        ] {
            let source = Source::new(
                Algorithm::Tree(Method::Backtrack),
                CodeOptions { language, style, ..CodeOptions::default() },
            );
            let listed = program(&Listing::new(source, n, goal, order).text);
            if can_run(&listed) {
                programs.push(listed);
                problems.push(crate::search::Problem { goal, order, ..crate::search::Problem::new(n) });
            }
        }
    }
    for ((run, problem), program) in runs(&programs).iter().zip(problems).zip(&programs) {
        let (mut walk, mut placements) = (Walk::new(&problem).unwrap(), Vec::new());
        while walk.forward() {
            placements.extend(
                walk.queens().last().copied().filter(|_| walk.step().event == crate::search::Event::Place),
            );
        }
        assert_eq!(run.conclusion, Conclusion::Correct, "{}\n{}", run.headline, program.source);
        assert_eq!(
            run.search.as_ref().unwrap().replay.placements().collect::<Vec<_>>(),
            placements,
            "{}",
            program.source
        );
    }
}

#[test]
fn every_planted_bug_is_named_with_no_print_line() {
    let (bugs, sources): (Vec<_>, Vec<_>) = styles::programs().into_iter().unzip();
    let programs: Vec<_> = sources
        .iter()
        .map(|source| program(&(source.replace("print(\"place\"", "(\"place\"") + "# Queens")))
        .collect();
    let mut misses = Vec::new();
    for ((run, bug), source) in runs(&programs).iter().zip(bugs).zip(&sources) {
        let expected = (if bug.is_some() { Conclusion::Wrong } else { Conclusion::Correct }, bug);
        if (run.conclusion, run.diagnosis().map(|diagnosis| diagnosis.kind)) != expected {
            misses.push(format!(
                "{bug:?} {:?}: {}",
                source.lines().take(2).collect::<Vec<_>>(),
                run.headline
            ));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn other_programs_are_never_accused() {
    let texts: Vec<&str> = include_str!("../../../tests/data/other-programs.txt").split("\n%%\n").collect();
    let programs: Vec<_> = texts.iter().map(|text| program(text)).filter(can_run).collect();
    let misses: Vec<_> = (runs(&programs).iter().zip(&programs))
        .filter(|(run, program)| {
            let wanted = program.source.lines().next().unwrap().split([' ', ':']).nth(1);
            run.error.is_some() || wanted != Some(run.conclusion.word())
        })
        .map(|(run, program)| format!("{}: {}", program.source.lines().next().unwrap(), run.headline))
        .collect();
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn each_program_to_repair_has_its_bug_until_it_is_mended() {
    let mends = [
        (Bug::DiagonalUntested, "queens[i] - col ==", "abs(queens[i] - col) =="),
        (
            Bug::MarksNotCleared,
            "            solve(row + 1)\n",
            "            solve(row + 1)\n            board[row][col] = 0\n",
        ),
        (Bug::StoredWithoutCopy, "append(queens)", "append(queens[:])"),
    ];
    for (source, (bug, old, new)) in REPAIRS.into_iter().zip(mends) {
        assert_eq!(run(source).diagnosis().map(|diagnosis| diagnosis.kind), Some(bug), "{source}");
        assert_eq!(run(&source.replace(old, new)).conclusion, Conclusion::Correct, "{source}");
    }
}

#[test]
fn a_step_has_its_line_its_stack_and_the_queen_that_was_left_behind() {
    let run = run(REPAIRS[1]);
    let search = run.search.as_ref().unwrap();
    let second = run.moment(2).unwrap();
    assert_eq!(REPAIRS[1].lines().nth(second.line as usize - 1).unwrap().trim(), "solve(row + 1)");
    assert_eq!(second.stack, ["solve(1)", "solve(0)"]);
    assert!(second.variables.contains(&("col".to_owned(), "2".to_owned())) && second.difference.is_none());
    let difference = run.moment(4).unwrap().difference.unwrap();
    assert_eq!(
        difference.describe(&search.variable, search.replay.naming()),
        "Your board still has a queen at (1, 2), which the search left 1 step ago."
    );
}

#[test]
fn a_program_says_what_it_needs_and_why_it_ended() {
    assert_eq!(run("n = int(input('N? '))\nprint(n)").need, Some(Need::Input("N? ".to_owned())));
    let unstarted = "class Solution:\n    def total(self, n):\n        return self.go(n)\n    def go(self, n):\n        return n";
    assert_eq!(run(unstarted).need, Some(Need::Call("Solution().total(6)".to_owned())));
    for (source, headline) in [
        ("def f(:\n    pass\nprint(1)", "Line 1: SyntaxError"),
        ("print(1)\nimport no_such_module", "Line 2: The program uses “no_such_module”"),
        ("def f(n):\n    return f(n + 1)\nf(0)", "Line 2: RecursionError"),
        ("while True:\n    print('x' * 999)", "The program was stopped after the limit of 1 MB"),
    ] {
        let run = run(source);
        assert!(
            run.headline.starts_with(headline) && run.conclusion == Conclusion::Unknown,
            "{}",
            run.headline
        );
    }
}

#[test]
fn a_call_keeps_the_arguments_that_it_was_made_with() {
    let run = run(
        "def grow(items):\n    if len(items) < 2:\n        items.append(0)\n        grow(items)\n    return len(items)\ngrow([])",
    );
    let tree = run.call_tree.unwrap();
    let told: Vec<String> = (1..=4).map(|step| tree.describe(step).to_string()).collect();
    assert_eq!(
        told,
        ["grow([]) is called.", "grow([0]) is called.", "grow([0, 0]) is called.", "grow([0, 0]) returns 2."]
    );
}

#[test]
fn a_report_that_was_tampered_with_does_no_harm() {
    let report = reports(&[program(REPAIRS[1])]).remove(0);
    let edit = (any::<prop::sample::Index>(), 0..300_usize, "[-0-9\\[\\](),]{0,3}|9{19}");
    proptest!(seeded(300), |(edits in prop::collection::vec(edit, 1..6))| {
        let mut bytes = report.0.to_vec();
        for (index, length, insert) in edits {
            let start = index.index(bytes.len());
            let length = if insert.is_empty() { length } else { 1 };
            bytes.splice(start..(start + length).min(bytes.len()), insert.bytes());
        }
        let run = Analysis { source: Rc::new("queens".to_owned()), report: Report::new(bytes), variable: None }.answer();
        prop_assert!(!run.headline.is_empty());
    });
}

#[test]
fn a_result_is_not_called_right_if_it_lacks_solutions_nor_wrong_for_a_remark() {
    let source = |skip: &str, ending: &str| {
        format!(
            "queens, found = [], []\n\
             def solve(row):\n \
              if row == 6: return found.append(list(queens))\n \
              for col in range(6):\n  \
               if {skip}: continue\n  \
               if all(c != col and abs(c - col) != row - r for r, c in enumerate(queens)):\n   \
                queens.append(col); solve(row + 1); queens.pop()\n\
             solve(0)\n{ending}\n"
        )
    };
    let losing = source("row == 0 and col == 2", "for board in found: print(board)");
    let brief = source("False", "print(found[0]); print('... and 3 more solutions')");
    let [losing, brief] = &runs(&[program(&losing), program(&brief)])[..] else { unreachable!() };
    assert_eq!(losing.conclusion, Conclusion::Wrong, "{}", losing.headline);
    assert_eq!(brief.conclusion, Conclusion::Correct, "{}", brief.headline);
}

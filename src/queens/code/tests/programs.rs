//! Compiles and runs every program, and compares what it prints with the page's text.

use std::io::{self, Write};
use std::process::{self, Command};
use std::{env, fs};

use super::backtracking;
use crate::choice::Choice;
use crate::queens::code::{Language, Style};
use crate::queens::notation::{Form, print_solutions};
use crate::search::{Event, Goal, Order, Problem, Walk};

/// The first solution of 10 differs from its transpose, and 3 has none.
const CASES: [(u8, Goal, Order); 3] =
    [(5, Goal::All, Order::Rows), (10, Goal::First, Order::Columns), (3, Goal::First, Order::Rows)];

fn page_text(problem: &Problem) -> String {
    let (mut walk, mut solutions) = (Walk::new(problem).unwrap(), Vec::new());
    while walk.forward() {
        if walk.step().event == Event::Place && walk.queens().len() == usize::from(problem.n) {
            solutions.push(walk.queens());
        }
    }
    print_solutions(Form::Numbered, solutions)
}

fn is_installed(tool: &str) -> bool {
    Command::new("sh")
        .args(["-c", &format!("command -v {tool}")])
        .output()
        .is_ok_and(|out| out.status.success())
}

/// Runs `commands` in turn, in a folder that holds the listing.
fn check(language: Language, commands: &[&str]) {
    let mut tools = commands.iter().filter_map(|command| command.split(' ').next());
    if let Some(tool) = tools.find(|tool| !tool.starts_with("./") && !is_installed(tool)) {
        assert!(!env::var("CI").is_ok_and(|ci| ci == "true"), "{tool} is not installed");
        // The test harness would swallow `eprintln!`.
        writeln!(io::stderr(), "SKIPPED: the {language:?} listings, as {tool} is not installed").unwrap();
        return;
    }
    let folder = env::temp_dir().join(format!("queenwalk-{}-{language:?}", process::id()));
    fs::create_dir_all(&folder).unwrap();
    for style in Style::all() {
        for (n, goal, order) in CASES {
            let problem = Problem { goal, order, ..Problem::new(n) };
            let listing = backtracking(language, style, &problem);
            fs::write(folder.join(listing.source.file_name), &listing.text).unwrap();
            let script = commands.join(" && ");
            let output = Command::new("sh").args(["-c", &script]).current_dir(&folder).output().unwrap();
            assert!(output.status.success(), "{}\n{}", listing.text, String::from_utf8_lossy(&output.stderr));
            assert_eq!(String::from_utf8_lossy(&output.stdout), page_text(&problem), "{}", listing.text);
        }
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn c_prints_what_the_page_does() {
    check(Language::C, &["gcc -std=c99 -Wall -Wextra -Werror queens.c", "./a.out"]);
}

#[test]
fn cpp_prints_what_the_page_does() {
    check(Language::Cpp, &["g++ -std=c++11 -Wall -Wextra -Werror queens.cpp", "./a.out"]);
}

#[test]
fn java_prints_what_the_page_does() {
    check(
        Language::Java,
        &["javac -J-XX:TieredStopAtLevel=1 -Xlint -Werror Queens.java", "java -cp . Queens"],
    );
}

#[test]
fn c_sharp_prints_what_the_page_does() {
    check(Language::CSharp, &["mcs -warnaserror Queens.cs", "mono Queens.exe"]);
}

#[test]
fn javascript_prints_what_the_page_does() {
    check(Language::JavaScript, &["node queens.js"]);
}

#[test]
fn python_prints_what_the_page_does() {
    check(Language::Python, &["python3 queens.py"]);
}

#[test]
fn rust_prints_what_the_page_does() {
    check(Language::Rust, &["rustc -D warnings queens.rs", "./queens"]);
}

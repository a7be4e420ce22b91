//! Texts that are not a search or its result: source code, a crash, and the news that there is no solution.

use serde::{Deserialize, Serialize};

use super::lines::{head, is_line_end};
use crate::queens::code::Language;

/// How much of each end of a text is looked at. A program starts at the top, and a crash comes last.
const BYTES: usize = 64 << 10;

/// What a line of code in each language may hold, and no printed line does. `^` is the start of the line.
/// C++ comes before C, and C# before Java, as they share some.
const SIGNATURES: [(Language, &[&str]); 7] = [
    (
        Language::Cpp,
        &["^#include <iostream", "^#include <bits", "^using namespace", "std::", "cout <<", "vector<"],
    ),
    (Language::C, &["^#include", "^printf(", "^scanf("]),
    (Language::CSharp, &["^using System", "Console.Write"]),
    (Language::Java, &["System.out.", "^import java", "^public ", "^private ", "^static ", "^boolean "]),
    (Language::Rust, &["^fn ", "^pub fn ", "^let mut ", "println!("]),
    (
        Language::JavaScript,
        &["^function ", "^function*", "console.log(", "document.write(", "^const ", "^var ", "^let "],
    ),
    (Language::Python, &["^def ", "^print(", " in range(", "^elif ", "^import ", "^from ", "^class "]),
];

/// The words that begin a statement in many languages.
const KEYWORDS: &str =
    "if else for while do return def func function procedure int void bool let var end begin";

/// How programs and compilers begin to report a crash.
const CRASHES: [&str; 12] = [
    "^Traceback (most recent call last)",
    "^Exception in thread",
    "^Unhandled exception",
    "^Unhandled Exception",
    "^terminate called",
    "^panic: ",
    " panicked at",
    "has overflowed its stack",
    "^Stack overflow",
    "egmentation fault",
    "(core dumped)",
    "stack smashing detected",
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    /// The line of the text that names the error.
    pub message: String,
    pub cause: CrashCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CrashCause {
    OutOfRange,
    EndlessRecursion,
    /// Either of those two, in a language that does not say which.
    BadMemory,
    NotCompiled,
    Other,
}

impl CrashCause {
    pub fn of(message: &str) -> Self {
        let message = message.to_lowercase().replace(' ', "");
        let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
        match () {
            () if says(&["syntaxerror", "indentationerror", ":error"]) => Self::NotCompiled,
            () if says(&["recursion", "stackoverflow", "callstack", "overflowedits"]) => {
                Self::EndlessRecursion
            }
            () if says(&["outofrange", "out_of_range", "outofbounds", "smashing", "ofundefined"]) => {
                Self::OutOfRange
            }
            () if says(&["segmentation", "coredumped"]) => Self::BadMemory,
            () => Self::Other,
        }
    }
}

fn holds(line: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| {
        sign.strip_prefix('^').map_or_else(|| line.contains(sign), |start| line.starts_with(start))
    })
}

/// What a user typed at a prompt is left out, as it often stands above the output.
fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    let is_typed = |line: &str| holds(line, &["^>>>", "^...", "^$ ", "^?-", "^In ["]);
    text.split(is_line_end)
        .map(|line| line.trim_start_matches('\u{feff}').trim())
        .filter(move |line| !is_typed(line))
}

pub fn crash(text: &str) -> Option<Crash> {
    // `IndexError: …`, `java.lang.StackOverflowError` or `queens.c:12:5: error: …`, but not a bare `Error:`.
    let names_error = |line: &str| {
        let name = line.trim_start_matches("Uncaught ").split([':', ' ']).next().unwrap_or(line);
        let is_type = ["Error", "Exception"].iter().any(|end| name.len() > end.len() && name.ends_with(end));
        let is_compiler = line.contains(": error") && name.contains('.') && !name.contains(['"', '\'']);
        (is_type && name.chars().all(|c| c.is_alphanumeric() || c == '.')) || is_compiler
    };
    let tail = &text[text.ceil_char_boundary(text.len().saturating_sub(BYTES))..];
    let both = || lines(head(text, BYTES)).chain(lines(tail));
    let is_report = |line: &&str| holds(line, &CRASHES) && !holds(line, &["^#", "^//"]);
    let line = both().find(|line| names_error(line)).or_else(|| both().find(is_report))?;
    let cause = both().filter(|line| names_error(line) || is_report(line) || line.starts_with("index out"));
    let cause = CrashCause::of(&cause.collect::<String>());
    Some(Crash { message: line[..line.floor_char_boundary(200)].to_owned(), cause })
}

/// `Some(None)` for code in a language that is not known here.
#[expect(clippy::option_option, reason = "whether it is code, and then which language")]
pub fn source(text: &str) -> Option<Option<Language>> {
    // Prose may begin with the same words, but has none of the marks of code.
    let is_code = |line: &&str| {
        let is_import = holds(line, &["^#include", "^import ", "^using "]) || line.contains(" import ");
        (is_import && line.split(' ').count() < 7)
            || (line.contains(['(', '=', '{', ';']) || line.ends_with(':')) && !line.ends_with('.')
    };
    let code = lines(head(text, BYTES)).filter(is_code);
    let starts_with = |keyword: &&str| {
        code.clone()
            .any(|line| line.strip_prefix(keyword).is_some_and(|rest| rest.starts_with([' ', '(', ':'])))
    };
    let keywords = KEYWORDS.split(' ').filter(starts_with).count();
    let is_braced = code.clone().any(|line| line.ends_with(['{', ';']) && !line.starts_with('#'));
    // A printed line may begin with one of these words, so they need the company of a statement.
    let is_sure = |sign: &&&str| {
        keywords > 0 || !["^from ", "^class ", "^public ", "^private ", "^static ", "^let "].contains(*sign)
    };
    let found = |signs: &[&str]| {
        signs.iter().filter(is_sure).filter(|sign| code.clone().any(|line| holds(line, &[sign]))).count()
    };
    let has_def = found(&["^def "]) > 0 && code.clone().any(|line| line.ends_with(':'));
    let has_include = found(&["^#include"]) > 0;
    let language = match SIGNATURES.iter().find(|(_, signs)| found(signs) > 0) {
        _ if has_def => Some(Language::Python),
        Some((Language::Cpp, _)) if found(&["^fn ", "^pub fn "]) > 0 => Some(Language::Rust),
        Some((Language::Java, _))
            if found(SIGNATURES[5].1) > 0 && found(&["System.out.", "^import java"]) == 0 =>
        {
            Some(Language::JavaScript)
        }
        Some((Language::Python, _)) if is_braced && found(&[" in range("]) == 0 => return Some(None),
        Some((Language::JavaScript, _)) if has_include || found(&["^func ", "^package ", "^fun "]) > 0 => {
            return Some(None);
        }
        language => language.map(|(language, _)| *language),
    };
    (language.is_some() || keywords > 2).then_some(language)
}

/// Whether a line says that there is no solution.
pub fn denies_solution(line: &str) -> bool {
    let line = line.to_lowercase();
    let words: Vec<&str> =
        line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_solution = |word: &str| word.starts_with("solu") || word.starts_with("answer");
    let denies = words.windows(2).any(|pair| match *pair {
        ["no" | "0", word] => is_solution(word),
        ["not" | "t", "exist" | "possible"] | ["solutions", "0"] => true,
        ["not" | "t", "found"] => words.len() == 2 || words.iter().any(|word| is_solution(word)),
        ["total", "0"] => words.last() == Some(&"0"),
        _ => false,
    });
    denies
        && !words.iter().any(|&word| {
            matches!(word, "row" | "col" | "column" | "far" | "branch" | "here") || word.starts_with("back")
        })
}

/// Whether a text says that there is no solution, in one of its last lines.
pub fn ends_in_denial(text: &str) -> bool {
    lines(text)
        .rev()
        .filter(|line| !line.is_empty())
        .take(3)
        .any(|line| line.split(' ').count() < 11 && denies_solution(line))
}
